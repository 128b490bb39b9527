"""What a learner with weights needs to be told about a game."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from menace_kit.games import Move, Player, Position

Term = Callable[[Position, Player], int]  # a position that the player has just made
Feature = Callable[[Position, Player, Move], int]  # a move that the player could make


class Features(NamedTuple):
    """Both must give mirror images the same numbers. Their words are in wording/learners.toml."""

    terms: Mapping[str, Term]
    of_moves: Mapping[str, Feature]


def theirs(count: Callable[..., int]) -> Callable[..., int]:
    """The same term or feature, for the other side."""
    return lambda position, player, *move: count(position, 1 - player, *move)
