"""Sharing the boxes out over the places on each page."""

from collections.abc import Callable, Sequence
from itertools import chain, groupby

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.pens import REGISTRATION
from menace_kit.page.shapes import Area, Correction, Shape, line
from menace_kit.sheets.labels.legibility import Face
from menace_kit.sheets.parts.frame import TOP, UNPRINTABLE_EDGE, body

ARM = 2  # mm, of a registration mark


def printer_correction(kit: Kit) -> Correction:
    settings = kit.settings
    return Correction(
        settings.scale_x / 100, settings.scale_y / 100, settings.offset_x, settings.offset_y
    )


def within_reach(kit: Kit) -> Area:
    """Below the head, and where a printer can still print once the page is corrected."""
    across, down, right, lower = printer_correction(kit)
    first, last, foot = UNPRINTABLE_EDGE, kit.paper.width - UNPRINTABLE_EDGE, body(kit).bottom
    left = max(first, (first - right) / across)
    width = min(last, (last - right) / across) - left
    return Area(left, TOP, width, min(foot, (foot - lower) / down) - TOP)


def registration_marks(kit: Kit) -> list[Shape]:
    """Crosses in three corners, so that a cutter's file can lie on the print in only one way."""
    reach = within_reach(kit)
    left, right, top = UNPRINTABLE_EDGE + ARM + 0.2, kit.paper.width - UNPRINTABLE_EDGE - ARM, 14
    crosses = ((left, top), (right - 0.2, top), (reach.x + ARM + 0.2, reach.bottom - ARM))
    return [
        line(x - dx, y - dy, x + dx, y + dy, REGISTRATION)
        for x, y in crosses
        for dx, dy in ((ARM, 0), (0, ARM))
    ]


def grid_places(
    kit: Kit, width: float, height: float, setting: str, gap: float = 0, marked: bool = False
) -> list[Area]:
    """As many places of this size as a page holds, by rows, above any registration mark."""
    free = within_reach(kit)
    tallest = free.height - (2 * ARM + 1) * marked
    columns = int((free.width + gap) / (width + gap) + 1e-9)
    rows = int((tallest + gap) / (height + gap) + 1e-9)
    if not columns or not rows:
        room = {"paper": kit.paper.name, "widest": int(free.width), "tallest": int(tallest)}
        raise KitError("sheets.too_large", setting, width=width, height=height, **room)
    left = free.centre[0] - (columns * (width + gap) - gap) / 2
    return [
        Area(left + column * (width + gap), free.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def share_out(
    kit: Kit,
    boxes: Sequence[Box],
    places: Sequence[Area],
    draw: Face,
    guides: Callable[[Sequence[Area]], list[Shape]] = lambda used: [],
    skip: int = 0,
) -> list[list[Shape]]:
    """Each page's body: the `guides` to cut by, then its boxes. The first leaves `skip` places."""

    def batch(box: Box) -> int:
        return box.turn if kit.settings.move_per_page else 0

    pages = []
    for _, group in groupby(sorted(boxes, key=batch), key=batch):
        waiting = list(group)
        while waiting:
            if used := places[skip : skip + len(waiting)]:
                pages.append([*guides(used), *chain.from_iterable(map(draw, waiting, used))])
            waiting, skip = waiting[len(used) :], 0
    return pages
