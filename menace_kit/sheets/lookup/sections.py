"""What all three kinds of lookup share: a section for each move, guide words and thumb tabs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from menace_kit.games import Position
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Page, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, HEADING, MONO, SMALL, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.frame import UNPRINTABLE_EDGE, framed

SECTION_HEADING = 7.5  # mm
GUIDE_WORDS = Type(MONO, 12)


def rows_of(kit: Kit, position: Position) -> list[str]:
    return board_look(kit.game).game.rows_of(position)


def spaced(kit: Kit, position: Position) -> str:
    """Write a position as a lookup of text has it."""
    return " ".join(rows_of(kit, position))


def by_turn(kit: Kit, positions: Iterable[Position]) -> dict[int, list[Position]]:
    sections = defaultdict(list)
    for position in kit.machine.in_lookup_order(positions):
        sections[kit.machine.turns[position]].append(position)
    return sections


def add_section_heading(kit: Kit, flow: Flow, turn: int, example: Position) -> None:
    area = flow.take(SECTION_HEADING)
    name = text(area.x, area.y + 5.2, kit.say("lookup.move", move=turn), HEADING, width=50)
    flow.add([name])
    if kit.game.uses_transforms:
        marks = kit.say.count("lookup.marks", len(example) - example.count("."))
        x = name.x + text_width(name.text, name.type) + 3
        flow.add([text(x, name.y, marks, SMALL.sized(9.5), width=area.right - x)])


def _tabs(kit: Kit, turns: Sequence[int]) -> list[Shape]:
    """At the page's edge, each move at its own height, for flicking through a stapled table."""
    shapes: list[Shape] = []
    for turn in turns:
        tab = Area(kit.paper.width - UNPRINTABLE_EDGE - 4.5, 4 + turn * 26, 4.3, 22)
        shapes += [
            Rect(tab, ACCENT, radius=1),
            centred(tab.centre, str(turn), Type(BLACK, 11, WHITE)),
        ]
    return shapes


def with_guide_words(kit: Kit, flow: Flow, on_page: Sequence[Sequence[Position]]) -> list[Page]:
    """Frame the pages, each headed by its moves and its first and last position."""
    turns = [sorted({kit.machine.turns[position] for position in page}) for page in on_page]

    def guide_words(area: Area, index: int) -> list[Shape]:
        if not on_page[index]:
            return []
        ends = f"{spaced(kit, on_page[index][0])}  –  {spaced(kit, on_page[index][-1])}"
        words = text(area.right, area.bottom, ends, GUIDE_WORDS, "right")
        moves = kit.say.count("lookup.moves", len(turns[index]), moves=kit.say.listed(turns[index]))
        room = words.x - area.x - 6
        return [words, text(words.x - 5, area.bottom, moves, HEADING, "right", room)]

    bodies = [shapes + _tabs(kit, tabs) for shapes, tabs in zip(flow.pages, turns, strict=True)]
    return framed(kit, "lookup", bodies, guide_words)
