"""Nim's boxes and chances, against figures from a separate enumeration."""

import json
from functools import cache
from itertools import combinations

import click
import pytest

from menace_kit import KitError, build_kit, make_kit, replay_log, simulate_kit
from menace_kit.cli import main
from menace_kit.games.nim import Nim
from menace_kit.games.tree import game_tree
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import bead_policy, exact_chances
from menace_kit.words import EMPHASIS
from tests.support.pdfs import page_texts

# Boxes, beads, losing beads, untrained wins against random and perfect, and wins in game 16.
REFERENCE = [
    ({"machine": "nim"}, 7, 18, 12, 53.91, 20.37, 63),
    ({"machine": "nim-first"}, 7, 13, 8, 53.91, 18.75, 86),
    ({"machine": "nim-first", "take": "1,2,3", "last": "loses"}, 7, 18, 13, 53.91, 12.96, 72),
    (
        {"machine": "nim-first", "pile": 10, "take": "1,2,3", "last": "loses"},
        9,
        24,
        17,
        49.27,
        4.32,
        45,
    ),
    ({"machine": "nim", "pile": 13, "last": "loses"}, 12, 33, 24, 49.46, 4.32, 24),
]


@pytest.mark.parametrize(
    ("settings", "boxes", "beads", "losing", "random", "perfect", "learnt"), REFERENCE
)
def test_the_reference_figures(settings, boxes, beads, losing, random, perfect, learnt):
    kit = make_kit(**settings)
    machine, player, tree = kit.machine, kit.machine.spec.player, game_tree(kit.game)
    left = [kit.game.play(b.picture, player, m) for b in machine.boxes for m in b.moves.values()]
    assert (len(machine.boxes), sum(map(sum, kit.start))) == (boxes, beads)
    assert sum(tree[1 - player][pile].value > 0 for pile in left) == losing
    policy = bead_policy(machine, kit.start)
    for name, wins in (("random", random), ("perfect", perfect)):
        chances = exact_chances(kit.game, player, policy, opponent_of(machine, name))
        assert round(100 * chances.win, 2) == wins
    outlook = simulate_kit(kit, "erring", games=15, runs=5000).outlook
    assert 100 * outlook.after.win == pytest.approx(learnt, abs=1.5)
    assert kit.words.warnings == []


def test_a_box_is_numbered_by_its_sticks_and_a_bead_by_what_it_takes():
    kit = make_kit(machine="nim-first", pile=9, take="4, 1", language="de", bead="sweets")
    assert kit.machine.numbers == (1, 2, 3, 4, 5, 7, 9)
    assert [int(box.picture) for box in kit.machine.boxes] == list(kit.machine.numbers)
    assert kit.machine.box(9).moves == {0: (1,), 1: (4,)}
    assert [colour.mark for colour in kit.palette] == ["1", "4"]


def test_games_are_equal_only_if_their_parameters_are():
    ten, twelve = Nim(10, (1, 2, 3), "wins"), Nim(12, (1, 2, 3), "wins")
    assert ten == Nim(10, (1, 2, 3), "wins") != twelve
    assert "12" in game_tree(twelve)[0]
    assert "12" not in game_tree(ten)[0]


def test_each_parameter_makes_another_kit_and_a_default_does_not():
    changes = [{}, {"pile": 12}, {"take": "1,2,4"}, {"last": "loses"}]
    assert len({make_kit(machine="nim", **each).code for each in changes}) == len(changes)
    stated = make_kit(machine="nim", pile="8", take="3 2 1 1", last="Wins")
    assert stated.code == make_kit(machine="nim").code


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"take": "3"}, "take: list every number"),
        ({"take": "1"}, "take: list every number"),
        ({"take": "2,3"}, "take: list every number"),
        ({"take": "1,10"}, "take.2"),
        ({"pile": 3}, "pile: the pile must be larger than 3"),
        ({"pile": 31}, "pile: .*30"),
        ({"last": "draws"}, "last: .*wins, loses"),
        ({"first": "x"}, "first: this is only for these machines: menace,"),
        ({"machine": "hexapawn", "pile": 8}, "pile: this is only for these machines: nim, nim-f"),
    ],
)
def test_settings_that_make_no_game_are_refused(settings, message):
    with pytest.raises(KitError, match=message):
        make_kit(**{"machine": "nim", **settings})


@pytest.mark.parametrize("last", ["wins", "loses"])
@pytest.mark.parametrize("others", [*combinations(range(2, 6), 1), *combinations(range(2, 6), 2)])
def test_the_leader_is_told_the_truth(last, others):
    takes = (1, *others)

    @cache
    def mover_wins(pile):
        if not pile:
            return last == "loses"
        return any(not mover_wins(pile - take) for take in takes if take <= pile)

    for pile in (max(takes) + 1, 12, 29):
        kit = make_kit(machine="nim-first", pile=pile, take=takes, last=last)
        verdict, secret = kit.words.strategy
        assert ("Yes." in verdict) == mover_wins(pile)
        to_leave = secret.split(EMPHASIS)[1].replace(" or", ",").split(", ")
        assert to_leave == [str(left) for left in reversed(range(pile)) if not mover_wins(left)]
        only_odd = all(take % 2 for take in takes)
        assert bool(kit.words.warnings) == (only_odd or not mover_wins(pile))


def test_every_command_that_takes_a_machine_takes_its_game():
    context = click.Context(main)
    for name in main.list_commands(context):
        options = {option.name for option in main.get_command(context, name).params}
        assert "machine" not in options or {"pile", "take", "last"} <= options, name


def test_a_kit_has_no_lookup_and_is_played_from_its_own_pages(cli, tmp_path):
    game = ("--pile", 10, "--take", "1,2,3", "--last", "loses")
    assert cli("build", "--machine", "nim-first", *game, "--games", 5, "-o", "k").exit_code == 0
    assert not [*tmp_path.glob("k/lookup*"), *tmp_path.glob("k/transforms*")]
    report = json.loads(cli("verify", "k/kit.pdf", "--json").stdout)
    assert (report["ok"], report["boxes"], report["games"]) == (True, 9, 274)
    printed = cli("simulate", "--kit", "k/kit.pdf", "--games", 0, "--json")
    assert round(100 * json.loads(printed.stdout)["final"]["win"], 2) == 49.27
    assert "needs no lookup" in cli("build", "-o", "k", "--sheet", "lookup").stderr


def test_a_kit_with_a_bead_of_every_number_is_proved(tmp_path):
    kit = make_kit(machine="nim", pile=11, take="1,2,3,4,5,6,7,8,9", games=5, extras="practice")
    assert build_kit(kit, tmp_path).report.faults == []


def test_a_machine_that_cannot_win_is_pointed_out_before_printing(cli, tmp_path):
    built = cli("build", "--machine", "nim", "--pile", 9, "--games", 5, "--no-verify", "-o", "k")
    assert "cannot force a win" in built.stderr
    assert "With a pile of 8 it could" in built.stderr
    assert "cannot force a win" in page_texts(tmp_path / "k/kit.pdf")[0]


def test_a_log_lists_the_sticks_taken(cli, tmp_path):
    (tmp_path / "log.csv").write_text("game,moves,result\n1,1 2 3 1 1,L\n2,3113,W\n")
    replayed = replay_log(tmp_path / "log.csv", make_kit(machine="nim"))
    assert (replayed.games, replayed.discrepancies) == (2, [])
    assert replayed.changed_boxes() == [2]
    assert replayed.held(2) == (0, 1, 0)
    (tmp_path / "log.csv").write_text("game,moves\n1,3 3 1\n")
    assert "end before the game is over" in cli("replay", "log.csv", "--machine", "nim").stderr


def test_a_saved_machine_keeps_its_game(cli):
    cli("simulate", "--machine", "nim", "--pile", 12, "--runs", 5, "--save", "m.toml")
    assert "12 sticks" in cli("play", "--trained", "m.toml").stdout
    for option, value, said in (("--pile", 8, "has 12"), ("--last", "loses", "has wins")):
        assert said in cli("play", "--trained", "m.toml", option, value).stderr
