"""festival.pdf is a whole kit by itself, and its builders' packs share the work fairly."""

import re
from collections import Counter

import pytest

from menace_kit.errors import KitError
from menace_kit.page.shapes import Text, with_blank_backs
from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages, sheets_of
from menace_kit.sheets.festival.builders import builders_packs
from menace_kit.sheets.festival.shares import shares_of
from menace_kit.verify import verify
from tests.support.mistakes import left_out, repainted, resealed, reworded
from tests.support.overflow import problems

AMBER = "#FF9F1C"


@pytest.fixture(scope="module")
def small(kit_with):
    """A machine that knows only two moves in each box has a short playbook."""
    start = [
        [(count > 0) * (sum(map(bool, box[:colour])) < 2) for colour, count in enumerate(box)]
        for box in kit_with(machine="menace-centre").start
    ]
    settings = {"machine": "menace-centre", "start": start, "games": 10, "builders": 3}
    return lambda **changes: kit_with(**settings | changes)


def words_on(page):
    return [shape.text for shape in page.shapes if isinstance(shape, Text)]


def index_of(pages, stamp):
    return next(n for n, page in enumerate(pages) if f"· {stamp}" in page.shapes[0].text)


def verified(pages, folder):
    (folder / "festival.pdf").write_bytes(to_pdf(pages, ""))
    report = verify(folder / "festival.pdf")
    return report, "\n".join(fault.message for fault in report.faults)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"language": "de", "paper": "letter", "builders": 1, "title": "Wissenschaftsfest " * 4},
        {"language": "es", "labels": "L7654", "first_place": 7, "first": "x"},
        {"language": "fr", "box": "cup", "bead": "tokens", "paper": "letter", "groups": 2},
        {"language": "pl", "labels": "nets", "rules": "quick", "paper": "letter"},
    ],
    ids=["en", "de", "es", "fr", "pl"],
)
def test_it_is_proved_by_itself_and_stays_on_its_pages(small, tmp_path, changes):
    pages = sheet_pages(small(**changes), "festival")
    report, faults = verified(pages, tmp_path)
    assert faults == ""
    proved = {"contents", "playbook", "counts", "shares", "practice", "boards", "examples"}
    assert proved <= set(report.proved)
    on_paper = (page for page in pages if not page.special_stock)
    assert [problem for page in on_paper for problem in problems(page)] == []


@pytest.mark.parametrize(
    ("stamp", "change", "said"),
    [
        ("builder 2/", reworded("white: 3", "white: 4"), r"white \(Wh\): found 4; expected 3"),
        ("builder 2/", left_out("Wh"), r"white \(Wh\)"),
        ("builder 1/", reworded("Boxes 1–28", "Boxes 1–29"), "pack 1: found 1–29; expected 1–28"),
        ("rehearsal", reworded("49", "48"), "found 5, 7, 48; expected 5, 7, 49"),
        ("rehearsal", reworded("1", "2", size=18.1), "entry 2, picture .* expected -"),
        ("board", left_out("O"), "found O ×4; expected O ×5"),
        ("mat", reworded("+3", "+2"), r"found \+2; expected \+3"),
        ("poster 2/", reworded("☺", "☹"), "do not turn"),
        ("poster 1/", repainted(AMBER, "#025BC3", -1), "is printed in #025BC3"),
    ],
)
def test_a_mistake_is_caught_by_its_meaning(small, tmp_path, stamp, change, said):
    pages = list(sheet_pages(small(), "festival"))
    index = index_of(pages, stamp)
    pages[index] = resealed(pages[index], change)
    assert re.search(said, verified(pages, tmp_path)[1])


def test_a_checklist_in_the_wrong_pack_is_caught(small, tmp_path):
    pages = list(sheet_pages(small(), "festival"))
    stamp, *shapes = (page := pages[index := index_of(pages, "filling 2/")]).shapes
    stamp = stamp._replace(text=stamp.text.replace("[2/3]", "[3/3]"))
    pages[index] = resealed(page._replace(shapes=(stamp, *shapes)), reworded("Pack 2", "Pack 3"))
    assert "labels or its checklist, but not on both" in verified(pages, tmp_path)[1]


def test_a_lost_pack_is_missed(small, tmp_path):
    pages = [page for page in sheet_pages(small(), "festival") if "[2/3]" not in words_on(page)[0]]
    faults = verified(pages, tmp_path)[1]
    assert all(sheet in faults for sheet in ("builder", "labels", "filling"))


@pytest.mark.parametrize("rules", ["workshop", "quick"])
@pytest.mark.parametrize("builders", [0, 1, 2, 7, 40])
def test_every_box_is_built_once_and_the_work_is_even(kit_with, rules, builders):
    kit = kit_with(rules=rules, builders=builders)
    shares = shares_of(kit)
    assert len(shares) == (builders or 6)
    assert [box for share in shares for box in share.boxes] == list(kit.machine.boxes)
    hours = [share.hours for share in shares]
    assert sum(hours) == pytest.approx(kit.pace.hours_to_build)
    assert (max(hours) - min(hours)) * 60 < 6, "minutes, which is about two boxes"


@pytest.mark.parametrize("two_sided", [False, True])
def test_the_plan_gives_true_page_numbers(small, two_sided):
    pages = sheet_pages(small(two_sided=two_sided), "festival")
    sides = with_blank_backs(pages) if two_sided else pages
    listed = words_on(pages[1])
    for name, stamp in {
        "Builders’ packs": "builder 1/",
        "Playbook": "playbook 1/",
        "Large poster": "poster 2/",
    }.items():
        first = int(listed[listed.index(name) - 1].partition("–")[0])
        assert f"· {stamp}" in words_on(sides[first - 1])[0]


@pytest.mark.parametrize(("paper", "large"), [("a4", (297, 420)), ("letter", (279.4, 431.8))])
def test_only_the_last_page_needs_larger_paper(small, paper, large):
    *others, last = sheet_pages(kit := small(paper=paper), "festival")
    assert {page.paper for page in others} == {kit.paper}
    assert last.paper[1:] == large


@pytest.mark.parametrize("changes", [{"two_sided": True}, {"labels": "L7654", "two_sided": True}])
def test_the_plan_says_which_pages_hold_the_labels(small, changes):
    pages = sheet_pages(small(**changes), "festival")
    sides = pages if "labels" in changes else with_blank_backs(pages)
    stamps = [side.shapes[0].text if side.shapes else "" for side in sides]
    numbers = [str(number) for number, stamp in enumerate(stamps, 1) if "· labels" in stamp]
    said = " ".join(" ".join(words_on(pages[1])).split())
    assert f"are on pages {', '.join(numbers)}." in said
    assert ("alignment.pdf" in said) == ("labels" in changes)


def test_an_owner_is_not_told_to_label_the_boxes(kit_with):
    packs = builders_packs(kit_with(layout="scroggs", builders=2))
    said = " ".join(words_on(packs[0][1]))
    assert "Empty the boxes" in said
    assert "Label the boxes" not in said


def test_it_teaches_only_the_playbook(small):
    pages = sheet_pages(small(), "festival")
    own = (page for page in pages if "· playbook" not in words_on(page)[0])
    assert not re.search("lookup|transform", " ".join(" ".join(words_on(page)) for page in own))


def test_the_finder_is_told_of_a_fixed_first_move(small):
    pages = sheet_pages(small(), "festival")
    assert "square 5" in " ".join(" ".join(words_on(pages[index_of(pages, "roles")])).split())


def test_the_chart_and_score_sheets_have_a_place_for_every_game(small):
    pages = sheet_pages(small(games=70), "festival")
    sheets = Counter(words_on(page)[0].split(" · ")[1].split()[0] for page in pages)
    assert (sheets["chart"], sheets["scores"]) == (2, 5)
    assert "70" in words_on(pages[index_of(pages, "scores 4/")])


def test_a_machine_with_no_playbook_is_told_what_to_use(cli, kit_with, tmp_path):
    result = cli("build", "--machine", "hexapawn", "--extras", "festival", "-o", tmp_path / "k")
    assert (result.exit_code, "--extras workshop" in result.stderr) == (2, True)
    with pytest.raises(KitError, match="playbook"):
        sheets_of(kit_with(machine="hexapawn", builders=2))
    everything = sheets_of(kit_with(machine="hexapawn", extras="all"))
    assert "festival" not in [sheet.name for sheet in everything]
