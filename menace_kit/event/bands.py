"""The scores that simulated machines reach, to set beside a real machine's."""

from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.simulate.opponents import event_opponents
from menace_kit.simulate.runs.experiment import Training
from menace_kit.simulate.runs.outlook import Curve
from menace_kit.simulate.runs.train import train

BAND_RUNS = 400
LONGEST_BAND = 2000  # games

Bands = dict[str, Curve]  # wins minus losses, by opponent


def score_bands(machine: Machine, rules: BeadRules, start: Beads, games: int) -> Bands:
    games = min(games, LONGEST_BAND)
    return {
        name: train(Training(machine, rules, start, policy, games, BAND_RUNS)).outlook.score
        for name, policy in event_opponents(machine).items()
    }
