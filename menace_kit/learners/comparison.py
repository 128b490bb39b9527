"""Give each learner the same number of games, and score it exactly along the way."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from menace_kit.games import Game
from menace_kit.games.tree import folded_tree
from menace_kit.learners.features import has_features
from menace_kit.learners.pupils import NEED_FEATURES, PUPILS, Lesson, Pupil, policy_of
from menace_kit.simulate.policy import Chances, Policy, exact_chances
from menace_kit.simulate.runs.experiment import Progress, unwatched
from menace_kit.simulate.runs.limits import Limits
from menace_kit.simulate.runs.outlook import Curve, curve
from menace_kit.simulate.runs.plain import follower
from menace_kit.simulate.runs.samples import milestones

LIMITS = Limits(games=200_000, runs=1000, games_in_all=5_000_000)  # for each learner


class Record(NamedTuple):
    """How one learner did."""

    size: int
    before: Chances
    after: Chances  # the mean of the runs
    winning: Curve
    losing: Curve
    strongest: Pupil  # the run whose chance of a win, less its chance of a loss, ended highest


def learners_for(game: Game) -> list[str]:
    return [name for name in PUPILS if has_features(game) or name not in NEED_FEATURES]


@dataclass(frozen=True)
class Comparison:
    lesson: Lesson
    opponent: Policy  # must play mirror images alike
    games: int
    runs: int
    seed: int = 0
    points: int = 10  # about how often each run is scored

    def __post_init__(self) -> None:
        LIMITS.check(self.games, self.runs, self.seed)

    @cached_property
    def marks(self) -> list[int]:
        return sorted(milestones(self.games, self.points))

    def record(self, name: str, progress: Progress = unwatched) -> Record:
        """`progress` counts games."""
        runs, lead = [], -np.inf
        for run in range(self.runs):
            # Seeded by name, so that leaving one learner out does not change the others.
            luck = Random(f"{name} {self.seed} {run}").random
            pupil, reply = PUPILS[name](self.lesson, luck), follower(self.opponent, luck)
            scores = []
            for played, mark in zip([0, *self.marks], self.marks, strict=False):
                for _ in range(mark - played):
                    pupil.practise(reply)
                scores.append(self._score(pupil))
                progress(mark - played)
            runs.append(scores)
            if scores[-1].win - scores[-1].loss > lead:
                strongest, lead = pupil, scores[-1].win - scores[-1].loss
        table = np.array(runs)  # by run, then mark, then outcome
        winning, _, losing = (curve(dict(zip(self.marks, rows, strict=True))) for rows in table.T)
        before, after = (Chances(*table[:, mark].mean(axis=0).tolist()) for mark in (0, -1))
        return Record(strongest.size, before, after, winning, losing, strongest)

    def _score(self, pupil: Pupil) -> Chances:
        machine = self.lesson.machine
        game, player = machine.game, machine.spec.player
        policy = policy_of(machine, pupil, machine.turns.keys() & folded_tree(game)[player].keys())
        return exact_chances(game, player, policy, self.opponent, symmetric=True)
