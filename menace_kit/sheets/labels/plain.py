"""Labels that share their cut lines, so that a guillotine separates them in few strokes."""

from collections.abc import Sequence
from functools import partial

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.pens import SCISSORS
from menace_kit.page.shapes import Area, Page, Pen, Shape, line
from menace_kit.sheets.labels.legibility import face_for
from menace_kit.sheets.labels.places import grid_places, printer_correction, share_out
from menace_kit.sheets.parts.frame import UNPRINTABLE_EDGE, framed
from menace_kit.sheets.parts.proof import ruler_aside

OVERSHOOT = 3  # mm of cut line outside the grid, to line the blade up on


def cut_lines(kit: Kit, places: Sequence[Area], pen: Pen = SCISSORS) -> list[Shape]:
    xs = sorted({round(x, 4) for place in places for x in (place.x, place.right)})
    ys = sorted({round(y, 4) for place in places for y in (place.y, place.bottom)})
    left = max(xs[0] - OVERSHOOT, UNPRINTABLE_EDGE + 0.1)
    right = min(xs[-1] + OVERSHOOT, kit.paper.width - UNPRINTABLE_EDGE - 0.1)
    return [
        *(line(x, ys[0] - 1.2, x, ys[-1], pen) for x in xs),
        *(line(left, y, right, y, pen) for y in ys),
    ]


def true_pages(kit: Kit, sheet: str, bodies: Sequence[Sequence[Shape]]) -> list[Page]:
    """Pages whose size matters, and so have a ruler and the printer's corrections."""
    return framed(kit, sheet, bodies, ruler_aside, correction=printer_correction(kit))


def plain_pages(
    kit: Kit, boxes: Sequence[Box], size: tuple[float, float], setting: str
) -> list[Page]:
    places, draw = grid_places(kit, *size, setting), face_for(kit, *size, setting)
    return true_pages(kit, "labels", share_out(kit, boxes, places, draw, partial(cut_lines, kit)))
