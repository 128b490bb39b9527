"""The batched learner against the plain one, game for game from the same luck."""

from dataclasses import replace

import numpy as np
import pytest

from menace_kit.games import SPECS, Outcome
from menace_kit.machine import Draw, build_machine
from menace_kit.resources import shipped
from menace_kit.simulate.chain import fold
from menace_kit.simulate.forecast.ledger import Ledger
from menace_kit.simulate.opponents import opponent_of, rivals_of
from menace_kit.simulate.policy import OUTCOMES, bead_policy, exact_chances
from menace_kit.simulate.runs.batch import Batch
from menace_kit.simulate.runs.plain import Learner, play_game

RUNS, GAMES = 4, 60
VARIATIONS = [
    *({"rules": name} for name in shipped("rules")),
    {"keep_each_colour": True},
    {"keep_symmetric": True},
    {"cap": 5},
    {"graded": True},
    {"rules": "gardner", "when_empty": "pass-back"},
    {"rules": "crocodile", "when_empty": "pass-back", "loss": 2, "draw": 1},
    {"rules": "workshop", "loss": 3, "beads": (2, 1)},
    {"rules": "brooks", "loss": 3, "beads": (2, 1)},
    {"rules": "michie", "loss": 2, "last_only": True, "graded": True, "cap": 2},
]


def replies_that_fit(machine, policy, draws, outcome):
    """Real moves, all possible for this opponent, that would give these draws and this outcome."""
    game, us = machine.game, machine.spec.player

    def search(position, player, draws):
        if (result := game.outcome(position, player)) is not None:
            return [] if not draws and outcome == (result if player == us else -result) else None
        if player != us:
            for move in policy[position]:
                if (rest := search(game.play(position, player, move), us, draws)) is not None:
                    return [move, *rest]
            return None
        if position in machine.forced:
            return search(game.play(position, us, machine.forced[position]), 1 - us, draws)
        if not draws or draws[0].box != machine.rows[position].box:
            return None
        if draws[0].colour is None:
            return [] if outcome == Outcome.LOSS else None
        move = machine.moves_at(position)[draws[0].colour]
        return search(game.play(position, us, move), 1 - us, draws[1:])

    return search(game.start, 0, draws)


def plain_games(machine, rules, start, policy):
    """Plays a batch, and has plain learners repeat each game. Yields after each."""
    batch = Batch(fold(machine, policy), rules, [start], RUNS)
    beads, random = batch.sides[0], np.random.default_rng(1)
    learners = [Learner(machine, rules, start, luck=None) for _ in range(RUNS)]
    ledger = Ledger(beads)
    for _ in range(GAMES):
        luck = random.random(batch.luck_shape)
        played = batch.play(luck)
        ledger.record(played)
        for run, learner in enumerate(learners):
            outcome = OUTCOMES[played.endings[run]]
            draws = [
                Draw(machine.numbers[box - 1], beads.colour_of[row] if row else None)
                for box, row in zip(played.boxes[:, run], played.rows[:, run], strict=True)
                if box
            ]
            replies = iter(replies_that_fit(machine, policy, draws, outcome))
            learner.luck = iter(luck[1::2, run]).__next__
            player = machine.spec.player
            found = play_game(machine.game, player, learner.move, lambda _, r=replies: next(r))
            assert found == outcome
            assert learner.draws == [draw for draw in draws if draw.colour is not None]
            learner.learn(outcome)
        yield beads, ledger, learners


def assert_same_games(machine, rules, start, opponent):
    *_, (beads, _, learners) = plain_games(machine, rules, start, opponent_of(machine, opponent))
    for run, learner in enumerate(learners):
        assert beads.beads(run) == tuple(learner.beads)
        assert beads.totals[1:, run].tolist() == list(map(sum, learner.beads))
        assert beads.died()[run] == learner.died


@pytest.mark.parametrize("name", SPECS)
@pytest.mark.parametrize("settings", VARIATIONS, ids=str)
def test_every_rule_and_variation(kit_with, name, settings):
    kit = kit_with(machine=name, **settings)
    assert_same_games(kit.machine, kit.rules, kit.start, "erring")


@pytest.mark.parametrize("name", ["menace", "hexapawn", "minicheckers"])
@pytest.mark.parametrize("when_empty", ["refill", "keep", "resign"])
def test_an_uneven_start_with_empty_boxes(kit_with, ragged_beads, name, when_empty):
    kit = kit_with(machine=name, rules="workshop")
    rules = replace(kit.rules, when_empty=when_empty, cap=6)
    assert_same_games(kit.machine, rules, ragged_beads(kit.machine), "random")


@pytest.mark.parametrize("name", SPECS)
@pytest.mark.parametrize("rules", ["workshop", "gardner"])
def test_two_machines_training_each_other(kit_with, name, rules):
    kit = kit_with(machine=name, rules=rules)
    machines = kit.machine, build_machine(rivals_of(kit.machine)[0], **kit.game.parameters)
    starts = [kit.rules.starting_beads(machine) for machine in machines]
    batch, random = Batch(fold(*machines), kit.rules, starts, RUNS), np.random.default_rng(2)
    lucks = [random.random(batch.luck_shape) for _ in range(GAMES)]
    endings = [batch.play(luck).endings for luck in lucks]
    for run in range(RUNS):
        ours, theirs = (
            Learner(m, kit.rules, s, None) for m, s in zip(machines, starts, strict=True)
        )
        for luck, ending in zip(lucks, endings, strict=True):
            ours.luck = theirs.luck = iter(luck[1::2, run]).__next__
            outcome = play_game(kit.game, kit.machine.spec.player, ours.move, theirs.move)
            assert outcome == OUTCOMES[ending[run]]
            ours.learn(outcome)
            theirs.learn(Outcome(-outcome))
        assert [side.beads(run) for side in batch.sides] == [tuple(ours.beads), tuple(theirs.beads)]


@pytest.mark.parametrize("name", ["menace", "hexapawn-first"])
def test_the_ledger_knows_the_most_beads_ever_in_use(kit_with, name):
    kit = kit_with(machine=name, beads=(2, 1))
    policy = opponent_of(kit.machine, "erring")
    before = np.array([kit.start] * RUNS)  # run, box, colour
    colour_peaks, box_peaks = before.sum(axis=1), before.sum(axis=2)
    for _, ledger, learners in plain_games(kit.machine, kit.rules, kit.start, policy):
        after = np.array([learner.beads for learner in learners])
        colour_peaks = np.maximum(colour_peaks, np.maximum(before, after).sum(axis=1))
        box_peaks = np.maximum(box_peaks, after.sum(axis=2))
        before = after
        assert (box_peaks == ledger.box_peaks[1:].T).all()
        # A refill counts in full, though the bead that it replaces could have been left in.
        assert (colour_peaks <= ledger.colour_peaks.T).all()
        assert (colour_peaks + 2 >= ledger.colour_peaks.T).all()


@pytest.mark.parametrize("name", SPECS)
def test_games_end_as_often_as_the_exact_chances_say(
    kit_with, training_of, lopsided_opponent, name
):
    kit = kit_with(machine=name, win=0, draw=0, loss=0)
    opponent = lopsided_opponent(kit.machine)
    [(_, games)] = training_of(kit, opponent, games=50, runs=2000).batches()
    endings = np.concatenate([played.endings for played in games])
    ours = bead_policy(kit.machine, kit.start)
    expected = exact_chances(kit.game, kit.machine.spec.player, ours, opponent)
    assert np.bincount(endings, minlength=3) / len(endings) == pytest.approx(expected, abs=0.006)
