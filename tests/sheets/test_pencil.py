"""The machine on a sheet: what it refuses, how it prints, and what its proof catches."""

import re
from collections import Counter

import pytest

from menace_kit import make_kit, replay_log
from menace_kit.errors import KitError
from menace_kit.kit.pencil import shared_faces
from menace_kit.page.shapes import Circle, Path, Rect, Text
from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages, sheets_of
from menace_kit.sheets.workshop.answer_key import losing_colours
from menace_kit.verify import verify
from menace_kit.words import languages
from tests.support.copier import lost
from tests.support.mistakes import left_out, resealed, reworded, swapped
from tests.support.overflow import problems

NIM, PAWNS = {"machine": "nim", "box": "sheet"}, {"machine": "hexapawn", "box": "sheet"}
TRAINED = [(0, *counts[1:]) for counts in make_kit(machine="hexapawn").start]


def draw_all(settings):
    kit = make_kit(box="sheet", **settings)
    return [sheet.pages(kit) for sheet in sheets_of(kit)]


def words(pages):
    return " ".join(s.text for page in pages for s in page.shapes if isinstance(s, Text))


@pytest.mark.parametrize("moves", range(1, 7))
def test_the_die_is_shared_equally_and_wastes_few_faces(moves):
    shares = shared_faces(moves)
    faces = Counter(face for share in shares for face in share)
    assert {len(share) for share in shares} == {6 // moves}
    assert set(faces.values()) == {1}
    assert set(faces) <= set(range(1, 7))


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"machine": "menace"}, "304 boxes do not fit"),
        ({"machine": "nim", "pile": 30}, "29 boxes do not fit"),
        ({"machine": "nim", "pile": 24, "take": "1,2,3,4,5,6"}, "do not fit"),
        ({"machine": "nim", "pile": 10, "take": "1,2,3,4,5,6,7"}, "7 moves"),
        ({"machine": "hexapawn", "rules": "workshop"}, "add beads"),
        ({"machine": "hexapawn", "loss": 0}, "learn nothing"),
        ({"machine": "hexapawn", "beads": "2"}, "one bead for each move"),
        ({"machine": "hexapawn", "extras": "cabinet"}, "no cabinet sheet"),
    ],
    ids=str,
)
def test_what_a_pencil_cannot_do_is_refused_with_the_reason(settings, said):
    with pytest.raises(KitError, match=said):
        draw_all(settings)


@pytest.mark.parametrize(
    ("settings", "boxes", "games"),
    [
        (NIM | {"groups": 2, "language": "pl"}, 7, 81),
        (NIM | {"machine": "nim-first", "paper": "letter", "two_sided": True}, 7, 34),
        (NIM | {"pile": 13, "last": "loses", "reach": "all"}, 12, 1705),
        (PAWNS | {"language": "de"}, 19, 101),
        (PAWNS | {"machine": "hexapawn-first", "when_empty": "keep"}, 18, None),
        (PAWNS | {"machine": "minicheckers", "paper": "letter"}, 22, 62),
        (PAWNS | {"start": TRAINED}, 19, None),
    ],
    ids=str,
)
def test_every_game_is_replayed_from_the_pages(built, settings, boxes, games):
    report = verify(built(**settings))
    assert [fault.message for fault in report.faults] == []
    assert (report.boxes, report.games) == (boxes, games or report.games)
    assert {"contents", "pencil", "die", "answers", "slides"} <= set(report.proved)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("settings", "each"), [(NIM, 1), (PAWNS, 2)], ids=["nim", "pawns"])
def test_it_keeps_to_its_pages(settings, each, paper, language):
    kit = make_kit(**settings, groups=2, paper=paper, language=language)
    pack, slides = sheet_pages(kit, "class"), sheet_pages(kit, "slides")
    assert (len(pack), len(slides)) == (5 + 2 * each, 11)
    assert {slide.paper.width / slide.paper.height for slide in slides} == {16 / 9}
    assert [problem for page in pack for problem in problems(page)] == []
    assert [problem for slide in slides for problem in problems(slide, foot=6)] == []
    sentences = (s for s in pack[-each].shapes if isinstance(s, Text) and s.text.count(" ") > 2)
    assert min(s.type.size for s in sentences if s.y > 20) >= 8.5


@pytest.mark.parametrize("settings", [NIM, PAWNS], ids=["nim", "pawns"])
def test_a_copier_loses_nothing_and_no_bead_is_mentioned(settings):
    kit = make_kit(**settings)
    assert [lost(page) for page in sheet_pages(kit, "pencil")] in ([[]], [[], []])
    assert not re.search(r"\bbeads?\b", words(sheet_pages(kit, "class")))


def test_the_key_has_the_known_number_of_losing_moves():
    for machine, losing in (("nim", 12), ("nim-first", 8)):
        kit = make_kit(machine=machine, box="sheet")
        assert sum(len(losing_colours(kit, box)) for box in kit.machine.boxes) == losing


def test_its_log_replays(tmp_path):
    (tmp_path / "log.csv").write_text("game,moves\n1,1 2 3 1 1\n")
    replay = replay_log(tmp_path / "log.csv", make_kit(**NIM))
    assert (sum(map(sum, replay.beads)), replay.discrepancies) == (17, [])


def without(is_wanted, nth=0):
    def change(shapes):
        place = [n for n, shape in enumerate(shapes) if is_wanted(shape)][nth]
        return shapes[:place] + shapes[place + 1 :]

    return change


def is_pip(shape):
    return isinstance(shape, Circle) and shape.fill == "#000000" and shape.radius < 0.8


def is_tick(shape):
    return isinstance(shape, Path) and len(shape.points) == 3 and not shape.fill


def is_ticket(shape):
    return isinstance(shape, Rect) and shape.pen and 1.4 < shape.radius < 1.8


def swapped_tags(shapes):
    """The numbers on the first two arrows of the page's last picture but one."""
    tags = [s for s in shapes if isinstance(s, Text) and s.text in "12" and s.type.size < 9]
    one, two = tags[-4:-2]
    exchange = {one: one._replace(text=two.text), two: two._replace(text=one.text)}
    return [exchange.get(shape, shape) for shape in shapes]


@pytest.mark.parametrize(
    ("settings", "sheet", "top_line", "change", "said"),
    [
        (NIM, "class", "pencil 1/", without(is_pip, 30), "not every move has the same chance"),
        (NIM, "class", "pencil 1/", without(is_pip, -1), "printed rolls: not every move"),
        (NIM, "class", "pencil 1/", without(is_ticket, 2), "the move 1 is legal, but is missing"),
        (NIM, "class", "pencil 1/", swapped("Box 7", "Box 6"), "found 6; expected 7"),
        (NIM, "class", "pencil 1/", left_out("8", 2), "expected 1–8"),
        (NIM, "class", "answers", without(is_tick), "move 3 does not lose"),
        (PAWNS, "class", "pencil 2/", swapped_tags, "not mirror images"),
        (PAWNS, "class", "pencil 2/", reworded("5", "4", size=19), "found 4; expected 5"),
        (PAWNS, "class", "pencil 2/", left_out("♙"), "cannot arise|is missing"),
        (PAWNS, "class", "pencil 1/", swapped("1", "3", size=8), "square 1 is numbered 3"),
        (PAWNS, "class", "answers", swapped("Box 1", "Box 2"), "found 2: .*expected 1: "),
    ],
)
def test_a_wrong_page_is_caught_by_its_meaning(settings, sheet, top_line, change, said, tmp_path):
    pages = list(sheet_pages(make_kit(**settings), sheet))
    index = next(n for n, page in enumerate(pages) if top_line in page.shapes[0].text)
    pages[index] = resealed(pages[index], change)
    (tmp_path / "class.pdf").write_bytes(to_pdf(pages, ""))
    faults = verify(tmp_path / "class.pdf").faults
    assert re.search(said, "\n".join(fault.message for fault in faults))
