"""Number stickers, for boxes that somebody else labelled with a picture and no number."""

from functools import partial

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.machine.layout import SCROGGS
from menace_kit.page.flow import Flow
from menace_kit.page.fonts import CAP_HEIGHT, cap_height, text_width
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import PT, Area, Page, Pen, Shape, line
from menace_kit.page.style import BLACK, BODY, INK, Type
from menace_kit.page.text import fitted, text
from menace_kit.sheets import labels
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.labels.places import grid_places, share_out
from menace_kit.sheets.labels.plain import cut_lines, true_pages
from menace_kit.sheets.labels.stickers import sticker_pages
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.frame import body

SIDE = 11.0  # mm, of a number once it is cut out
SPACE = 2.4  # mm, which keeps a number nearer its own picture than the one before


def _pair(kit: Kit, box: Box, place: Area) -> list[Shape]:
    """The number is underlined, so that 6 and 9 go on the right way up."""
    side = min(place.height, place.width / 2, SIDE * 1.3)
    x, y = place.centre
    type = Type(BLACK, round(side * 0.42 / CAP_HEIGHT / PT, 1))
    type = fitted(str(len(kit.machine.boxes)), type, side * 0.82)
    number = text(x - side / 2, y + cap_height(type) * 0.35, str(box.number), type, "centre")
    under, end = number.y + side * 0.09, number.x + text_width(number.text, type)
    picture = Area(x, y - side / 2, side, side).inset(side * 0.1)
    underline = line(number.x, under, end, under, Pen(INK, 0.35))
    return [number, underline, *look_of(kit.game).position(picture, box.picture)]


def _to_cut(kit: Kit, box: Box, place: Area) -> list[Shape]:
    x = place.centre[0]
    return [line(x, place.y, x, place.bottom, DASHED_SCISSORS), *_pair(kit, box, place)]


def pages(kit: Kit) -> list[Page]:
    if kit.on_stickers:
        return sticker_pages(kit, kit.machine.boxes, "numbers", partial(_pair, kit))
    flow = Flow(body(kit), BODY.sized(9))
    flow.paragraph(kit.say("numbers.how"))
    places = grid_places(kit, 2 * SIDE + SPACE, SIDE, "paper")
    below = [place for place in places if place.y > flow.y] or places
    bodies = share_out(
        kit, kit.machine.boxes, below, partial(_to_cut, kit), partial(cut_lines, kit)
    )
    return true_pages(kit, "numbers", [flow.pages[0] + shapes for shapes in bodies])


def _print_on(kit: Kit) -> str:
    return labels.print_on(kit) if kit.on_stickers else kit.say("guide.print_labels_on.plain")


SHEET = Sheet(
    "numbers",
    65,
    pages,
    extra=True,
    needed=lambda kit: kit.settings.layout == SCROGGS,
    suits=lambda kit: bool(kit.settings.layout),
    print_on=_print_on,
)
