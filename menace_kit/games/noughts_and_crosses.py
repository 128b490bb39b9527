"""Noughts and crosses. O moves first, unless the kit says X."""

from functools import cache
from itertools import product
from types import MappingProxyType

from menace_kit.games.base import (
    EMPTY,
    Game,
    MachineSpec,
    Outcome,
    Player,
    Position,
    Symmetry,
    with_piece,
)
from menace_kit.games.moves import MARK, Move

CELLS = tuple(product(range(3), range(3)))
LINES = ((1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7))


def _symmetries() -> tuple[Symmetry, ...]:
    """In Brooks's order: four quarter turns clockwise, then the four reflections."""

    def images(r: int, c: int) -> list[int]:
        turned = ((r, c), (c, 2 - r), (2 - r, 2 - c), (2 - c, r))
        reflected = ((r, 2 - c), (2 - r, c), (c, r), (2 - c, 2 - r))
        return [CELLS.index(cell) + 1 for cell in turned + reflected]

    return tuple(zip(*(images(*cell) for cell in CELLS), strict=True))


@cache
def _has_line(position: Position, mark: str) -> bool:
    return any(position[a - 1] == position[b - 1] == position[c - 1] == mark for a, b, c in LINES)


class NoughtsAndCrosses(Game):
    name = "noughts and crosses"
    start = EMPTY * 9
    size = 3
    cells = CELLS
    symmetries = _symmetries()
    glyphs = MappingProxyType({"O": "O", "X": "X"})
    sides = ("O", "X")
    kind = MARK

    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        return tuple((square,) for square, piece in enumerate(position, 1) if piece == EMPTY)

    def play(self, position: Position, player: Player, move: Move) -> Position:
        return with_piece(position, move[0], self.sides[player])

    def outcome(self, position: Position, player: Player) -> Outcome | None:
        if _has_line(position, self.sides[1 - player]):
            return Outcome.LOSS
        return None if EMPTY in position else Outcome.DRAW

    def started_by(self, mark: str) -> Game:
        return CROSSES_FIRST if mark == "x" else GAME


class CrossesFirst(NoughtsAndCrosses):
    glyphs = MappingProxyType({"X": "X", "O": "O"})
    sides = ("X", "O")


GAME, CROSSES_FIRST = NoughtsAndCrosses(), CrossesFirst()

# Boxes 1 to 13 as Rodney Brooks numbered them (2017). The order follows no rule.
BROOKS_BOXES = (
    ".........",
    ".O.X.....",
    ".O..X....",
    ".O....X..",
    ".O.....X.",
    "X...O....",
    ".X..O....",
    "OX.......",
    "O.X......",
    "O...X....",
    "O....X...",
    "O.......X",
    "XO.......",
)

MACHINES = (
    MachineSpec("menace", GAME, 0, numbered_first=BROOKS_BOXES),
    MachineSpec("menace-centre", GAME, 0, opening=(5,)),
    MachineSpec("menace-second", GAME, 1),
)
