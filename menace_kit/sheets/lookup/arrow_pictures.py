"""The lookup for games with moving pieces. Mirror images are drawn too, arrows and all.

The pictures are sorted by their pieces, which can be counted. A turn would have to be remembered.
"""

from collections.abc import Sequence

from menace_kit.games import EMPTY, Position
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.shapes import Area, Page, Rect, Shape
from menace_kit.page.style import BLACK, BODY, INK, STRONG, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.binder import binder_body
from menace_kit.sheets.parts.frame import framed
from menace_kit.sheets.parts.phrases import no_box_rules
from menace_kit.sheets.parts.positions import position_with_beads

SQUARES = tuple(tenths / 10 for tenths in range(120, 72, -1))  # mm
CAPTION = 5.8
GAP = 1.8
BAR = 3.6  # mm wide
BAR_ROOM = BAR + 0.5


def _pieces(position: Position) -> int:
    return len(position) - position.count(EMPTY)


def _count_bar(picture: Area, count: int) -> list[Shape]:
    """Stands before the pictures that have this many pieces."""
    bar = Area(picture.x - BAR_ROOM, picture.y, BAR, picture.height)
    return [Rect(bar, INK, radius=1), centred(bar.centre, str(count), Type(BLACK, 11.5, WHITE))]


def _entry(kit: Kit, area: Area, position: Position) -> list[Shape]:
    machine, look = kit.machine, board_look(kit.game)
    x, y = area.centre[0], look.outline(area).bottom + 3.9
    if position in machine.forced:
        caption = text(x, y, kit.say("lookup.no_box"), STRONG.sized(9), "centre", area.width)
        return [*look.move(area, position, machine.spec.player, machine.forced[position]), caption]
    words = kit.say("lookup.open_box", box=machine.rows[position].box)
    caption = text(x, y, words, Type(BLACK, 10), "centre", area.width)
    return [*position_with_beads(kit, area, position, machine.moves_at(position)), caption]


Line = list[tuple[float, Position]]  # each picture, with how far along it stands


def _lines(positions: Sequence[Position], side: float, width: float) -> list[Line]:
    """Most pieces first. The sort is stable, so equal top rows stay together."""
    lines: list[Line] = []
    x, count = width, 0
    for position in sorted(positions, key=_pieces, reverse=True):
        x += side + GAP + BAR_ROOM * (_pieces(position) != count)
        if x + side > width:
            lines.append([])
            x = BAR_ROOM  # Every line starts with a bar.
        lines[-1].append((x, position))
        count = _pieces(position)
    return lines


def _laid_out(kit: Kit, side: float, draw: bool) -> Flow:
    flow = Flow(binder_body(kit))
    board = board_look(kit.game).outline(Area(0, 0, side, side))
    height = board.height + CAPTION
    how = kit.say("lookup.how.arrows", top=kit.words.side(1))
    flow.paragraph(" ".join([how, *no_box_rules(kit)]), BODY.sized(9.5))
    for line in _lines(sorted(kit.machine.turns), board.width, flow.area.width):
        area, count = flow.take(height), 0
        for x, position in line if draw else ():
            picture = Area(area.x + x, area.y, board.width, board.height)
            around = Area(picture.x - board.x, picture.y - board.y, side, side)
            flow.add(_entry(kit, around, position))
            if count != _pieces(position):
                flow.add(_count_bar(picture, count := _pieces(position)))
    return flow


def arrow_pages(kit: Kit) -> list[Page]:
    """As few pages as can be, with the largest pictures that fit on them."""
    sides = (square * board_look(kit.game).longest for square in SQUARES)
    side = min(sides, key=lambda side: len(_laid_out(kit, side, draw=False).pages))
    return framed(kit, "lookup", _laid_out(kit, side, draw=True).pages)
