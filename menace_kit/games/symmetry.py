"""Turning and reflecting positions and moves."""

from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter

from menace_kit.games.base import UNTURNED, Game, Move, Position, Symmetry


@cache
def _reader(symmetry: Symmetry) -> Callable[[Position], Iterable[str]]:
    return itemgetter(*(square - 1 for square in symmetry))


def picture_under(position: Position, symmetry: Symmetry) -> Position:
    """The box picture that this symmetry turns into `position`."""
    return position if symmetry == UNTURNED else "".join(_reader(symmetry)(position))


def real_move(move: Move, symmetry: Symmetry) -> Move:
    """A move on a box's picture, as it is played on the real board."""
    return move if symmetry == UNTURNED else tuple(symmetry[square - 1] for square in move)


def box_picture(game: Game, position: Position) -> Position:
    """The orientation in which the first kind of piece comes earliest."""
    pictures = [picture_under(position, symmetry) for symmetry in game.symmetries]
    for piece in game.pieces:
        places = [[found != piece for found in picture] for picture in pictures]
        earliest = min(places)
        pictures = [p for p, place in zip(pictures, places, strict=True) if place == earliest]
    return pictures[0]


def transform_between(game: Game, picture: Position, position: Position) -> int:
    """The lowest that turns the picture into the position."""
    return next(
        number
        for number, symmetry in enumerate(game.symmetries, 1)
        if picture_under(position, symmetry) == picture
    )


def equivalent_moves(game: Game, position: Position, move: Move) -> set[Move]:
    """The moves that the position's own symmetry makes the same as `move`, itself included."""
    return {
        real_move(move, symmetry)
        for symmetry in game.symmetries
        if picture_under(position, symmetry) == position
    }
