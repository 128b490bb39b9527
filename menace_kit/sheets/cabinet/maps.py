"""A map of each module, which shows where every box, cup and colour goes."""

from collections.abc import Iterator
from itertools import chain, repeat

from menace_kit.cabinet.blocks import Block, X, Y
from menace_kit.cabinet.design import Cabinet
from menace_kit.cabinet.modules import Module
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import EDGE, RULED
from menace_kit.page.shapes import PT, Area, Rect, Shape
from menace_kit.page.style import ACCENT, BOLD, INK, SHADE, STRONG, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.cabinet.brief import turn_namer

ABOVE = 10  # mm for a map's name and its columns' turns
TALLEST = 62  # mm


def _on_page(room: Block, area: Area, scale: float) -> Area:
    left, top = area.x + room.x[0] * scale, area.bottom - room.y[1] * scale
    return Area(left, top, room.size(X) * scale, room.size(Y) * scale)


def _cell(cell: Area, words: str, dark: bool = False) -> Iterator[Shape]:
    yield Rect(cell, INK if dark else WHITE, RULED)
    if words:
        type = Type(BOLD, round(min(cell.height * 0.9 / PT, 11), 1), WHITE if dark else INK)
        yield centred(cell.centre, words, type, cell.width - 1)


def _rack_map(
    kit: Kit, cabinet: Cabinet, rack: Module, area: Area, scale: float
) -> Iterator[Shape]:
    for column, places in zip(rack.columns, rack.places, strict=True):
        cells = [_on_page(place.room, area, scale) for place in places]
        if column and column[0].turn:
            spot, words = (cells[0].centre[0], area.y - 2), turn_namer(kit)(column[0].turn)
            yield centred(spot, words, Type(BOLD, 7.5, ACCENT), cells[0].width + 2)
        for cell, (_, number) in zip(cells, places, strict=True):
            words = "" if number is None else str(number)
            yield from _cell(cell, words, dark=number in cabinet.brief.cups)


def _caddy_map(caddy: Module, area: Area, scale: float, reserve: Iterator[str]) -> Iterator[Shape]:
    for row in zip(*caddy.places, strict=True):
        for room, number in row:
            words = next(reserve) if number is None else str(number)
            yield from _cell(_on_page(room, area, scale), words, dark=number is not None)


def add_maps(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    say, colours = kit.say, kit.colours_in_use
    by_colour = cabinet.brief.reserve_bins == len(colours)
    reserve = chain([colour.mark for colour in colours] * by_colour, repeat(""))
    flow.heading(say("cabinet.maps"), keep=TALLEST + ABOVE + 12)
    flow.paragraph(say("cabinet.maps_key"))
    for module in cabinet.modules:
        width, height = module.bounds.size(X), module.bounds.size(Y)
        scale = min(flow.area.width / width, TALLEST / height, 0.4 if module.is_rack else 0.22)
        strip = flow.take(ABOVE + height * scale, after=2)
        area = Area(strip.x, strip.y + ABOVE, width * scale, height * scale)
        name = f"{module.letter} · {say('cabinet.rack' if module.is_rack else 'cabinet.caddy')}"
        flow.add([text(strip.x, strip.y + 4.5, name, STRONG), Rect(area, SHADE, EDGE)])
        if module.is_rack:
            flow.add(_rack_map(kit, cabinet, module, area, scale))
        else:
            flow.add(_caddy_map(module, area, scale, reserve))
