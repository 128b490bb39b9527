"""What many runs of one match came to, in plain numbers."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from menace_kit.simulate.arrays import Floats, Ints
from menace_kit.simulate.policy import Chances

FEWEST_FOR_SPREAD = 10  # with fewer runs, `low` and `high` are just the worst and the best


class Spread(NamedTuple):
    """One quantity over the runs. Eight runs in ten lie between `low` and `high`."""

    mean: float
    low: float
    median: float
    high: float


class Curve(NamedTuple):
    """A `Spread` after each of these numbers of games."""

    games: tuple[int, ...]
    mean: tuple[float, ...]
    low: tuple[float, ...]  # 10th percentile
    median: tuple[float, ...]
    high: tuple[float, ...]  # 90th percentile

    def __repr__(self) -> str:
        first, last = (f"{round(self.mean[place], 3):,g}" for place in (0, -1))
        return f"<Curve: the mean goes from {first} to {last} by game {self.games[-1]:,}>"

    def at(self, place: int) -> Spread:
        return Spread(self.mean[place], self.low[place], self.median[place], self.high[place])

    def up_to(self, games: float) -> "Curve":
        return Curve._make(column[: bisect_right(self.games, games)] for column in self)


@dataclass(frozen=True)
class Outlook:
    runs: int
    games: int
    died: float  # the share of runs that ended with an empty opening box
    before: Chances  # exact
    after: Chances  # the mean of the runs' exact chances
    winning: Curve  # the exact chance of a win
    not_losing: Curve  # the exact chance of a win or a draw
    score: Curve  # wins minus losses so far
    opening_beads: Curve  # Michie's measure: the beads in the opening box, or boxes
    beads: Spread  # in the whole machine at the end

    @property
    def losing(self) -> Curve:
        """This is the exact chance of a loss."""
        safe = self.not_losing
        columns = (safe.mean, safe.high, safe.median, safe.low)
        return Curve(safe.games, *(tuple(1 - chance for chance in each) for each in columns))

    def __repr__(self) -> str:
        return (
            f"Runs: {self.runs:,}. Games in each: {self.games:,}. Died: {self.died:.1%}.\n"
            f"Before: {self.before}\n"
            f"After:  {self.after}"
        )


def spread(values: Ints | Floats) -> Spread:
    ordered = np.sort(values)
    tenth = len(ordered) // 10
    low, median, high = (float(ordered[at]) for at in (tenth, len(ordered) // 2, -1 - tenth))
    return Spread(float(ordered.mean()), low, median, high)


def curve(values: dict[int, Ints] | dict[int, Floats]) -> Curve:
    """From each run's value after each number of games."""
    return Curve(tuple(values), *zip(*map(spread, values.values()), strict=True))
