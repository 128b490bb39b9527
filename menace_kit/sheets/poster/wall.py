"""The whole machine in one picture: every box, with a dot for each colour that it holds."""

import math

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import PT, Area, Circle, Pen, Rect, Shape
from menace_kit.page.style import BLACK, INK, Type
from menace_kit.page.text import centred
from menace_kit.sheets.parts.artwork import YELLOW

FRONT = "#5A0F0A"  # dark enough for pale beads to need no outline, and lighter than black ones
PROPORTION = 2.3  # of a matchbox's front, its width to its height


def _grid(boxes: int, area: Area) -> tuple[int, int]:
    """Choose columns and rows whose cells look like matchboxes, with few of them left empty."""

    def misfit(grid: tuple[int, int]) -> float:
        columns, rows = grid
        proportion = (area.width / columns) / (area.height / rows)
        return abs(math.log(proportion / PROPORTION)) + (columns * rows - boxes) / rows

    return min(((math.ceil(boxes / rows), rows) for rows in range(1, boxes + 1)), key=misfit)


def _dots(kit: Kit, front: Area, box: Box) -> list[Shape]:
    colours = [kit.palette[colour] for colour in kit.design.starts_with(box.number)]
    pitch = min(front.height * 0.55, front.width * 0.9 / max(len(colours), 5))
    left = front.centre[0] - pitch * (len(colours) - 1) / 2
    return [
        Circle((left + nth * pitch, front.centre[1]), pitch * 0.44, colour.rgb)
        for nth, colour in enumerate(colours)
    ]


def picked_box(area: Area, box: Box) -> list[Shape]:
    """Draw the front of the example's box, which looks the same all over the poster."""
    type = Type(BLACK, round(area.height * 0.72 / PT, 1))
    number = centred(area.centre, str(box.number), type, area.width - 2)
    # With round corners it would pass for a bead in Nim, whose marks are digits.
    return [Rect(area, YELLOW, Pen(INK, 0.5)), number]


def wall_of_boxes(kit: Kit, area: Area, picked: Box) -> list[Shape]:
    """Draw the boxes in columns. The `picked` one stands out, and shows its number."""
    boxes = kit.machine.boxes
    columns, rows = _grid(len(boxes), area)
    gap = min(area.height / rows * 0.2, 2)
    fronts = [front for stack in area.columns(columns, gap) for front in stack.rows(rows, gap)]
    shapes: list[Shape] = []
    for box, front in zip(boxes, fronts, strict=False):
        shapes += [Rect(front, FRONT, radius=gap / 2), *_dots(kit, front, box)]
    front = fronts[boxes.index(picked)]
    return shapes + picked_box(front.inset(-max((8 - front.height) / 2, 0)), picked)
