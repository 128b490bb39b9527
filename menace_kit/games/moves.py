"""The two kinds of move. Each says how it is coloured, written and read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from menace_kit.games.base import Move


class MoveKind(NamedTuple):
    name: str  # also the key of its wording, and of its drawing in `sheets/parts/boards.py`
    length: int  # the squares that one move names
    coloured: Callable[[Sequence[Move]], dict[int, Move]]  # a box's moves, by bead colour
    palette: str  # the usual one
    mark_letters: int  # how many a colour's mark has room for
    by_transform: bool  # the lookup gives a transform to apply, and does not picture the moves


def _by_square(moves: Sequence[Move]) -> dict[int, Move]:
    return {move[0] - 1: move for move in moves}


def _in_order(moves: Sequence[Move]) -> dict[int, Move]:
    return dict(enumerate(moves))


MARK = MoveKind("squares", 1, _by_square, "michie", 2, by_transform=True)
ARROW = MoveKind("arrows", 2, _in_order, "primary", 1, by_transform=False)
