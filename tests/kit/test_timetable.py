import math

import pytest

from menace_kit import make_kit
from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.kit.storing import kit_toml
from menace_kit.settings import changed, read_settings
from menace_kit.sheets.workshop.lesson import outlook_of
from menace_kit.simulate.forecast.lesson import LessonOutlook

LESSONS = {
    "nim": {"machine": "nim", "box": "sheet"},
    "pawns": {"machine": "hexapawn", "box": "sheet"},
    "cups": {"machine": "hexapawn", "groups": 6, "box": "cup", "bead": "counters"},
    "noughts": {"machine": "menace-centre", "groups": 2},
}


@pytest.mark.parametrize("name", LESSONS)
def test_every_timetable_adds_up_and_has_time_for_its_games(name):
    for minutes in range(30, 121):
        kit = make_kit(**LESSONS[name], minutes=minutes)
        timetable, pace = kit.timetable, kit.pace
        assert sum(timetable.steps.values()) == minutes
        assert min(timetable.steps.values()) > 0
        assert list(timetable.steps)[-2:] == ["ticket", "clear"]
        swaps = math.ceil(timetable.games / timetable.swap_every) - 1
        needed = timetable.games * pace.minutes_for_a_pupils_game + swaps * pace.minutes_to_swap
        assert needed <= timetable.steps["play"] < needed + 1
        assert kit.settings.games == timetable.games >= 2


def test_all_six_children_get_to_play_with_cups():
    timetable = make_kit(**LESSONS["cups"]).timetable
    assert timetable.games // timetable.swap_every >= 6


def test_cups_that_cannot_be_built_in_class_count_as_preparation():
    short, long = (make_kit(**LESSONS["cups"], minutes=minutes).timetable for minutes in (30, 90))
    assert (short.builds, long.builds) == (False, True)
    assert (short.preparation, long.preparation) == (5 + 171, 40)


@pytest.mark.parametrize("minutes", [29, 121, "soon"])
def test_other_lengths_are_refused(minutes):
    with pytest.raises(KitError, match="minutes"):
        make_kit(**LESSONS["nim"], minutes=minutes)


def test_stored_games_follow_the_minutes_unless_they_were_chosen(tmp_path):
    path = tmp_path / "kit.toml"
    for chosen, games in (({}, 30), ({"games": 8}, 8)):
        stored = kit_toml(make_kit(**LESSONS["nim"], minutes=30, **chosen))
        path.write_text(stored.replace("minutes = 30", "minutes = 90"), "utf-8")
        assert Kit(read_settings(path)).settings.games == games
    assert Kit(changed(read_settings(path), {"minutes": 120})).settings.games == 30


def test_pooling_is_exact():
    outlook = LessonOutlook(0, 0, gains=(0.25, 0.25, 0.5))
    assert outlook.chance_of_a_rise(1) == 0.5
    assert outlook.chance_of_a_rise(2) == 0.5 * 0.5 + 2 * 0.5 * 0.25


@pytest.mark.parametrize("name", ["nim", "pawns"])
def test_a_class_of_pairs_sees_learning_in_45_minutes(name):
    outlook = outlook_of(make_kit(**LESSONS[name], minutes=45))
    assert outlook.first_round < outlook.last_round
    assert outlook.chance_of_a_rise(1) < 0.9 < 0.95 < outlook.chance_of_a_rise(15)
