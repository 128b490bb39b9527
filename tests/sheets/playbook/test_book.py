"""The playbook says what the machine does, in print that a child can follow."""

import json
import re
from collections import Counter

import pytest

from menace_kit.errors import KitError
from menace_kit.page.shapes import Text
from menace_kit.sheets.catalogue import sheet_pages, sheets_of
from menace_kit.sheets.playbook.entries import entries
from menace_kit.verify import read_kit, verify
from tests.support.layouts import shuffled_layout


@pytest.mark.parametrize(
    ("machine", "boards", "cards", "pictures"),
    [
        ("menace", 1494, [1, 3, 117, 854], [1, 24, 702, 3096]),
        ("menace-centre", 596, [1, 32, 344], [8, 192, 1272]),
        ("menace-second", 2050, [1, 42, 716, 1356], [9, 294, 3234, 2784]),
    ],
)
def test_it_holds_just_the_boards_that_can_arise(kit_with, machine, boards, cards, pictures):
    book = entries(kit_with(machine=machine))
    assert list(Counter(entry.turn for entry in book).values()) == cards
    assert list(Counter(e.turn for e in book for _ in e.pictures).values()) == pictures
    assert len({picture.position for entry in book for picture in entry.pictures}) == boards
    assert [entry.number for entry in book] == list(range(1, len(book) + 1))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("layout", [None, "scroggs"])
def test_menace_takes_at_most_60_pages_with_numbers_of_7_pt(kit_with, paper, layout):
    pages = sheet_pages(kit_with(paper=paper, layout=layout), "playbook")
    texts = [shape for page in pages for shape in page.shapes if isinstance(shape, Text)]
    assert len(pages) <= 60
    assert min(text.type.size for text in texts if re.search(r"\d", text.text)) >= 7


def test_every_game_is_replayed_from_the_playbook_alone(cli, printed):
    result = cli("verify", printed(), "--partial", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"], report["boxes"]) == (0, 61_514, 304)
    assert "playbook" in report["proved"]
    assert "playbook_labels" not in report["proved"]


def test_no_wrong_entry_can_lead_to_a_wrong_box(kit_with, printed):
    """Every board that a game can reach, looked for in every entry that is printed."""
    kit = kit_with()
    _, read = read_kit(printed(), partial=True)
    book = [entry for _, reading in read.pages for entry in reading.entries if entry.number]
    shown = [{picture.board: picture for picture in entry.pictures} for entry in book]
    boards, matches = set().union(*shown), 0
    assert (len(boards), len(book)) == (1494, 975)
    for board in boards:
        box = kit.machine.rows[board].box
        moves = {kit.palette[c].mark: move for c, move in kit.machine.moves_at(board).items()}
        found = [pictures[board] for pictures in shown if board in pictures]
        assert all((p.box, p.moves, p.leads) == (box, moves, found[0].leads) for p in found)
        matches += len(found)
    assert matches > len(boards), "some wrong entries do match, and give the right box anyway"


@pytest.mark.parametrize(
    "settings",
    [
        {"keep_symmetric": True, "palette": "hama", "paper": "letter"},
        {"first": "x", "layout": shuffled_layout("menace-centre", 1, first="x")},
    ],
    ids=["symmetric moves kept", "X first and shuffled"],
)
def test_it_agrees_with_the_labels_and_plays_the_lookups_games(printed, settings):
    book, table = (
        verify(printed("labels", *sheets, machine="menace-centre", **settings), partial=True)
        for sheets in (["playbook"], ["lookup", "transforms"])
    )
    assert (book.faults, book.games) == ([], table.games)
    assert "playbook_labels" in book.proved


@pytest.mark.parametrize("machine", ["menace", "menace-second"])
def test_a_trained_machine_gets_only_its_own_moves(kit_with, printed, small, machine):
    settings = small(machine) | {"rules": "michie"}
    settings["start"][-20] = settings["start"][20] = [0] * 9  # boxes that resign
    book, table = (
        verify(printed("labels", *sheets, **settings), partial=True)
        for sheets in (["playbook"], ["lookup", "transforms"])
    )
    assert (book.faults, book.games) == ([], table.games)
    assert len(entries(kit_with(**settings))) < len(entries(kit_with(machine=machine))) / 2


def test_the_proof_needs_none_of_our_words(printed, small):
    steps = {name: {"title": "Xo 12", "words": "O X 7"} for name in ("go", "point", "play")}
    wording = {"range": "{first} ώς {last}", "start_here": "1 2 3", "no_match": "5 O", **steps}
    usual = verify(printed(**small()), partial=True)
    report = verify(printed(**small(), templates={"wording": {"playbook": wording}}), partial=True)
    assert (report.faults, report.games) == ([], usual.games)


@pytest.mark.parametrize(
    "settings", [{"machine": "hexapawn"}, {"rules": "michie", "start": [[0] * 9] * 304}], ids=len
)
def test_a_machine_with_no_use_for_one_is_told_so_unless_it_asked_for_all(kit_with, settings):
    with pytest.raises(KitError, match="no playbook"):
        sheets_of(kit_with(**settings, extras="playbook"))
    names = [sheet.name for sheet in sheets_of(kit_with(**settings, extras="all"))]
    assert "playbook" not in names
    assert "learners" in names
