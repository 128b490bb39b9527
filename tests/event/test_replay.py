import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from menace_kit import make_kit, replay_log
from menace_kit.cli import main
from menace_kit.event.log.writing import write_log
from menace_kit.event.records import Recount
from menace_kit.games import SPECS
from menace_kit.kit.storing import kit_toml
from menace_kit.settings.trained import read_trained
from tests.support.layouts import shuffled_layout
from tests.support.logs import log_text, simulated

LOST = "1 4 9 5 7 6"
FORMAT_1 = Path(__file__).with_name("log_format_1.csv")


def test_a_loss_takes_a_bead_from_each_box(replayed):
    report = replayed([f"{LOST},L"])
    totals = [report[key] for key in ("games", "wins", "draws", "losses", "boxes_opened")]
    assert totals == [1, 0, 0, 1, 3]
    assert report["beads"] == 1720 - 3
    assert report["changed"]["1"] == {"white": 3, "lilac": 4, "gold": 4}
    assert report["discrepancies"] == []


def test_a_mirrored_game_counts_as_the_same_beads(replayed):
    assert replayed(["3 6 7 5 9 4"]) == replayed([LOST])


@pytest.mark.parametrize("rules", ["workshop", "gardner"])
@pytest.mark.parametrize("machine", SPECS)
def test_replay_agrees_with_the_simulator(replayed, kit_with, machine, rules):
    kit = kit_with(machine=machine, rules=rules)
    rows, learner = simulated(kit, 300)
    report = replayed(rows, "--machine", machine, "--rules", rules)
    assert report["discrepancies"] == []
    assert report["changed"] == {
        str(box.number): {kit.palette[colour].name: counts[colour] for colour in box.moves}
        for box, counts, start in zip(kit.machine.boxes, learner.beads, kit.start, strict=True)
        if counts != start
    }
    assert report["score"][-1] == report["wins"] - report["losses"]


def test_a_move_with_no_bead_left_is_named_and_still_rewarded(replayed):
    report = replayed([LOST] * 4 + ["1 4 2 5 3"])
    assert any(
        found["game"] == 5 and "box 1 should have had no white" in found["message"]
        for found in report["discrepancies"]
    )
    assert report["changed"]["1"]["white"] == 3


def test_a_resignation_from_a_full_box_is_named_and_is_a_loss(replayed):
    report = replayed(["5 2 R"])
    [found] = report["discrepancies"]
    assert found["game"] == 1
    assert "box 7 should have held 12 beads" in found["message"]
    assert (report["losses"], report["beads"]) == (1, 1719)


def test_a_win_on_the_forced_fifth_move_rewards_four_boxes(replayed):
    report = replayed(["9 4 5 7 3 6 2 8 1"])
    assert (report["wins"], report["boxes_opened"], report["beads"]) == (1, 4, 1720 + 4 * 3)


def test_a_count_from_before_the_first_game_stays_first_when_sorted(cli, log_file):
    rows = f"1,{LOST},,\n,,box 1 holds 9 9 0 0 9 0 0 0 0,{{}}\n"
    result = cli("replay", log_file(f"game,moves,corrections,kit\n{rows}"), "--json")
    assert json.loads(result.stdout)["changed"]["1"] == {"white": 8, "lilac": 9, "gold": 9}


def test_the_board_overrules_the_stated_result(replayed):
    report = replayed([LOST, "5 2 1 3 9,D"])
    assert [found["game"] for found in report["discrepancies"]] == [2]
    assert (report["wins"], report["draws"]) == (1, 0)


@pytest.mark.parametrize(
    ("row", "options", "cause"),
    [
        ("1,5 R,", (), "visitor's turn"),
        (f"1,{LOST},", ("--machine", "menace-centre"), "always plays 5"),
        (",,box 305 holds 1", (), "no box 305"),
        (",,box 1 holds 1 2", (), "needs 9 counts"),
        (",,box 1 holds 1 1 1 1 1 1 1 1 1", (), "silver stands for no move"),
        (",,,{broken", (), "kit cell is damaged"),
    ],
)
def test_what_this_machine_cannot_have_done_is_an_error(cli, log_file, row, options, cause):
    result = cli("replay", log_file(f"game,moves,corrections,kit\n{row}\n"), "--json", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "line 2" in result.stderr
    assert cause in result.stderr


def test_missing_games_are_mentioned(cli, log_file):
    result = cli("replay", log_file(f"game,moves\n1,{LOST}\n5,5 2 1 3 9\n"))
    assert "lacks 3 games: 2–4" in result.stderr
    assert "1  3 white, 4 lilac, 7 gold" in result.stdout


def test_a_log_of_format_1_names_its_kit_and_keeps_its_corrections(cli):
    report = json.loads(cli("replay", FORMAT_1, "--json").stdout)
    assert (report["machine"], report["games"], report["losses"]) == ("hexapawn", 2, 1)
    assert report["changed"] == {
        "1": {"red": 1, "yellow": 3},
        "2": {"red": 5, "yellow": 1, "blue": 0},
    }
    assert report["discrepancies"] == [{"game": 2, "message": "Box 2 gave a stray white bead."}]
    assert "played on hexapawn" in cli("replay", FORMAT_1, "--machine", "menace").stderr


@pytest.mark.parametrize(("seed", "first"), [(1, "o"), (2, "x")])
def test_any_layout_is_followed_through_games_corrections_and_export(log_file, seed, first):
    kit = make_kit(
        machine="menace-centre",
        first=first,
        layout=shuffled_layout("menace-centre", seed, 0, first),
    )
    rows, learner = simulated(kit, 80)
    replay = replay_log(log_file(log_text(rows)), kit)
    assert (replay.beads, replay.discrepancies) == (list(learner.beads), [])
    counts = tuple(
        7 * (colour in kit.machine.box(0).moves) for colour in range(kit.machine.colours)
    )
    replay.apply(Recount(0, counts))
    again = replay_log(log_file(write_log(replay)))
    assert again.kit.identity == kit.identity
    assert again.beads == [counts, *learner.beads[1:]]


def test_saved_beads_are_unscaled_and_serve_the_other_commands(cli, replayed):
    report = replayed(
        ["8-5 1-5 7-4 5-8"] * 60, "--machine", "hexapawn", "--win", "20", "--save", "day1.toml"
    )
    saved = read_trained(Path("day1.toml"))
    assert sum(map(sum, saved.beads)) == report["beads"] > 2400
    assert (saved.games, saved.bead_rules["win"]) == (60, 20)
    assert "Read from games.csv" in Path("day1.toml").read_text("utf-8")
    for words in ("build --no-verify --games 5", "simulate --games 1 --runs 2"):
        result = cli(*words.split(), "--trained", "day1.toml")
        assert result.exit_code == 0, result.output
    played = CliRunner().invoke(main, ["play", "--trained", "day1.toml"], input="8-5\nq\n")
    assert played.exit_code == 0
    assert "1,20" in played.output


def test_saving_never_replaces_the_log(cli, log_file):
    log = log_file(content := log_text([LOST]))
    assert cli("replay", log, "--save", log).exit_code == 2
    assert log.read_text() == content


def test_day_two_carries_on_from_the_beads_of_day_one(cli, replayed):
    rows, _ = simulated(make_kit(machine="hexapawn", rules="workshop"), 40)
    kit = "--machine", "hexapawn", "--rules", "workshop"
    both = replayed(rows, *kit)
    replayed(rows[:25], *kit, "--save", "day1.toml")
    second = replayed(rows[25:], "--trained", "day1.toml")
    assert (second["games"], second["changed"]) == (40, both["changed"])
    Path("kit.toml").write_text(kit_toml(make_kit()), "utf-8")
    refused = cli("replay", "games.csv", "--trained", "day1.toml", "--config", "kit.toml")
    assert "cannot both be followed" in refused.stderr
