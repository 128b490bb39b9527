"""Words are not understood, but none can be hidden or changed, and the rule symbols are proved."""

import re

import pikepdf
import pytest

from menace_kit.jobs.build import build_kit
from menace_kit.page.shapes import Text
from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.parts.proof import stamp
from menace_kit.verify import verify
from tests.support.pdfs import around, damaged, page_texts, retyped, shown

SMALL = {"machine": "menace-centre", "paper": "a4", "games": 20}
COVER = "q 1 g 1 0 0 1 {x} {y} cm -1 -2 8 10 re f Q"


def keys(report):
    return [fault.key for fault in report.faults]


@pytest.fixture
def everywhere(built, tmp_path):
    """The report on a kit in which every page that has some words is changed in the same way."""

    def report(words, change):
        path = built(**SMALL) / "kit.pdf"
        pages = [n for n, text in enumerate(page_texts(path)) if words in text]
        for index in pages:
            path = damaged(path, tmp_path / "kit.pdf", index, change)
        found = verify(path)
        assert {fault.place.page for fault in found.faults} == {n + 1 for n in pages} != set()
        return found

    return report


def test_the_verdict_says_what_was_proved(cli, built):
    said = cli("verify", built(**SMALL) / "kit.pdf").stdout
    assert "a win +3, a draw +1, a loss -1" in said
    assert "the fixed first move is square 5" in said
    assert re.findall("Not proved: .*", said) == [
        "Not proved: what the sentences mean, the forecast, or what a printer puts on paper."
    ]


def test_one_sheet_proves_no_games(built):
    report = verify(built(**SMALL) / "lookup.pdf", partial=True)
    assert report.ok
    assert "games" in report.not_proved
    assert "games" not in report.proved


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", COVER),
        ("q 1 g", "Q"),
        ("q 3 Tr", "Q"),
        ("q 0 0 1 1 re W n", "Q"),
        ("", "BT {x} {y} Td {font} (8) Tj ET"),
        ("", "q 0 G 1 w [] 0 d 1 0 0 1 {x} {y} cm 0 3 m 25 3 l S Q"),
    ],
    ids=["covered", "white", "invisible", "clipped", "overprinted", "struck-out"],
)
def test_a_few_words_that_cannot_be_read(everywhere, before, after):
    report = everywhere(
        "3 more", lambda t: around(re.search(r"\((3 more.*?)\)", t)[1], before, after)(t)
    )
    assert set(keys(report)) == {"verdict.page.hidden"}


@pytest.mark.parametrize("new", ["9 less", "", "more 3"])
def test_words_retyped_on_every_page_alike(everywhere, new):
    report = everywhere("3 more", lambda text: text.replace("3 more", new))
    assert set(keys(report)) == {"verdict.page.changed"}
    assert report.summary() == []


def exchanged(first, second):
    """Two pieces of text change places, and are still painted in the same order."""

    def change(operators):
        one, other = (re.search(shown(text), operators) for text in (first, second))
        for moved, to in ((one, other), (other, one)):
            there = moved[0].replace(f"{moved[1]} {moved[2]} Td", f"{to[1]} {to[2]} Td")
            operators = operators.replace(moved[0], there)
        return operators

    return change


def test_two_headings_that_change_places(built, tmp_path):
    swap = exchanged("Why it learns", "Who thought of it")
    guide = damaged(built(**SMALL) / "guide.pdf", tmp_path / "guide.pdf", 2, swap)
    assert keys(verify(guide, partial=True)) == ["verdict.page.changed"]


@pytest.mark.parametrize(
    ("subtype", "flags", "is_fault"),
    [("/FreeText", 4, True), ("/Stamp", 4, True), ("/FreeText", 0, False), ("/Link", 4, False)],
)
def test_an_annotation_is_a_fault_if_it_prints(built, tmp_path, subtype, flags, is_fault):
    with pikepdf.open(built(**SMALL) / "kit.pdf") as pdf:
        note = {"/Subtype": pikepdf.Name(subtype), "/F": flags, "/Rect": [50, 10, 300, 30]}
        pdf.pages[4].Annots = [pdf.make_indirect(note | {"/Contents": "Use box 9 for box 7."})]
        pdf.save(tmp_path / "kit.pdf")
    assert keys(verify(tmp_path / "kit.pdf")) == ["verdict.page.annotation"] * is_fault


def test_words_added_in_another_typeface(built, tmp_path):
    with pikepdf.open(built(**SMALL) / "guide.pdf") as pdf:
        page, name = pdf.pages[0], pikepdf.Name
        font = pikepdf.Dictionary(Type=name.Font, Subtype=name.Type1, BaseFont=name("/Times-Roman"))
        words = f"BT 0 g {page.add_resource(font, name.Font)} 9 Tf 480 795 Td (or 9 less) Tj ET"
        page.contents_add(words.encode())
        pdf.save(tmp_path / "guide.pdf")
    assert keys(verify(tmp_path / "guide.pdf", partial=True)) == ["verdict.page.foreign"]


def test_a_row_may_take_any_transform_that_fits(built, tmp_path):
    change = retyped("2", "8", after="... .OX ...")
    folder = built(**SMALL)
    lookup = damaged(folder / "lookup.pdf", tmp_path / "lookup.pdf", 0, change)
    assert verify(lookup, partial=True).ok


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("+3", "+9", "the symbol for a win: found +9; expected +3."),
        ("−1", "+1", "the symbol for a loss: found +1; expected -1."),
        ("⊜", "☺", "the symbol for a win: found +1; expected +3."),
        ("①", " ", "the symbol for the first move: this is missing"),
    ],
)
def test_a_generator_that_prints_a_wrong_symbol(kit_with, tmp_path, old, new, expected):
    """The pages are sealed as they are drawn, so only reading the symbols can find this."""
    kit = kit_with(**SMALL)
    pages = sheet_pages(kit, "guide")
    for index, page in enumerate(pages):
        shapes = [
            shape._replace(text=new) if isinstance(shape, Text) and shape.text == old else shape
            for shape in page.shapes
            if not (isinstance(shape, Text) and "§" in shape.text)
        ]
        stamped = stamp(kit, "guide", index + 1, len(pages), shapes)
        pages[index] = page._replace(shapes=(stamped, *shapes))
    (tmp_path / "guide.pdf").write_bytes(to_pdf(pages, ""))
    assert expected in verify(tmp_path / "guide.pdf", partial=True).faults[0].message


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, "a win 0, a loss 0 0 -1."),
        ({"rules": "crocodile", "when_empty": "pass-back"}, "a win 0 0 +1, a loss 0 0 -1."),
        ({"win": 5, "graded": True, "loss": 2, "last_only": False}, "a win +3 +4 +5, a loss -2."),
        ({"win": 2, "graded": True, "when_empty": "refill-opening"}, "a win +1 +1 +2, a loss 0 0"),
    ],
)
def test_every_kind_of_reward_is_read(kit_with, tmp_path, settings, expected):
    report = build_kit(kit_with(machine="hexapawn", games=5, **settings), tmp_path).report
    assert any(expected in sentence.english for sentence in report.summary())


def test_half_a_piece_is_not_a_piece(built, tmp_path):
    """Arrows may cross a piece, but nothing as broad as this."""
    labels = built(machine="minicheckers") / "labels.pdf"
    piece = r"BT (\S+) (\S+) Td \S+ (\S+) Tf \(\\\d+\) Tj ET"

    def change(text):
        covers = [
            f"q 1 g {x} {float(y) - 2} {float(size) * 0.44} {size} re f Q"
            for x, y, size in re.findall(piece, text)
        ]
        return " ".join([text, *covers])

    report = verify(damaged(labels, tmp_path / "labels.pdf", 0, change), partial=True)
    assert "●" in report.faults[0].values["text"]
