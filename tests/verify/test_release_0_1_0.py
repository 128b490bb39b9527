"""Pages that release 0.1.0 made, before there were seals and rule symbols."""

from pathlib import Path

import pytest

from menace_kit.verify import read_kit, verify
from tests.support.pdfs import around, damaged, page_of

STORED = Path(__file__).parent / "release_0_1_0"
TRAINED = STORED / "menace-centre-trained.pdf"  # on stickers, and stretched for its printer


@pytest.mark.parametrize(("name", "boxes"), [("hexapawn.pdf", 19), (TRAINED.name, 85)])
def test_they_verify_but_their_rewards_are_not_vouched_for(name, boxes):
    report, kit = read_kit(STORED / name)
    assert (report.faults, report.boxes) == ([], boxes)
    assert {"games", "counts", "size"} <= set(report.proved)
    assert report.not_proved == ["contents", "rewards", "examples", "unchanged", "meaning"]
    assert kit.stated_rules["loss"] == "1"


def test_an_svg_page():
    report = verify(STORED / "labels-01.svg", partial=True)
    assert (report.faults, report.boxes) == ([], 19)


def on_the_card(tmp_path, change):
    path = damaged(TRAINED, tmp_path / "kit.pdf", page_of(TRAINED, "transforms"), change)
    return [fault.key for fault in verify(path).faults]


@pytest.mark.parametrize(("old", "new"), [("(3 more", "(1 more"), ("O on that", "X on that")])
def test_the_card_must_repeat_the_guide(tmp_path, old, new):
    assert "verdict.card.rules" in on_the_card(tmp_path, lambda text: text.replace(old, new, 1))


def test_one_covered_figure(tmp_path):
    cover = around("3 more ", "", "q 1 g 1 0 0 1 {x} {y} cm 0 -1 6 9 re f Q")
    assert "verdict.page.hidden" in on_the_card(tmp_path, cover)
