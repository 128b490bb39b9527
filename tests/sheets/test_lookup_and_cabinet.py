"""Finding a picture in the lookup, and a box in the cabinet."""

import pytest

from menace_kit.errors import KitError
from menace_kit.page.shapes import Text
from menace_kit.page.style import WHITE
from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.cabinet.taped import wall_for
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.verify import read_kit, verify
from tests.support.layouts import shuffled_layout


def texts(page):
    return [shape for shape in page.shapes if isinstance(shape, Text)]


@pytest.mark.parametrize("machine", ["hexapawn", "minicheckers-first"])
def test_each_picture_follows_a_bar_with_its_number_of_pieces(kit_with, tmp_path, machine):
    kit = kit_with(machine=machine)
    pages = sheet_pages(kit, "lookup")
    (tmp_path / "lookup.pdf").write_bytes(to_pdf(pages, ""))
    found = []
    for page, (_, reading) in zip(
        pages, read_kit(tmp_path / "lookup.pdf", True)[1].pages, strict=True
    ):
        bars = [t for t in texts(page) if t.type.colour == WHITE and t.text.isdecimal()]
        for (box, _, _), row in zip(reading.regions, reading.rows, strict=True):
            bar = max(t for t in bars if box.top < t.y < box.bottom and t.x < box.left)
            assert int(bar.text) == len(row.board.replace(".", ""))
            found.append((row.turn, -int(bar.text), row.board))
    assert found == sorted(found)
    assert len(found) == len(kit.machine.turns)


def test_the_cabinet_keeps_to_the_numbers_when_they_do_not_follow_the_turns(kit_with):
    kit = kit_with(machine="menace-centre", games=0, layout=shuffled_layout("menace-centre", 1))
    columns = wall_for(kit).columns
    assert [box.number for column in columns for box in column] == list(range(85))
    assert len({len(column) for column in columns[:-1]}) == 1
    [page] = sheet_pages(kit, "cabinet")
    assert not [text for text in texts(page) if "Turn" in text.text]


def test_cups_have_no_cabinet(kit_with):
    with pytest.raises(KitError, match="no cabinet"):
        sheet_pages(kit_with(machine="hexapawn", box="cup"), "cabinet")


@pytest.mark.parametrize("style", ["text", "pictures"])
def test_the_sheets_follow_a_shuffled_layout_in_which_x_starts(kit_with, tmp_path, style):
    layout = shuffled_layout("menace-centre", 2, first="x")
    kit = kit_with(machine="menace-centre", games=0, first="x", layout=layout, lookup=style)
    sheets = "labels", "lookup", "transforms", "practice", "reset", "cabinet"
    pages = [page for sheet in sheets for page in sheet_pages(kit, sheet)]
    (tmp_path / "all.pdf").write_bytes(to_pdf(pages, ""))
    report = verify(tmp_path / "all.pdf", partial=True)
    assert (report.faults, report.games) == ([], 14_088)
