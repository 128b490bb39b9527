"""One machine's exact chance of losing, and how that changes as it learns."""

from functools import lru_cache
from typing import NamedTuple

from menace_kit.games import Position
from menace_kit.machine import Beads, Machine
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import Odds, SymmetricPolicy, bead_odds, exact_chances

# Every curve is measured against this one player, so that any two can be compared. It punishes
# mistakes as a perfect player does, and also strays into every box as a random one does.
YARDSTICK = "erring"
POINTS_PER_DOUBLING = 8


class Point(NamedTuple):
    games: int
    chance: float  # of losing to the yardstick, after so many games


@lru_cache(maxsize=256)
def chance_of_losing(machine: Machine, beads: Beads, opponent: str = YARDSTICK) -> float:
    """Add up every game that the machine could lose to one of the standard opponents."""

    def odds(position: Position) -> Odds:
        if position in machine.forced:
            return {machine.forced[position]: 1.0}
        return bead_odds(machine, beads, position)

    # A standard opponent plays mirror images alike, so one position can stand for them all.
    policy, other = SymmetricPolicy(machine.turns, odds), opponent_of(machine, opponent)
    return exact_chances(machine.game, machine.spec.player, policy, other, symmetric=True).loss


def is_unbeatable(machine: Machine, beads: Beads) -> bool:
    """The yardstick may slip into any move at all. So if it can never win, nobody can."""
    return chance_of_losing(machine, beads) == 0


def is_plotted(games: int) -> bool:
    """A curve has a point for every game at first, and fewer as the learning slows."""
    gap = 1
    while games >= 2 * POINTS_PER_DOUBLING * gap:
        gap *= 2
    return games % gap == 0
