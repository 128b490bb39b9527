"""However often a log is replayed onto a saved machine, each of its games counts once."""

import json
from pathlib import Path

import pytest

from menace_kit import make_kit, replay_log
from menace_kit.event.entry_text import entry_text, read_entry
from menace_kit.kit.storing import as_trained
from menace_kit.settings.trained import read_trained
from tests.support.logs import log_text, simulated

KIT = make_kit(machine="menace-centre")
ROWS, LEARNER = simulated(KIT, 42)
ALL_BEADS = sum(map(sum, LEARNER.beads))
MACHINE = ("--machine", "menace-centre")
CARRY_ON = ("--trained", "m.toml", "--save", "m.toml")


def write(name, rows, first=1):
    lines = (f"{number},{row}\n" for number, row in enumerate(rows, first) if row)
    Path(name).write_text("game,moves,result\n" + "".join(lines))
    return name


@pytest.fixture
def replay(cli):
    def report(*words):
        result = cli("replay", *words, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return report


@pytest.fixture
def day_one(replay):
    return replay(write("day1.csv", ROWS[:30]), *MACHINE, "--save", "m.toml", "--name", "Class 5A")


@pytest.mark.parametrize("first", [1, 31])
def test_day_two_counts_once_however_it_is_numbered_and_however_often(cli, replay, day_one, first):
    log = write("day2.csv", ROWS[30:], first)
    for key in ("new", "counted", "counted"):
        report = replay(log, *CARRY_ON)
        assert (report["games"], report["beads"], report["in_doubt"]) == (42, ALL_BEADS, [])
        assert (report["added"][key], report["set"]) == (list(range(31, 43)), day_one["set"])
    assert replay("day1.csv", *CARRY_ON)["beads"] == ALL_BEADS
    assert sorted(path.name for path in Path().glob("*.toml")) == ["m.toml"]


def test_a_sheet_numbered_afresh_goes_on_under_its_own_numbers(replay, day_one):
    replay(write("a.csv", ROWS[30:35]), *CARRY_ON)
    assert replay(write("b.csv", ROWS[35:], 6), *CARRY_ON)["beads"] == ALL_BEADS


@pytest.mark.parametrize("first", [1, 35])
def test_a_short_mended_sheet_is_not_taken_for_new_games(cli, replay, day_one, first):
    replay(write("a.csv", ROWS[30:35]), *CARRY_ON)
    replay(write("slip.csv", [ROWS[34], ROWS[0]], first), *CARRY_ON, "--first-game", 35)
    asked = cli("replay", write("mended.csv", ROWS[34:36], first), *CARRY_ON)
    assert "--first-game 35 --mended" in asked.stderr


def test_a_kit_built_from_a_real_machine_knows_its_games(cli, replay, day_one):
    assert cli("build", "--trained", "m.toml", "--games", 0, "--no-verify").exit_code == 0
    start = make_kit("output/menace-centre/kit.toml").start
    again = replay("day1.csv")
    assert (again["games"], again["beads"]) == (30, sum(map(sum, start)))
    assert again["beads"] == day_one["beads"]
    assert replay(write("all.csv", ROWS))["added"]["new"] == list(range(31, 43))
    mended = cli("replay", write("mended.csv", [*ROWS[:29], ROWS[0]]), "--mended")
    assert "filled with the beads" in mended.stderr


@pytest.mark.parametrize(
    "slip",
    [
        [*ROWS[:29], ROWS[0]],
        [ROWS[5], *ROWS[1:30]],
        [*ROWS[:10], ROWS[9], *ROWS[10:30]],
        [*ROWS[:28], ROWS[27], *ROWS[28:30]],
    ],
    ids=["last game", "first game", "a row typed twice", "a late row typed twice"],
)
def test_a_mended_log_replaces_its_earlier_form_only_when_told_to(cli, replay, slip):
    replay(write("slip.csv", slip), *MACHINE, "--save", "m.toml")
    before, log = Path("m.toml").read_bytes(), write("mended.csv", ROWS)
    asked = cli("replay", log, *CARRY_ON)
    assert (asked.exit_code, Path("m.toml").read_bytes()) == (2, before)
    assert "--first-game 1 --mended" in asked.stderr
    report = replay(log, *CARRY_ON, "--mended")
    assert (report["games"], report["beads"]) == (42, ALL_BEADS)
    assert Path("m-kept-1.toml").read_bytes() == before


def test_a_row_that_was_forgotten_is_put_in_its_place(replay):
    replay(write("slip.csv", ROWS[:10] + ROWS[11:]), *MACHINE, "--save", "m.toml")
    report = replay(write("all.csv", ROWS), *CARRY_ON)
    assert (report["added"]["new"], report["beads"]) == ([11], ALL_BEADS)


def test_it_asks_whether_a_small_game_has_recurred(cli, replay):
    log = write("one.csv", ["7-4 3-6 4-2,L"])
    replay(log, "--machine", "hexapawn", "--save", "m.toml")
    asked = cli("replay", log, *CARRY_ON)
    assert asked.exit_code == 2
    assert "Game 1 is already counted" in asked.stderr
    assert "becomes game 2" in asked.stderr
    assert replay(log, *CARRY_ON, "--first-game", 1)["games"] == 1
    assert replay(log, *CARRY_ON, "--first-game", 2)["games"] == 2


@pytest.mark.parametrize("bad", ["10,1 1,L", "10,missing,", "ten,5 2 1 3 9,W", ""])
def test_doubt_travels_until_the_log_is_mended_or_the_box_is_counted(cli, replay, bad):
    lines = log_text(ROWS[:30]).splitlines()
    Path("bad.csv").write_text("\n".join([*lines[:10], bad, *lines[11:]]))
    replay("bad.csv", *MACHINE, "--skip-bad-rows", "--save", "m.toml")
    assert len(replay(write("day2.csv", ROWS[30:], 31), *CARRY_ON)["in_doubt"]) == 85
    assert "Should hold" not in cli("replay", "day2.csv", *CARRY_ON).stdout
    counts = " ".join(map(str, LEARNER.beads[0]))
    Path("count.csv").write_text(f"game,moves,corrections\n,,box 1 holds {counts}\n")
    assert replay("count.csv", *CARRY_ON)["in_doubt"] == list(range(2, 86))
    report = replay(write("all.csv", ROWS), *CARRY_ON, "--mended")
    assert (report["in_doubt"], report["beads"]) == ([], ALL_BEADS)


def test_a_bad_last_row_is_remembered_too(replay):
    report = replay(
        write("bad.csv", [*ROWS[:5], "1 1,L"]), *MACHINE, "--skip-bad-rows", "--save", "m.toml"
    )
    assert report["missing"] == [[6, 6]]
    assert replay(write("next.csv", ROWS[6:]), *CARRY_ON)["missing"] == [[6, 6]]


def test_an_abandoned_game_leaves_no_doubt(replay):
    report = replay(
        write("a.csv", [*ROWS[:5], "5 2 abandoned,", *ROWS[5:]]), *MACHINE, "--save", "m.toml"
    )
    assert (report["games"], report["beads"], report["in_doubt"]) == (42, ALL_BEADS, [])
    assert replay("a.csv", *CARRY_ON)["added"]["new"] == []


def test_a_real_machine_is_never_written_over_without_a_copy(cli, replay, day_one):
    real, simulate = Path("m.toml").read_bytes(), ("simulate", "--runs", 1, "--save", "m.toml")
    refused = cli(*simulate)
    assert (refused.exit_code, Path("m.toml").read_bytes()) == (2, real)
    assert replay(write("all.csv", ROWS), *MACHINE, "--save", "m.toml")["set"] == day_one["set"]
    longer = Path("m.toml").read_bytes()
    forgot = cli("replay", write("day2.csv", ROWS[30:]), *MACHINE, "--save", "m.toml")
    assert "m-kept-1.toml" in forgot.stderr
    assert Path("m-kept-1.toml").read_bytes() == longer
    assert "m-kept-2.toml" in cli(*simulate, "--force").stderr
    assert cli(*simulate).exit_code == 0


def test_a_machine_saved_in_format_1_carries_on(cli, replay):
    beads = tuple(simulated(KIT, 30)[1].beads)
    Path("old.toml").write_text(as_trained(KIT, beads, "visitors", 30).toml())
    old = ("--trained", "old.toml")
    assert replay(write("day1.csv", ROWS[:30]), *old)["beads"] == sum(map(sum, beads))
    assert replay(write("all.csv", ROWS), *old)["beads"] == ALL_BEADS
    report = replay(write("day2.csv", ROWS[30:], 31), *old, "--save", "m.toml")
    assert (report["beads"], report["in_doubt"]) == (ALL_BEADS, [])
    assert replay("day2.csv", *CARRY_ON)["beads"] == ALL_BEADS
    mended = write("mended.csv", [*ROWS[:29], ROWS[0]])
    assert "cannot be mended" in cli("replay", mended, *old, "--first-game", 1, "--mended").stderr


def test_beads_that_were_edited_in_the_file_are_followed(replay, day_one):
    picture, text = KIT.machine.boxes[-1].picture, Path("m.toml").read_text()
    held = " ".join(map(str, KIT.start[-1]))
    doubled = held.replace("1", "2")
    Path("m.toml").write_text(text.replace(f'"{picture}" = "{held}"', f'"{picture}" = "{doubled}"'))
    more = sum(KIT.start[-1])
    assert replay(write("all.csv", ROWS), *CARRY_ON)["beads"] == ALL_BEADS + more


def test_each_group_is_a_machine_of_its_own(cli, replay):
    rows = [f"{group},{n},{row}" for group in ("Red", "Blue/2") for n, row in enumerate(ROWS, 1)]
    Path("class.csv").write_text("\n".join(["group,game,moves,result", *rows]))
    report = replay("class.csv", *MACHINE, "--save", "m.toml")
    assert {name: each["beads"] for name, each in report["groups"].items()} == {
        "Red": ALL_BEADS,
        "Blue/2": ALL_BEADS,
    }
    assert (report["games"], report["beads"]) == (84, None)
    assert read_trained(Path("m-blue-2.toml")).box_set.name == "Blue/2"
    assert "--group" in cli("replay", "class.csv", "--trained", "m-red.toml").stderr
    assert replay("class.csv", "--trained", "m-red.toml", "--group", "red")["games"] == 42
    assert replay_log("class.csv", KIT, group="Red").games == 42
    assert json.loads(cli("imitate", "class.csv", *MACHINE, "--json").stdout)["games"] == 84


@pytest.mark.parametrize(
    "line",
    [
        "game 3: 7-4 3-6 resigned as a loss",
        "game 4: resigned",
        "game 5: abandoned",
        "game 6: missing",
        "box 7 holds 1 0 12",
        "box 7 had stray colour 2",
        "box 7 is in doubt",
        "every box is in doubt",
        "a row was left out",
        "numbered 1 on its sheet",
        "filled after game 30 box 1 with 2 0 box 12 with 0 5",
    ],
)
def test_the_stored_form_of_each_entry(line):
    assert entry_text(read_entry(line)) == line


@pytest.mark.parametrize("damage", ["game 2: 5 5", "game 2: 5", "game 99: missing", "beads!"])
def test_a_damaged_history_is_named(cli, day_one, damage):
    lines = Path("m.toml").read_text().splitlines()
    damaged = [f'"{damage}",' if '"game 2:' in line else line for line in lines]
    Path("m.toml").write_text("\n".join(damaged))
    result = cli("replay", "day1.csv", "--trained", "m.toml")
    assert result.exit_code == 2
    assert "m.toml" in result.stderr
