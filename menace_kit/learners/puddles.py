"""The puddle world (after Monica Vroman, 2014): walk a 4 x 4 grid to a goal, past some puddles.

A step is rewarded for the kind of square that it lands on. Reaching the goal ends the walk.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from menace_kit.errors import KitError
from menace_kit.learners.apprentice import fit
from menace_kit.learners.solver import CERTAIN, World, solve

SIDE = 4
SQUARES = range(1, SIDE * SIDE + 1)
START, GOAL, PUDDLES = 8, 5, (2, 6, 10)
DRY_WALK = (8, 7, 11, 15, 14, 13, 9, 5)
LONGEST_WALK = 200  # squares

Walk = Sequence[int]


class Rewards(NamedTuple):
    goal: float
    ground: float
    puddle: float

    def ranked(self) -> list[tuple[str, float]]:
        """The kinds of square, best first."""
        return sorted(self._asdict().items(), key=lambda item: -item[1])


FREE_STEPS = Rewards(goal=1000, ground=0, puddle=-10)
TIRING_STEPS = FREE_STEPS._replace(ground=-1)


def kind(square: int) -> str:
    return "goal" if square == GOAL else "puddle" if square in PUDDLES else "ground"


def place(square: int) -> tuple[int, int]:
    """Its row and column, from 0."""
    return divmod(square - 1, SIDE)


def neighbours(square: int) -> list[int]:
    row, column = place(square)
    return [n for n in SQUARES if abs(place(n)[0] - row) + abs(place(n)[1] - column) == 1]


@cache
def puddle_world() -> World:
    features = np.zeros((len(SQUARES), 4, len(Rewards._fields)))
    leads_to = np.zeros((len(SQUARES), 4, len(SQUARES)))
    for square in SQUARES:
        for nth, landing in enumerate(neighbours(square)):
            features[square - 1, nth, Rewards._fields.index(kind(landing))] = 1
            leads_to[square - 1, nth, landing - 1] = landing != GOAL
    links = csr_array(leads_to.reshape(-1, len(SQUARES)))
    return World(features, features.sum(axis=-1) > 0, links, discount=1, horizon=len(SQUARES))


def square_values(rewards: Rewards) -> dict[int, float]:
    """The best score that can still be made from each square."""
    values = solve(puddle_world(), np.array(rewards, float) * CERTAIN).values / CERTAIN
    return {square: float(values[square - 1]) for square in SQUARES if square != GOAL}


def best_walk(rewards: Rewards, start: int) -> list[int]:
    """Cut short if the rewards make it better never to arrive."""
    odds = solve(puddle_world(), np.array(rewards, float) * CERTAIN).odds
    walk = [start]
    while walk[-1] != GOAL and len(walk) < len(SQUARES):
        walk.append(neighbours(walk[-1])[odds[walk[-1] - 1].argmax()])
    return walk


def inferred_rewards(walks: Iterable[Walk]) -> Rewards:
    seen = np.zeros(puddle_world().legal.shape)
    for walk in walks:
        check_walk(walk)
        for square, landing in pairwise(walk):
            seen[square - 1, neighbours(square).index(landing)] += 1
    return Rewards(*fit(puddle_world(), seen).tolist())


def check_walk(walk: Walk) -> None:
    if not 2 <= len(walk) <= LONGEST_WALK:
        raise KitError("terminal.walk_length", "walk", longest_walk=LONGEST_WALK)
    for square, landing in pairwise(walk):
        if square not in SQUARES or landing not in SQUARES:
            raise KitError("terminal.walk_squares", "walk", last=len(SQUARES))
        if square == GOAL:
            raise KitError("terminal.walk_past_goal", "walk", goal=GOAL)
        if landing not in neighbours(square):
            raise KitError("terminal.walk_step", "walk", square=square, landing=landing)
