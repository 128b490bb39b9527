"""A column of groups gives one machine for each."""

import pytest

from menace_kit import KitError, make_kit
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.reading import Reading, groups_in, read_log
from tests.support.logs import simulated
from tests.support.spreadsheets import as_csv

KIT = make_kit(machine="hexapawn")
MOVES = [row.split(",")[0] for row in simulated(KIT, 8)[0]]
GAMES = {"Red": MOVES[:4], "Blue Team": MOVES[4:]}
HEAD = ["Group", "Game", "Moves"]
RED, BLUE = ([[name, n, moves] for n, moves in enumerate(GAMES[name], 1)] for name in GAMES)
BY_TURNS = [row for pair in zip(RED, BLUE, strict=True) for row in pair]


def read(rows, group=None, **reading):
    return read_log(LogFile("log", as_csv(rows)), KIT, Reading(group=group, **reading))


def groups(rows):
    return groups_in(LogFile("log", as_csv(rows)), KIT, Reading())


def numbered_through(rows):
    return [[name, number, moves] for number, (name, _, moves) in enumerate(rows, 1)]


def merged(rows):
    return [rows[0], *(["", *row[1:]] for row in rows[1:])]


SHEETS = {
    "numbers restart": [HEAD, *RED, *BLUE],
    "by turns": [HEAD, *BY_TURNS],
    "numbers run through": [HEAD, *numbered_through(RED + BLUE)],
    "by turns, numbers run through": [HEAD, *numbered_through(BY_TURNS)],
    "no numbers": [row[::2] for row in [HEAD, *BY_TURNS]],
    "merged cells": [HEAD, *merged(RED), *merged(BLUE)],
    "a line for the name": [
        HEAD,
        ["Red"],
        *merged([[], *RED]),
        ["Blue Team"],
        *merged([[], *BLUE]),
    ],
    "a page each": [HEAD, *RED, HEAD, *BLUE],
    "side by side": [HEAD * 2, *(a + b for a, b in zip(merged(RED), merged(BLUE), strict=True))],
    "loosely typed": [HEAD, *RED, *BLUE[:3], ["BLUE  team", *BLUE[3][1:]], ["Total", "", 8]],
    **{
        title: [[title, *HEAD[1:]], *RED, *BLUE]
        for title in ("Team name", "Machine", "Gruppe", "Equipo", "Équipe", "Zespół")
    },
}


@pytest.mark.parametrize("shape", SHEETS)
def test_each_group_has_its_own_games(shape):
    assert groups(SHEETS[shape]) == list(GAMES)
    for name, moves in GAMES.items():
        alone = read([["Moves"], *([each] for each in moves)])
        replay = read(SHEETS[shape], name.lower().replace(" ", ""))
        assert (replay.entries, replay.beads) == (alone.entries, alone.beads)
        assert replay.origin.ignored_columns == ()
    with pytest.raises(KitError, match=r"several groups.*'Red', 'Blue Team'"):
        read(SHEETS[shape])


@pytest.mark.parametrize(
    "rows",
    [
        [["Group 1"], ["Moves"], [MOVES[0]], [MOVES[1]], ["Group B"], [MOVES[2]]],
        [["Group 1"], HEAD[1:], *(row[1:] for row in RED[:2]), ["Group B"], HEAD[1:], RED[2][1:]],
        [["Group 1", "", "Group B"], HEAD[1:] * 2, [*RED[0][1:], 1, MOVES[2]], RED[1][1:]],
        [HEAD, ["Group 1"], ["", 1, MOVES[0]], ["", 2, MOVES[1]], ["Group B"], ["", 1, MOVES[2]]],
    ],
)
def test_captions_over_the_games_name_groups_too(rows):
    assert groups(rows) == ["Group 1", "Group B"]
    assert [read(rows, name).games for name in groups(rows)] == [2, 1]


def test_a_lone_caption_is_a_title():
    assert groups([["Class 5"], ["Group 2"], ["Moves"], [MOVES[0]]]) == []


def test_one_group_need_not_be_chosen():
    assert (groups([HEAD, *RED]), read([HEAD, *RED]).games) == (["Red"], 4)


@pytest.mark.parametrize("title", ["Player", "Visitor", "Name", "Team leader", "Spieler"])
def test_a_column_of_people_is_not_groups(title):
    rows = [[title, "Moves"], *(row[::2] for row in BY_TURNS)]
    assert (groups(rows), read(rows).games) == ([], 8)


def test_a_group_that_is_not_there_is_refused():
    with pytest.raises(KitError, match=r"called 'Green'. Its groups are 'Red', 'Blue Team'"):
        read([HEAD, *BY_TURNS], "Green")
    with pytest.raises(KitError, match="names no groups"):
        read([row[1:] for row in [HEAD, *RED]], "Red")


def test_two_columns_name_a_group_together():
    rows = [
        ["Class", "Table", "Moves"],
        ["5A", 1, MOVES[0]],
        ["", 2, MOVES[1]],
        ["5B", 1, MOVES[2]],
    ]
    assert groups(rows) == ["5A / 1", "5A / 2", "5B / 1"]


def test_a_number_that_no_group_has_is_still_a_gap():
    rows = numbered_through(BY_TURNS)
    del rows[2]
    assert read([HEAD, *rows], "Red").gaps == [range(2, 3)]


def test_a_later_sheet_keeps_each_groups_own_numbers():
    rows = [HEAD, ["Red", 21, MOVES[0]], ["Red", 22, MOVES[1]], ["Blue", 31, MOVES[2]]]
    assert [game.number for game in read(rows, "Blue").entries] == [31]


@pytest.mark.parametrize("place", [0, 3])
@pytest.mark.parametrize("group", GAMES)
def test_a_game_whose_group_was_forgotten_is_a_bad_row_for_every_group(group, place):
    rows = [list(row) for row in BY_TURNS]
    rows[place][0] = ""
    [(game, problem)] = read([HEAD, *rows], group, skip_bad_rows=True).origin.left_out
    assert (game, problem.key, problem.line) == (None, "log.whose_game", place + 2)


def test_a_name_is_found_though_its_accents_were_guessed_wrongly():
    text = f"Grupa;Ruchy\nŻółci;{MOVES[0]}\nBiali;{MOVES[1]}\n"
    file = LogFile("log", text.encode("mac_latin2"))
    assert read_log(file, KIT, Reading(group="Żółci")).games == 1
