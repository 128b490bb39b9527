import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from menace_kit import KitError, make_kit, replay_log
from menace_kit.event.log import files
from menace_kit.games import Outcome

NOUGHTS, HEXAPAWN = make_kit(), make_kit(machine="hexapawn")
GAME = ((1,), (4,), (9,), (5,), (7,), (6,))


def read_log(path, kit):
    return replay_log(path, kit).entries


def one_row(moves):
    return f'game,moves,result\n1,"{moves}",L\n'


@pytest.mark.parametrize(
    "cell",
    [
        *("149576", "1 4 9 5 7 6", "1-4-9-5-7-6", "1, 4, 9, 5, 7, 6", "1–4–9–5–7–6", "14 95 76"),
        *("149,576", "149.576", "149\u202f576", "149576.0", "149,576.00", "'149576"),
        *("1.49576E+05", "1,49576E+05", "1.4957600E+05", '=""149576""', "1/4/9/5/7/6"),
        *("“1 4 9 5 7 6”", "‘149576"),
    ],
)
def test_every_spelling_is_the_same_game(log_file, cell):
    [game] = read_log(log_file(one_row(cell)), NOUGHTS)
    assert (game.moves, game.resigned, game.stated) == (GAME, False, Outcome.LOSS)


@pytest.mark.parametrize("cell", ["7-4 2-4 8-4 R", "742484R", "7→4, 2x4, 8 to 4, resigns"])
def test_a_piece_moves_from_one_square_to_another(log_file, cell):
    [game] = read_log(log_file(one_row(cell)), HEXAPAWN)
    assert (game.moves, game.resigned) == (((7, 4), (2, 4), (8, 4)), True)


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        *((date, "date") for date in ("01/04/2009", "5/1/09", "2009-01-05", "04-Jan", "39817")),
        *((rounded, "rounded") for rounded in ("1.50E+05", "1.49577E+08", "149577000")),
        ("1 4 4", r"move 3 \(4\) is illegal"),
        ("1 4 0", r"move 3 \(0\) is illegal"),
        ("1 4 9", "end before the game is over"),
        ("1 4 9 5 7 6 8", "over before move 7"),
        ("1 4 9 5 7 6 R", "over before the machine resigned"),
        ("X1 O4", "only the moves' numbers"),
        ("#VALUE!", "the spreadsheet's error #VALUE!"),
        ("1" * 500, "longer than any game"),
    ],
)
def test_unusable_moves_name_their_line_and_cause(log_file, cell, cause):
    with pytest.raises(KitError, match=f"line 2: .*{cause}"):
        read_log(log_file(one_row(cell)), NOUGHTS)


def test_half_a_move_is_refused(log_file):
    with pytest.raises(KitError, match="two squares"):
        read_log(log_file(one_row("7-4 2")), HEXAPAWN)


def test_the_last_empty_square_may_be_left_out(log_file):
    [game] = read_log(log_file(one_row("5 1 9 3 2 8 4 6")), NOUGHTS)
    assert game.moves[-1] == (7,)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("game;moves;result\r\n1;1,4,9,5,7,6;l\r\n", "utf-8-sig"),
        ("Game\tMoves\n1\t149576\n", "utf-16"),
        ("Fête de l’école\n\nGame,Moves\n1,1–4–9\xa05–7–6\n", "cp1252"),
        ("sep=;\ngame;moves\r1.0;149576\r", "ascii"),
        ("score,Result (W/D/L),MOVES,Game\n-1,lost,149576,1E+00\n,,,2\n,,,3\n", "ascii"),
        ('game,moves,result,score,notes\n1,149576,L,-1,"a\nb"\n,,,,\nTotal,1,,-1,\n', "ascii"),
        ("game,moves\ngame,moves\n,149576", "ascii"),
        ("game,moves\n31/12/2026,\n12-11-2026,\n1,149576\n2nd session,\n", "ascii"),
    ],
)
def test_files_as_people_save_them(log_file, text, encoding):
    games = read_log(log_file(text, encoding), NOUGHTS)
    assert [(game.number, game.moves) for game in games] == [(1, GAME)]


def test_a_sorted_spreadsheet_is_put_back_in_order(log_file):
    games = read_log(log_file("game,moves\n10,R\n2,149576\n"), NOUGHTS)
    assert [(game.number, game.line) for game in games] == [(2, 3), (10, 2)]


def test_the_result_column_may_be_headed_by_its_letters(log_file):
    [game] = read_log(log_file("Game #,Moves,W/D/L\n1,149576,W\n"), NOUGHTS)
    assert game.stated == Outcome.WIN


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no heading row"),
        ("1,149576\n", "no heading row"),
        (bytes(range(256)), "no heading row|not a CSV"),
        (b"PK\x03\x04\x14\x00", "workbook"),
        ("game,moves,moves\n", "two columns"),
        ("game,moves,result\n1,149576,L\n2,,L\n", "line 3: game 2 has a result but no moves"),
        ("game,what we did,result\n1,149576,L\n", "'what we did' seems to hold moves"),
        ("game,m1,m2,m3,m4,m5,m6\n1,1,,4,2,5,3\n", "a move is missing"),
        ("game,moves\n1,R\n1,R\n", "line 3: game 1 is also on line 2"),
        ("game,moves\none,R\n", "not a whole number"),
        *(
            (f"game,moves,result,notes\n{row}\n", "line 2: .* is not in the moves column")
            for row in ("1;149576", "1;5 2 R", "Game 1 52139 W", "52139", "1,,,5 2 1 3 9")
        ),
        ("game,moves\n1;1;4;9;5;7;6\n", "not in the moves column"),
        ("game,moves,result\n1,1,4,9,5,7,6,L\n", "spilled"),
        ("game,moves,result\n1,149576,X\n", "not 'won', 'draw' or 'lost'"),
        ('game,moves,notes\n1,R,"oops\n2,R,\n', "line 2: a quote is left open"),
        ('game,moves,notes\n,R,"oops\n,52139,\n', "line 2: a quote is left open"),
        ("game,moves,corrections\n1,R,box one\n", "the correction"),
    ],
)
def test_unusable_files_name_the_cause(log_file, content, cause):
    with pytest.raises(KitError, match=cause):
        read_log(log_file(content), NOUGHTS)


@pytest.mark.parametrize(
    "content",
    [
        b"x" * (files.LARGEST_FILE + 1),
        b"game,moves\n" + b"\n" * files.MOST_ROWS,
        b"game,moves\n" + b"," * files.MOST_COLUMNS + b"x",
        b"game,moves\n" + b"," * files.MOST_SEPARATORS,
    ],
    ids=["bytes", "rows", "columns", "cells"],
)
def test_size_limits(log_file, content):
    with pytest.raises(KitError, match="the limit is"):
        read_log(log_file(content), NOUGHTS)


CELL = st.text('0123456789 ,.-/"eE+R²٣\n', max_size=12)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(CELL, min_size=1, max_size=4))
def test_any_row_is_read_or_refused_without_a_traceback(cli, log_file, cells):
    assert cli("replay", log_file("game,moves,result\n" + ",".join(cells))).exit_code in (0, 2)
