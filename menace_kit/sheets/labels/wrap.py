"""Labels with a glue tab at each end, to fold round the drawer's sides so they cannot peel off."""

from collections.abc import Sequence
from functools import partial

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.pens import CUT, FOLD
from menace_kit.page.shapes import Area, Page, Shape, line
from menace_kit.page.style import BOLD, Type
from menace_kit.page.text import centred
from menace_kit.sheets.labels.legibility import Face, face_for
from menace_kit.sheets.labels.places import grid_places, registration_marks, share_out
from menace_kit.sheets.labels.plain import cut_lines, true_pages

TAB = 7  # mm


def glue_word(kit: Kit, area: Area) -> Shape:
    return centred(area.centre, kit.say("labels.glue"), Type(BOLD, 6), area.width - 1)


def _strip(kit: Kit, draw: Face, box: Box, place: Area) -> list[Shape]:
    face = Area(place.x + TAB, place.y, place.width - 2 * TAB, place.height)
    shapes = draw(box, face)
    for fold, tab in ((face.x, place.x), (face.right, face.right)):
        shapes.append(line(fold, face.y, fold, face.bottom, FOLD))
        shapes.append(glue_word(kit, Area(tab, face.y, TAB, face.height)))
    return shapes


def wrap_pages(
    kit: Kit, boxes: Sequence[Box], size: tuple[float, float], setting: str
) -> list[Page]:
    width, height = size
    places = grid_places(kit, width + 2 * TAB, height, setting, marked=True)
    draw = partial(_strip, kit, face_for(kit, width, height, setting))
    bodies = share_out(kit, boxes, places, draw, partial(cut_lines, kit, pen=CUT))
    return true_pages(kit, "labels", [shapes + registration_marks(kit) for shapes in bodies])
