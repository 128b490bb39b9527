"""Rodney Brooks's experiment, from his essay "Machine Learning Explained" (2017)."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from menace_kit.machine import BeadRules, Machine
from menace_kit.simulate.chain import fold
from menace_kit.simulate.opponents import opponent_of, standard_policy
from menace_kit.simulate.policy import Chances, Policy, bead_policy, chances_against
from menace_kit.simulate.runs.experiment import Progress, Training, unwatched
from menace_kit.simulate.runs.strength import Strength

# His players, and ours. His description of C is `erring`, and his figures fit `blundering`.
PLAYERS = {"random": "A", "perfect": "B", "erring": "C", "blundering": "C"}
CAP = 100

Percentages = tuple[int, int, int]

# His table, only ever shown beside our results. One entry is illegible in our copy.
PUBLISHED: dict[str, dict[str, Percentages]] = {
    "untrained": {"A": (59, 13, 28), "B": (0, 24, 76), "C": (27, 19, 53)},
    "A": {"A": (86, 8, 6), "C": (50, 20, 30)},
    "B": {"A": (71, 15, 14), "B": (0, 100, 0), "C": (38, 48, 14)},
    "C": {"A": (90, 8, 2), "B": (0, 99, 1), "C": (56, 42, 2)},
    "rules": {"A": (86, 10, 4), "B": (0, 82, 18), "C": (51, 37, 13)},
}

# Whom the machine trains on, and what is changed in his bead rules.
CAPPED, EACH_COLOUR = f"cap of {CAP}", "last of each colour kept"
TRAININGS = (
    *((teacher, variation) for teacher in PLAYERS for variation in ("", CAPPED)),
    ("perfect", EACH_COLOUR),
)


class Line(NamedTuple):
    row: str  # of his table
    trained_on: str | None
    variation: str
    against: dict[str, Chances]


def rerun(
    machine: Machine,
    rules: BeadRules,
    games: int,
    runs: int,
    seed: int,
    progress: Progress = unwatched,
) -> list[Line]:
    """Our lines for his table, in the order of its rows."""
    start, game, player = rules.starting_beads(machine), machine.game, machine.spec.player
    opponents = {name: opponent_of(machine, name) for name in PLAYERS}
    variations = {
        "": rules,
        CAPPED: replace(rules, cap=CAP),
        EACH_COLOUR: replace(rules, keep_each_colour=True),
    }
    strengths = {name: Strength(fold(machine, policy)) for name, policy in opponents.items()}

    def fixed(row: str, policy: Policy) -> Line:
        return Line(row, None, "", chances_against(machine, policy, opponents))

    def trained(teacher: str, variation: str) -> Line:
        training = Training(
            machine, variations[variation], start, opponents[teacher], games, runs, seed
        )
        sums = {name: np.zeros(3) for name in strengths}
        for batch, unplayed in training.batches():
            for _ in unplayed:
                progress(batch.runs)
            for name, strength in strengths.items():
                sums[name] += strength.of(batch.sides, batch.runs).sum(axis=1)
        against = {name: Chances(*(sum_ / runs).tolist()) for name, sum_ in sums.items()}
        return Line(PLAYERS[teacher], teacher, variation, against)

    lines = [
        fixed("untrained", bead_policy(machine, start)),
        *(trained(*each) for each in TRAININGS),
        fixed("rules", standard_policy("rules", game, player)),
    ]
    return sorted(lines, key=lambda line: list(PUBLISHED).index(line.row))
