"""English draughts on the eight dark squares of a 4 x 4 board.

White (`O`, king `Q`) starts on the bottom row and moves first. Black is `X`, king `K`.
The board is too small for a double jump.
"""

from collections.abc import Iterator
from itertools import product
from types import MappingProxyType

from menace_kit.games.base import Ending, MachineSpec, Move, Outcome, Player, Position, Scene
from menace_kit.games.boards import EMPTY, MovingGame, squares_with, with_piece

MEN = "OX"
KINGS = "QK"
FORWARD = (-1, 1)
FAR_ROW = (0, 3)
CELLS = tuple(cell for cell in product(range(4), range(4)) if sum(cell) % 2)
SQUARES = {cell: square for square, cell in enumerate(CELLS, 1)}


def _jumped(origin: int, target: int) -> int:
    (row, column), (to_row, to_column) = CELLS[origin - 1], CELLS[target - 1]
    return SQUARES[(row + to_row) // 2, (column + to_column) // 2]


def _diagonals(position: Position, player: Player, distance: int) -> Iterator[Move]:
    """Every way for the player's pieces to land on an empty square this far away."""
    directions = {MEN[player]: (FORWARD[player],), KINGS[player]: FORWARD}
    for (row, column), origin in SQUARES.items():
        for down in directions.get(position[origin - 1], ()):
            for across in (-1, 1):
                target = SQUARES.get((row + down * distance, column + across * distance))
                if target and position[target - 1] == EMPTY:
                    yield origin, target


class Minicheckers(MovingGame):
    name = "minicheckers"
    start = "XX....OO"
    rows = columns = 4
    cells = CELLS
    glyphs = MappingProxyType({"O": "○", "X": "●", "Q": "♔", "K": "♚"})

    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        prey = MEN[1 - player] + KINGS[1 - player]
        jumps = [m for m in _diagonals(position, player, 2) if position[_jumped(*m) - 1] in prey]
        return tuple(sorted(jumps or _diagonals(position, player, 1)))

    def play(self, position: Position, player: Player, move: Move) -> Position:
        origin, target = move
        from_row, to_row = CELLS[origin - 1][0], CELLS[target - 1][0]
        piece = KINGS[player] if to_row == FAR_ROW[player] else position[origin - 1]
        if abs(to_row - from_row) == 2:
            position = with_piece(position, _jumped(origin, target), EMPTY)
        return with_piece(with_piece(position, origin, EMPTY), target, piece)

    def outcome(self, position: Position, player: Player) -> Outcome | None:
        if not self.moves(position, player):
            return Outcome.LOSS
        return Outcome.DRAW if all(king in position for king in KINGS) else None

    def ending(self, position: Position, player: Player) -> Ending:
        if self.moves(position, player):
            return Ending("kings", squares_with(position, KINGS))
        return self._without_a_move(position, MEN[player] + KINGS[player])

    def scenes(self) -> tuple[Scene, ...]:
        return (
            Scene("XX....OO", (7, 5)),
            Scene("X..XO..O", (5, 2)),
            Scene(".QX....O", (2, 4)),
            Scene("....X..K", end=Outcome.LOSS),
            Scene(".Q....K.", end=Outcome.DRAW),
        )


GAME = Minicheckers()

MACHINES = (
    MachineSpec("minicheckers", GAME, 1),
    MachineSpec("minicheckers-first", GAME, 0),
)
