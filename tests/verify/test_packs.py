"""Kits with more to them: a class pack, blank backs and number stickers."""

import pikepdf
import pytest

from menace_kit.verify import verify
from tests.support.layouts import shuffled_layout
from tests.support.pdfs import damaged, page_texts, retyped

CLASS = {"machine": "hexapawn", "groups": 3, "box": "cup", "games": 10}


def messages(path, partial=False):
    return [fault.message for fault in verify(path, partial).faults]


def pages_with(path, words):
    return [n for n, text in enumerate(page_texts(path)) if words in text]


def without(path, indices, target):
    with pikepdf.open(path) as pdf:
        for index in reversed(indices):
            del pdf.pages[index]
        pdf.save(target)
    return target


def test_a_class_pack_is_proved_group_by_group(built):
    report = verify(built(**CLASS) / "class.pdf")
    assert (report.faults, report.games) == ([], 101)
    assert {"games", "counts", "groups"} <= set(report.proved)
    assert "groups" in verify(built(**CLASS)).proved


@pytest.mark.parametrize("lost", ["#2/3", "lookup 1/1 · #3/3"])
def test_a_groups_lost_pages(built, tmp_path, lost):
    pack = built(**CLASS) / "class.pdf"
    path = without(pack, pages_with(pack, lost), tmp_path / "class.pdf")
    assert f"class.pdf: pages for group {lost[-3]} of 3 are missing." in messages(path)
    assert messages(path, partial=True) == []


@pytest.mark.parametrize("sheet", ["plan", "shopping", "questions", "chart", "pupil", "mat"])
def test_a_sheet_that_the_whole_pack_lacks(built, tmp_path, sheet):
    pack = built(**CLASS) / "class.pdf"
    path = without(pack, pages_with(pack, f"· {sheet} 1/"), tmp_path / "class.pdf")
    lost = "list of contents" if sheet == "plan" else f"{sheet} sheet"
    assert any(
        message.startswith(f"class.pdf: the {lost} is missing") for message in messages(path)
    )
    assert messages(path, partial=True) == []


def test_a_pack_with_only_the_leaders_pages(built, tmp_path):
    pack = built(**CLASS) / "class.pdf"
    path = without(pack, pages_with(pack, "/3 · kit"), tmp_path / "class.pdf")
    assert "the pupil sheet is missing" in messages(path)[0]


def test_a_wrong_row_for_one_group_in_a_folder(copy_of):
    folder = copy_of(**CLASS)
    [index] = pages_with(folder / "class.pdf", "lookup 1/1 · #3/3")
    damaged(folder / "class.pdf", folder / "class.pdf", index, retyped("Cup 2", "Cup 1"))
    assert messages(folder)[0].startswith(f"class.pdf page {index + 1} (lookup 1/1 #3): row ")


def test_a_lost_class_pack(copy_of):
    folder = copy_of(**CLASS)
    (folder / "class.pdf").unlink()
    assert messages(folder) == ["class.pdf: this file is missing."]


def test_blank_backs(built):
    folder = built(machine="hexapawn", two_sided=True, labels="wrap", games=10)
    assert "" in page_texts(folder / "kit.pdf")
    assert messages(folder) == []


def test_number_stickers_must_show_their_own_boxes(copy_of):
    layout = {"machine": "menace-centre", "layout": shuffled_layout("menace-centre", 1)}
    folder = copy_of(**layout, extras=["numbers"], games=5)
    damaged(folder / "numbers.pdf", folder / "numbers.pdf", 0, retyped("0", "7"))
    wrong, lost = messages(folder)[:2]
    assert 'label 7: found "' in wrong
    assert "label 0: this is missing" in lost
