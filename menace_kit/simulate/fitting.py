"""Turn a trained machine, or any policy, into bead counts that fit in the boxes.

Each colour gets its exact share of the box, rounded down or up and never further, so the machine
stays the one that was trained. The beads that rounding down leaves over go to the colours that do
most for its exact strength.
"""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

import numpy as np

from menace_kit.errors import KitError
from menace_kit.machine import BeadRules, Beads, Counts, Machine
from menace_kit.simulate.arrays import Floats
from menace_kit.simulate.chain import ENDINGS, Chain, fold
from menace_kit.simulate.opponents import event_opponents
from menace_kit.simulate.policy import OUTCOMES, Chances, Policy, bead_policy, chances_against

NOISE = 1e-9  # smaller differences come from floating point


class Fitted(NamedTuple):
    beads: Beads
    before: dict[str, Chances]  # exact, by opponent
    after: dict[str, Chances]


def restocked(machine: Machine, rules: BeadRules, beads: Beads) -> Beads:
    """Rules that never leave a box empty cannot start with one, so it gets its untrained beads."""
    boxes = zip(machine.numbers, beads, rules.starting_beads(machine), strict=True)
    return tuple(
        counts if any(counts) or rules.may_stay_empty(machine, number) else fresh
        for number, counts, fresh in boxes
    )


def fit_beads(
    machine: Machine, beads: Beads, capacity: int, keep_each_colour: bool = False
) -> Fitted:
    """Scale down the boxes that hold more than `capacity` beads, and leave the rest alone."""
    sizes = [min(sum(counts), capacity) for counts in beads]
    weights, policy = np.array(beads, float), bead_policy(machine, beads)
    return _fit(machine, policy, weights, sizes, keep_each_colour)


def beads_for_policy(
    machine: Machine, policy: Policy, per_box: int, keep_each_colour: bool = False
) -> Fitted:
    """`per_box` beads in every box, imitating the policy's mean over the box's positions."""
    weights = np.zeros((len(machine.boxes), machine.colours))
    for position, row in machine.rows.items():
        for move, probability in policy[position].items():
            weights[machine.place(row.box), machine.colour_of(position, move)] += probability
    return _fit(machine, policy, weights, [per_box] * len(weights), keep_each_colour)


def _fit(
    machine: Machine, policy: Policy, weights: Floats, sizes: Sequence[int], keep_each_colour: bool
) -> Fitted:
    opponents = event_opponents(machine)
    totals = weights.sum(axis=1, keepdims=True)
    shares = weights / np.where(totals, totals, 1)
    worth = np.sum([_worth(fold(machine, each), shares) for each in opponents.values()], axis=0)
    beads = tuple(
        _apportion(box_shares, size, box_worth, keep_each_colour)
        for box_shares, size, box_worth in zip(shares.tolist(), sizes, worth.tolist(), strict=True)
    )
    after = chances_against(machine, bead_policy(machine, beads), opponents)
    return Fitted(beads, chances_against(machine, policy, opponents), after)


def _worth(chain: Chain, shares: Floats) -> Floats:
    """How fast wins less losses rise with each colour's share of each box."""
    colours = [sorted(box.moves) for box in chain.machines[0].boxes]
    values: list[float] = [*OUTCOMES]
    move_values = {}
    for number, (_, box, fans) in enumerate(chain.states[ENDINGS:], ENDINGS):
        move_values[number] = [sum(odds * values[to] for to, odds in fan) for fan in fans]
        held = shares[box - 1, colours[box - 1]]
        values.append(float(held @ move_values[number]) if held.any() else -1)

    worth = np.zeros_like(shares)
    reach = dict.fromkeys(range(len(values)), 0.0) | dict(chain.opening)
    for number in reversed(move_values):
        _, box, fans = chain.states[number]
        for colour, fan, value in zip(colours[box - 1], fans, move_values[number], strict=True):
            worth[box - 1, colour] += reach[number] * value
            for to, odds in fan:
                reach[to] += reach[number] * shares[box - 1, colour] * odds
    return worth


def _apportion(shares: list[float], size: int, worth: list[float], keep_each: bool) -> Counts:
    present = [colour for colour, share in enumerate(shares) if share]
    least = int(keep_each)
    if present and size < max(least * len(present), 1):
        raise KitError("settings.small_box", size=size)
    quotas = [share * size for share in shares]
    counts = [max(floor(quota + NOISE), least) if quota else 0 for quota in quotas]
    best_first = sorted(present, key=lambda c: (-round(worth[c] / NOISE), counts[c] - quotas[c]))
    for colour in best_first:
        if sum(counts) < size and counts[colour] < quotas[colour] - NOISE:
            counts[colour] += 1
    while sum(counts) > size:  # the beads kept for rare colours have to come from somewhere
        counts[counts.index(max(counts))] -= 1
    return tuple(counts)
