"""From a log's file to the replay of its games, with every row that cannot be used named."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import PurePath
from typing import Any, NamedTuple

from menace_kit.errors import KitError, Problem, quoted, within
from menace_kit.event.log import cells
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.notation import Played, read_moves
from menace_kit.event.log.table import Row, Table, find_table
from menace_kit.event.log.vocabulary import Vocabulary
from menace_kit.event.records import Entry, LeftOut, LoggedGame, Origin
from menace_kit.event.replay import Replay
from menace_kit.games import Outcome
from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.settings import make_settings

MOST_BAD_ROWS = 500


class Reading(NamedTuple):
    """What a user can say about how to read a log."""

    from_zero: bool = False  # the squares are numbered from 0
    skip_bad_rows: bool = False
    tab: str | None = None  # of a workbook


def named_kit(file: LogFile, tab: str | None = None) -> Kit | None:
    """The kit that an exported log names, if it does."""
    table, settings = find_table(file, Vocabulary(), tab), dict[str, Any]()
    with within(file.name):
        for row in table.rows() if table and table.has("kit") else ():
            with within(file.name, row.line):
                named = cells.kit_settings(row.kit)
                if settings and named and named != settings:
                    raise KitError("log.two_kits")
                settings = named or settings
    with within(f"{file.name}, kit"):
        return Kit(make_settings(settings)) if settings else None


class _Reader:
    def __init__(self, name: str, table: Table, kit: Kit, words: Vocabulary, first: int) -> None:
        self.name, self.kit, self.first_square = name, kit, first
        self.read = cache(partial(read_moves, game=kit.game, resignations=words.resignations))
        self.rows = table.rows()
        self.moves = [row.moves for row in self.rows if row.moves]
        self.results = words.results([row.result for row in self.rows], table.heading.cells)
        self.keeps_zeros = any(cell.isdecimal() and cell[0] == "0" for cell in self.moves)
        self.bad: list[LeftOut] = []

    @contextmanager
    def noting(self, line: int, game: int | None = None) -> Iterator[None]:
        try:
            yield
        except KitError as error:
            self.bad += [LeftOut(game, found) for found in error.within(self.name, line).problems]
            if len(self.bad) > MOST_BAD_ROWS:
                more = Problem("log.too_many_bad", "", {"most": MOST_BAD_ROWS})
                raise KitError.of([*self.problems()[:MOST_BAD_ROWS], more]) from None

    def problems(self) -> list[Problem]:
        return sorted((problem for _, problem in self.bad), key=lambda problem: problem.line)

    def _if_legal(self, cell: str, first_square: int) -> Played | None:
        try:
            return self.read(cell, first_square)
        except KitError:
            return None

    def check_numbering(self) -> None:
        """Some games from 0 are legal from 1 too, so skipping the others would misread these."""
        if not self.first_square or not any("0" in cell for cell in self.moves):
            return
        legal = [{c for c in set(self.moves) if self._if_legal(c, first)} for first in (0, 1)]
        if len(legal[0]) > len(legal[1]):
            raise KitError("log.from_zero")

    def _check_lost_zero(self, cell: str, stated: Outcome | None) -> None:
        """A spreadsheet drops a number's first 0, which gives every move to the other side."""
        if self.first_square or self.keeps_zeros or not cell.isdecimal():
            return
        if self._if_legal(f"0{cell}", 0):
            won = len(cell) % 2 != self.kit.machine.spec.player
            if not self._if_legal(cell, 0) or stated != (Outcome.WIN if won else Outcome.LOSS):
                raise KitError("log.lost_zero", cell=cell)

    def _game(self, row: Row, number: int) -> LoggedGame:
        if row.fault:
            raise row.fault
        stated = self.results.meaning(row.result) if row.result else None
        if row.moves:
            self._check_lost_zero(row.moves, stated)
            moves, resigned = self.read(row.moves, self.first_square)
            return LoggedGame(number, row.line, moves, resigned, stated)
        if self.moves:
            raise KitError("log.no_moves", number=number)
        if stated == Outcome.DRAW and not has_draws(self.kit.game):
            raise KitError("log.no_draws")
        return LoggedGame(number, row.line, (), stated=stated)

    def _is_a_game(self, row: Row, number: int | None) -> bool:
        if row.fault or row.moves:
            return True
        numbered = number is not None or (not self.moves and not row.game)
        return numbered and bool(row.result)

    def entries(self) -> list[Entry]:
        """In the order of the game numbers, so sorting a spreadsheet does no harm."""
        numbered: list[tuple[int, Entry]] = []
        first_rows: dict[int, Row] = {}
        last = 0
        for row in self.rows:
            number = cells.game_number(row.game)
            if not self._is_a_game(row, number):
                if number is None and row.kit:
                    number = 0  # an export's first row, which sorting moves to the foot
            elif number is None and row.game:
                with self.noting(row.line):
                    raise row.fault or KitError("log.game_number", found=quoted(row.game))
            else:
                last = last + 1 if number is None else number
                with self.noting(row.line, last):
                    if (other := first_rows.setdefault(last, row)) is not row:
                        raise KitError("log.game_twice", number=last, other=str(other.line))
                    numbered.append((last, self._game(row, last)))
            if row.corrections:
                with self.noting(row.line):
                    found = cells.corrections(row.corrections, row.line)
                    numbered += [(last if number is None else number, each) for each in found]
        return [entry for _, entry in sorted(numbered, key=lambda pair: pair[0])]


def _origin(rows: Sequence[Row]) -> Origin:
    """Practice anywhere in a log makes all of it practice."""
    found = [*filter(None, map(cells.origin, dict.fromkeys(row.record for row in rows)))]
    return max(found, key=lambda origin: origin.practice, default=Origin())


def _unread(rows: Sequence[Row]) -> list[str]:
    """The columns that have an export's names, but hold something else."""
    kits, records = {row.kit for row in rows}, {row.record for row in rows}
    unread = {
        "kit": any(kits) and not any("{" in cell for cell in kits),
        "record": any(records) and not any(map(cells.origin, records)),
    }
    return [name for name in unread if unread[name]]


def read_log(file: LogFile, kit: Kit, reading: Reading, began: Beads | None = None) -> Replay:
    """Raises KitError with a problem for each bad row, unless those are to be skipped."""
    words = Vocabulary(kit.say)
    table = find_table(file, words, reading.tab)
    with within(file.name):
        if not table:
            raise KitError("log.no_heading")
        reader = _Reader(file.name, table, kit, words, first=int(not reading.from_zero))
        reader.check_numbering()
    replay = Replay(kit, began=began)
    for entry in reader.entries():
        with reader.noting(entry.line, entry.number if isinstance(entry, LoggedGame) else None):
            replay.apply(entry)
    if reader.bad and not (reading.skip_bad_rows and replay.games):
        raise KitError.of(reader.problems())
    replay.origin = _origin(reader.rows)._replace(
        log=PurePath(file.name).name,
        left_out=tuple(sorted(reader.bad, key=lambda left: left.problem.line)),
        ignored_columns=(*table.heading.ignored, *_unread(reader.rows)),
    )
    return replay
