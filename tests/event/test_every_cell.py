"""Every cell that holds a game is read or named, and a remark is left alone."""

from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.utils import get_column_letter

from menace_kit import KitError, make_kit
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.reading import Reading, read_log
from menace_kit.event.records import Abandoned, LoggedGame, Missing
from menace_kit.games import Outcome
from tests.support.logs import log_text, simulated
from tests.support.spreadsheets import as_csv, as_xlsx, saved

NOUGHTS, HEXAPAWN = make_kit(), make_kit(machine="hexapawn")
HEAD = ["Game", "Moves", "Result"]
WON = [1, "5 2 1 3 9", "won"]


def read(content, kit=NOUGHTS, **reading):
    content = content.encode() if isinstance(content, str) else content
    return read_log(LogFile("log", content), kit, Reading(**reading))


def left_out(content, kit=NOUGHTS):
    replay = read(content, kit, skip_bad_rows=True)
    return [problem for _, problem in replay.origin.left_out]


PLACES = st.tuples(st.integers(0, 1), st.integers(0, 7), st.integers(0, 6))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from([NOUGHTS, HEXAPAWN]), st.sets(PLACES, max_size=4), st.sampled_from(" -,"))
def test_a_game_in_any_cell_of_any_tab_is_read_or_named(kit, places, separator):
    games = [row.split(",")[0] for row in simulated(kit, 7)[0]]
    tabs = [[[None] * 7 for _ in range(8)] for _ in range(2)]
    tabs[0][2][1:4] = HEAD
    for number in (1, 2, 3):
        tabs[0][2 + number][1:3] = number, games.pop()
    tabs[0][3][3] = "-"  # no game goes there, so one row is always sound
    empty = [(tab, row, column) for tab, row, column in places if not tabs[tab][row][column]]
    for tab, row, column in empty:
        tabs[tab][row][column] = games.pop().replace(" ", separator)
    with suppress(KitError):
        assert read(as_xlsx(*tabs), kit).games == 3 + len(empty)
        return
    replay = read(as_xlsx(*tabs), kit, skip_bad_rows=True)
    problems = [problem for _, problem in replay.origin.left_out]
    named = {(problem.values.get("tab"), problem.values.get("cell")) for problem in problems}
    own_rows = {each.line for each in problems if "tab" not in each.values}
    own_rows |= {game.line for game in replay.entries if getattr(game, "number", 0) > 3}
    for tab, row, column in empty:
        address = f"'Day {tab + 1}'", f"{get_column_letter(column + 1)}{row + 1}"
        assert address in named or (tab == 0 and column in (1, 2, 3) and row + 1 in own_rows)


@pytest.mark.parametrize(
    ("kit", "sound", "stray"),
    [
        *((NOUGHTS, "52139", cell) for cell in ("1 4 9 9 7 6", "149976", "149,576", "5 2 stop")),
        *((NOUGHTS, "52139", cell) for cell in ("Ada: 1 4 9 5 7 6", "2;5 2 R", "Game 2 52139 W")),
        *((HEXAPAWN, "7-4 2-5 9-6", c) for c in ("7-4 2-5 9-6", "74 25 99", "b2 axb2 cxb2 R")),
    ],
)
def test_a_game_beside_a_table_is_named_by_its_cell(kit, sound, stray):
    content = as_csv([HEAD, [1, sound, "", "", 2, stray]])
    with pytest.raises(KitError, match=r"line 2: .*in cell F2, .*put it in brackets"):
        read(content, kit)
    assert [problem.values["cell"] for problem in left_out(content, kit)] == ["F2"]
    assert read(as_csv([HEAD, [1, sound, "", "", f"({stray})"]]), kit).games == 1


def test_a_tab_with_no_heading_is_named_unless_it_is_hidden_or_another_is_chosen():
    tabs = [HEAD, WON], [[2, "1 4 9 5 7 6"], [3, 5, 2, 1, 3, 9, "won"]]
    named = [(p.values["tab"], p.values["cell"]) for p in left_out(as_xlsx(*tabs))]
    assert named == [("'Day 2'", "B1"), ("'Day 2'", "B2")]
    assert read(as_xlsx(*tabs), tab="Day 1").games == 1
    book = openpyxl.Workbook()
    for row in tabs[0]:
        book.active.append(row)
    hidden = book.create_sheet()
    hidden["A1"], hidden.sheet_state = "1 4 9 5 7 6", "hidden"
    assert read(saved(book)).games == 1


NO_GAMES = ["17/05/2026", "15/3/27", "2026-05-17 14:35:26", "14:35", "1.33333", "3-2-1", "Room 12"]
PHONES = ["07700 912345", "+44 20 7946 0958", "612 345 678", "06 12 34 56 78", "555-1234"]


@pytest.mark.parametrize(
    "note", [*NO_GAMES, *PHONES, "612345678", "nearly 5 2 1 3 7 again", "52139", "moves", "no"]
)
def test_a_note_on_a_game_does_no_harm(note):
    assert read(as_csv([[*HEAD, "Notes"], [*WON, note], [2, "149576"]])).games == 2


@pytest.mark.parametrize("note", [*NO_GAMES, *PHONES])
def test_a_date_or_a_telephone_number_does_no_harm_anywhere(note):
    rows = [[note], HEAD, [*WON, note], ["", "", "", note]]
    assert read(as_xlsx(rows, [[note]])).games == 1


def test_cells_that_a_formula_joined_are_not_a_second_game():
    assert read(as_csv([HEAD, [*WON, 5, 2, 1, 3, 9]])).games == 1


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
@pytest.mark.parametrize("error", ["#NAME?", "#N/A", "#DIV/0!", "#¡VALOR!", "#NV", "Err:502"])
def test_an_error_cell_is_a_bad_row(save, error):
    content = save([HEAD, WON, [2, error], [3, "52139", error], [error, "52139"]])
    found = [(problem.line, problem.key, problem.values["cell"]) for problem in left_out(content)]
    assert found == [(line, "log.error_cell", error) for line in (3, 4, 5)]


@pytest.mark.parametrize(
    ("heading", "winners"),
    [
        ("Game,Winner", ["Machine", "Human", "none"]),
        ("Game,Who won?", ["MENACE won", "the visitor wins", "Draw"]),
        ("Game,Winner", ["O", "x", "nobody"]),
        ("Game,Result", ["Computer", "Player", "tie"]),
        ("Spiel,Sieger", ["Maschine", "Mensch", "Remis"]),
        ("Partida,Ganador", ["Máquina", "Visitante", "nadie"]),
        ("Partie,Gagnant", ["Machine", "Élève", "nul"]),
        ("Partia,Zwycięzca", ["Maszyna", "Człowiek", "remis"]),
    ],
)
def test_a_column_that_names_the_winner_is_a_result(heading, winners):
    assert read(log_text(winners, heading)).outcomes == [Outcome.WIN, Outcome.LOSS, Outcome.DRAW]


def test_a_side_wins_for_whoever_plays_it():
    log = log_text(["White", "Black"], "Game,Winner")
    assert read(log, HEXAPAWN).outcomes == [Outcome.LOSS, Outcome.WIN]
    assert read(log, make_kit(machine="hexapawn-first")).outcomes == [Outcome.WIN, Outcome.LOSS]


def test_a_winners_own_name_is_not_guessed_at():
    with pytest.raises(KitError, match="line 2: the winner 'Ada' is not"):
        read(log_text(["Ada"], "Game,Winner"))
    replay = read(log_text(["149576,Ada", "149576,machine"], "Game,Moves,Winner"))
    assert [(found.game, found.key) for found in replay.discrepancies] == [(2, "win_but_loss")]


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        *((row, Abandoned) for row in ("abandoned,", ",Abandoned", "5 2 1,left", "5 2 1 DNF,")),
        *((row, Abandoned) for row in ("5 2 (not finished),", "5 abgebrochen,", ",przerwana")),
        *((row, Missing) for row in ("missing,", "Lost sheet,won", "5 2 not recorded,", ",fehlt")),
        ("5 2 abandonnée,", LoggedGame),  # in French, that is the machine resigning
    ],
)
def test_a_game_can_be_written_down_as_abandoned_or_missing(row, kind):
    replay = read(log_text(["52139,won", row, "52139,won"]))
    entry = replay.entries[1]
    assert (type(entry), entry.number, entry.line) == (kind, 2, 3)
    assert not replay.origin.left_out
    if kind is Abandoned:
        assert not replay.gaps
        assert replay.beads == read(log_text(["52139,won"] * 2)).beads


@pytest.mark.parametrize(
    ("row", "cause"), [("abandoned,won", "also has a result"), ("lost,", "only the moves")]
)
def test_a_row_that_might_be_a_finished_game_is_never_passed_over(row, cause):
    with pytest.raises(KitError, match=cause):
        read(log_text([row]))
