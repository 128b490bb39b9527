"""How a real machine's learning compares with what simulated ones do."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.event.replay import Replay
from menace_kit.games import Outcome
from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.simulate.opponents import event_opponents
from menace_kit.simulate.policy import Chances, bead_policy, chances_against
from menace_kit.simulate.runs.experiment import Training
from menace_kit.simulate.runs.outlook import Curve
from menace_kit.simulate.runs.train import train

BAND_RUNS = 400
LONGEST_BAND = 2000  # games
MOST_STRETCHES = 10

Bands = dict[str, Curve]  # wins minus losses, by opponent


class Stretch(NamedTuple):
    first: int  # counted from 1
    last: int
    results: Counter[Outcome]


def score_bands(machine: Machine, rules: BeadRules, start: Beads, games: int) -> Bands:
    games = min(games, LONGEST_BAND)
    return {
        name: train(Training(machine, rules, start, policy, games, BAND_RUNS)).outlook.score
        for name, policy in event_opponents(machine).items()
    }


def stretches(outcomes: Sequence[Outcome]) -> list[Stretch]:
    """The games in up to ten runs of a round length."""
    lengths = (digit * 10**power for power in range(7) for digit in (5, 10, 20))
    length = next(n for n in lengths if n * MOST_STRETCHES >= len(outcomes))
    return [
        Stretch(at + 1, min(at + length, len(outcomes)), Counter(outcomes[at : at + length]))
        for at in range(0, len(outcomes), length)
    ]


def strength(replay: Replay) -> dict[str, tuple[Chances, Chances]]:
    """Exact chances against each opponent, with the starting beads and with the present ones."""
    machine, opponents = replay.machine, event_opponents(replay.machine)
    first = chances_against(machine, bead_policy(machine, replay.began), opponents)
    now = chances_against(machine, bead_policy(machine, tuple(replay.beads)), opponents)
    return {name: (first[name], now[name]) for name in opponents}
