"""The audit and the report of the day."""

from datetime import date
from itertools import pairwise

import pytest

from menace_kit import make_kit, replay_log
from menace_kit.event.records import KitSource, Origin, Recount, Stray
from menace_kit.event.replay import Replay
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Text
from menace_kit.sheets.event import EVENT_SHEETS, audit
from menace_kit.words import languages
from tests.support.copier import lost
from tests.support.layouts import shuffled_layout
from tests.support.logs import log_text, simulated
from tests.support.pdfs import page_texts


def words_on(name, replay):
    shapes = (shape for page in EVENT_SHEETS[name](replay.kit, replay) for shape in page.shapes)
    return " ".join(" ".join(s.text for s in shapes if isinstance(s, Text)).split())


def eventful(log_file, kit):
    """With everything that a sheet can have to mention."""
    rows = [*simulated(kit, 40)[0], "1 1 ☃,", ",", "R R", simulated(kit, 1)[0][0]]
    replay = replay_log(log_file(log_text(rows)), kit, skip_bad_rows=True)
    box = kit.machine.boxes[0]
    replay.apply(Stray(box.number, 0))
    replay.apply(
        Recount(box.number, tuple(9 * (n in box.moves) for n in range(kit.machine.colours)))
    )
    source = KitSource("file", "output/our machine/kit.toml", changed=True)
    replay.origin = replay.origin._replace(event=3, day=date(2026, 9, 17), kit=source, log="日.csv")
    return replay


def test_the_audit_shows_only_the_boxes_that_changed(replayed):
    replayed(["5 2 R"], "-o", "sheets")
    page = " ".join(page_texts("sheets/audit.pdf")[0].split())
    assert "1 of the 304 boxes" in page
    assert "1 11 beads Wh 4 Li 4 Go 3 1 discrepancy" in page
    assert "box 7 should have held 12 beads" in page
    assert "This kit was assumed" in page


def test_both_sheets_say_what_they_are_of_and_what_they_lack(log_file):
    replay = eventful(log_file, make_kit(machine="hexapawn"))
    sheets = {name: words_on(name, replay) for name in EVENT_SHEETS}
    for words in sheets.values():
        assert "Event 3. Begun on 17 September 2026." in words
        assert f"Kit {replay.kit.code}" in words
        assert "2 bad rows of the log were left out" in words
        assert "The record lacks" in words and "41–43" in words
    assert "counted differed from the record" in sheets["day-report"]
    assert "Game 41" in sheets["audit"]
    assert "Line 42: the moves '1 1 ?' hold" in sheets["audit"]
    assert f"Box 1 held 9 instead of {replay.miscounts[0].expected[0]} (red)" in sheets["audit"]
    assert "make its beads match" not in sheets["audit"].partition("that are in doubt")[2]


def test_a_practice_never_sends_people_to_the_real_boxes(log_file):
    replay = replay_log(log_file(log_text(["5 2 1 3 9"])))
    assert "make its beads match" in words_on("audit", replay)
    replay.origin = Origin(practice=True)
    words = words_on("audit", replay)
    assert "Leave the real boxes as they are" in words
    assert "match" not in words
    assert "This was practice" in words_on("day-report", replay)


def test_a_count_that_agrees_is_not_mentioned():
    kit = make_kit(machine="hexapawn")
    assert "differed" not in words_on("audit", Replay(kit, entries=[Recount(1, kit.start[0])]))


@pytest.mark.parametrize("count", [88, 888, 8888, 888888])
def test_large_counts_stay_legible_and_apart_on_the_audit(count):
    kit = make_kit(keep_symmetric=True)
    [page] = audit.pages(kit, Replay(kit, entries=[Recount(1, (count,) * 9)]))
    printed = [s for s in page.shapes if isinstance(s, Text) and s.text == f"{count:,}"]
    assert len(printed) == 9
    for left, right in pairwise(printed):
        assert left.type.size >= 7
        assert right.x - left.x - text_width(left.text, left.type) >= 1.5  # mm


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("machine", ["menace-second", "minicheckers"])
def test_the_fullest_report_is_one_page_and_nothing_is_shrunk_far(log_file, machine, language):
    layout = {"layout": shuffled_layout(machine, 1)} if machine == "menace-second" else {}
    kit = make_kit(machine=machine, paper="letter", language=language, **layout)
    replay = eventful(log_file, kit)
    [report] = EVENT_SHEETS["day-report"](kit, replay)
    for page in (report, *audit.pages(kit, replay)):
        assert min(s.type.size for s in page.shapes if isinstance(s, Text) and s.text[2:]) >= 6


def test_the_report_of_no_games(replayed):
    replayed([], "-o", "sheets")
    [page] = page_texts("sheets/day-report.pdf")
    assert "0 games played 0 machine won 0 drawn" in " ".join(page.split())


@pytest.mark.parametrize("name", EVENT_SHEETS)
def test_a_copier_loses_nothing(log_file, name):
    replay = eventful(log_file, make_kit(machine="menace-centre"))
    for page in EVENT_SHEETS[name](replay.kit, replay):
        assert lost(page) == []
