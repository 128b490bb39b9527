"""Finished files are damaged in many ways, and each is caught and named."""

import json
import random
import re

import pikepdf
import pytest

from menace_kit.games import SPECS
from menace_kit.jobs.build import build_kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.sheets.lookup import arrow_pictures
from menace_kit.sheets.parts.positions import position_with_beads
from menace_kit.verify import verify
from tests.support.pdfs import around, damaged, page_of, retyped, shown

SMALL = {"machine": "menace-centre", "paper": "a4", "games": 20}
ROW = "... .OX ..."  # box 1, transform 2 in the 85-box machine


def said(report):
    assert not report.ok
    return "\n".join(fault.message for fault in report.faults)


@pytest.fixture
def damage(built, tmp_path):
    """Change one page of a kit.pdf. Returns what verify says, which must name that page."""

    def check(sheet, change, number=1, settings=SMALL):
        kit = built(**settings) / "kit.pdf"
        index = page_of(kit, sheet, number)
        report = verify(damaged(kit, tmp_path / "kit.pdf", index, change))
        assert f"kit.pdf page {index + 1}" in said(report)
        return said(report)

    return check


def swapped(first, second):
    return lambda text: text.replace(first, "\0").replace(second, first).replace("\0", second)


def test_a_changed_digit_is_named_with_a_game(cli, built, tmp_path):
    kit = built() / "kit.pdf"
    index = page_of(kit, "lookup")
    result = cli(
        "verify", damaged(kit, tmp_path / "k.pdf", index, retyped("2", "4", after=ROW)), "--json"
    )
    assert result.exit_code == 1
    [fault] = json.loads(result.stdout)["faults"]
    assert fault["page"] == index + 1
    assert fault["message"].endswith(
        'row "... .OX ...": found box 7, transform 4; expected box 7, transform 2 or 8. '
        "The bead red (Re) plays 6, which is not legal. That happens after the moves 5 6."
    )


def test_a_row_that_no_bead_can_lead_to_is_checked_too(damage):
    assert 'row "... ... .XO": found box 9' in damage(
        "lookup", retyped("8", "9", after="... ... .XO"), settings={}
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_changed_number_on_a_page(damage, seed):
    chance = random.Random(seed)

    def change(operators):
        # Transforms are left to other tests, since a symmetric position may have two.
        match = chance.choice(list(re.finditer(r"\((\d\d)\) Tj", operators)))
        return f"{operators[: match.start(1)]}{int(match[1]) + 1}{operators[match.end(1) :]}"

    damage(["lookup", "filling", "labels"][seed % 3], change)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "q 1 1 1 rg 1 0 0 1 {x} {y} cm -1 -2 80 12 re f Q"),
        ("", "q 0 0 0 rg 1 0 0 1 {x} {y} cm -1 -2 80 12 re f Q"),
        ("", "q 1 1 1 rg 1 0 0 1 {x} {y} cm 0 4 80 6 re f Q"),
        ("q 1 1 1 rg", "Q"),
        ("q .9 .9 .9 rg", "Q"),
        ("q 3 Tr", "Q"),
        ("q 0 0 1 1 re W n", "Q"),
        ("q {x} {y} 38 20 re W n", "Q"),
        ("", "BT {x} {y} Td {font} (OOO XXO XXX) Tj ET"),
        ("q 1 0 0 1 900 0 cm", "Q"),
    ],
    ids=["covered", "blacked", "half-covered", "white", "faint", "invisible", "clipped",
         "half-clipped", "overprinted", "off-the-page"],
)  # fmt: skip
def test_a_row_that_cannot_be_seen_is_not_printed(damage, before, after):
    assert f'row "{ROW}": this is missing or cannot be read' in damage(
        "lookup", around(ROW, before, after)
    )


def test_a_fault_that_every_copy_of_a_glyph_shares(damage):
    assert "cannot be read" in damage(
        "lookup", lambda text: re.sub(r"(BT [^\n]*\(8\) Tj ET)", r"q 1 g \1 Q", text), 2
    )


def test_right_text_hidden_under_wrong_text(damage):
    def change(operators):
        row = re.search(shown(ROW), operators)
        box = re.compile(shown("1")).search(operators, row.end())
        patch = f"q 1 g {box[1]} {float(box[2]) - 1} 7 10 re f Q {box[0].replace('(1)', '(2)')}"
        return operators[: box.end()] + f" {patch}" + operators[box.end() :]

    assert "found box 2, transform 2; expected box 1" in damage("lookup", change)


def test_a_digit_drawn_in_beside_a_number(damage):
    assert "stray ink" in damage(
        "lookup", around(ROW, "", "q 0 g 1 0 0 1 {x} {y} cm 90 0 1.5 8 re f Q")
    )


def test_wrong_signposts(damage):
    assert 'stands under the top row "XOX"' in damage("lookup", retyped("...", "XOX"))
    assert "the range of rows at the top reads" in damage(
        "lookup", lambda t: t.replace("(... .O. ..X  ", "(XOX .O. ..X  ")
    )
    pictures = {**SMALL, "lookup": "pictures"}
    assert "stands under the top row" in damage(
        "lookup", swapped("13.2 Tf (X)", "13.2 Tf (O)"), settings=pictures
    )
    bars = swapped("(5)", "(4)")
    assert "found 4; expected 5" in damage("lookup", bars, settings={"machine": "hexapawn"})


def test_a_guide_page_painted_over(damage):
    assert "is covered, clipped" in damage("guide", lambda text: f"{text} 1 g 0 0 600 700 re f")


def test_arrows_that_cannot_be_seen(damage):
    def clipped(text):
        return re.sub(r"([^\n]* m [^\n]* h B)\n", r"q 0 0 1 1 re W n \1 Q\n", text)

    assert "is missing" in damage("lookup", clipped, settings={"machine": "minicheckers"})


def test_rows_out_of_order(damage):
    def change(operators):
        """Whole rows change places, so that each is still true."""
        first, second = (re.search(shown(row), operators)[2] for row in ("... ... .OX", ROW))
        return swapped(f" {first} Td", f" {second} Td")(operators)

    assert "out of order" in damage("lookup", change, settings={})


def test_transforms_2_and_4_swapped_on_the_card(damage):
    message = damage("transforms", swapped("19.98 Tf (2)", "19.98 Tf (4)"))
    assert "transform 2: it is wrong for" in message
    assert "transform 4: it is wrong for" in message


def test_a_triangle_left_off_the_card(damage):
    triangle = r"( m \S+ \S+ l \S+ \S+ l h) B"
    assert "transform 1: the three triangles" in damage(
        "transforms", lambda text: re.sub(triangle, r"\1 n", text, count=1)
    )


def test_the_cards_board_and_list_disagree(damage):
    assert "transform 1: the board puts" in damage(
        "transforms", lambda t: re.sub(r"(\(\\\d+) 1\)", r"\1 2)", t, count=1)
    )


def test_swapped_colours_on_one_label(damage):
    def change(operators):
        return retyped("Si", "Li", nth=1)(retyped("Li", "Si")(operators))

    assert "label 2: found silver (Si) on square 2" in damage("labels", change)


def test_swapped_inks_under_the_right_marks(damage):
    assert "red (Re) is printed in #1B7F3B" in damage(
        "labels", swapped("0.8157 0.1098 0.1216 rg", "0.1059 0.498 0.2314 rg")
    )


def test_swapped_colour_names(damage):
    assert "is called “red”; expected “green”" in damage("shopping", swapped("(green)", "(red)"))


def mirrored_picture(whole):
    """Label 1's picture, flipped as a whole or redrawn with its contents in mirror places."""

    def change(operators):
        frame = re.search(r"(\S+) (\S+) (\S+) \S+ re S", operators)
        twice = 2 * float(frame[1]) + float(frame[3])
        end = re.search(shown("1"), operators).start()
        inside = operators[frame.end() : end]
        if whole:
            inside = f" q -1 0 0 1 {twice} 0 cm {inside} Q "
        else:
            cell = float(frame[3]) / 3

            def moved(match):
                column = int((float(match[2]) - float(frame[1])) // cell)
                return f"{match[1]}{float(match[2]) + (2 - 2 * column) * cell} "

            inside = re.sub(r"(BT |q 1 0 0 1 )(\S+) ", moved, inside)
        return operators[: frame.end()] + inside + operators[end:]

    return change


@pytest.mark.parametrize("whole", [True, False])
def test_a_mirrored_label(damage, whole):
    assert "label 1" in damage("labels", mirrored_picture(whole))


def test_a_bead_left_off_a_label(damage):
    assert "label 2: found no bead for the move 2" in damage("labels", around("Li", "q 3 Tr", "Q"))


def test_a_wrong_move_or_count_on_a_label(damage):
    assert "label 1: found turn 3; expected turn 2" in damage("labels", retyped("Turn 2", "Turn 3"))
    assert "label 1: found ×2; expected ×3" in damage(
        "labels", lambda t: t.replace("3 each", "2 each", 1)
    )


def test_a_wrong_opening(damage):
    assert "found the move 1; expected 5" in damage(
        "lookup", lambda t: re.sub(r"(\(\\\d+) 5\)", r"\1 1)", t)
    )


def test_shopping_arithmetic(damage, kit_with):
    kit = kit_with(**SMALL)
    start, total = sum(counts[0] for counts in kit.start), forecast_of(kit).totals[0]
    assert "white (Wh): found 1 to start" in damage(
        "shopping", retyped(str(start), "1", after="white")
    )
    assert "white (Wh): found 1; the figures add up to" in damage(
        "shopping", retyped(str(total), "1", after="white")
    )
    assert "white (Wh): found 2 × 1,000" in damage(
        "shopping", lambda t: re.sub(r"\(1( \\\d+ 1,000\))", r"(2\1", t, count=1)
    )
    assert "all colours: found 411" in damage("shopping", retyped("410", "411"))
    assert "the number of boxes: found 58" in damage(
        "shopping", retyped("85 + 5 = 90", "58 + 5 = 63")
    )


@pytest.mark.parametrize(
    ("matrix", "scale"),
    [("0.94 0 0 0.94 18 25", "94.0%"), ("1 0 0 0.97 0 10", "100.0% across and 97.0% down")],
)
def test_fit_to_page_gives_the_scale(damage, matrix, scale):
    message = damage("labels", lambda text: f"{matrix} cm {text}")
    assert f"the page is at {scale} of its true size" in message
    assert "\n" not in message


def test_a_picture_lookup(damage):
    message = damage("lookup", retyped("O", "X", nth=30), settings={**SMALL, "lookup": "pictures"})
    assert "is missing or cannot be read" in message


def test_arrows(damage):
    hexapawn = {"machine": "hexapawn"}
    tags = lambda text: retyped("Y", "R", nth=1)(retyped("R", "Y")(text))  # noqa: E731
    assert "is printed in" in damage("lookup", tags, settings=hexapawn)
    assert "found box 1 with" in damage("lookup", retyped("Box 2", "Box 1"), settings=hexapawn)

    def without_grey_arrow(text):
        end = text.rindex("h B", 0, text.rindex("(No box)"))
        return f"{text[:end]}h n{text[end + 3 :]}"

    assert "is missing" in damage(
        "lookup", without_grey_arrow, settings={"machine": "minicheckers"}
    )


def test_a_mirrored_position_with_unmirrored_arrows(kit_with, monkeypatch, tmp_path):
    kit = kit_with(machine="hexapawn", games=7)
    machine, mirrored = kit.machine, ".XX.O...O"
    box = machine.box(machine.rows[mirrored].box)
    assert box.picture != mirrored

    def unmirrored(kit, area, position, moves):
        return position_with_beads(
            kit, area, position, box.moves if position == mirrored else moves
        )

    monkeypatch.setattr(arrow_pictures, "position_with_beads", unmirrored)
    assert "which is not legal" in said(build_kit(kit, tmp_path).report)


@pytest.mark.parametrize("name", [name for name in SPECS if SPECS[name].game.needs_lookup])
def test_every_machine_fails_when_damaged(damage, name):
    settings = {"machine": name, "paper": "a4", "games": 20}
    assert "label 3: this is missing" in damage("labels", retyped("3", "2"), settings=settings)
    damage("filling", retyped("3", "4", after="2"), settings=settings)


def rearranged(kit, target, change):
    with pikepdf.open(kit) as pdf:
        change(pdf.pages)
        pdf.save(target)
    return verify(target)


@pytest.mark.parametrize(
    "sheet", ["guide", "shopping", "labels", "filling", "lookup", "transforms"]
)
def test_a_lost_page(built, tmp_path, sheet):
    kit = built(**SMALL) / "kit.pdf"
    report = rearranged(
        kit, tmp_path / "kit.pdf", lambda pages: pages.remove(p=page_of(kit, sheet) + 1)
    )
    assert re.search(rf"{sheet} (page 1 of \d|sheet) is missing", said(report))
    assert len(report.faults) == 1 + (sheet == "guide")  # whose first page lists the contents


def test_a_page_twice(built, tmp_path):
    report = rearranged(
        built(**SMALL) / "kit.pdf", tmp_path / "kit.pdf", lambda pages: pages.append(pages[4])
    )
    assert "printed twice" in said(report)


def test_a_page_from_another_kit(built, tmp_path):
    kit = built(**SMALL) / "kit.pdf"
    index = page_of(kit, "lookup", 2)
    with pikepdf.open(built(**SMALL, palette="hama") / "lookup.pdf") as other:
        report = rearranged(
            kit, tmp_path / "k.pdf", lambda pages: pages.__setitem__(index, other.pages[1])
        )
    assert f"page {index + 1} (lookup 2/3): this page is from another kit" in said(report)


@pytest.mark.parametrize("content", [b"", b"%PDF-1.4 and no more", b"\x89PNG\r\n\x1a\n\0\0"])
@pytest.mark.parametrize("name", ["kit.pdf", "lookup.csv", "page.svg"])
def test_what_is_not_a_kit_is_unusable(cli, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    result = cli("verify", name, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert name in result.stderr


def test_too_many_pages_are_refused(cli):
    pdf = pikepdf.new()
    for _ in range(501):
        pdf.add_blank_page()
    pdf.save("long.pdf")
    assert "The limit is 500" in cli("verify", "long.pdf").stderr
