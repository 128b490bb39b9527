"""Exact chances, against values from a separate enumeration."""

import pytest

from menace_kit.games import SPECS
from menace_kit.machine import build_machine
from menace_kit.simulate.chain import ENDINGS, fold
from menace_kit.simulate.opponents import OPPONENTS, opponent_of, rivals_of, standard_policy
from menace_kit.simulate.policy import bead_policy, exact_chances
from menace_kit.simulate.runs.experiment import Rival, Training
from menace_kit.simulate.runs.strength import Strength

REFERENCE = {
    ("menace", "random"): (60.68, 12.63, 26.69),
    ("menace", "perfect"): (0, 23.59, 76.41),
    ("menace", "erring"): (16.60, 21.10, 62.30),
    ("menace", "blundering"): (25.71, 19.57, 54.73),
    ("random", "random"): (58.49, 12.70, 28.81),
    ("random", "perfect"): (0, 22.25, 77.75),
    ("random", "erring"): (15.04, 20.60, 64.36),
    ("rules", "random"): (89.55, 9.14, 1.31),
    ("rules", "perfect"): (0, 83.49, 16.51),
    ("rules", "erring"): (35.40, 53.17, 11.43),
}


@pytest.mark.parametrize(("first", "second"), REFERENCE)
def test_reference_values_to_a_hundredth_of_a_point(kit_with, first, second):
    kit = kit_with()
    is_machine = first == "menace"
    ours = (
        bead_policy(kit.machine, kit.start) if is_machine else standard_policy(first, kit.game, 0)
    )
    chances = exact_chances(kit.game, 0, ours, opponent_of(kit.machine, second))
    assert [100 * chance for chance in chances] == pytest.approx(REFERENCE[first, second], abs=0.01)


@pytest.mark.parametrize(
    ("name", "expected"),
    [("menace", (0, 1, 0)), ("hexapawn", (1, 0, 0)), ("minicheckers", (0, 1, 0))],
)
def test_best_play_gives_the_known_result(name, expected):
    spec = SPECS[name]
    ours, theirs = (
        standard_policy("perfect", spec.game, p) for p in (spec.player, 1 - spec.player)
    )
    assert exact_chances(spec.game, spec.player, ours, theirs) == pytest.approx(expected)


@pytest.mark.parametrize("name", SPECS)
@pytest.mark.parametrize("opponent", OPPONENTS)
def test_opponents_spread_all_their_probability_over_legal_moves(name, opponent):
    machine = build_machine(name)
    for position, odds in opponent_of(machine, opponent).items():
        assert odds.keys() <= set(machine.game.moves(position, 1 - machine.spec.player))
        assert abs(sum(odds.values()) - 1) < 1e-12


@pytest.mark.parametrize("name", SPECS)
@pytest.mark.parametrize("kind", ["erring", "lopsided", "rival"])
def test_batched_strength_is_the_sum_over_real_games(
    kit_with, lopsided_opponent, ragged_beads, name, kind
):
    kit = kit_with(machine=name, rules="michie")
    machine = kit.machine
    rival = build_machine(rivals_of(machine)[0], **kit.game.parameters)
    opponent = {
        "erring": lambda: opponent_of(machine, "erring"),
        "lopsided": lambda: lopsided_opponent(machine),
        "rival": lambda: Rival(rival, ragged_beads(rival)),
    }[kind]()
    training = Training(machine, kit.rules, ragged_beads(machine), opponent, games=15, runs=40)
    [(batch, games)] = training.batches()
    list(games)
    strengths = Strength(training.chain).of(batch.sides, 40)
    for run in (0, 39):
        theirs = bead_policy(rival, batch.sides[1].beads(run)) if kind == "rival" else opponent
        ours = bead_policy(machine, batch.sides[0].beads(run))
        expected = exact_chances(kit.game, machine.spec.player, ours, theirs)
        assert strengths[:, run] == pytest.approx(expected, abs=1e-9)


def test_a_symmetric_opponent_folds_to_one_state_for_each_box():
    machine = build_machine("menace")
    assert len(fold(machine, opponent_of(machine, "erring")).states) - ENDINGS == 304


def test_an_opponent_who_resigns_loses(kit_with):
    kit = kit_with(machine="hexapawn")
    quitter = {position: {} for position in opponent_of(kit.machine, "random")}
    assert exact_chances(kit.game, 1, bead_policy(kit.machine, kit.start), quitter).win == 1
    assert fold(kit.machine, quitter).opening == ((0, 1.0),)


@pytest.mark.parametrize("keep_symmetric", [False, True])
@pytest.mark.parametrize("name", SPECS)
def test_following_one_position_for_each_box_loses_nothing(name, keep_symmetric):
    machine = build_machine(name, keep_symmetric)
    for opponent in OPPONENTS:
        policy = opponent_of(machine, opponent)
        quick, whole = fold(machine, policy), fold(machine, dict(policy))
        assert (quick.states, quick.opening) == (whole.states, whole.opening), opponent
