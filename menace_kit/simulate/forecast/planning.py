"""Weigh up machines and bead rules for a session of a given length."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from menace_kit.machine import BeadRules, Machine
from menace_kit.simulate.policy import Chances, Policy
from menace_kit.simulate.runs.experiment import Training
from menace_kit.simulate.runs.observer import POINTS
from menace_kit.simulate.runs.strength import Strength

RUNS = 500
SAFE = 0.02  # the highest chance of dying that a plan will put up with
CLEAR = 0.8  # learning counts as visible if it shows in this share of sessions
TIE = 0.06  # shares this close may differ by sampling error alone
SAME_LOSSES = 0.03  # chances of losing this close are no reason to change the rules
SAME_SIZE = 2  # machines within this factor of boxes are much the same work


class Prospect(NamedTuple):
    """What one machine, under one set of rules, would do in the session."""

    machine: str
    rules: str
    usual_rules: bool
    boxes: int
    hours_to_build: float
    games: int
    beads_before: int
    beads_after: int  # mean
    died: float
    before: Chances
    after: Chances
    visible: float  # share of sessions whose second half scores more than their first

    @property
    def safe(self) -> bool:
        return self.died <= SAFE

    @property
    def clear(self) -> bool:
        return self.visible >= CLEAR


def prospect(
    machine: Machine,
    rules_name: str,
    rules: BeadRules,
    opponent: Policy,
    games: int,
    hours_to_build: float,
) -> Prospect:
    start = rules.starting_beads(machine)
    training = Training(machine, rules, start, opponent, games, RUNS)
    strength = Strength(training.chain)
    [(batch, unplayed)] = training.batches()
    before = strength.of(batch.sides, 1)
    gain = np.zeros(RUNS, int)
    for number, played in enumerate(unplayed):
        half = np.sign(2 * number + 1 - games)  # the middle game, if there is one, is in neither
        gain += half * POINTS.take(played.endings)
    beads = batch.sides[0]
    return Prospect(
        machine=machine.spec.name,
        rules=rules_name,
        usual_rules=rules_name == machine.spec.rules,
        boxes=len(machine.boxes),
        hours_to_build=hours_to_build,
        games=games,
        beads_before=sum(map(sum, start)),
        beads_after=round(beads.totals[1:].sum() / RUNS),
        died=float(beads.died().mean()),
        before=Chances(*before[:, 0].tolist()),
        after=Chances(*strength.of(batch.sides, RUNS).mean(axis=1).tolist()),
        visible=float((gain > 0).mean()),
    )


def _safest(prospects: Sequence[Prospect]) -> list[Prospect]:
    least = min(each.died for each in prospects)
    return [each for each in prospects if each.safe or each.died == least]


def _clearest(prospects: Sequence[Prospect]) -> list[Prospect]:
    most = max(each.visible for each in prospects)
    return [each for each in prospects if each.visible >= most - TIE]


def best_rules(prospects: Sequence[Prospect]) -> Prospect:
    """Keep a machine's usual rules, unless others are safer, plainly clearer or learn more."""
    choice = _clearest(_safest(prospects))
    fewest = min(each.after.loss for each in choice)
    choice = [each for each in choice if each.after.loss <= fewest + SAME_LOSSES]
    return max(choice, key=lambda each: (each.usual_rules, each.visible))


def best_machine(prospects: Sequence[Prospect]) -> Prospect:
    """The safe machine that shows its learning best, in the biggest size that shows it at all."""
    choice = _safest(prospects)
    if clear := [each for each in choice if each.clear]:
        biggest = max(each.boxes for each in clear)
        choice = [each for each in clear if each.boxes * SAME_SIZE >= biggest]
    return max(_clearest(choice), key=lambda each: each.before.loss - each.after.loss)
