"""How likely a class is to see its machines learn, by comparing their first and last rounds."""

from functools import lru_cache, reduce
from random import Random
from typing import NamedTuple

import numpy as np

from menace_kit.games import Outcome
from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.runs.plain import Learner, follower, play_game

RUNS = 600
SEED = 1962
PUPILS = "erring"  # the opponent who stands for them


class LessonOutlook(NamedTuple):
    first_round: float  # the share of its games that the machine does not lose
    last_round: float
    gains: tuple[float, ...]  # the chance of each change between those rounds, from the worst up

    def chance_of_a_rise(self, machines: int) -> float:
        """Give the chance that so many machines together do better in the last round."""
        pooled = reduce(np.convolve, [np.array(self.gains)] * machines)
        return float(pooled[len(pooled) // 2 + 1 :].sum())


@lru_cache(maxsize=8)
def lesson_outlook(
    machine: Machine, rules: BeadRules, start: Beads, rounds: int, round_size: int
) -> LessonOutlook:
    """Play many lessons game by game. The same arguments always give the same outlook."""
    luck = Random(SEED).random
    pupil = follower(opponent_of(machine, PUPILS), luck)
    held = np.zeros((RUNS, rounds), int)  # the games that were not lost
    for run in range(RUNS):
        learner = Learner(machine, rules, start, luck)
        for game in range(rounds * round_size):
            outcome = play_game(machine.game, machine.spec.player, learner.move, pupil)
            learner.learn(outcome)
            held[run, game // round_size] += outcome != Outcome.LOSS
    first, last = held[:, 0], held[:, -1]
    gains = np.bincount(last - first + round_size, minlength=2 * round_size + 1) / RUNS
    early, late = (float(games.mean()) / round_size for games in (first, last))
    return LessonOutlook(early, late, tuple(gains.tolist()))
