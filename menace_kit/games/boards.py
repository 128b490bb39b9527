"""The two kinds of play on a board: marking squares, and moving pieces.

square    a place on the board, numbered from 1 by rows
position  one character for each square: `.` or a piece
"""

import re
import string
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import ClassVar

from menace_kit.games.base import Button, Ending, Game, Move, Position, Symmetry
from menace_kit.games.notation import ChessNotation, Notation, numbered
from menace_kit.words import Wording

Cell = tuple[int, int]  # a row and a column, counted from 0 at the top left

EMPTY = "."


def with_piece(position: Position, square: int, piece: str) -> Position:
    return position[: square - 1] + piece + position[square:]


def squares_with(position: Position, pieces: str) -> tuple[int, ...]:
    return tuple(square for square, piece in enumerate(position, 1) if piece in pieces)


class BoardGame(Game):
    rows: ClassVar[int]
    columns: ClassVar[int]

    needs_lookup = True
    needs_card = True

    @property
    @abstractmethod
    def glyphs(self) -> Mapping[str, str]:
        """The character that is printed for each piece, with the first player's first."""

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cell of each square. A game may leave some cells out of play."""
        return tuple(product(range(self.rows), range(self.columns)))

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        return (tuple(range(1, len(self.cells) + 1)),)

    @property
    def pieces(self) -> str:
        return "".join(self.glyphs)

    @cached_property
    def _squares_by_row(self) -> list[list[int | None]]:
        """These are the squares' numbers as they lie, with None for a cell out of play."""
        squares = {cell: square for square, cell in enumerate(self.cells, 1)}
        return [
            [squares.get((row, column)) for column in range(self.columns)]
            for row in range(self.rows)
        ]

    def rows_of(self, position: Position) -> list[str]:
        """Split a position into the board's rows, from the top down."""
        return [
            "".join(position[square - 1] for square in row if square)
            for row in self._squares_by_row
        ]

    def as_text(self, position: Position, unicode: bool) -> list[str]:
        """Show the pieces, and beside them the number of each square."""
        pieces = [self.glyphs.get(piece, piece) if unicode else piece for piece in position]
        digits = len(str(len(self.cells)))
        lines = []
        for row in self._squares_by_row:
            standing = " ".join(pieces[square - 1] if square else " " for square in row)
            numbers = " ".join(str(square or "").rjust(digits) for square in row)
            lines.append(f"{standing}      {numbers}")
        return lines

    def buttons_on_picture(
        self, position: Position, legal: Sequence[Move], held: int
    ) -> list[list[Button | None]]:
        """Each square is a button. It begins a move, or ends one that began on `held`."""
        beginnings = {move[0]: move[:1] for move in legal}
        endings = {move[-1]: move for move in legal if move[0] == held}
        taps = beginnings | endings

        def button(square: int) -> Button:
            return Button(square, taps.get(square, ()), self.glyphs.get(position[square - 1], ""))

        return [
            [button(square) if square else None for square in row] for row in self._squares_by_row
        ]

    def words(self, say: Wording) -> dict[str, object]:
        return {"first": self.sides[0], "squares": len(self.cells)}


class MarkingGame(BoardGame):
    """A move puts a mark on an empty square. A bead's colour names a square of the picture."""

    kind_of_play = "squares"
    move_length = 1
    palette = "michie"
    mark_letters = 2
    large_labels = False
    uses_transforms = True

    @property
    def start(self) -> Position:
        return EMPTY * len(self.cells)

    @property
    def sides(self) -> tuple[str, str]:
        return "O", "X"

    @property
    def glyphs(self) -> Mapping[str, str]:
        return {side: side for side in self.sides}

    def coloured(self, moves: Sequence[Move]) -> dict[int, Move]:
        return {move[0] - 1: move for move in moves}

    @property
    def fewest_colours(self) -> int:
        """The card shows a colour on every square."""
        return len(self.cells)

    def notation(self, text: str, first_square: int = 1) -> Notation:
        return numbered(len(self.cells), first_square)

    def goes_without_saying(self, position: Position) -> bool:
        """Players seldom bother to fill the last square."""
        return position.count(EMPTY) == 1


class MovingGame(BoardGame):
    """A move takes a piece from one square to another. A bead's colour names an arrow."""

    kind_of_play = "arrows"
    move_length = 2
    palette = "primary"

    @property
    def sides(self) -> tuple[str, str]:
        return "White", "Black"

    def coloured(self, moves: Sequence[Move]) -> dict[int, Move]:
        return dict(enumerate(moves))

    def _without_a_move(self, position: Position, pieces: str) -> Ending:
        """Say why the side that has these pieces cannot move."""
        stuck = squares_with(position, pieces)
        return Ending("stuck" if stuck else "no_pieces", stuck)

    def notation(self, text: str, first_square: int = 1) -> Notation:
        """Squares may also be named as in chess, where White's left corner is a1."""
        if not re.search(r"[a-h][1-8]", text):
            return numbered(len(self.cells), first_square, joiner="[x×]|to")
        letters = string.ascii_lowercase
        in_full = ChessNotation(tuple(f"{letters[c]}{self.rows - r}" for r, c in self.cells))
        # The first move shows whether a move names the square that it leaves.
        origins = tuple(in_full.names[move[0] - 1] for move in self.moves(self.start, 0))
        return replace(in_full, short=not in_full.bare(text).startswith(origins))
