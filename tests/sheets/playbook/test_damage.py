"""Finished playbooks are damaged, and each fault is caught and named."""

import random
import re

import pikepdf
import pytest

from menace_kit.render.pdf import to_pdf
from menace_kit.sheets import playbook
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.playbook.entries import entries
from menace_kit.verify import verify
from tests.support.pdfs import around, damaged, retyped

FIRST_ENTRIES = 1  # the page's index


def said(path):
    report = verify(path, partial=True)
    assert not report.ok
    return "\n".join(fault.message for fault in report.faults)


@pytest.fixture
def damage(printed, small, tmp_path):
    def check(change, index=FIRST_ENTRIES):
        message = said(damaged(printed(**small()), tmp_path / "p.pdf", index, change))
        assert f"p.pdf page {index + 1}" in message
        return message

    return check


def test_the_book_is_sound_before_it_is_damaged(printed, small):
    assert verify(printed(**small()), partial=True).faults == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        # The page starts with tab 1, then a picture whose beads lead to 2 and 3, over box 1.
        (retyped("2", "3"), r'entry 1, picture "X.. .O. ...": entry 3 should show.*moves 5 1 '),
        (retyped("2", "9999"), "cannot be read|entry 9999 should show"),
        (retyped("2", " "), "a square gives no entry"),
        (retyped("1", "2", nth=1), "found box 2; expected box 1"),
        (retyped("1", " ", nth=1), "no number that can be read"),
        (retyped("1", "7"), "entry 2: it comes after entry 7"),
        (retyped("1", " "), "this entry has no number"),
        (retyped("X", "O"), "is not a position that the machine can face"),
        (retyped("Li", "Pk"), "its beads are not on the same squares"),
        (around("O", "q 1 1 1 rg", "Q"), "entry 1"),
        (around("X", "q 0 0 0 rg", "Q"), "entry 1"),
        (around("2", "", "q 1 1 1 rg {x} {y} 9 9 re f Q"), "a square gives no entry"),
    ],
)
def test_a_change_is_named(damage, change, message):
    assert re.search(message, damage(change))


def test_a_wrong_range_at_the_edge(damage):
    assert "the edge of the page gives the entries 3–" in damage(retyped("1", "3", nth=-1))


@pytest.mark.parametrize("seed", range(4))
def test_any_changed_number_is_caught_by_the_proof_and_not_just_the_seal(damage, seed):
    chance = random.Random(seed)

    def change(operators):
        match = chance.choice(list(re.finditer(r"\((\d*)(\d)\) Tj", operators)))
        digit = chance.choice([d for d in "123456789" if d != match[2]])
        return f"{operators[: match.start(2)]}{digit}{operators[match.end(2) :]}"

    assert "check code" not in damage(change, index=2 + seed % 2)


def test_part_of_a_playbook_never_passes(printed, small, tmp_path):
    with pikepdf.open(printed(**small())) as pdf:
        del pdf.pages[2]
        pdf.save(tmp_path / "p.pdf")
    assert "pages missing, so some games cannot go on: 3." in said(tmp_path / "p.pdf")


@pytest.fixture
def misprinted(kit_with, monkeypatch, tmp_path):
    """A fault of the generator's, so that every seal is right and every copy of a picture wrong."""

    def pdf(change, *other_sheets, **settings):
        kit = kit_with(**settings)
        book = [
            entry._replace(pictures=tuple(filter(None, map(change, entry.pictures))))
            for entry in entries(kit)
        ]
        monkeypatch.setattr(playbook, "entries", lambda _: book)
        pages = [page for sheet in (*other_sheets, "playbook") for page in sheet_pages(kit, sheet)]
        (tmp_path / "p.pdf").write_bytes(to_pdf(pages, ""))
        return tmp_path / "p.pdf"

    return pdf


def test_two_boxes_swapped_throughout_are_caught_by_the_labels(misprinted, small):
    def swap(picture):
        return picture._replace(box={1: 2, 2: 1}.get(picture.box, picture.box))

    assert verify(misprinted(swap, **small()), partial=True).ok
    assert "found box 2; expected box 1" in said(misprinted(swap, "labels", **small()))


def test_two_colours_swapped_throughout_are_caught_by_the_labels(misprinted, small):
    def swap(picture):
        beads = {
            square: bead._replace(colour={1: 2, 2: 1}.get(bead.colour, bead.colour))
            for square, bead in picture.beads.items()
        }
        return picture._replace(beads=beads)

    assert "not on the squares that label 13 shows" in said(misprinted(swap, "labels", **small()))


def test_one_box_for_two_positions(misprinted, small):
    path = misprinted(lambda picture: picture._replace(box=max(picture.box, 2)), **small())
    assert "box 2 belongs to the position" in said(path)


def test_a_reply_that_is_left_out(misprinted, small):
    path = misprinted(lambda picture: picture.position != "....O...X" and picture, **small())
    assert 'entry 1: entry 1 should show the board "... .O. ..X"' in said(path)


def test_a_move_that_an_untrained_machine_never_plays(misprinted):
    def drop(picture):
        return picture._replace(beads={s: b for s, b in picture.beads.items() if b.colour != 2})

    assert "found no bead for the move" in said(misprinted(drop, machine="menace-centre"))
