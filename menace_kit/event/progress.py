"""How far a real machine's learning has come."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.event.replay import Replay
from menace_kit.games import Outcome
from menace_kit.simulate.losing import Point, chance_of_losing, is_plotted
from menace_kit.simulate.opponents import event_opponents
from menace_kit.simulate.policy import Chances, bead_policy, chances_against

MOST_STRETCHES = 10


class Stretch(NamedTuple):
    first: int  # counted from 1
    last: int
    results: Counter[Outcome]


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


def losing_curve(replay: Replay) -> list[Point]:
    """Give its exact chance of losing after each number of games, by the beads on record."""
    machine, beads, points, games = replay.machine, list(replay.start), [], 0
    for applied in replay.history:
        if applied.outcome is not None:
            if is_plotted(games):
                points.append(Point(games, chance_of_losing(machine, tuple(beads))))
            games += 1
        for box, counts in applied.after.items():
            beads[machine.place(box)] = counts
    return [*points, Point(games, chance_of_losing(machine, tuple(beads)))]
