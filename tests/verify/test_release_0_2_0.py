"""Pages that release 0.2.0 made, before prints listed their contents."""

import shutil
from pathlib import Path

import pytest

from menace_kit.verify import verify
from tests.support.pdfs import damaged, page_of
from tests.verify.test_packs import messages, pages_with, without

STORED = Path(__file__).parent / "release_0_2_0"
CLASS, GERMAN = STORED / "hexapawn-class", STORED / "menace-centre-de"


@pytest.mark.parametrize("path", [CLASS, CLASS / "class.pdf", CLASS / "kit.pdf", GERMAN])
def test_they_verify_but_less_is_claimed(path):
    report = verify(path)
    assert report.faults == []
    assert {"games", "counts", "outcomes"} <= set(report.proved)
    assert not {"contents", "groups", "unchanged", "examples"} & set(report.proved)
    assert {"contents", "order", "examples"} <= set(report.not_proved)


def test_its_playbook_is_still_played_from():
    """Its entries had their numbers on the top edge, and their leads no arrows."""
    report = verify(STORED / "playbook.pdf", partial=True)
    assert (report.faults, report.games) == ([], 2468)


def test_their_other_sheets_are_proved_too():
    assert {"boards", "tokens"} <= set(verify(CLASS).proved)
    assert {"practice", "reset"} <= set(verify(GERMAN).proved)


def test_their_check_codes_still_guard_the_letters(tmp_path):
    kit = CLASS / "kit.pdf"
    index = page_of(kit, "guide", 2)
    path = damaged(kit, tmp_path / "kit.pdf", index, lambda text: text.replace("Guide", "Glide"))
    assert [fault.key for fault in verify(path).faults] == ["verdict.page.changed"]


@pytest.mark.parametrize("sheet", ["plan", "chart", "pupil", "mat"])
def test_a_sheet_that_every_class_pack_had(tmp_path, sheet):
    pack = CLASS / "class.pdf"
    path = without(pack, pages_with(pack, f"· {sheet} 1/"), tmp_path / "class.pdf")
    assert f"the {sheet} sheet is missing" in messages(path)[0]


def test_a_file_that_their_guide_names(tmp_path):
    folder = shutil.copytree(CLASS, tmp_path / "kit")
    (folder / "tokens.pdf").unlink()
    assert messages(folder) == ["tokens.pdf: this file is missing."]
