"""Martin Gardner's hexapawn. White (`O`) starts on the bottom row and moves first."""

from types import MappingProxyType

from menace_kit.games.base import Ending, MachineSpec, Move, Outcome, Player, Position, Scene
from menace_kit.games.boards import EMPTY, MovingGame, with_piece

PAWNS = "OX"
FORWARD = (-1, 1)


class Hexapawn(MovingGame):
    name = "hexapawn"
    start = "XXX...OOO"
    rows = columns = 3
    symmetries = ((1, 2, 3, 4, 5, 6, 7, 8, 9), (3, 2, 1, 6, 5, 4, 9, 8, 7))
    glyphs = MappingProxyType({"O": "♙", "X": "♟"})

    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        return tuple(
            (origin, target)
            for origin, (row, column) in enumerate(self.cells, 1)
            if position[origin - 1] == PAWNS[player]
            for target, (to_row, to_column) in enumerate(self.cells, 1)
            if to_row == row + FORWARD[player]
            and (abs(to_column - column), position[target - 1])
            in ((0, EMPTY), (1, PAWNS[1 - player]))
        )

    def play(self, position: Position, player: Player, move: Move) -> Position:
        origin, target = move
        return with_piece(with_piece(position, origin, EMPTY), target, PAWNS[player])

    def outcome(self, position: Position, player: Player) -> Outcome | None:
        home_row = position[6:] if player == 0 else position[:3]
        lost = PAWNS[1 - player] in home_row or not self.moves(position, player)
        return Outcome.LOSS if lost else None

    def ending(self, position: Position, player: Player) -> Ending:
        home_row = (7, 8, 9) if player == 0 else (1, 2, 3)
        arrived = tuple(square for square in home_row if position[square - 1] == PAWNS[1 - player])
        if arrived:
            return Ending("far_row", arrived)
        return self._without_a_move(position, PAWNS[player])

    def scenes(self) -> tuple[Scene, ...]:
        return (
            Scene("XXX...OOO"),
            Scene("XXX...OOO", (8, 5)),
            Scene("X.XOX..OO", (9, 5)),
            Scene(".X.OXX..O", (4, 1), Outcome.WIN),
            Scene("X..O.X..O", end=Outcome.LOSS),
        )


GAME = Hexapawn()

# Gardner gives forced moves a box too: an emptied one resigns, and passes the blame back a move.
MACHINES = (
    MachineSpec("hexapawn", GAME, 1, rules="gardner", boxes_for_forced_moves=True),
    MachineSpec("hexapawn-first", GAME, 0, boxes_for_forced_moves=True),
)
