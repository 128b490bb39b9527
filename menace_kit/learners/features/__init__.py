"""The terms and features of each game. A game without them can still have boxes and Q-learning."""

from collections.abc import Callable
from functools import cache
from typing import Any

from menace_kit.errors import KitError
from menace_kit.games import Game
from menace_kit.learners.features import noughts, pieces, sticks
from menace_kit.learners.features.base import Features

# By the game's name. Each is given the game, whose parameters may matter.
FEATURES: dict[str, Callable[[Any], Features]] = {
    "noughts and crosses": noughts.features,
    "hexapawn": pieces.hexapawn_features,
    "minicheckers": pieces.minicheckers_features,
    "nim": sticks.features,
}


def has_features(game: Game) -> bool:
    return game.name in FEATURES


@cache
def features_of(game: Game) -> Features:
    if not has_features(game):
        raise KitError("terminal.no_features", game=game.name)
    return FEATURES[game.name](game)
