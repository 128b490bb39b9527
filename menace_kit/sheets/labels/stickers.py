"""Labels on sticker sheets, whose top margin leaves room for only a slim head."""

from collections.abc import Sequence
from functools import partial

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import Area, Page, Shape, on_special_stock
from menace_kit.sheets.labels.legibility import Face, face_for
from menace_kit.sheets.labels.places import printer_correction, share_out, within_reach
from menace_kit.sheets.parts.frame import MARGIN, one_side_note
from menace_kit.sheets.parts.proof import STAMP_BASELINE, ruler, stamp
from menace_kit.sheets.parts.stock import all_stickers, chosen_stock, chosen_stock_name

HEAD = STAMP_BASELINE + 0.8  # mm; a row of stickers that starts above this is left unused
SHORT_RULER = 50  # mm, which leaves room for the longest stamp
MOST_TRIMMED = 2  # mm; a sticker with more than this out of a printer's reach is left unused


def slim_page(kit: Kit, sheet: str, number: int, count: int, shapes: Sequence[Shape]) -> Page:
    correction = printer_correction(kit)
    stamp_for = partial(stamp, kit, sheet, number, count, correction=correction)
    note = one_side_note(kit, MARGIN + SHORT_RULER + 14, stamp_for(()).x)
    shapes = (*ruler(MARGIN, STAMP_BASELINE, SHORT_RULER, 2), note, *shapes)
    title, language = kit.say(f"{sheet}.title"), kit.settings.language
    return Page(kit.paper, (stamp_for(shapes), *shapes), title, correction, language, True)


def _printable(kit: Kit, sticker: Area) -> Area | None:
    """The sticker, less any part in the side margins that printers cannot reach."""
    reach, correction = within_reach(kit), printer_correction(kit)
    spare = 0.5  # the face keeps more than this margin of its own
    left, right = max(sticker.x, reach.x - spare), min(sticker.right, reach.right + spare)
    on_page = sticker.bottom * correction.scale_y + correction.offset_y <= kit.paper.height
    usable = on_page and sticker.y >= HEAD and right - left >= sticker.width - MOST_TRIMMED
    return Area(left, sticker.y, right - left, sticker.height) if usable else None


def sticker_pages(
    kit: Kit, boxes: Sequence[Box], sheet: str = "labels", draw: Face | None = None
) -> list[Page]:
    stock, settings = chosen_stock(kit), kit.settings
    stickers = [_printable(kit, sticker) for sticker in all_stickers(stock)]
    if settings.skip_last_row:
        stickers = stickers[: -stock.columns]
    places = list(filter(None, stickers))
    if not places:
        raise KitError("sheets.no_sticker", "labels", stock=chosen_stock_name(kit))
    if settings.first_place > len(stickers):
        raise KitError("sheets.last_sticker", "first_place", last=len(stickers))
    narrowest = round(min(place.width for place in places), 2)
    draw = draw or face_for(kit, narrowest, stock.height, "labels")
    skip = sum(map(bool, stickers[: settings.first_place - 1]))
    bodies = share_out(kit, boxes, places, draw, skip=skip)
    return on_special_stock(
        slim_page(kit, sheet, n, len(bodies), shapes) for n, shapes in enumerate(bodies, 1)
    )
