"""What a game must provide, and the words that the whole package uses.

square    a place on the board, numbered from 1 by rows
position  one character per square: `.` or a piece
move      the squares that it names: `(5,)` places a mark, `(7, 4)` moves a piece
player    0 moves first, 1 second
symmetry  for each square of a box's picture, the real square that it stands for
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum

from menace_kit.games.moves import Move, MoveKind

Position = str
Player = int
Symmetry = tuple[int, ...]

EMPTY = "."


class Outcome(IntEnum):
    """How a game ended for one player. Its negative is the other player's outcome."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class Game(ABC):
    """The rules of a two-player game in which no position can repeat."""

    name: str  # stored in files
    start: Position
    size: int  # rows, and columns
    cells: tuple[tuple[int, int], ...]  # (row, column) of each square
    symmetries: tuple[Symmetry, ...]  # the identity first; transform n is symmetries[n - 1]
    glyphs: Mapping[str, str]  # how each piece is printed
    sides: tuple[str, str]  # the first player's, then the second's: keys of their wording
    kind: MoveKind

    @property
    def key(self) -> str:
        """Of its wording."""
        return self.name.replace(" ", "-")

    def started_by(self, mark: str) -> "Game | None":
        """The same game with "o" or "x" as the first player, if it can be played so."""
        return self if mark == "o" else None

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other)  # so that a copy in another process is the same game

    def __hash__(self) -> int:
        return id(type(self))

    @abstractmethod
    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        """The legal moves, sorted, in a game that has not ended."""

    @abstractmethod
    def play(self, position: Position, player: Player, move: Move) -> Position:
        """The position after a legal move."""

    @abstractmethod
    def outcome(self, position: Position, player: Player) -> Outcome | None:
        """The result for `player`, whose turn it is, or None while the game goes on."""


@dataclass(frozen=True)
class MachineSpec:
    """The choices that turn a game into one matchbox machine."""

    name: str
    game: Game
    player: Player
    rules: str = "workshop"
    opening: Move | None = None  # always played first, so it needs no box
    boxes_for_forced_moves: bool = False
    numbered_first: tuple[Position, ...] = ()  # pictures whose box numbers are fixed by tradition


def with_piece(position: Position, square: int, piece: str) -> Position:
    return position[: square - 1] + piece + position[square:]
