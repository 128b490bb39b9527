"""`menace-kit plan`, `machines` and `brooks`, as a user calls them."""

import pytest

from menace_kit.games import SPECS


def test_a_lesson_gets_hexapawn(menace_kit):
    last_line = menace_kit("plan --minutes 30").stdout.splitlines()[-1]
    assert last_line.strip() == "menace-kit build --machine hexapawn --rules gardner --games 28"


def test_a_festival_gets_the_full_machine_if_there_is_time_to_build_it(json_from):
    plan = "plan --minutes 600 --pace 14 --rules workshop"
    assert json_from(plan)["best"]["machine"] == "menace"
    assert json_from(f"{plan} --build-minutes 240")["best"]["machine"] == "menace-centre"


@pytest.mark.parametrize("minutes", [360, 900])
def test_a_festival_gets_the_quick_rules(json_from, minutes):
    assert json_from(f"plan --machine menace --minutes {minutes}")["best"]["rules"] == "quick"


def test_rules_that_die_are_passed_over_or_warned_of(menace_kit, json_from):
    plan = "plan --machine menace --players experts --minutes 300"
    found = json_from(plan)
    assert found["best"]["died"] == 0 < max(option["died"] for option in found["options"])
    assert "Beware" in menace_kit(f"{plan} --rules michie").stdout


@pytest.mark.parametrize(
    ("session", "reason"),
    [
        ("--minutes 30 --rules workshop", "learn too slowly for an audience to see it."),
        ("--minutes 600 --rules michie --players experts", "die too often."),
    ],
)
def test_the_big_machines_are_passed_over_for_the_true_reason(menace_kit, session, reason):
    told = " ".join(menace_kit(f"plan {session}").stdout.split())
    assert f"The big machines would {reason}" in told


def test_a_session_too_short_to_show_anything_says_so(menace_kit):
    assert "in only" in " ".join(menace_kit("plan --machine menace --minutes 5").stdout.split())


@pytest.mark.parametrize(
    "arguments",
    ["--minutes 0", "--minutes 99999", "--players cats", "--machine go", "--build-minutes 5"],
)
def test_plan_refuses_bad_input(menace_kit, arguments):
    assert arguments.split()[0].lstrip("-") in menace_kit(f"plan {arguments}", status=2).stderr


def test_machines_lists_them_all(json_from):
    listed = {each["name"]: each for each in json_from("machines")["machines"]}
    assert listed.keys() == SPECS.keys()
    assert (listed["menace"]["boxes"], listed["menace"]["beads"]) == (304, 1720)
    games = [listed[name]["games_to_learn"] for name in ("hexapawn", "menace-centre", "menace")]
    assert games == sorted(games)
    assert listed["menace"]["games_with_quick"] <= 70
    assert listed["hexapawn-first"]["games_with_quick"] is None


def test_brooks_shows_our_figures_under_his(menace_kit):
    lines = [line.split() for line in menace_kit("brooks --games 5 --runs 2").stdout.splitlines()]
    his, ours = lines[lines.index(["Untrained"]) + 1 :][:2]
    assert his[:3] == ["Brooks", "59/13/28", "0/24/76"]
    assert ours == ["ours", "61/13/27", "0/24/76", "17/21/62", "26/20/55"]
