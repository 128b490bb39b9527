"""The poster's example is true to the labels of any machine."""

import pytest

from menace_kit.games import SPECS
from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.poster import LARGE_PAPERS, poster_page
from menace_kit.verify import read_kit

KITS = [{"machine": name} for name in SPECS if name not in ("menace", "menace-second")]
KITS += [{"machine": "nim-first", "pile": 12}, {"machine": "nim", "pile": 5, "take": "1,2"}]


@pytest.mark.parametrize("settings", KITS, ids=str)
def test_its_turn_and_its_lessons_are_proved_at_both_sizes(kit_with, tmp_path, settings):
    kit = kit_with(**settings)
    papers = (kit.paper, LARGE_PAPERS["a4"])
    posters = [poster_page(kit, paper, "poster", n, 2) for n, paper in enumerate(papers, 1)]
    (path := tmp_path / "poster.pdf").write_bytes(
        to_pdf([*sheet_pages(kit, "labels"), *posters], "")
    )
    report, printed = read_kit(path, partial=True)
    assert [fault.message for fault in report.faults] == []
    for _, reading in printed.pages[-2:]:
        assert len(reading.illustrations.turns) == 1
        assert reading.illustrations.lessons
