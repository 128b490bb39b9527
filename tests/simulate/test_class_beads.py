"""One shopping list for a class."""

import csv
import io
import random

import numpy as np
import pytest

from menace_kit import make_kit
from menace_kit.jobs.build.tables import csv_files
from menace_kit.kit.forecast import forecast_of
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.shopping import purchases
from menace_kit.sheets.shopping.beads import mixed_bags
from menace_kit.simulate.opponents import event_opponents
from menace_kit.simulate.runs.plain import Learner, follower, play_game


def most_in_use(kit, opponents, chance):
    """One class, played game by game by the plain learner, with all groups using one reserve."""
    machine = kit.machine
    learners = [Learner(machine, kit.rules, kit.start, chance.random) for _ in opponents]
    in_use = [len(learners) * sum(counts) for counts in zip(*kit.start, strict=True)]
    most = in_use.copy()
    for _ in range(kit.settings.games):
        for learner, reply in zip(learners, opponents, strict=True):
            before = list(learner.beads)
            outcome = play_game(kit.game, machine.spec.player, learner.move, reply)
            for reward in learner.learn(outcome):
                for colour, was in enumerate(before[machine.place(reward.box)]):
                    in_use[colour] += reward.counts[colour] - was
            most = list(map(max, most, in_use))
    return most


def share_that_run_short(kit, classes, players, totals):
    chance = random.Random(13)
    policies = {
        name: follower(policy, chance.random)
        for name, policy in event_opponents(kit.machine).items()
    }
    seats = [
        [policies[chance.choice(players)] for _ in range(kit.settings.groups)]
        for _ in range(classes)
    ]
    peaks = np.array([most_in_use(kit, opponents, chance) for opponents in seats])
    return [(peaks > each).any(axis=1).mean() for each in totals]


@pytest.mark.parametrize("players", [["random"], ["random", "erring", "perfect"]])
def test_the_promise_holds_for_all_groups_together_without_waste(players):
    kit = make_kit(machine="hexapawn-first", groups=6, games=15)
    start, reserve, total = np.array([purchase[1:] for purchase in purchases(kit)]).T
    short, if_lean = share_that_run_short(kit, 500, players, [total, start + reserve * 0.3])
    assert short <= 0.01 < if_lean
    alone = make_kit(machine="hexapawn-first", games=15)
    assert total.sum() < 0.9 * 6 * sum(forecast_of(alone).totals)


def test_the_csv_is_for_the_whole_class():
    table = csv_files(make_kit(machine="hexapawn", groups=6))["shopping.csv"].decode()
    assert [int(row["total"]) for row in csv.DictReader(io.StringIO(table))] == [114, 102, 42, 12]


@pytest.mark.parametrize("bead", ["fuse", "sweets"])
def test_suggested_mixed_bags_hold_enough_of_every_colour(bead):
    kit = make_kit(machine="hexapawn", groups=6, bead=bead)
    bags, colours = mixed_bags(kit)
    poured = np.random.default_rng(0).multinomial(bags * kit.bag, [1 / colours] * colours, 2000)
    assert (poured[:, :4] < forecast_of(kit).totals).any(axis=1).mean() < 0.01
    assert bags * kit.bag <= 1000


def test_nine_colours_are_not_sought_in_a_mixed_bag():
    assert mixed_bags(make_kit(machine="menace-centre", games=1)) is None


def test_the_default_list_is_one_page():
    assert len(sheet_pages(make_kit(), "shopping")) == 1
