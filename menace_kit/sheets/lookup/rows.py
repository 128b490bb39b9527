"""The lookup as lines of text, in columns, under a band for each top row."""

import math
from collections.abc import Sequence
from itertools import count, groupby
from typing import NamedTuple

from menace_kit.games import Position
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.shapes import Area, Page, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, BOLD, MONO, REGULAR, TINT, WHITE, Type
from menace_kit.page.text import text
from menace_kit.sheets.lookup.intro import add_intro
from menace_kit.sheets.lookup.sections import (
    SECTION_HEADING,
    add_section_heading,
    by_turn,
    rows_of,
    spaced,
    with_guide_words,
)
from menace_kit.sheets.parts.binder import binder_body

GUTTER = 1.8  # mm
BAND = "#3B3733"


class Setting(NamedTuple):
    """One size of table."""

    columns: int
    size: float  # pt

    def mm(self, at_nine_points: float) -> float:
        return at_nine_points * self.size / 9

    @property
    def line(self) -> float:
        """The height of a row, or of a band."""
        return self.mm(3.75)


COMPACT = Setting(5, 9)
LARGE = Setting(4, 11.4)  # for a move whose rows all fit on the page even so
USUAL_ROW = 19  # characters, with the gaps: these settings are for a board of nine squares


def _widened(kit: Kit, setting: Setting) -> Setting:
    """Give a setting fewer columns, if the boards or the box numbers are longer than usual."""
    board, number = spaced(kit, kit.game.start), str(kit.machine.numbers[-1])
    row = max(len(board) + len(number) + 5, USUAL_ROW)
    return setting._replace(columns=setting.columns * USUAL_ROW // row)


def _top_row_length(kit: Kit) -> int:
    return len(rows_of(kit, kit.game.start)[0])


def _columns(kit: Kit, positions: Sequence[Position], lines: int) -> list[list[Position]]:
    """Split into columns of at most `lines`, counting a band at the top and at each new top row."""
    columns: list[list[Position]] = []
    used, across = lines, _top_row_length(kit)
    for position in positions:
        needed = 1 if columns and columns[-1][-1][:across] == position[:across] else 2
        if used + needed > lines:
            columns.append([])
            used, needed = 0, 2
        columns[-1].append(position)
        used += needed
    return columns


def _balanced(kit: Kit, positions: Sequence[Position], setting: Setting, room: float) -> int | None:
    """The fewest lines in which these fit side by side, or None if they need another page."""
    fewest = max(math.ceil(len(positions) / setting.columns), 2)
    lines = range(fewest, int(room / setting.line) + 1)
    return next((n for n in lines if len(_columns(kit, positions, n)) <= setting.columns), None)


def _line(area: Area, setting: Setting, words: Sequence[str], types: Sequence[Type]) -> list[Shape]:
    """Position, box and transform, or their headings."""
    y, mm = area.bottom - setting.mm(0.72), setting.mm
    return [
        text(area.x + mm(0.8), y, words[0], types[0]),
        text(area.right - mm(4.9), y, words[1], types[1], "right", mm(15)),
        text(area.right - mm(0.8), y, words[2], types[2], "right", mm(3.2)),
    ]


def _column(kit: Kit, area: Area, setting: Setting, positions: Sequence[Position]) -> list[Shape]:
    """Rows with the same middle row share a tint, which leads the eye to the second group."""
    size, across = setting.size, _top_row_length(kit)
    row_types = Type(MONO, size), Type(BLACK, size), Type(BOLD, size, ACCENT)
    band_types = Type(MONO, size, WHITE), Type(REGULAR, size, WHITE), Type(REGULAR, size, WHITE)
    headings = kit.say("lookup.box"), kit.say("lookup.transform")
    lines = (Area(area.x, area.y + n * setting.line, area.width, setting.line) for n in count())
    panels: list[Shape] = []
    shapes: list[Shape] = []
    for top_row, same_top in groupby(positions, key=lambda position: position[:across]):
        band = next(lines)
        panels.append(Rect(band, BAND, radius=0.6))
        shapes += _line(band, setting, (top_row, *headings), band_types)
        for nth, (_, same_middle) in enumerate(
            groupby(same_top, key=lambda position: position[: 2 * across])
        ):
            rows = list(zip(same_middle, lines, strict=False))
            if nth % 2:
                panels.append(Rect(rows[0][1]._replace(height=len(rows) * setting.line), TINT))
            for position, row in rows:
                words = (spaced(kit, position), *map(str, kit.machine.rows[position]))
                shapes += _line(row, setting, words, row_types)
    return panels + shapes


def row_pages(kit: Kit) -> list[Page]:
    flow = Flow(binder_body(kit))
    add_intro(kit, flow)
    compact, large = _widened(kit, COMPACT), _widened(kit, LARGE)
    on_page: list[list[Position]] = [[]]
    for turn, waiting in by_turn(kit, kit.machine.rows).items():
        # A turn starts part way down a page only if it fits there, or half the page is free.
        fits = _balanced(kit, waiting, compact, flow.room - SECTION_HEADING)
        if not fits and flow.room < flow.area.height / 2:
            flow.new_page()
        add_section_heading(kit, flow, turn, waiting[0])
        setting = large if _balanced(kit, waiting, large, flow.room) else compact
        while waiting:
            flow.keep(2 * setting.line)
            lines = _balanced(kit, waiting, setting, flow.room) or int(flow.room / setting.line)
            columns = _columns(kit, waiting, lines)[: setting.columns]
            areas = flow.take(lines * setting.line, after=1).columns(setting.columns, GUTTER)
            on_page += [[] for _ in flow.pages[len(on_page) :]]
            for area, positions in zip(areas, columns, strict=False):
                flow.add(_column(kit, area, setting, positions))
                on_page[-1] += positions
            waiting = waiting[sum(map(len, columns)) :]
    return with_guide_words(kit, flow, on_page)
