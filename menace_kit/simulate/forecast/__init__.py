"""What an event will need and what it will show, worked out before anyone goes shopping."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.simulate.forecast.ledger import Ledger
from menace_kit.simulate.forecast.reserve import enough_for_groups
from menace_kit.simulate.opponents import event_opponents
from menace_kit.simulate.policy import Policy
from menace_kit.simulate.runs.experiment import Training
from menace_kit.simulate.runs.observer import Observer
from menace_kit.simulate.runs.outlook import Outlook

RUNS = 1500  # against each opponent
CURVE_RUNS = 200
SEED = 1961
PEAK_QUANTILE = 0.9


@dataclass(frozen=True)
class Forecast:
    totals: tuple[int, ...]  # per colour: enough for 99 events in 100, against any one opponent
    peaks: tuple[int, ...]  # per box: not passed in 9 events in 10, against any one opponent
    opened: tuple[float, ...]  # per box: times opened, on average over runs and opponents
    outlooks: dict[str, Outlook]


def forecast(
    machine: Machine,
    rules: BeadRules,
    start: Beads,
    games: int,
    opponents: Mapping[str, Policy] | None = None,
    groups: int = 1,
) -> Forecast:
    """The same arguments always give the same forecast. Only `totals` is for all the `groups`."""
    opponents = opponents or event_opponents(machine)
    totals, peaks, opened, outlooks = [], [], [], {}
    for name, policy in opponents.items():
        training = Training(machine, rules, start, policy, games, RUNS, SEED)
        observer = Observer(training, curve_runs=CURVE_RUNS)
        [(batch, unplayed)] = training.batches()
        ledger = Ledger(batch.sides[0])
        for played in observer.watch(batch, unplayed):
            ledger.record(played)
        totals.append(enough_for_groups(ledger.colour_peaks, groups, SEED))
        peaks.append(np.sort(ledger.box_peaks[1:])[:, int(PEAK_QUANTILE * RUNS)])
        opened.append(ledger.opened[1:] / RUNS)
        outlooks[name] = observer.samples.outlook()
    return Forecast(
        totals=tuple(np.max(totals, axis=0).tolist()),
        peaks=tuple(np.max(peaks, axis=0).tolist()),
        opened=tuple(np.mean(opened, axis=0).tolist()),
        outlooks=outlooks,
    )
