"""Value iteration: from what someone cares about, to how likely they are to make each move.

Arrays run by state, then by move, then by feature.
"""

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from menace_kit.simulate.arrays import Flags, Floats

CERTAIN = 2.0**30  # rewards scaled up this far leave no chance of a second-best move


class World(NamedTuple):
    features: Floats
    legal: Flags
    leads_to: csr_array  # (state and move, next state) -> probability; no entry if play ends
    discount: float  # what a reward is worth if it comes one move later
    horizon: int  # moves to look ahead


class Plan(NamedTuple):
    values: Floats  # of each state
    log_odds: Floats  # of each move; minus infinity if it is not legal
    slopes: Floats  # how fast each of `log_odds` rises with each weight

    @property
    def odds(self) -> Floats:
        return np.exp(self.log_odds)


def solve(world: World, weights: Floats) -> Plan:
    """For a Boltzmann player: one who makes each move in proportion to e ** (its worth)."""
    states, moves, features = world.features.shape
    rewards = world.features @ weights
    values, value_slopes = np.zeros(states), np.zeros((states, features))
    for _ in range(world.horizon):
        # A move is worth its reward, plus the value of wherever it leads.
        worth = rewards + world.discount * (world.leads_to @ values).reshape(states, moves)
        lead = np.where(world.legal, worth, -np.inf)
        lead -= lead.max(axis=1, keepdims=True)
        log_odds = lead - np.log(np.exp(lead).sum(axis=1, keepdims=True))
        odds = np.exp(log_odds)
        values = (odds * worth).sum(axis=1)

        # The same two steps, differentiated.
        later = (world.leads_to @ value_slopes).reshape(states, moves, features)
        worth_slopes = world.features + world.discount * later
        value_slopes = ((odds * (1 + worth - values[:, None]))[:, None] @ worth_slopes)[:, 0]
    return Plan(values, log_odds, worth_slopes - odds[:, None] @ worth_slopes)
