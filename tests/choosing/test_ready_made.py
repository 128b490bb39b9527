import re
from pathlib import Path

import pikepdf
import pytest

from menace_kit.choosing.ready_made import ready_made
from menace_kit.verify import verify

CHECKOUT = Path(__file__).parents[2]
OUTPUT = CHECKOUT / "output"
READY_MADE = {
    kit.file_of(pdf): (pdf, kit.settings.model_dump(exclude_unset=True))
    for kit in ready_made()
    for pdf in kit.entry.pdfs
}


def drawn(path):
    """What each page draws. Whole files would also differ with the version of zlib or reportlab."""
    with pikepdf.open(path) as pdf:
        return [page.Contents.read_bytes() for page in pdf.pages]


def test_the_readme_links_to_each_and_output_holds_no_other():
    linked = set(
        re.findall(r"\(output/([\w-]+)\.pdf\)", (CHECKOUT / "README.md").read_text("utf-8"))
    )
    assert linked == {path.stem for path in OUTPUT.glob("*.pdf")} == READY_MADE.keys()


@pytest.mark.parametrize("name", READY_MADE)
def test_the_ready_made_kits_are_sound_and_current(built, name):
    (pdf, settings), path = READY_MADE[name], OUTPUT / f"{name}.pdf"
    report = verify(path, partial=pdf in ("playbook", "slides"))
    games = 0 if pdf == "slides" else {"nim": 81, "hexapawn": 101}.get(settings["machine"], 61514)
    assert (report.faults, report.games) == ([], games)
    is_current = drawn(path) == drawn(built(**settings) / f"{pdf}.pdf")
    assert is_current, "out of date: run python docs/refresh.py"
