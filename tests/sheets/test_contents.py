"""The sheets that `verify` does not prove, checked against the ones that it does."""

import re
import subprocess
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageFilter

from menace_kit.games import SPECS
from menace_kit.kit.forecast import crowded_boxes
from menace_kit.page.shapes import PAPERS, Page, Path, Pen, Text
from menace_kit.render.pdf import to_pdf
from menace_kit.render.png import to_pngs
from menace_kit.render.svg import to_svg
from menace_kit.sheets.cabinet.taped import wall_for
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.practice import questions
from menace_kit.verify import read_kit
from tests.support.pdfs import ROW
from tests.support.programs import program


def words(kit, sheet):
    shapes = (shape for page in sheet_pages(kit, sheet) for shape in page.shapes)
    return " ".join(" ".join(s.text for s in shapes if isinstance(s, Text)).split())


@pytest.fixture(scope="module")
def printed(built):
    return read_kit(built() / "kit.pdf")[1]


def test_the_lookup_is_9_pt_or_more_and_has_guide_words(kit_with):
    for page in sheet_pages(kit_with(), "lookup"):
        texts = [shape for shape in page.shapes if isinstance(shape, Text)]
        small = [text.text for text in texts if text.y > 10 and text.type.size < 9]
        assert small in ([], list("12345")), "only the badges of the steps may be smaller"
        rows = ROW.findall(" ".join(text.text for text in texts))
        assert f"{' '.join(rows[0][:3])}  –  {' '.join(rows[-1][:3])}" in [
            text.text for text in texts
        ]


def test_the_worked_game_follows_the_printed_tables(kit_with, printed):
    step = (
        r"([.OX]{3}) ([.OX]{3}) ([.OX]{3}) Find this row: box (\d+), transform (\d)\. "
        r"Pick from box \4\. .*?\((\w+)\)\. .*? Play O on square (\d)"
    )
    steps = re.findall(step, words(kit_with(), "guide"))
    assert len(steps) == 3
    for *groups, box, transform, mark, square in steps:
        row = printed.rows["".join(groups)][1]
        assert (row.box, row.transform, printed.played(row)[mark]) == (
            int(box),
            int(transform),
            (int(square),),
        )
    assert {"2", "4"} & {step[4] for step in steps}


def test_the_guide_follows_the_rules_and_gives_credit(kit_with):
    guide = words(kit_with(machine="hexapawn", rules="brooks", win=5, cap=40), "guide")
    for expected in (
        "5 more",
        "holds 40 of",
        "put its last bead back",
        "Michie",
        "Gardner",
        "Brooks",
    ):
        assert expected in guide
    assert "resigns" not in guide


def test_the_shopping_list_names_the_boxes_that_overflow(kit_with):
    fuse, pony = kit_with(), kit_with(bead="pony")
    assert (fuse.capacity, pony.capacity) == (100, 25)
    assert {1} < set(crowded_boxes(fuse)) < set(crowded_boxes(pony))
    assert re.search(r"Boxes 1, 6, .* need a cup", words(fuse, "shopping"))
    assert "at least 99 events in 100" in words(fuse, "shopping")


def test_practice_answers_follow_the_printed_tables(kit_with, printed):
    kit = kit_with()
    asked = questions(kit)
    assert {question.transform for question in asked} == set(range(1, 9))
    assert len({printed.rows[question.position][0].page for question in asked}) >= 8
    expected = []
    for question in asked:
        row = printed.rows[question.position][1]
        [square] = printed.played(row)[kit.palette[question.colour].mark]
        expected.append((str(row.box), str(row.transform), str(square)))
    assert re.findall(r"Box (\d+) Transform (\d) Square (\d)", words(kit, "practice")) == expected


def test_the_reset_sheet_agrees_with_the_printed_labels(kit_with, printed):
    lines = re.findall(r"(\d+) ((?:[A-Z]\w )+)×(\d)", words(kit_with(), "reset"))
    listed = {int(box): dict.fromkeys(marks.split(), int(count)) for box, marks, count in lines}
    assert listed == {box: label.counts for box, (_, label) in printed.labels.items()}


@pytest.mark.parametrize("machine", SPECS)
def test_the_cabinet_holds_every_box_in_order_with_one_move_to_a_column(kit_with, machine):
    kit = kit_with(machine=machine)
    columns, by_turn, *_ = wall_for(kit)
    assert by_turn == kit.game.needs_lookup
    assert [box for column in columns for box in column] == list(kit.machine.boxes)
    assert not by_turn or all(len({box.turn for box in column}) == 1 for column in columns)


def test_the_cabinets_dimensions(kit_with):
    assert wall_for(kit_with()).size == (21 * 35, 16 * 15)
    assert "735 mm wide, 240 mm high and 50 mm deep" in words(kit_with(), "cabinet")


def test_the_workshop_pack_follows_the_kit(kit_with):
    pack = words(
        kit_with(machine="hexapawn", colours="plum=#808, lime=#8F0, sky=#8CF, snow=#FFF", games=30),
        "workshop",
    )
    for expected in (
        "Player",
        "Finder",
        "Picker",
        "Coach",
        "Scorer",
        "Game Moves Result",
        "45 moves",
    ):
        assert expected in pack
    assert "Take away the last" in pack
    assert re.search("Chance of (plum|lime|sky|snow)", pack)
    assert "transform" not in pack


@pytest.mark.parametrize("sheet", ["labels", "transforms"])
def test_svg_looks_like_the_pdf_and_needs_no_font(kit_with, sheet):
    page = sheet_pages(kit_with(scale_x=101, offset_y=2), sheet)[0]
    svg = to_svg(page)
    assert b"<text" not in svg
    assert b"font" not in svg
    [png] = to_pngs(to_pdf([page], ""), dpi=150)
    command = [program("rsvg-convert"), "-b", "white", "-d", "150", "-p", "150"]
    drawn = subprocess.run(command, input=svg, capture_output=True, check=True).stdout
    first, second = (
        np.asarray(Image.open(BytesIO(picture)).convert("L").filter(ImageFilter.BoxBlur(3)), int)[
            :1750, :1240
        ]
        for picture in (png, drawn)
    )
    assert first.min() < 60
    assert (abs(first - second) > 70).mean() < 1e-4


def test_a_line_of_one_point_draws_nothing():
    page = Page(PAPERS["a4"], (Path(((100, 100),), Pen(width=1)),))
    [png] = to_pngs(to_pdf([page], ""), dpi=30)
    assert Image.open(BytesIO(png)).convert("L").getextrema() == (255, 255)
