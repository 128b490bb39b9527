"""Sort every cell of a tab into a row of a table, or into what is left over."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from menace_kit.errors import KitError, quoted
from menace_kit.event.log.cells import game_number, holds_moves, is_blank, is_error
from menace_kit.event.log.dated_moves import MOVE
from menace_kit.event.log.files import Line
from menace_kit.event.log.heading import Block, Heading, read_heading
from menace_kit.event.log.vocabulary import UNUSED, Vocabulary

ONE_MOVE = re.compile(r"(?:[a-z]?\d(?:\W?[a-z]{0,2}\d)?|\d\d?-\d\d?)?", re.IGNORECASE)  # or none
WHOLE = re.compile(r"(?<=\d)[.,]0+$")
TOTAL = re.compile(r"total(?:e?s)?\b.*", re.IGNORECASE)
DIGIT = re.compile(r"\d")
LONGEST_NUMBER = 4  # characters of a game number or a score; a longer one might be a game


class TypedRow(NamedTuple):
    """One row of one table, with its cells still as text."""

    line: int
    game: str = ""
    moves: str = ""
    result: str = ""
    corrections: str = ""
    kit: str = ""
    record: str = ""
    winner: str = ""
    group: tuple[str, ...] = ()  # a cell for each column of groups, such as Class and Team
    caption: str = ""  # the last line above it that named a group, as "Group 2" does
    fault: KitError | None = None  # in its cells, or in how they are laid out


class Leftovers(NamedTuple):
    """The cells of one line that no table has a use for."""

    line: int
    cells: Mapping[int, str]  # by column, from 0
    titles: Mapping[int, str]  # the headings that stand over this line, by column
    beside: Sequence[TypedRow] = ()  # the line's rows that do have moves or a result
    above_tables: bool = False


class Contents(NamedTuple):
    rows: list[TypedRow]  # down each table in turn
    leftovers: list[Leftovers]
    ignored_columns: list[str]


class _Table(NamedTuple):
    """A table runs down from its heading until another heading stands in its columns."""

    heading: Heading
    block: Block
    rows: list[TypedRow]


def is_one_move(cell: str) -> bool:
    return bool(ONE_MOVE.fullmatch(cell) or MOVE.fullmatch(cell))


def _has_spilled(cells: Sequence[str], block: Block, width: int) -> bool:
    """Moves typed with bare commas between them run on past the last heading."""
    beside = block.places.get("moves", len(cells)) + 1
    no_number_belongs = beside in (width, block.places.get("result"))
    return no_number_belongs and any(cells[width:]) and cells[beside].isdecimal()


def _typed(cell: str) -> str:
    return "" if is_blank(cell) else cell


def _named_cells(line: int, cells: Sequence[str], block: Block) -> TypedRow:
    named = {name: _typed(cells[at]) for name, at in block.places.items() if name not in UNUSED}
    if "winner" in named and cells[block.places["winner"]].casefold() == "none":
        named["winner"] = "none"  # there it means a draw, and not an empty cell
    group = tuple(_typed(cells[at]) for at in block.groups)
    return TypedRow(line, **named, group=group, fault=None)


def _separate_moves(row: TypedRow, cells: Sequence[str], block: Block) -> list[str]:
    """Return the moves of a row that has a cell for each, and nothing for any other row."""
    if not block.each_move or not is_one_move(row.moves):
        return []
    moves = [WHOLE.sub("", _typed(cells[at])) for at in block.each_move]
    while moves and not moves[-1]:
        moves.pop()
    return moves


def _columns_read(row: TypedRow, cells: Sequence[str], block: Block) -> set[int]:
    """A long cell that would be passed over is not among these, since it might hold a game.

    The playbook's entries are long, and may look like a game, but their row has its own moves.
    """
    passed_over = ("score",) if row.moves else (*UNUSED, "game", "result", "winner")
    columns = set(block.groups)
    for name, at in block.places.items():
        if name not in passed_over or len(cells[at]) <= LONGEST_NUMBER:
            columns.add(at)
    return columns


def _read_row(line: int, cells: Sequence[str], table: _Table) -> tuple[TypedRow, set[int]]:
    """Return a table's row on this line, and the columns that it accounts for."""
    block = table.block
    row = _named_cells(line, cells, block)
    if any(map(TOTAL.fullmatch, (row.game, *row.group))):
        return TypedRow(line), set()
    if _has_spilled(cells, block, len(table.heading.cells)):
        return row._replace(fault=KitError("log.spilled")), set(range(len(cells)))
    if moves := _separate_moves(row, cells, block):
        # Closing a gap would give every later move to the other side.
        gap = None if all(moves) else KitError("log.gap")
        row = row._replace(moves=" ".join(moves), fault=gap)
    for cell in (*moves, row.moves, row.game, row.result, row.winner, *row.group):
        if is_error(cell):
            row = row._replace(fault=KitError("log.error_cell", cell=cell))
    return row, _columns_read(row, cells, block) | set(block.each_move if moves else ())


class Walk:
    """A walk down one tab, which gives each cell to the table above it, or leaves it over."""

    def __init__(self, main: Heading | None, vocabulary: Vocabulary) -> None:
        self.main, self.vocabulary = main, vocabulary
        self.tables: list[_Table] = []
        self.open_tables: list[_Table] = []
        self.titles: dict[int, str] = {}
        self.captions: dict[int, str] = {}  # by column
        self.width = 0  # every open table fits in so many columns
        self.leftovers: list[Leftovers] = []
        self.ignored_columns: list[str] = []

    def contents(self, lines: Iterable[Line]) -> Contents:
        above: list[Line] = []
        for line, cells in lines:
            if not any(cells):
                continue
            if all(self.vocabulary.names_a_group(cell) for cell in cells if cell):
                self._note_captions(line, cells)
            elif tables := self._tables_headed(line, cells):
                self._open(tables)
                for earlier in above:
                    self._read_above(*earlier)
                above = []
                self._read_heading_line(line, cells, tables)
            elif self.tables:
                self._read(line, cells, self.open_tables)
            elif self.main:
                above.append((line, cells))
            else:
                self._leave_over(line, cells, used=set())
        rows = [row for table in self.tables for row in table.rows]
        return Contents(rows, self.leftovers, [*dict.fromkeys(self.ignored_columns)])

    def _note_captions(self, line: int, cells: list[str]) -> None:
        columns_of_groups = {at for table in self.open_tables for at in table.block.groups}
        captions = {at: cell for at, cell in enumerate(cells) if cell}
        if columns_of_groups.issuperset(captions):
            self._read(line, cells, self.open_tables)
        else:
            self.captions = captions

    def _caption_of(self, block: Block) -> str:
        """Of captions side by side, a table has the last one that starts within or before it."""
        last_column = max(block.titled, default=0)
        before = [caption for at, caption in self.captions.items() if at <= last_column]
        return before[-1] if before else next(iter(self.captions.values()), "")

    def _tables_headed(self, line: int, cells: Sequence[str]) -> list[_Table]:
        if not self.main:
            return []
        if line == self.main.line:
            return [_Table(self.main, block, []) for block in self.main.blocks]
        words = [cell for cell in cells if cell and not cell[0].isdecimal()]
        if not any(word in self.main.cells or self.vocabulary.is_title(word) for word in words):
            return []
        heading = read_heading(line, cells, self.vocabulary)
        known = [self.main.titles_of(block) for block in self.main.blocks]
        return [
            _Table(heading, block, [])
            for block in heading.blocks
            if block.has_games and (block.is_unmistakable or heading.titles_of(block) in known)
        ]

    def _open(self, tables: Sequence[_Table]) -> None:
        heading = tables[0].heading
        if twice := [at for table in tables for at in table.block.twice]:
            name = quoted(heading.cells[twice[0]])
            raise KitError("log.column_twice", name=name).within("", heading.line)
        taken = {at for table in tables for at in table.block.titled}
        self.open_tables = [old for old in self.open_tables if taken.isdisjoint(old.block.titled)]
        self.open_tables += tables
        self.tables += tables
        self.width = max(len(table.heading.cells) for table in self.open_tables)

    def _read_heading_line(self, line: int, cells: list[str], tables: Sequence[_Table]) -> None:
        """A table that began higher up may go on beside the new heading."""
        older = [table for table in self.open_tables if table.heading.line != line]
        kept = {at for table in older for at in (*table.block.titled, *table.block.groups)}
        headed = {at for table in tables for at in table.block.columns}
        self.titles = dict(self.titles) if older else {}  # earlier lines keep the old ones
        for at, cell in enumerate(cells):
            if cell and at not in kept and not holds_moves(cell):
                self.titles[at] = cell
                if at not in headed:
                    self.ignored_columns.append(cell)
        self._read(line, ["" if at in headed - kept else c for at, c in enumerate(cells)], older)

    def _read(self, line: int, cells: list[str], tables: Sequence[_Table]) -> None:
        cells = cells + [""] * (self.width - len(cells))
        games, used = [], set[int]()
        for table in tables:
            row, columns = _read_row(line, cells, table)
            used |= columns
            if any(row._replace(line=0, group=())) or any(row.group):
                if self.captions:
                    row = row._replace(caption=self._caption_of(table.block))
                table.rows.append(row)
            if row.moves or row.result or row.winner:
                games.append(row)
        self._leave_over(line, cells, used, games)

    def _read_above(self, line: int, cells: list[str]) -> None:
        """Sorting can put games above their heading, but what stands there is mostly a title."""
        cells = cells + [""] * (self.width - len(cells))
        used = set[int]()
        for table in self.open_tables:
            row, columns = _read_row(line, cells, table)
            has_number = row.game[:1].isdecimal() and game_number(row.game) is not None
            words = (row.moves.rpartition(" ")[2], row.result, row.winner)
            is_game = holds_moves(row.moves) or any(map(self.vocabulary.ends_a_game, words))
            if has_number and (is_game or is_error(row.moves)):
                table.rows.append(row)
                used |= columns
        self._leave_over(line, cells, used, above_tables=True)

    def _leave_over(
        self,
        line: int,
        cells: Sequence[str],
        used: set[int],
        beside: Sequence[TypedRow] = (),
        above_tables: bool = False,
    ) -> None:
        left = {at: cell for at, cell in enumerate(cells) if cell and at not in used}
        if any(map(DIGIT.search, left.values())):
            self.leftovers.append(Leftovers(line, left, self.titles, beside, above_tables))
