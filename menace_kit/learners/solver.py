"""Value iteration: from what someone cares about, to how likely they are to make each move.

Arrays run by state, then by move, then by feature.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from menace_kit.simulate.arrays import Flags, Floats, Ints

CERTAIN = 2.0**30  # rewards scaled up this far leave no chance of a second-best move


class _Moves(NamedTuple):
    """These are the legal moves alone, state after state. Most of a game's table is not legal."""

    state: Ints  # that each is made in
    first: Ints  # for each state, the place of its first move
    features: Floats
    leads_to: csr_array


@dataclass(frozen=True, eq=False)
class World:
    features: Floats
    legal: Flags  # every state has a legal move
    leads_to: csr_array  # (state and move, next state) -> probability; no entry if play ends
    discount: float  # what a reward is worth if it comes one move later
    horizon: int  # moves to look ahead

    @cached_property
    def moves(self) -> _Moves:
        state, _ = np.nonzero(self.legal)
        first = np.searchsorted(state, np.arange(len(self.legal)))
        links = self.leads_to[np.flatnonzero(self.legal)]
        return _Moves(state, first, self.features[self.legal], links)


class Plan(NamedTuple):
    values: Floats  # of each state
    log_odds: Floats  # of each move; minus infinity if it is not legal
    slopes: Floats  # how fast each of `log_odds` rises with each weight

    @property
    def odds(self) -> Floats:
        return np.exp(self.log_odds)


def solve(world: World, weights: Floats) -> Plan:
    """For a Boltzmann player: one who makes each move in proportion to e ** (its worth)."""
    state, first, features, leads_to = world.moves
    rewards = features @ weights
    worth, worth_slopes = rewards, features
    for moves_left in reversed(range(world.horizon)):
        lead = worth - np.maximum.reduceat(worth, first)[state]
        log_odds = lead - np.log(np.add.reduceat(np.exp(lead), first))[state]
        odds = np.exp(log_odds)
        values = np.add.reduceat(odds * worth, first)
        if moves_left:
            # One move earlier, a move is worth its reward plus the value of wherever it leads.
            pull = odds * (1 + worth - values[state])
            value_slopes = np.add.reduceat(pull[:, None] * worth_slopes, first)
            worth = rewards + world.discount * (leads_to @ values)
            worth_slopes = features + world.discount * (leads_to @ value_slopes)
    mean_slopes = np.add.reduceat(odds[:, None] * worth_slopes, first)
    plan = Plan(values, np.full(world.legal.shape, -np.inf), np.zeros(world.features.shape))
    plan.log_odds[world.legal] = log_odds
    plan.slopes[world.legal] = worth_slopes - mean_slopes[state]
    return plan
