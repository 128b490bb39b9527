"""Noughts and crosses. O moves first, unless the kit says X."""

from dataclasses import dataclass
from functools import cache
from itertools import product

from menace_kit.games.base import (
    Ending,
    Game,
    MachineSpec,
    Move,
    Outcome,
    Player,
    Position,
    Scene,
    Symmetry,
)
from menace_kit.games.boards import EMPTY, MarkingGame, squares_with, with_piece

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


def swapped(position: Position) -> Position:
    """Exchange the noughts and the crosses."""
    return position.translate(str.maketrans("OX", "XO"))


@dataclass(frozen=True)
class NoughtsAndCrosses(MarkingGame):
    first: str = "o"  # the mark that starts

    name = "noughts and crosses"
    rows = columns = 3
    symmetries = _symmetries()

    @property
    def sides(self) -> tuple[str, str]:
        return ("X", "O") if self.first == "x" else ("O", "X")

    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        return tuple((square,) for square, piece in enumerate(position, 1) if piece == EMPTY)

    def play(self, position: Position, player: Player, move: Move) -> Position:
        return with_piece(position, move[0], self.sides[player])

    def outcome(self, position: Position, player: Player) -> Outcome | None:
        if _has_line(position, self.sides[1 - player]):
            return Outcome.LOSS
        return None if EMPTY in position else Outcome.DRAW

    @property
    def variant(self) -> str:
        return "X→O" if self.first == "x" else ""

    def from_variant(self, position: Position, other: Game) -> Position | None:
        if not isinstance(other, NoughtsAndCrosses):
            return None
        return position if other == self else swapped(position)

    def ending(self, position: Position, player: Player) -> Ending:
        marked = set(squares_with(position, self.sides[1 - player]))
        in_line = {square for line in LINES if marked.issuperset(line) for square in line}
        return Ending("line" if in_line else "full", tuple(sorted(in_line)))

    def scenes(self) -> tuple[Scene, ...]:
        scenes = (
            Scene("....O....", ringed=(5,)),
            Scene("X..OOO.X.", end=Outcome.WIN, ringed=(4, 5, 6)),
            Scene("OX..OX..O", end=Outcome.WIN, ringed=(1, 5, 9)),
            Scene("OXOOXXXOO", end=Outcome.DRAW),
        )
        if self.first == "o":
            return scenes
        return tuple(scene._replace(position=swapped(scene.position)) for scene in scenes)


GAME = NoughtsAndCrosses()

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
