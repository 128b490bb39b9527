"""Score sheets as people keep them give the same result as a clean log."""

import csv
import json
import re
import sys
from datetime import date
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from babel.dates import format_date

from menace_kit import KitError, make_kit, replay_log
from menace_kit.event.log import workbook
from menace_kit.event.log.reading import Reading
from menace_kit.event.log.writing import write_log
from menace_kit.event.records import BoxSet, Origin, Recount
from menace_kit.games import Outcome
from menace_kit.jobs.take_in import GivenRecord
from tests.support.logs import log_text, simulated
from tests.support.spreadsheets import as_csv, as_ods, as_xlsx, saved

NOUGHTS, HEXAPAWN = make_kit(), make_kit(machine="hexapawn")
ROWS, LEARNER = simulated(NOUGHTS, 30)
GAMES = [[number, *row.split(",")] for number, row in enumerate(ROWS, 1)]
HEAD = ["Game", "Moves", "Result"]


def each_move(titles):
    rows = ([*[n, *map(int, moves.split()), *([""] * 9)][:10], end] for n, moves, end in GAMES)
    return [["game", *titles, "result"], *rows]


def side_by_side(games, gap=()):
    half = len(games) // 2
    return [
        [*HEAD, *gap, *HEAD],
        *([*a, *gap, *b] for a, b in zip(games[:half], games[half:], strict=True)),
    ]


UNNUMBERED = [["", *game[1:]] for game in GAMES]
SHEETS = {
    "plain": [HEAD, *GAMES],
    "numbers": [HEAD, *([n, int(moves.replace(" ", "")), end] for n, moves, end in GAMES)],
    "titled": [
        ["Score sheet"],
        ["Group 2"],
        ["Results"],
        ["Write the moves, then the result."],
        [],
        HEAD,
        *GAMES,
    ],
    "side by side": side_by_side(GAMES),
    "half used": side_by_side(GAMES + [[n, "", ""] for n in range(31, 61)]),
    "spaced": side_by_side(GAMES, [""]),
    "two pages, unnumbered": side_by_side(UNNUMBERED[:20]) + side_by_side(UNNUMBERED[20:]),
    "first release": [
        [*map(str.lower, HEAD), "score"] * 2,
        *([*row[:3], -1, *row[3:], 2] for row in side_by_side(GAMES)[1:]),
    ],
    "m1": each_move(f"m{n}" for n in range(1, 10)),
    "Move 1": each_move(f"Move {n}" for n in range(1, 10)),
    "1": each_move(range(1, 10)),
    "O1": each_move(f"{'OX'[n % 2]}{n // 2 + 1}" for n in range(9)),
    "sides": each_move((["Machine", "Visitor"] * 5)[:9]),
    "merged": each_move(["Moves", *[""] * 8]),
    "grouped by side": [
        [row[n] for n in (0, 1, 3, 5, 7, 9, 2, 4, 6, 8, 10)]
        for row in each_move(f"{'OX'[n % 2]}{n // 2 + 1}" for n in range(9))
    ],
    "near misses": [["Gmae", "Move", "Resutls"], *GAMES[::-1]],
    "5.0": [
        [f"{c}.0" if isinstance(c, int) else c for c in row]
        for row in each_move(f"m{n}" for n in range(1, 10))
    ],
    "heading sorted to the foot": [*GAMES, HEAD],
    "sorted by result": [*sorted([["Game", "Moves", "Result"], *GAMES], key=lambda row: row[2])],
    "heading far down": [*[["Notes"]] * 60, HEAD, *GAMES],
    "right table lower": [
        HEAD,
        *([*a, "", *b] for a, b in zip(GAMES[:20], [[]] * 9 + [HEAD] + GAMES[20:], strict=True)),
    ],
    "second page in another order": [HEAD, *GAMES[:9], HEAD[::-1], *(g[::-1] for g in GAMES[9:])],
    "second page further right": [HEAD, *GAMES[:9], *(["", *row] for row in [HEAD, *GAMES[9:]])],
    "example in the title": [["Write the moves like this: 1 4 9 5 7 6"], HEAD, *GAMES],
    "no numbers": [HEAD[1:], *(game[1:] for game in GAMES)],
}


@pytest.mark.parametrize("save", [as_csv, as_xlsx, as_ods])
@pytest.mark.parametrize("shape", SHEETS)
def test_every_shape_in_every_format(log_file, shape, save):
    replay = replay_log(log_file(save(SHEETS[shape])), NOUGHTS)
    assert replay.beads == list(LEARNER.beads)
    assert [(game.number, game.stated.name[0]) for game in replay.entries] == [
        (n, end) for n, _, end in GAMES
    ]
    assert replay.origin.ignored_columns == ()


def test_imitate_reads_them_alike(cli, log_file):
    clean = cli("imitate", log_file(as_csv(SHEETS["plain"])), "--json").stdout
    assert json.loads(clean)["games"] == 30
    assert cli("imitate", log_file(as_xlsx(SHEETS["m1"])), "--json").stdout == clean


@pytest.mark.parametrize("heading", ["correction", "Corections", "Corrections made"])
def test_a_near_miss_for_corrections_is_read(replayed, heading):
    report = replayed(["5 2 1 3 9,box 1 holds 9 9 0 0 9 0 0 0 0"], heading=f"game,moves,{heading}")
    assert report["changed"]["1"] == {"white": 9, "lilac": 9, "gold": 9}
    assert report["miscounts"][0]["expected"] == {"white": 4, "lilac": 4, "gold": 7}


def test_any_other_column_is_named(cli, log_file):
    result = cli("replay", log_file("name,game,moves,fixes,kit\nAda,1,5 2 1 3 9,,the big one\n"))
    assert "not read: 'name', 'fixes', 'kit'" in result.stderr


@pytest.mark.parametrize(
    "cell",
    [
        "b1-b2 a3-b2 c1-b2 c3-b2 a1-b2",
        "1. B1–B2 A3xB2 2. c1xb2 c3:b2 3. a1xb2#",
        "b1b2,a3b2,c1b2,c3b2,a1b2",
        "b2 axb2 cxb2 cxb2 axb2",
        "85 15 95 35 75",
    ],
)
def test_chess_notation(log_file, cell):
    replay = replay_log(log_file(as_csv([HEAD, [1, cell]])), HEXAPAWN)
    assert replay.entries[0].moves == ((8, 5), (1, 5), (9, 5), (3, 5), (7, 5))
    assert replay.outcomes == [Outcome.LOSS]


def test_chess_notation_on_the_larger_board_and_its_errors(log_file):
    kit = make_kit(machine="minicheckers")
    [game] = replay_log(log_file(log_text(["a1-b2 stop"])), kit).entries
    assert (game.moves, game.resigned) == (((7, 5),), True)
    with pytest.raises(KitError, match=r"move 2 \(b3-b2\) is illegal. It could have been a3-a2, "):
        replay_log(log_file(log_text(["b1-b2 b3-b2"])), HEXAPAWN)


def from_zero(text):
    return re.sub(r"\d", lambda digit: str(int(digit[0]) - 1), text)


@pytest.mark.parametrize("kit", [NOUGHTS, HEXAPAWN], ids=["noughts", "hexapawn"])
def test_squares_from_0_are_named_and_never_read_by_halves(cli, log_file, kit):
    rows, learner = simulated(kit, 40)
    log = log_file(log_text(map(from_zero, rows)))
    result = cli("replay", log, "--machine", kit.settings.machine, "--skip-bad-rows")
    assert result.exit_code == 2
    assert "numbered from 0" in result.stderr
    assert "--from-zero" in result.stderr
    assert replay_log(log, kit, from_zero=True).beads == list(learner.beads)


def test_a_first_0_that_a_spreadsheet_may_have_dropped_is_not_guessed(log_file):
    # Both 4 1 3 8 5, a win, and 0 4 1 3 8 5, a loss, are games.
    with pytest.raises(KitError, match="dropped a 0"):
        replay_log(log_file(log_text(["41385,"])), from_zero=True)
    assert replay_log(log_file(log_text(["41385,W"])), from_zero=True).outcomes == [1]
    assert replay_log(log_file(log_text(["041385,", "41385,"])), from_zero=True).outcomes == [-1, 1]


def test_results_alone_give_the_curve_and_the_report(cli, replayed):
    replayed(["5 2 1 3 9"], "-o", "day")
    report = replayed(["L", "lost", "d", "W"], "-o", "day", heading="game,result")
    assert (report["score"], report["beads"], report["changed"]) == ([-1, -2, -2, -1], None, None)
    assert [path.name for path in Path("day").iterdir()] == ["day-report.pdf"]
    assert replayed([",L", ",L", ",D", ",W"]) == report
    assert "there is no audit" in cli("replay", "games.csv").stderr
    for words in (["replay", "--save", "beads.toml"], ["imitate"]):
        assert "results but no moves" in cli(*words, "games.csv").stderr
    with pytest.raises(KitError, match="results but no moves"):
        take_in_log("games.csv", Path("games.csv").read_bytes(), NOUGHTS)


def take_in_log(name, content, kit):
    return GivenRecord(name, content, kit, Reading()).read()


def test_every_bad_row_is_named_and_can_be_left_out(cli, log_file, replayed):
    rows = simulated(NOUGHTS, 150)[0]
    bad = {9: "1 1,L", 40: "5 R,L", 77: "5 2 1 3 9,maybe", 149: ",W"}
    typed = [bad.get(number, row) for number, row in enumerate(rows, 1)]
    result = cli("replay", log_file(log_text(typed)))
    assert result.exit_code == 2
    assert re.findall(r"line (\d+)", result.stderr) == ["10", "41", "78", "150"]
    assert "--skip-bad-rows" in result.stderr
    assert "assumed" in result.stderr
    report = replayed(typed, "--skip-bad-rows")
    assert [left["game"] for left in report["left_out"]] == list(bad)
    assert (
        report["changed"] == replayed([row for row in typed if row not in bad.values()])["changed"]
    )


def test_a_log_with_nothing_but_bad_rows_is_refused_quickly(log_file):
    with pytest.raises(KitError, match="illegal"):
        replay_log(log_file(log_text(["1 1"])), skip_bad_rows=True)
    with pytest.raises(KitError, match="More than 500 rows"):
        replay_log(log_file(log_text(["1 1"] * 600)))


def test_one_of_several_tabs_must_be_chosen(cli, log_file):
    log = log_file(as_xlsx([["Notes"]], [HEAD, *GAMES[:3]], [HEAD, *GAMES[:5]], [HEAD, [1]]))
    assert "'Day 2', 'Day 3'. Only" in (told := cli("replay", log).stderr)
    assert "--tab" in told
    assert replay_log(log, tab="day 3").games == 5
    assert "no such tab" in cli("replay", log, "--tab", "x").stderr
    assert replay_log(log_file(as_xlsx([HEAD, [1]], [HEAD, *GAMES]))).games == 30


def zipped(name, content):
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def far_corner():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ALL90000"] = "game", "oops"
    return saved(book)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: as_xlsx([HEAD, [1, date(2026, 7, 4)]]), "line 2: .*into the date"),
        (lambda: as_xlsx(SHEETS["plain"])[:-200], "cannot be read"),
        (lambda: zipped("Index/Document.iwa", ""), "cannot be read"),
        (lambda: zipped("content.xml", "<a"), "cannot be read"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "no password"),
        (lambda: zipped("content.xml", bytes(workbook.LARGEST_UNPACKED + 1)), "50 MB"),
        (lambda: as_xlsx([HEAD, [*[None] * 2000, "x"]]), "1,000 columns"),
        (lambda: zipped("xl/worksheets/a.xml", f"<row>{'<c/>' * 20_000}</row>"), "far from"),
        (far_corner, "far from the table"),
        (lambda: as_ods([["x"]], repeated=9000), "far from the table"),
    ],
)
def test_unusable_workbooks(log_file, make, cause):
    with pytest.raises(KitError, match=cause):
        replay_log(log_file(make()))


def test_without_the_library_a_workbook_gets_advice(log_file, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    with pytest.raises(KitError, match="Save it as CSV"):
        replay_log(log_file(as_xlsx(SHEETS["plain"])))


def exported(title):
    settings = {"machine": "hexapawn", "title": title, "beads": [3, 2, 1]}
    kit = make_kit(**settings)
    replay = take_in_log("typed.csv", log_text(simulated(kit, 12)[0]).encode(), kit)
    replay.apply(Recount(1, (1, 3, 0, 0)))
    replay.origin = Origin(day=date(2026, 5, 17), box_set=BoxSet("KDQF-BMXD", title))
    return replay, write_log(replay)


def cells(content, delimiter=","):
    return list(csv.reader(StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_an_export_has_a_byte_order_mark_where_excel_needs_one():
    assert exported("Class 6")[1].startswith(b"game,moves,result,corrections,kit,")
    assert exported("Żółty")[1].startswith(b"\xef\xbb\xbfgame,")
    assert "Żółty".encode() in exported("Żółty")[1]


@pytest.mark.parametrize(
    "again",
    [
        lambda content: content,
        lambda content: content.replace(b": ", ":\xa0".encode()),
        lambda content: as_csv(cells(content), ";"),
        lambda content: as_csv(cells(content, ";"), ";"),  # each line had gone into one cell
        lambda content: as_xlsx(cells(content)),
        lambda content: as_xlsx(cells(content, ";")),
        lambda content: as_csv([cells(content)[0], *cells(content)[:0:-1]], "\t"),
    ],
)
def test_an_export_survives_being_saved_again(log_file, again):
    first, content = exported('Żółty; 5, "B"')
    replay = replay_log(log_file(again(content)))
    assert (replay.kit, replay.beads) == (first.kit, first.beads)
    assert replay.origin[:4] == first.origin[:4]


@pytest.mark.parametrize("read_with", [",", ";"])
def test_an_export_of_format_1_survives_semicolons(log_file, read_with):
    old = Path(__file__).with_name("log_format_1.csv")
    again = log_file(as_csv(cells(old.read_bytes(), read_with), ";"))
    assert replay_log(again).beads == replay_log(old).beads


def test_a_note_with_no_heading_is_not_taken_for_a_move(log_file):
    assert replay_log(log_file("game,moves,\n1,52139,good\n2,5 2 R,7\n")).outcomes == [1, -1]


@pytest.mark.parametrize("machine", ["hexapawn", "hexapawn-first", "minicheckers"])
@pytest.mark.parametrize("language", [None, "en", "de", "es", "fr", "pl"])
def test_moves_in_cells_of_their_own_that_became_dates(machine, language):
    def dated(move):
        if not re.fullmatch(r"\d-\d", move):
            return move
        day, month = map(int, move.split("-")[:: -1 if language in (None, "en") else 1])
        taken = date(2026, month, day)
        return format_date(taken, "dd-MMM", language) if language else taken

    kit = make_kit(machine=machine)
    rows, learner = simulated(kit, 20)
    sheet = [["game", "moves", *[""] * 29, "result"]]
    for number, row in enumerate(rows, 1):
        moves, result = row.split(",")
        sheet.append([number, *[*map(dated, moves.split()), *[""] * 30][:30], result])
    name, content = ("a.csv", as_csv(sheet)) if language else ("a.xlsx", as_xlsx(sheet))
    assert list(take_in_log(name, content, kit).beads) == list(learner.beads)
