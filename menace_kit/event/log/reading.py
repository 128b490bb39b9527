"""From a log's file to the replay of its games, with every row that cannot be used named."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import PurePath
from typing import Any, NamedTuple

from menace_kit.errors import KitError, Problem, quoted, within
from menace_kit.event.log import cells, export_cells
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.groups import Groups
from menace_kit.event.log.notation import Played, before_last_words, read_moves
from menace_kit.event.log.table import TypedRow
from menace_kit.event.log.tabs import ScoreSheet, Tab, find_score_sheet
from menace_kit.event.log.unread import GameSpotter
from menace_kit.event.log.vocabulary import Vocabulary, plain
from menace_kit.event.records import (
    Abandoned,
    Entry,
    LeftOut,
    LoggedGame,
    Missing,
    Numbered,
    Origin,
    SkippedRow,
)
from menace_kit.event.replay import Replay
from menace_kit.games import Outcome
from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit
from menace_kit.settings.meanings import stored_settings

MOST_BAD_ROWS = 500


class Reading(NamedTuple):
    """What a user can say about how to read a log."""

    from_zero: bool = False  # the squares are numbered from 0
    skip_bad_rows: bool = False
    tab: str | None = None  # of a workbook
    group: str | None = None  # whose games to read, where a column names groups


def named_kit(file: LogFile, tab: str | None = None) -> Kit | None:
    """The kit that an exported log names, if it does."""
    sheet, settings = find_score_sheet(file, Vocabulary(), tab), dict[str, Any]()
    with within(file.name):
        for row in sheet.tab.contents.rows if sheet and sheet.tab.has("kit") else ():
            with within(file.name, row.line):
                named = export_cells.kit_settings(row.kit)
                if settings and named and named != settings:
                    raise KitError("log.two_kits")
                settings = named or settings
    with within(f"{file.name}, kit"):
        return Kit(stored_settings(settings)) if settings else None


def _score_sheet(file: LogFile, words: Vocabulary, tab: str | None) -> ScoreSheet:
    if sheet := find_score_sheet(file, words, tab):
        return sheet
    raise KitError("log.no_heading").within(file.name)


def tabs_with_games(file: LogFile) -> list[str]:
    """List the tabs that a user may have to choose among. A text file has none."""
    if len(file.tabs) < 2:
        return []
    with within(file.name):
        tabs = [Tab(name, grids, Vocabulary()) for name, grids in file.tabs.items()]
        return [tab.name for tab in tabs if tab.heading and tab.has_games]


def groups_in(file: LogFile, kit: Kit, reading: Reading) -> list[str]:
    """List the groups that have games in a log, in the order in which they first appear."""
    sheet = _score_sheet(file, Vocabulary(kit.say), reading.tab)
    with within(file.name):
        return Groups(sheet.tab.contents.rows).names


class _Reader:
    def __init__(
        self, name: str, sheet: ScoreSheet, kit: Kit, words: Vocabulary, reading: Reading
    ) -> None:
        self.name, self.sheet, self.kit, self.words = name, sheet, kit, words
        self.first_square = 0 if reading.from_zero else 1
        self.read = cache(partial(read_moves, game=kit.game, resignations=words.resignations))
        side = kit.game.sides[kit.machine.spec.player]
        self.winner = cache(partial(words.winner, machine_side=side))
        self.rows = Groups(sheet.tab.contents.rows).rows_of(reading.group)
        self.moves = [row.moves for row in self.rows if row.moves and not self._unplayed(row)]
        self.results = words.results([row.result for row in self.rows], sheet.tab.titles)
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

    def note_unread_games(self) -> None:
        """Make a bad row of each cell that looks like a game, but is in no table's moves column."""
        spotter = GameSpotter(
            self.words, lambda text: bool(self._if_legal(text, self.first_square))
        )
        for tab in (self.sheet.tab, *self.sheet.others):
            for left in tab.contents.leftovers:
                for game in spotter.games_in(left):
                    if game.title and tab is self.sheet.tab and not tab.has_moves:
                        error = KitError("log.moves_heading", name=quoted(game.title))
                        raise error.within(self.name, game.line)
                    key = "log.misplaced_on_tab" if tab.name else "log.misplaced"
                    place = {"cell": game.address, "tab": quoted(tab.name)}
                    with self.noting(game.line):
                        raise KitError(key, misplaced=quoted(game.text), **place)

    def _unplayed(self, row: TypedRow) -> type[Abandoned | Missing] | None:
        """Say whether a row's words make it a game that cannot be replayed, and of which kind."""
        said = {plain(row.result), plain(row.winner)}
        if before_last_words(row.moves, self.words.missing) is not None:
            return Missing
        if before_last_words(row.moves, self.words.abandoned) is not None:
            return Abandoned
        if said & self.words.abandoned:
            return Abandoned
        return Missing if said & self.words.missing and not row.moves else None

    def _stated(self, row: TypedRow) -> Outcome | None:
        if row.result:
            return self.results.meaning(row.result)
        outcome = self.winner(row.winner) if row.winner else None
        # Beside the moves, a winner's own name does no harm, since they show who won.
        if outcome is None and not row.moves:
            raise KitError("log.winner", cell=quoted(row.winner))
        return outcome

    def _game(self, row: TypedRow, number: int) -> Numbered:
        if row.fault:
            raise row.fault
        if kind := self._unplayed(row):
            if kind is Abandoned and self.results.is_one(row.result):
                raise KitError("log.abandoned_with_result", number=number)
            return kind(number, row.line)
        stated = self._stated(row)
        if row.moves:
            self._check_lost_zero(row.moves, stated)
            moves, resigned = self.read(row.moves, self.first_square)
            return LoggedGame(number, row.line, moves, resigned, stated)
        if self.moves:
            raise KitError("log.no_moves", number=number)
        if stated == Outcome.DRAW and not has_draws(self.kit.game):
            raise KitError("log.no_draws")
        return LoggedGame(number, row.line, (), stated=stated)

    def _is_a_game(self, row: TypedRow, number: int | None) -> bool:
        if row.fault or row.moves:
            return True
        numbered = number is not None or (not self.moves and not row.game)
        return numbered and bool(row.result or row.winner)

    def entries(self) -> list[Entry]:
        """In the order of the game numbers, so sorting a spreadsheet does no harm."""
        numbered: list[tuple[int, Entry]] = []
        first_rows: dict[int, TypedRow] = {}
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
                game: Numbered = Missing(last, row.line)  # unless the row can be read
                other = first_rows.setdefault(last, row)
                with self.noting(row.line, last):
                    if other is not row:
                        raise KitError("log.game_twice", number=last, other=str(other.line))
                    game = self._game(row, last)
                numbered.append((last, game if other is row else SkippedRow(row.line)))
            if row.corrections:
                with self.noting(row.line):
                    found = export_cells.corrections(row.corrections, row.line)
                    numbered += [(last if number is None else number, each) for each in found]
        return [entry for _, entry in sorted(numbered, key=lambda pair: pair[0])]


def _origin(rows: Sequence[TypedRow]) -> Origin:
    """Practice anywhere in a log makes all of it practice."""
    found = [*filter(None, map(export_cells.origin, dict.fromkeys(row.record for row in rows)))]
    return max(found, key=lambda origin: origin.practice, default=Origin())


def _unread(rows: Sequence[TypedRow]) -> list[str]:
    """The columns that have an export's names, but hold something else."""
    kits, records = {row.kit for row in rows}, {row.record for row in rows}
    unread = {
        "kit": any(kits) and not any("{" in cell for cell in kits),
        "record": any(records) and not any(map(export_cells.origin, records)),
    }
    return [name for name in unread if unread[name]]


def read_log(file: LogFile, kit: Kit, reading: Reading) -> Replay:
    """Raises KitError with a problem for each bad row, unless those are to be skipped."""
    words = Vocabulary(kit.say)
    sheet = _score_sheet(file, words, reading.tab)
    with within(file.name):
        reader = _Reader(file.name, sheet, kit, words, reading)
        reader.check_numbering()
        reader.note_unread_games()
    replay = Replay(kit)
    for entry in reader.entries():
        number, length = entry.number if isinstance(entry, Numbered) else None, len(replay.history)
        with reader.noting(entry.line, number):
            replay.apply(entry)
        if number is not None and len(replay.history) == length:
            replay.apply(Missing(number, entry.line))
    if reader.bad and not (reading.skip_bad_rows and replay.games):
        raise KitError.of(reader.problems())
    if any(left.game is None for left in reader.bad):
        replay.apply(SkippedRow())  # it could have come at any time, so it casts doubt to the end
    replay.origin = _origin(reader.rows)._replace(
        log=PurePath(file.name).name,
        left_out=tuple(sorted(reader.bad, key=lambda left: left.problem.line)),
        ignored_columns=(*sheet.tab.contents.ignored_columns, *_unread(reader.rows)),
    )
    return replay
