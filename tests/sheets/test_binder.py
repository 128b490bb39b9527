"""A hole punch takes nothing out of a sheet that goes in a binder."""

import numpy as np
import pypdfium2
import pytest

from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import sheet_pages

DOTS = 4  # in a millimetre
HEAD = 21  # mm; the highest hole of any common punch is below this
HOLES = 8, 16  # mm from the edge: a hole of 8 mm whose centre is 12 mm in
OUTLINE = 0.25  # mm, by which a line drawn on the margin may overlap it
TABS = 14.2  # mm from the right edge, within which there are only thumb tabs


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("sheet", "settings"),
    [
        ("lookup", {"machine": "menace-centre"}),
        ("lookup", {"machine": "menace-centre", "lookup": "pictures"}),
        ("lookup", {"machine": "hexapawn"}),
        ("lookup", {"machine": "minicheckers"}),
        ("playbook", {"machine": "menace-centre"}),
    ],
    ids=str,
)
def test_both_edges_are_clear_for_holes(kit_with, sheet, settings, paper):
    pages = sheet_pages(kit_with(paper=paper, **settings), sheet)[:4]
    has_tabs = settings["machine"] == "menace-centre"
    nearest, furthest = (round(mm * DOTS) for mm in (HOLES[0], HOLES[1] - OUTLINE))
    for page in pypdfium2.PdfDocument(to_pdf(pages, "")):
        picture = page.render(scale=DOTS * 25.4 / 72).to_pil().convert("L")
        ink = np.asarray(picture)[HEAD * DOTS :] < 200
        assert ink.any()
        assert not ink[:, nearest:furthest].any()
        on_the_back = ink[:, ::-1]
        assert not on_the_back[:, round(TABS * DOTS) + 1 if has_tabs else nearest : furthest].any()


def test_a_two_sided_playbook_has_its_tabs_away_from_the_binding(kit_with):
    pages = sheet_pages(kit_with(machine="menace-centre", two_sided=True), "playbook")
    back, front = (np.asarray(_picture(page))[HEAD * DOTS :] < 200 for page in pages[1:3])
    holes = slice(HOLES[0] * DOTS, round((HOLES[1] - OUTLINE) * DOTS))
    assert not front[:, holes].any()
    assert not back[:, ::-1][:, holes].any()


def _picture(page):
    (drawn,) = pypdfium2.PdfDocument(to_pdf([page], ""))
    return drawn.render(scale=DOTS * 25.4 / 72).to_pil().convert("L")
