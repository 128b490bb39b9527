"""The lookup of a marking game as small boards, for children."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from menace_kit.games import EMPTY, Position
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.fonts import cap_height, text_width
from menace_kit.page.shapes import Area, Circle, Page, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, INK, RULE, SHADE, SMALL, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.lookup.intro import add_intro
from menace_kit.sheets.lookup.sections import (
    add_section_heading,
    by_turn,
    rows_of,
    with_guide_words,
)
from menace_kit.sheets.parts.binder import binder_body

SIDE = 10.8  # mm, of a board
PITCH = 12.9
LINE = 16.6
GROUP_GAP = 2.6  # between boards whose middle rows differ
LINK = Pen(INK, 1.2)  # between boards whose middle rows are the same
DISC = 1.7  # its radius
KEY = 21  # the column that shows the top row


def _lines(kit: Kit, positions: Sequence[Position], width: float) -> Iterator[list[list[Position]]]:
    """Boards with one top row, as lines of groups. A group shares its middle row."""
    per_line = int(width / PITCH)
    current: list[list[Position]] = []
    for _, same_middle in groupby(positions, key=lambda position: rows_of(kit, position)[1]):
        members = list(same_middle)
        for start in range(0, len(members), per_line):
            group = members[start : start + per_line]
            if sum(map(len, [*current, group])) * PITCH + len(current) * GROUP_GAP > width:
                yield current
                current = []
            current.append(group)
    yield current


def _top_row_key(kit: Kit, area: Area, top_row: str) -> list[Shape]:
    shapes: list[Shape] = [line(area.x, area.y, area.right, area.y, Pen(INK, 0.35))]
    strip = Area(area.x, area.y + 1.6, 17.4, round(17.4 / len(top_row), 2))
    shapes.append(Rect(strip, WHITE, Pen(ACCENT, 0.5)))
    for kind, cell in zip(top_row, strip.columns(len(top_row)), strict=True):
        if cell.x > strip.x:
            shapes.append(line(cell.x, cell.y, cell.x, cell.bottom, Pen(RULE)))
        if kind != EMPTY:
            shapes.append(board_look(kit.game).piece(kind, cell))
    return [*shapes, text(strip.x, strip.bottom + 3.6, kit.say("lookup.top_row"), SMALL, width=18)]


def _caption(middle: float, y: float, box: int, transform: int) -> list[Shape]:
    """The transform is in a disc, as on the card, so that no copy runs the two together."""
    box_type = Type(BLACK, 9)
    half = (text_width(str(box), box_type) + 0.6) / 2 + DISC
    centre = (middle + half - DISC, y - cap_height(box_type) / 2)
    return [
        text(middle - half, y, str(box), box_type),
        Circle(centre, DISC, ACCENT),
        centred(centre, str(transform), Type(BLACK, 8, WHITE)),
    ]


def _line(kit: Kit, area: Area, groups: Sequence[Sequence[Position]]) -> list[Shape]:
    shapes: list[Shape] = []
    x, y, look = area.x + KEY, area.y + 1.6, board_look(kit.game)
    board, square = look.outline(Area(0, 0, SIDE, SIDE)), SIDE / look.longest
    for group in groups:
        width = len(group) * PITCH - PITCH + SIDE + 1.4
        middle_row = Area(x - 0.7, y + board.y + square, width, square)
        shapes.append(Rect(middle_row, SHADE))
        links = (x + nth * PITCH for nth in range(1, len(group)))
        middle = middle_row.centre[1]
        shapes += [line(end - PITCH + SIDE, middle, end, middle, LINK) for end in links]
        for position in group:
            shapes += look.position(Area(x, y, SIDE, SIDE), position)
            shapes += _caption(x + SIDE / 2, y + board.bottom + 3.2, *kit.machine.rows[position])
            x += PITCH
        x += GROUP_GAP
    return shapes


def picture_pages(kit: Kit) -> list[Page]:
    flow = Flow(binder_body(kit))
    add_intro(kit, flow)
    on_page: list[list[Position]] = [[]]
    for turn, positions in by_turn(kit, kit.machine.rows).items():
        if (
            sum(map(len, on_page)) > 20
        ):  # only a handful of openings share a page with the next move
            flow.new_page()
        add_section_heading(kit, flow, turn, positions[0])
        for top_row, same_top in groupby(positions, key=lambda position: rows_of(kit, position)[0]):
            for nth, groups in enumerate(_lines(kit, list(same_top), flow.area.width - KEY)):
                area = flow.take(LINE)
                on_page += [[] for _ in flow.pages[len(on_page) :]]
                if nth == 0 or not on_page[-1]:
                    flow.add(_top_row_key(kit, area, top_row))
                flow.add(_line(kit, area, groups))
                on_page[-1] += [position for group in groups for position in group]
    return with_guide_words(kit, flow, on_page)
