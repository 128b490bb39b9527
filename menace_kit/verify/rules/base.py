"""The verifier's own idea of a game. Squares are counted from 1, as on the printed pages."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from ..wording import Phrase, phrase

Board = str
Move = tuple[int, ...]
Mapped = tuple[int, ...]  # where a symmetry sends squares 1, 2, ...
Outcome = Literal["win", "draw", "loss"]

UNTURNED: Mapped = ()  # the one symmetry of a game that has no others
FOR_THE_OTHER_SIDE: dict[Outcome, Outcome] = {"win": "loss", "draw": "draw", "loss": "win"}


class Kind(NamedTuple):
    """A kind of play says what a kit for it is made of."""

    name: str  # chooses how its pictures are read
    has_lookup: bool  # without one, a position is written as the number of its box
    has_transforms: bool = False  # without them, pictures show each bead's move
    numbered_beads: bool = False  # a bead's mark is a digit, and not letters


SQUARES = Kind("squares", has_lookup=True, has_transforms=True)
ARROWS = Kind("arrows", has_lookup=True)
STICKS = Kind("sticks", has_lookup=False, numbered_beads=True)


@dataclass(frozen=True, eq=False, kw_only=True)
class Rules:
    kind: Kind
    start: Board
    options: Callable[[Board, int], dict[Move, Board]]  # for side 0 or 1; none once it is over
    ending: Callable[[Board], Outcome]  # of a finished game, for the side that would move next
    # The rest are for a game on a board.
    grid: tuple[str, ...] = ()  # its rows, with `#` for a square and a space for a cell out of play
    pieces: Mapping[str, str] = field(default_factory=dict)  # printed glyph -> the board's letter
    symmetries: tuple[Mapped, ...] = (UNTURNED,)
    marks: str = "OX"  # of the sides, in the order that they move

    @cached_property
    def cells(self) -> list[tuple[int, int]]:
        """The row and column of each square, in the order of their numbers."""
        return [
            (row, column)
            for row, signs in enumerate(self.grid)
            for column, sign in enumerate(signs)
            if sign != " "
        ]

    @cached_property
    def shape(self) -> tuple[int, int]:
        """The rows and columns that a picture is divided into."""
        return (len(self.grid), len(self.grid[0])) if self.grid else (1, 1)

    @cached_property
    def row_lengths(self) -> list[int]:
        return [len(signs.replace(" ", "")) for signs in self.grid]

    def images(self, board: Board) -> dict[Mapped, Board]:
        """What each symmetry makes of a board."""
        return {symmetry: "".join(pick(board)) for symmetry, pick in self._sources.items()}

    def own_symmetries(self, board: Board) -> list[Mapped]:
        return [symmetry for symmetry, image in self.images(board).items() if image == board]

    @cached_property
    def _sources(self) -> dict[Mapped, Any]:
        """For each symmetry, a function that picks a board's characters in their new order."""
        return {
            s: str if s == UNTURNED else itemgetter(*sorted(range(len(s)), key=s.__getitem__))
            for s in self.symmetries
        }

    @cached_property
    def positions(self) -> dict[tuple[Board, int], dict[Move, Board]]:
        """The moves from every board that a game can reach, by that board and the side to move."""
        found: dict[tuple[Board, int], dict[Move, Board]] = {}
        waiting = [(self.start, 0)]
        while waiting:
            board, side = waiting.pop()
            if (board, side) not in found:
                found[board, side] = self.options(board, side)
                waiting += [(after, 1 - side) for after in found[board, side].values()]
        return found

    def family(self, board: Board) -> Board:
        """The same for two boards exactly when they are symmetric."""
        return min(self.images(board).values())

    def show(self, board: Board) -> str:
        ends = list(accumulate(self.row_lengths, initial=0))
        rows = [board[start:end] for start, end in pairwise(ends)] or [board]
        return '"' + " ".join(rows) + '"'


def carried(move: Move, symmetry: Mapped) -> Move:
    return move if symmetry == UNTURNED else tuple([symmetry[square - 1] for square in move])


def show_move(move: Move) -> str:
    return "-".join(map(str, move))


def in_game(game: tuple[Move, ...]) -> Phrase:
    """A note on where a game goes wrong."""
    moves = " ".join(map(show_move, game))
    return phrase("verdict.after_moves", moves=moves) if game else phrase("verdict.first_move")


class Faced(NamedTuple):
    turn: int
    game: tuple[Move, ...]  # one shortest way to get there
    options: dict[Move, Board]


@dataclass(frozen=True, eq=False)
class Player:
    """One machine: a side of a game."""

    rules: Rules
    side: int
    opening: Move | None = None
    settings: Mapping[str, str] = field(default_factory=dict)  # that make this variant of the game

    @cached_property
    def faced(self) -> dict[Board, Faced]:
        """Every board on which this side can be asked to move."""
        found: dict[Board, Faced] = {}
        games: dict[Board, tuple[Move, ...]] = {self.rules.start: ()}
        ply = 0
        while games:
            following: dict[Board, tuple[Move, ...]] = {}
            for board, game in games.items():
                options = self.rules.options(board, ply % 2)
                if self.opening and not ply:
                    options = {self.opening: options[self.opening]}
                if options and ply % 2 == self.side:
                    found.setdefault(board, Faced(ply // 2 + 1, game, options))
                for move, after in options.items():
                    following.setdefault(after, (*game, move))
            games, ply = following, ply + 1
        return found

    def outcome(self, board: Board, side: int) -> Outcome:
        """How a game went for the machine, if it ended on this board with `side` to move."""
        ending = self.rules.ending(board)
        return ending if side == self.side else FOR_THE_OTHER_SIDE[ending]

    def unplayed(self, board: Board, moves: Iterable[Move]) -> set[Move]:
        """The legal moves that none of these makes, not even as a mirror image."""
        legal, own = self.faced[board].options, self.rules.own_symmetries(board)
        return legal.keys() - {
            carried(m, symmetry) for m in moves if m in legal for symmetry in own
        }
