"""The guide, labels and checklist follow the boxes, the layout and the length of the words."""

import re

import pytest

from menace_kit.games import SPECS
from menace_kit.kit.wording import entries, is_section
from menace_kit.page.shapes import Rect, Text
from menace_kit.resources import shipped
from menace_kit.sheets.catalogue import sheet_pages, sheets_of
from menace_kit.sheets.labels import goes_on_top
from menace_kit.sheets.parts.containers import PICTURES
from menace_kit.verify import verify
from menace_kit.words import languages
from tests.support.layouts import shuffled_layout

OURS = ("common", "rules", "guide", "labels", "filling", "numbers", "sleeves", "alignment")


def words(kit, *sheets):
    shapes = (s for sheet in sheets for page in sheet_pages(kit, sheet) for s in page.shapes)
    return " ".join(" ".join(s.text for s in shapes if isinstance(s, Text)).split())


def longer(entry):
    """Two fifths more letters."""
    if isinstance(entry, str):
        return entry + " " + ("lang " * 100)[: len(entry) * 2 // 5 - 1] if len(entry) > 4 else entry
    if isinstance(entry, list):
        return list(map(longer, entry))
    return {key: longer(value) for key, value in entry.items()}


@pytest.mark.parametrize("machine", SPECS)
def test_longer_words_need_no_more_pages(kit_with, machine):
    wording = {name: longer(shipped("wording")[name]) for name in OURS}
    chosen = {"machine": machine, "paper": "letter", "games": 0}
    usual, long = kit_with(**chosen), kit_with(**chosen, templates={"wording": wording})
    for sheet in ("guide", "labels", "filling", "alignment"):
        assert len(sheet_pages(long, sheet)) == len(sheet_pages(usual, sheet)), sheet
    assert len(sheet_pages(long, "guide")) == 3


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("machine", "most"), [("menace", 24), ("hexapawn", 8)])
def test_a_kit_keeps_its_length_in_longer_words_and_in_every_language(
    kit_with, machine, most, paper
):
    sheets = (*OURS, "shopping", "lookup", "transforms", "proof")
    long = {"templates": {"wording": {name: longer(shipped("wording")[name]) for name in sheets}}}
    for chosen in (long, *({"language": language} for language in languages())):
        kit = kit_with(machine=machine, paper=paper, **chosen)
        counts = {sheet.name: len(sheet.pages(kit)) for sheet in sheets_of(kit)}
        assert sum(counts.values()) <= most, (kit.settings.language, counts)


def test_a_users_very_long_wording_runs_on(kit_with):
    about = ["Much to say. " * 110] * 8
    kit = kit_with(machine="hexapawn", templates={"wording": {"guide": {"about": about}}})
    assert words(kit, "guide").count("Much to say.") == 880


@pytest.mark.parametrize("box", ["cup", "envelope"])
def test_cups_and_envelopes_have_their_own_words(kit_with, box):
    kit = kit_with(machine="hexapawn", box=box, paper="letter")
    before_credits = words(kit, "filling", "guide").partition("Who thought of it")[0]
    assert f"made of {box}s" in before_credits
    assert f"one bead from the {box}" in before_credits
    assert not re.search(r"\b(matchbox|sleeve|tray)", before_credits)
    assert len(sheet_pages(kit, "labels")) == 1


@pytest.mark.parametrize(
    ("chosen", "place", "said"),
    [
        ({"machine": "menace-centre"}, "front", "on the front of the tray"),
        ({"machine": "menace-centre", "labels": "L7654"}, "top", "on top of the sleeve"),
        ({"machine": "hexapawn"}, "top", "on top of the sleeve"),
        ({"machine": "hexapawn", "box": "cup"}, "cup", "on the side of a cup"),
    ],
)
def test_the_cover_shows_labels_where_the_text_puts_them(kit_with, chosen, place, said):
    kit = kit_with(games=0, **chosen)
    assert said in words(kit, "guide")
    assert goes_on_top(kit) == (place == "top")
    *_, width, height = PICTURES[place].label
    areas = [s.area for s in sheet_pages(kit, "guide")[0].shapes if isinstance(s, Rect)]
    assert sum(a.width / a.height == pytest.approx(width / height) for a in areas) == 3


def test_a_game_without_draws_never_speaks_of_them(kit_with):
    said = words(kit_with(machine="hexapawn"), "guide", "labels", "filling")
    assert re.findall(r"\S*draw\S*", said, re.IGNORECASE) == ["draw=0"]  # a setting, for `simulate`


def test_no_printed_words_use_drawer_or_draw_a_bead():
    printed = {k: v for k, v in shipped("wording").items() if k in OURS and is_section(v)}
    clash = re.compile(r"drawer|drawn|draw (a|one|no|from|again)\b", re.IGNORECASE)
    assert [key for key, entry in entries(printed) if clash.search(str(entry))] == []


def test_an_owner_is_told_to_keep_their_labels_and_gets_numbers(built, kit_with):
    chosen = {"games": 0, "layout": "scroggs"}
    guide = words(kit_with(**chosen), "guide")
    assert all(said in guide for said in ("Keep your labels", "in which O starts", "numbers.pdf"))
    assert "Glue each" not in guide
    assert (built(**chosen) / "numbers.pdf").is_file()
    assert verify(built(**chosen)).faults == []


@pytest.mark.parametrize("labels", ["plain", "L7658"])
def test_any_layout_may_ask_for_numbers(built, kit_with, labels):
    chosen = {"machine": "menace-centre", "games": 0, "layout": shuffled_layout("menace-centre", 3)}
    assert "numbers" not in [sheet.name for sheet in sheets_of(kit_with(**chosen))]
    assert "numbers.pdf" not in words(kit_with(**chosen), "guide")
    chosen |= {"extras": "numbers", "labels": labels}
    shapes = [s for page in sheet_pages(kit_with(**chosen), "numbers") for s in page.shapes]
    numbers = [int(s.text) for s in shapes if isinstance(s, Text) and s.text.isdigit()]
    assert numbers == list(range(85))
    assert verify(built(**chosen)).faults == []


def test_shuffled_boxes_still_share_pages_by_turn(kit_with):
    chosen = {"machine": "menace-centre", "move_per_page": True}
    shuffled = kit_with(**chosen, layout=shuffled_layout("menace-centre", 1))
    assert len(sheet_pages(shuffled, "labels")) == len(sheet_pages(kit_with(**chosen), "labels"))
