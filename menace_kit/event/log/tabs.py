"""Find the tab of a file that holds its games, and the heading row of each tab."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from menace_kit.errors import KitError, quoted, within
from menace_kit.event.log.files import Grid, Line, LogFile
from menace_kit.event.log.heading import Heading, read_heading
from menace_kit.event.log.table import Contents, Walk
from menace_kit.event.log.vocabulary import Vocabulary, plain

TITLE_ROWS = 50  # within so many, a heading is found even if every word of it is misspelt


class Tab:
    """One visible tab of a workbook, or the whole of a text file."""

    def __init__(self, name: str, grids: Sequence[Grid], vocabulary: Vocabulary) -> None:
        self.name, self._vocabulary = name, vocabulary
        self.heading, self._grid = _best_heading(grids, vocabulary)
        self.titles = self.heading.cells if self.heading else ()
        self._blocks = self.heading.blocks if self.heading else ()

    def has(self, column: str) -> bool:
        return any(column in block.places for block in self._blocks)

    @property
    def has_moves(self) -> bool:
        return any(block.has_moves for block in self._blocks)

    @cached_property
    def contents(self) -> Contents:
        return Walk(self.heading, self._vocabulary).contents(self._grid())

    @property
    def has_games(self) -> bool:
        return any(row.moves or row.result or row.winner for row in self.contents.rows)


def _headings(lines: Iterable[Line], vocabulary: Vocabulary) -> Iterator[Heading]:
    for line, cells in lines:
        if line <= TITLE_ROWS or any(map(vocabulary.is_title, cells)):
            heading = read_heading(line, cells, vocabulary)
            if heading.fit:
                yield heading


def _best_heading(grids: Sequence[Grid], vocabulary: Vocabulary) -> tuple[Heading | None, Grid]:
    """Find the row that is most like a heading, and with it the way to cut the file into cells.

    The whole file is searched only if its first rows have none.
    """
    refusals = []
    for most_rows in (TITLE_ROWS, None):
        found = []
        for grid in grids:
            try:
                for heading in islice(_headings(islice(grid(), most_rows), vocabulary), TITLE_ROWS):
                    found.append((heading, grid))
            except KitError as error:  # it is raised again if this is the way to read the file
                refusals.append(error)
        if found:
            return max(found, key=lambda pair: pair[0].fit)
    if refusals:
        raise refusals[0]
    return None, grids[0]


class ScoreSheet(NamedTuple):
    """The tab that holds a file's games, and the other tabs that might hide some."""

    tab: Tab
    others: Sequence[Tab]


def find_score_sheet(
    file: LogFile, vocabulary: Vocabulary, tab: str | None = None
) -> ScoreSheet | None:
    """Return None if no tab has a heading row. When `tab` names one, no other is looked at."""
    grids = file.tabs
    with within(file.name):
        if tab is not None and "" not in grids:
            grids = {name: each for name, each in grids.items() if plain(name) == plain(tab)}
            if not grids:
                raise KitError("log.no_tab", tabs=", ".join(map(quoted, file.tabs)))
        tabs = [Tab(name, each, vocabulary) for name, each in grids.items()]
        headed = [each for each in tabs if each.heading]
        if len(headed) > 1:
            headed = [each for each in headed if each.has_games] or headed
        if len(headed) > 1:
            names = ", ".join(quoted(each.name) for each in headed)
            raise KitError("log.several_tabs", tabs=names)
    if not headed:
        return None
    return ScoreSheet(headed[0], [each for each in tabs if each is not headed[0]])
