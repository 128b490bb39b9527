"""Sticks, and the rows that they stand in."""

import math

from menace_kit.page.shapes import Area, Pen, Rect

WOOD = "#F2C879"
IN_A_BUNCH = 5  # a gap after each five sticks lets a child count them at a glance
BUNCH_GAP = 0.5  # of one stick's place


def places(area: Area, pile: int, across: int, gap: float) -> list[Area]:
    """Share an area out among the sticks, by rows, with `gap` between the rows."""
    width = area.width / (across + BUNCH_GAP * ((across - 1) // IN_A_BUNCH))
    shared = [
        row._replace(x=row.x + (nth + BUNCH_GAP * (nth // IN_A_BUNCH)) * width, width=width)
        for row in area.rows(math.ceil(pile / across), gap)
        for nth in range(across)
    ]
    return shared[:pile]


def stick(place: Area, fill: str | None, pen: Pen) -> Rect:
    """Draw an upright stick in the middle of its place."""
    width = min(place.width * 0.6, place.height / 4.5)
    upright = Area(place.centre[0] - width / 2, place.y, width, place.height)
    return Rect(upright, fill, pen, width / 2)
