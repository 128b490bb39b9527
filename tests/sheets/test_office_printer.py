"""What a black-and-white copier, a two-sided printer and a cutting machine make of the pages."""

from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pikepdf
import pytest

from menace_kit.kit import Colour
from menace_kit.page.pens import CUT, FOLD
from menace_kit.page.shapes import PAPERS, Area, Page, Pen, Rect, Text, layer_of, line
from menace_kit.page.style import BODY, SHADE
from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages, sheets_of
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.beads import chip, disc
from menace_kit.words import languages
from tests.support.copier import DOTS, THRESHOLDS, lost, scanned
from tests.support.pdfs import page_texts

ONE_SIDE = "One side only"


def page_with(*shapes):
    return Page(PAPERS["a4"]._replace(width=120, height=60), shapes)


@pytest.mark.parametrize(
    ("chosen", "most"),
    [
        ({"machine": "hexapawn", "extras": "all", "groups": 1, "bead": "tokens"}, 20),
        ({"extras": "playbook", "layout": "scroggs", "labels": "nets"}, 2),
        ({"machine": "minicheckers", "paper": "letter", "language": "de"}, 1),
    ],
    ids=["hexapawn", "menace", "minicheckers"],
)
def test_a_copier_keeps_every_line_and_letter_of_every_sheet(kit_with, chosen, most):
    kit = kit_with(games=30, **chosen)
    found = {
        (sheet.name, number): missing[:3]
        for sheet in sheets_of(kit)
        for number, page in enumerate(sheet.pages(kit)[:most], 1)
        if (missing := lost(page))
    }
    assert found == {}


@pytest.mark.parametrize(
    "shape",
    [
        line(10, 10, 90, 10, Pen("#8A857D", 0.12)),
        line(10, 10, 90, 10, Pen(SHADE, 0.4)),
        Rect(Area(10, 10, 30, 30), pen=Pen(width=0.05)),
        Text(10, 20, "Pale words", BODY.coloured("#AAAAAA")),
    ],
)
def test_the_copier_loses_hairlines_and_pale_ink(shape):
    assert lost(page_with(shape)) == [shape]


@pytest.mark.parametrize("shade", range(0, 256, 15))
def test_a_mark_survives_on_any_shade_of_bead(shade):
    colour = Colour("any", f"#{shade:02X}{shade:02X}{shade:02X}", "Am", None)
    assert lost(page_with(*chip(Area(9, 9, 4, 4), colour), *disc((30, 11), 5, colour))) == []


@pytest.mark.parametrize("language", languages())
def test_the_marks_on_the_smallest_stickers_survive(kit_with, language):
    kit = kit_with(machine="menace-centre", labels="L7658", language=language)
    assert lost(sheet_pages(kit, "labels")[0]) == []


def test_black_on_a_middling_grey_would_not():
    mark = Text(10, 14, "Am", BODY)
    assert lost(page_with(Rect(Area(9, 9, 10, 7), "#999999"), mark)) == [mark]


@pytest.mark.parametrize("chosen", [{}, {"palette": "hama"}, {"machine": "hexapawn"}], ids=str)
def test_no_two_beads_copy_alike(kit_with, chosen):
    palette = kit_with(**chosen).palette
    beads = (disc((10 * n + 5, 5), 5, colour) for n, colour in enumerate(palette))
    greys = scanned(to_pdf([page_with(*(shape for bead in beads for shape in bead))], ""))
    cells = [greys[: 10 * DOTS, 10 * n * DOTS :][:, : 10 * DOTS] for n in range(len(palette))]
    for threshold in THRESHOLDS:
        pairs = combinations([cell < threshold for cell in cells], 2)
        assert min(np.sum(a != b) for a, b in pairs) > 0.5 * DOTS**2  # half a square mm


@pytest.mark.parametrize("machine", ["menace", "hexapawn", "minicheckers"])
def test_a_copied_board_keeps_its_squares(kit_with, machine):
    game = kit_with(machine=machine).game
    greys = scanned(to_pdf([page_with(*board_look(game).empty_board(Area(10, 10, 12, 12)))], ""))
    for threshold in THRESHOLDS:
        for across in (greys[11 * DOTS], greys[:, 11 * DOTS]):
            assert np.sum(np.diff((across < threshold).astype(int)) == 1) == game.rows + 1


def duplex(path):
    with pikepdf.open(path) as pdf:
        return str(pdf.Root.ViewerPreferences.Duplex)


def test_one_side_is_asked_for_and_said_where_pages_are_cut(built):
    folder = built(machine="hexapawn")
    assert {duplex(path) for path in folder.glob("*.pdf")} == {"/Simplex"}
    cover, *rest = page_texts(folder / "kit.pdf")
    assert "Print on one side only" in cover
    marked = [text.split(" · ")[1] for text in rest if ONE_SIDE in text]
    assert marked == ["labels 1/1", "transforms 1/1"]


def test_stickers_say_one_side_too(kit_with):
    for page in sheet_pages(kit_with(machine="menace-centre", labels="L7651"), "labels"):
        assert page.one_sided
        assert ONE_SIDE in [shape.text for shape in page.shapes if isinstance(shape, Text)]


def test_two_sided_files_have_nothing_behind_a_page_that_is_cut(built):
    folder = built(machine="hexapawn", two_sided=True, groups=2, labels="wrap")
    assert duplex(folder / "labels.pdf") == "/Simplex"
    assert all(page_texts(folder / "labels.pdf"))
    for name in ("kit", "class"):
        assert duplex(folder / f"{name}.pdf") == "/DuplexFlipLongEdge"
        texts = page_texts(folder / f"{name}.pdf")
        cut = [n for n, text in enumerate(texts) if ONE_SIDE in text[:150]]
        assert cut
        assert [(n % 2, texts[n + 1]) for n in cut] == [(0, "")] * len(cut)
    for front, back in zip(texts[::2], texts[1::2], strict=False):  # no leaf serves two groups
        assert not back or [f"#{n}/2" in front for n in (1, 2)] == [
            f"#{n}/2" in back for n in (1, 2)
        ]


@pytest.mark.parametrize(
    ("stock", "one_sided"),
    [
        ({"labels": "L7654"}, ["kit", "class", "labels"]),
        ({"labels": "nets"}, ["kit", "class", "labels", "sleeves"]),
        ({"bead": "tokens", "rules": "workshop"}, ["class", "tokens", "transforms"]),
    ],
    ids=["stickers", "card", "tokens"],
)
def test_stickers_and_card_never_go_through_the_duplexer(built, stock, one_sided):
    folder = built(machine="hexapawn", two_sided=True, groups=1, games=10, **stock)
    for name in one_sided:
        assert duplex(folder / f"{name}.pdf") == "/Simplex"
        texts = page_texts(folder / f"{name}.pdf")
        assert all(texts), "a one-sided file needs no blank backs"
        if name in ("kit", "class"):
            assert "on one side only" in texts[0]
    assert duplex(folder / "guide.pdf") == "/DuplexFlipLongEdge"


def layers(path):
    groups = ElementTree.parse(path).getroot().findall("{*}g")
    return {g.get("id"): (g.get("transform"), [item.attrib for item in g]) for g in groups}


@pytest.mark.parametrize(
    ("style", "sheets"), [("nets", ("labels", "sleeves")), ("wrap", ("labels",))]
)
def test_a_cutter_gets_its_own_colours_and_its_own_file(built, kit_with, style, sheets):
    chosen = {"machine": "menace-centre", "labels": style, "games": 0, "offset_x": 1}
    for sheet in sheets:
        printed, cut = (
            layers(built(**chosen) / kind / f"{sheet}-01.svg") for kind in ("svg", "cut")
        )
        assert {name: moved for name, (moved, _) in cut.items()} == dict.fromkeys(
            ("regmarks", "fold", "cut")
        )
        for name in ("regmarks", "cut"):
            assert [i["points"] for i in cut[name][1]] == [i["points"] for i in printed[name][1]]
        assert len(cut["regmarks"][1]) == 3 * 2
        for item in (*cut["cut"][1], *cut["fold"][1]):
            assert float(item["stroke-width"]) <= 0.076 and "stroke-dasharray" not in item
        for name, pen in (("cut", CUT), ("fold", FOLD)):
            users = {
                n for n, (_, items) in printed.items() for i in items if pen.colour in i.values()
            }
            assert users == {name}
    assert not (built(machine="hexapawn") / "cut").exists()


def test_no_registration_mark_lies_on_a_net(kit_with):
    for paper in PAPERS:
        for style in ("nets", "wrap"):
            shapes = sheet_pages(kit_with(labels=style, paper=paper), "labels")[0].shapes
            cuts, marks = (
                [y for s in shapes if layer_of(s) == layer for _, y in s.points]
                for layer in ("cut", "regmarks")
            )
            assert not any(min(cuts) <= y <= max(cuts) for y in marks)
