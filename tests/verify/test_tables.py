"""Lookup tables that were made elsewhere."""

import random

import pytest

from menace_kit.games import SPECS
from menace_kit.games.symmetry import picture_under
from menace_kit.machine import build_machine
from menace_kit.verify import read_positions, verify

MENACE = build_machine("menace")
ROWS = [(position, *row) for position, row in sorted(MENACE.rows.items())]
OPENING = [row for row in ROWS if row[1] <= 13]


@pytest.fixture
def check(tmp_path):
    def report(
        rows, line="{},{},{}", head="position,box,transform", partial=False, encoding="utf-8"
    ):
        lines = [head, *(line(*row) if callable(line) else line.format(*row) for row in rows)]
        (tmp_path / "table.txt").write_text("\n".join(lines), encoding=encoding)
        return verify(tmp_path / "table.txt", partial)

    return report


def messages(report):
    return [fault.message for fault in report.faults]


def in_rows(position, joiner):
    return joiner.join((position[:3], position[3:6], position[6:]))


@pytest.mark.parametrize(
    ("line", "head"),
    [
        ("{}  Box: # {}, Transform #{}", "--- Moves 1 and 2 ---"),
        (
            lambda p, b, t: (
                f"{p.lower().replace('o', '0').replace('.', '_')} box {b} transform {t}"
            ),
            "",
        ),
        (lambda p, b, t: f"{p.replace('.', '-')} {b} {t}", "# typed from the book"),
        (lambda p, b, t: f"{in_rows(p, ' ').replace('...', '…')}   {b}   {t}", "Move 2"),
        (lambda p, b, t: f"{in_rows(p, '/')}: T{t}, Box {b}", ""),
        ("{2};{0};{1};", "Our table;;;\n;;;\nTransform;Position;Box;Note"),
        ('"{}"\t{}.0\t{}', "Board\tBox no.\tTransform"),
        ("| {} | {:03} | {} |", "| position | box | transform |\n|---|---|---|"),
        ("{},{},{}\n", ""),
        ("Transform #{2}, {0} Box: # {1}", ""),
    ],
)
def test_as_people_type_them(check, line, head):
    report = check(OPENING, line, head, partial=True)
    assert (messages(report), report.rows, report.boxes) == ([], 73, 13)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_as_spreadsheets_save_them(check, encoding):
    report = check(
        OPENING, head="Café table\nposition,box,transform", partial=True, encoding=encoding
    )
    assert (messages(report), report.rows) == ([], 73)


def test_any_box_numbering_and_any_pictures(check):
    chance, symmetries = random.Random(3), MENACE.game.symmetries
    names = dict(zip(range(1, 305), chance.sample(range(1000), 304), strict=True))
    pictures = {
        box.number: picture_under(box.picture, chance.choice(symmetries)) for box in MENACE.boxes
    }
    rows = [
        (
            p,
            names[box],
            chance.choice(
                [n for n, s in enumerate(symmetries, 1) if picture_under(p, s) == pictures[box]]
            ),
        )
        for p, box, _ in ROWS
    ]
    report = check(rows)
    assert (messages(report), report.boxes, report.rows, report.games) == ([], 304, 2201, 61514)


@pytest.mark.parametrize("name", [name for name in SPECS if SPECS[name].game.needs_lookup])
def test_the_machine_is_recognised(check, name):
    report = check([(position, *row) for position, row in build_machine(name).rows.items()])
    assert (messages(report), report.machine) == ([], name)


def test_rows_side_by_side(check):
    pairs = [(*left, *right) for left, right in zip(OPENING[1:37], OPENING[37:], strict=True)]
    report = check(pairs, "{}  Box: # {}, Transform #{}     {}  Box: # {}, Transform #{}", "", True)
    assert (messages(report), report.rows) == ([], 72)


def test_the_first_row_alone(check):
    report = check(OPENING[:1], partial=True)
    assert (report.ok, report.machine) == (True, "menace")


def test_missing_rows_need_partial(check):
    assert "Rows missing in all: 2,128." in messages(check(OPENING))[0]


def with_row(position, *changed):
    return [(p, *changed) if p == position else (p, *rest) for p, *rest in OPENING]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (with_row("....OX...", 7, 4), "found box 7, transform 4; expected box 7, transform 2 or 8"),
        (with_row("....OX...", 6, 2), "found box 6, transform 2; expected box 7"),
        (with_row("....OX...", 99, 2), "found box 99, transform 2; expected box 7"),
        (with_row("....OX...", 7, 9), "found transform 9; expected one from 1 to 8"),
        ([*OPENING, ("....OX...", 7, 1)], "is also on line"),
        ([*OPENING, ("....XX...", 7, 1)], "not a position that the machine can face"),
        ([*OPENING, ("...OX..", 7, 2)], "cannot be read"),
        ([*OPENING, ("....OY...", 7, 2)], "cannot be read"),
        (with_row("....OX...", 7, ""), "cannot be read"),
        (with_row(".........", "", 1), "cannot be read"),
        ([*OPENING, ("corner", 7, 2)], "cannot be read"),
    ],
)
def test_one_wrong_row_is_named(check, rows, expected):
    [message] = messages(check(rows, partial=True))
    assert expected in message
    assert message.startswith("table.txt (line ")


def test_two_positions_in_one_box(check):
    rows = [(position, 6 if box == 7 else box, transform) for position, box, transform in OPENING]
    assert "no box of its own" in messages(check(rows, partial=True))[0]


def test_a_huge_file_is_refused(cli, tmp_path):
    (tmp_path / "huge.csv").write_text("x" * 3_000_000)
    assert "The limit is 2 MB" in cli("verify", "huge.csv").stderr


@pytest.mark.parametrize(
    ("numbers", "changes"),
    [
        ((1, 4, 3, 2, 5, 6, 7, 8), "2 → 4, 4 → 2."),
        ((1, 5, 6, 7, 2, 8, 3, 4), "2 → 5, 3 → 7, 4 → 8, 5 → 2, 6 → 3, 7 → 4, 8 → 6."),
        (range(8), "0 → 1, 1 → 2, 2 → 3, 3 → 4, 4 → 5, 5 → 6, 6 → 7, 7 → 8."),
    ],
)
@pytest.mark.parametrize("rows", [ROWS, OPENING], ids=["whole", "part"])
def test_another_numbering_of_the_transforms_is_one_fault(check, rows, numbers, changes):
    [message] = messages(check([(p, box, numbers[t - 1]) for p, box, t in rows], partial=True))
    assert message.endswith(changes)


def test_a_slip_is_still_named_under_another_numbering(check):
    rows = [(p, 9 if p == "....OX..." else box, {2: 4, 4: 2}.get(t, t)) for p, box, t in ROWS]
    numbering, slip = messages(check(rows))
    assert numbering.endswith("2 → 4, 4 → 2.")
    assert 'row "....OX...": found box 9' in slip


@pytest.mark.parametrize("name", ["menace-second", "menace-centre"])
def test_a_table_in_which_x_starts(check, name):
    report = check([(p, *row) for p, row in build_machine(name, first="x").rows.items()])
    assert (messages(report), report.machine, report.proved) == ([], name, ["table", "x_first"])


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "utf-8", "utf-16"])
@pytest.mark.parametrize("rows", [ROWS, OPENING, OPENING[1:2]], ids=["whole", "part", "one"])
def test_an_ellipsis_from_a_word_processor(check, rows, encoding):
    def line(position, box, transform):
        return f"{position.replace('...', '…')}  Box: # {box}, Transform #{transform}"

    report = check(rows, line, "", partial=True, encoding=encoding)
    assert (messages(report), report.rows) == ([], len(rows))


@pytest.mark.parametrize(
    ("text", "box", "squares"),
    [
        ("My boxes\n.x..o....", None, None),
        ("7 .X..O....", "7", None),
        ("7. .X. .O. ...", "7", None),
        ("Box 0: -x--0----", "0", None),
        (".X..O....,7", "7", None),
        (".X..O....,7,1", "7", None),
        ("7 .X..O.... 1", "7", (1,)),
        ("7 .X..O.... 1 4 7 8", "7", (1, 4, 7, 8)),
        ("Box 7 .X..O.... squares 1, 4", "7", (1, 4)),
        ("No.;Board;Beads\n007;.X..O....;1 4", "7", (1, 4)),
        ("box,position,squares\n7,.X..O....,1,4", "7", (1, 4)),
        ('squares,position\n"1,4",.X..O....', None, (1, 4)),
        ("box,position,squares\n7,.X..O....,", "7", None),
    ],
)
def test_a_list_of_positions(tmp_path, text, box, squares):
    (tmp_path / "boxes.txt").write_text(text)
    [row] = read_positions(tmp_path / "boxes.txt")
    assert (row.line, row.board) == (text.count("\n") + 1, ".X..O....")
    assert (row.box, row.squares) == (box, squares)


def test_a_list_with_squares_is_not_taken_for_a_numbered_lookup(tmp_path):
    (tmp_path / "boxes.txt").write_text("1 ......... 1 2 5\n7 .X..O.... 1 4")
    assert read_positions(tmp_path / "boxes.txt")[1] == (2, ".X..O....", "7", None, (1, 4))
    (tmp_path / "boxes.txt").write_text("1 ......... 1 1\n2 ....OX... 7 2")
    assert read_positions(tmp_path / "boxes.txt")[1] == (2, "....OX...", "7", 2, None)


@pytest.mark.parametrize("text", [".X..O...Y", ".X..O.... 7 1 4"])
def test_a_position_that_is_mistyped_or_unclear_is_named(tmp_path, text):
    (tmp_path / "boxes.txt").write_text(f".........\n{text}")
    assert read_positions(tmp_path / "boxes.txt")[1].message.startswith("boxes.txt (line 2): ")
