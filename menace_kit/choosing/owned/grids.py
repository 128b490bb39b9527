"""Find boards that are spread over the cells of a sheet, as one row each or as grids.

A blank cell may be an empty square or only a space between boards. So the sheet is cut up in each
way that people lay one out, and the caller keeps the way that gives a machine's boxes.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from menace_kit.choosing.owned.sheets import Sheet
from menace_kit.choosing.owned.squares import count_in, is_square, tidied
from menace_kit.event.log.cells import game_number
from menace_kit.games import Position
from menace_kit.games.boards import EMPTY, BoardGame, Cell

WIDEST_GAP = 4  # rows between one grid and the next
FURTHEST_NUMBER = 3  # columns from its board


class Board(NamedTuple):
    line: int
    picture: Position
    counts: dict[int, int]  # the number in each square that has one
    numbers: dict[Cell, int]  # those around it, by where they stand from its top left cell
    is_blank: bool  # it may be the empty board, or only a space
    bad_cell: str  # that cannot be a square


class Cutting(NamedTuple):
    boards: list[Board]
    stray_lines: list[int]  # that have a piece outside every board
    box_places: set[Cell]  # the places around a board whose column speaks of boxes


class _Cutter:
    """This cuts one sheet into boards of one shape."""

    def __init__(self, sheet: Sheet, game: BoardGame, cells: Sequence[Cell]) -> None:
        self._cells, self._pieces = cells, tuple(game.pieces)
        self._height = 1 + max(row for row, _ in cells)
        self._width = 1 + max(column for _, column in cells)
        self._rows = tidied(sheet, self._width, self._pieces)
        self._occupied = {
            (y, x)
            for y, row in enumerate(self._rows)
            for x, cell in enumerate(row)
            if cell in self._pieces
        }
        self._lefts = self._left_edges()

    def _at(self, y: int, x: int) -> str:
        is_inside = 0 <= y < len(self._rows) and 0 <= x < len(self._rows[y])
        return self._rows[y][x] if is_inside else ""

    def _left_edges(self) -> list[int]:
        """Over a whole machine every square holds a piece, so boards show as runs of columns."""
        columns = sorted({x for _, x in self._occupied})
        runs = [
            [x for _, x in run]
            for _, run in groupby(enumerate(columns), key=lambda pair: pair[1] - pair[0])
        ]
        return [run[0] for run in runs if len(run) == self._width]

    def _is_filled(self, y: int) -> bool:
        """Tell whether a row has something in every square of its first board."""
        cells = (self._at(y, self._lefts[0] + x) for x in range(self._width))
        return all(cell and is_square(cell, self._pieces) for cell in cells)

    def _is_caption(self, y: int) -> bool:
        cells = [cell for cell in self._rows[y] if cell]
        return 0 < len(cells) <= len(self._lefts) and None not in map(game_number, cells)

    def _top_rows(self) -> Iterator[list[int]]:
        """Give the top row of every board, for each way that they might be spaced."""
        height, rows = self._height, range(len(self._rows))
        if height == 1:
            yield list(rows)
            return
        captions = set(filter(self._is_caption, rows))
        yield [y + 1 for y in sorted(captions) if captions.isdisjoint(range(y + 1, y + 1 + height))]
        yield [y for y in rows if game_number(self._at(y, self._lefts[0] - 1)) is not None]
        yield list(filter(self._is_filled, rows))[::height]
        for pitch in range(height, height + WIDEST_GAP + 1):
            for first in range(pitch):
                yield list(rows[first::pitch])

    def _places_around(self) -> list[Cell]:
        beside = [*range(-FURTHEST_NUMBER, 0), self._width]
        above = [(-1, x) for x in range(-1, self._width)] if self._height > 1 else []
        return above + [(y, x) for y in range(self._height) for x in beside]

    def _board(self, top: int, left: int) -> Board | None:
        """Read one board. A title or a row of headings gives None."""
        cells = [self._at(top + y, left + x) for y, x in self._cells]
        counts = {
            n: count for n, cell in enumerate(cells, 1) if (count := count_in(cell)) is not None
        }
        bad_cell = next((cell for cell in cells if not is_square(cell, self._pieces)), "")
        picture = "".join(cell if cell in self._pieces else EMPTY for cell in cells)
        names_squares = self._height == 1 and any(
            list(counts.values()) == list(range(first, first + len(cells))) for first in (0, 1)
        )
        if set(picture) == {EMPTY} and (bad_cell or names_squares):
            return None
        around = {
            (y, x): game_number(self._at(top + y, left + x)) for y, x in self._places_around()
        }
        numbers = {place: number for place, number in around.items() if number is not None}
        return Board(top + 1, picture, counts, numbers, not any(cells), bad_cell)

    def _box_places(self) -> set[Cell]:
        def speaks_of_boxes(x: int) -> bool:
            return any("BOX" in self._at(y, self._lefts[0] + x) for y in range(len(self._rows)))

        return {(y, x) for y, x in self._places_around() if speaks_of_boxes(x)}

    def cuttings(self) -> Iterator[Cutting]:
        if not self._lefts:
            return
        box_places = self._box_places()
        for tops in self._top_rows():
            corners = [(top, left) for top in tops for left in self._lefts]
            boards = [board for corner in corners if (board := self._board(*corner))]
            covered = {(top + y, left + x) for top, left in corners for y, x in self._cells}
            strays = {y + 1 for y, x in self._occupied - covered if self._is_in_a_band(x)}
            yield Cutting(boards, sorted(strays), box_places)

    def _is_in_a_band(self, x: int) -> bool:
        """A column of ticks beside the boards is none of our business."""
        return any(left <= x < left + self._width for left in self._lefts)


def cuttings(sheet: Sheet, game: BoardGame) -> Iterator[Cutting]:
    """Give each way to cut a sheet into this game's boards."""
    in_a_row = [(0, x) for x in range(len(game.cells))]
    for cells in (in_a_row, game.cells):
        yield from _Cutter(sheet, game, cells).cuttings()
