import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from menace_kit.games import Outcome
from menace_kit.machine import BeadRules, Draw, build_machine

WIN, DRAW, LOSS = Outcome.WIN, Outcome.DRAW, Outcome.LOSS
START = ((4, 4), (3, 3), (2, 2))
PASS_BACK = {"rules": "gardner", "when_empty": "pass-back"}
DRAWS = [Draw(1, 0), Draw(2, 1), Draw(3, 0)]


@pytest.mark.parametrize(
    ("changes", "beads", "outcome", "expected"),
    [
        ({}, START, WIN, [(7, 4), (3, 6), (5, 2)]),
        ({}, START, DRAW, [(5, 4), (3, 4), (3, 2)]),
        ({}, ((4, 4), (1, 1), (1, 0)), LOSS, [(3, 4), (1, 0), (2, 2)]),
        ({"rules": "brooks"}, ((4, 4), (1, 1), (1, 0)), LOSS, [(3, 4), (1, 0), (1, 0)]),
        ({"rules": "michie"}, ((4, 4), (1, 1), (1, 0)), LOSS, [(3, 4), (1, 0), (0, 0)]),
        ({"rules": "gardner"}, START, LOSS, [(4, 4), (3, 3), (1, 2)]),
        ({"rules": "gardner"}, START, WIN, list(START)),
        ({"keep_each_colour": True}, ((4, 4), (1, 1), (1, 0)), LOSS, [(3, 4), (1, 1), (1, 0)]),
        ({"cap": 5}, ((9, 4), (3, 3), (2, 2)), WIN, [(9, 4), (3, 5), (5, 2)]),
        ({"graded": True}, START, WIN, [(5, 4), (3, 5), (5, 2)]),
        ({"rules": "crocodile"}, START, WIN, [(4, 4), (3, 3), (3, 2)]),
        ({"rules": "crocodile"}, START, LOSS, [(4, 4), (3, 3), (1, 2)]),
        ({"reach": "last"}, START, DRAW, [(4, 4), (3, 3), (3, 2)]),
        ({"reach": "last-on-loss"}, START, WIN, [(7, 4), (3, 6), (5, 2)]),
        (PASS_BACK, START, LOSS, [(4, 4), (3, 3), (1, 2)]),
        (PASS_BACK, ((4, 4), (1, 1), (1, 0)), LOSS, [(4, 4), (1, 0), (1, 0)]),
        (PASS_BACK, ((4, 4), (0, 1), (1, 0)), LOSS, [(3, 4), (0, 1), (1, 0)]),
        (PASS_BACK, ((1, 0), (0, 1), (1, 0)), LOSS, [(1, 0), (0, 1), (1, 0)]),
        (PASS_BACK, ((4, 4), (0, 1), (2, 0)), LOSS, [(4, 4), (0, 1), (1, 0)]),
        (PASS_BACK | {"reach": "all"}, ((4, 4), (3, 3), (1, 0)), LOSS, [(3, 4), (3, 2), (1, 0)]),
        ({"loss": 3}, START, LOSS, [(1, 4), (3, 0), (0, 2)]),
    ],
)
def test_what_a_game_does_to_the_boxes(kit_with, changes, beads, outcome, expected):
    kit = kit_with(**changes)
    rewards = kit.rules.settle(kit.machine, beads, START, DRAWS, outcome)
    assert [reward.counts for reward in rewards] == expected


@settings(derandomize=True, max_examples=200, database=None)
@given(
    st.lists(st.integers(0, 5), min_size=2, max_size=2).filter(lambda counts: counts[0]),
    st.integers(-6, 6),
    st.sampled_from(["refill", "keep", "pass-back"]),
    st.booleans(),
)
def test_only_resigning_rules_can_leave_a_box_empty(counts, reward, when_empty, keep_each_colour):
    rules = BeadRules(
        (1,), max(reward, 0), 1, -min(reward, 0), when_empty, keep_each_colour=keep_each_colour
    )
    outcome = WIN if reward >= 0 else LOSS
    [(*_, after)] = rules.settle(
        build_machine("hexapawn"), [tuple(counts)], ((2, 2),), [Draw(1, 0)], outcome
    )
    assert sum(after) > 0
    assert min(after) >= 0
