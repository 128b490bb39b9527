"""Rules under which only the last bead counts, or a loss is passed back to the bead before."""

import random

import pytest

from menace_kit import make_kit, replay_log
from menace_kit.errors import KitError
from menace_kit.event.records import Doubt, Recount
from menace_kit.event.replay import Replay
from menace_kit.games import Outcome
from menace_kit.machine import Draw

WON = "b1-b2 a3xb2 c1xb2 c3-c2 a1-a2 c2-c1"
LOST_WITH_A_LONE_BEAD = "7-4 2-5 9-5 3-6 8-6 1-5 4-1"


def replayed_game(tmp_path, moves, **rules):
    log = tmp_path / "log.csv"
    log.write_text(f"game,moves\n1,{moves}\n")
    return replay_log(log, make_kit(machine="hexapawn", **rules))


def test_the_crocodile_rewards_only_the_last_box(tmp_path):
    replay = replayed_game(tmp_path, WON, rules="crocodile")
    assert (replay.changed_boxes(), replay.total_beads) == ([14], 46)


def test_a_lone_losing_bead_stays_and_the_one_before_it_goes(tmp_path):
    replay = replayed_game(tmp_path, LOST_WITH_A_LONE_BEAD, when_empty="pass-back")
    *_, before, last = replay.history[0].rewards
    assert (last.box, sum(last.counts), replay.total_beads) == (17, 1, 44)
    assert replay.changed_boxes() == [before.box]


def test_doubt_reaches_the_box_before_and_outlasts_a_count_of_the_first(tmp_path):
    played = replayed_game(tmp_path, LOST_WITH_A_LONE_BEAD, when_empty="pass-back")
    before = played.history[0].rewards[-2].box
    entries = [Doubt(17), *played.entries, Recount(17, played.held(17))]
    assert Replay(played.kit, entries=entries).in_doubt() == {before}
    assert Replay(make_kit(machine="hexapawn"), entries=entries).in_doubt() == set()


def test_a_box_that_is_not_in_doubt_gets_the_same_reward_whatever_the_doubted_hold():
    kit, chance = make_kit(rules="gardner", when_empty="pass-back"), random.Random(1)
    draws = [Draw(box, 0) for box in (1, 2, 3, 4)]

    def some_beads():
        return [chance.choice([(1, 0), (1, 0), (1, 1), (2, 0)]) for _ in draws]

    for _ in range(300):
        doubted = {box for box, _ in draws if chance.random() < 0.3}
        recorded, other = some_beads(), some_beads()
        real = [(other if box in doubted else recorded)[box - 1] for box, _ in draws]
        doubted |= kit.rules.doubt_spreads_to(doubted, draws, recorded, Outcome.LOSS)
        expected, found = (
            kit.rules.settle(kit.machine, beads, kit.start, draws, Outcome.LOSS)
            for beads in (recorded, real)
        )
        assert {a.box for a, b in zip(expected, found, strict=True) if a != b} <= doubted


@pytest.mark.parametrize(
    ("rules", "flag", "reach"),
    [("workshop", "--last-only", "last-on-loss"), ("gardner", "--no-last-only", "all")],
)
def test_last_only_is_short_for_a_reach(cli, rules, flag, reach):
    def simulated(*options):
        common = ("--machine", "hexapawn", "--games", "5", "--runs", "5", "--json")
        return cli("simulate", *common, "--rules", rules, *options).stdout

    assert simulated(flag) == simulated("--reach", reach) != simulated()
    last_only = flag == "--last-only"
    own_preset = {"rules": {rules: {"last_only": last_only}}}
    assert make_kit(rules=rules, last_only=last_only).rules.reach == reach
    assert make_kit(rules=rules, templates=own_preset).rules.reach == reach


def test_a_wrong_last_only_is_named():
    with pytest.raises(KitError, match="last_only"):
        make_kit(last_only="sometimes")


def test_the_code_changes_only_where_a_loss_can_be_passed_back():
    def code(rules, when_empty):
        return make_kit(machine="hexapawn", rules=rules, when_empty=when_empty).code

    assert code("gardner", "pass-back") != code("gardner", "keep")
    assert code("workshop", "pass-back") == code("workshop", "keep")
