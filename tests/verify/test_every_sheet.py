"""Every registered sheet is missed if it is left out, and is proved by what it means.

A new sheet fails here until one of KITS has it, and MISTAKES has a line for it. Each mistake is
made as a faulty generator would make it, so the page's check code cannot be what catches it.
"""

import random
import re
from typing import NamedTuple

import pikepdf
import pytest

from menace_kit.render.pdf import to_pdf
from menace_kit.sheets.catalogue import all_sheets, sheet_pages, sheets_of
from menace_kit.sheets.looks.stick_shapes import WOOD
from menace_kit.verify import verify
from tests.support.layouts import shuffled_layout
from tests.support.mistakes import left_out, repainted, resealed, reworded, swapped
from tests.support.pdfs import page_texts

PAWNS = {"machine": "hexapawn", "games": 10, "groups": 2, "bead": "tokens", "extras": ["all"]}
NOUGHTS = {"machine": "menace-centre", "games": 10, "extras": ["playbook"]}
FOLDED = {"machine": "hexapawn", "games": 10, "labels": "nets"}
OWNED = NOUGHTS | {"layout": shuffled_layout("menace-centre", 1), "extras": ["numbers"]}
STICKS = {"machine": "nim", "games": 10, "groups": 1, "extras": ["workshop", "practice", "reset"]}
STALL = NOUGHTS | {"extras": [], "builders": 2}
PENCIL = {"machine": "nim", "box": "sheet"}
KITS = [FOLDED, PAWNS, OWNED, NOUGHTS, STICKS, STALL, PENCIL]
RED, BLUE = "#D01C1F", "#025BC3"


class Mistake(NamedTuple):
    sheet: str
    kit: dict
    page: str  # some of its top line
    change: object
    said: str


def without_a_stick(nth):
    def change(shapes):
        lost = [shape for shape in shapes if getattr(shape, "fill", None) == WOOD][nth]
        return [shape for shape in shapes if shape is not lost]

    return change


MISTAKES = [
    Mistake("guide", FOLDED, "1/", reworded("19", "18"), "found 18; expected 19"),
    Mistake("guide", PAWNS, "2/", reworded("6", "5"), "found 5; expected 6"),
    Mistake("guide", PAWNS, "2/", reworded("☹", "☺"), "cannot end in the way"),
    Mistake("guide", PAWNS, "2/", left_out("♙", -1), "does not follow|cannot arise"),
    Mistake("guide", PAWNS, "3/", reworded("16", "15"), "found R×1 Y×1 B×1; expected R×1 Y×1"),
    Mistake("guide", PAWNS, "3/", reworded("☹", "☺", -1), "do not turn R×1 Y×1 B×1 into"),
    Mistake("guide", NOUGHTS, "2/", reworded("3", "4", -1), "found 4; expected 3"),
    Mistake("guide", NOUGHTS, "2/", reworded("... .O. .X.", ".X. .O. ..."), 'found ".X. .O. ..."'),
    Mistake("guide", NOUGHTS, "2/", reworded("☺", "⊜"), "cannot end in the way"),
    Mistake("shopping", PAWNS, "1/", reworded("14", "15", None), "the boxes take 14"),
    Mistake("labels", PAWNS, "1/", swapped("1", "2"), "label 2: it is wrong"),
    Mistake("filling", PAWNS, "1/", swapped("1", "2"), "the line for box"),
    Mistake("lookup", PAWNS, "1/", swapped("Box 1", "Box 2"), "expected box"),
    Mistake("lookup", NOUGHTS, "1/", reworded("O", "X"), "cannot arise|does not follow"),
    Mistake("transforms", PAWNS, "1/", swapped("1", "3", size=14), "square 1 is numbered 3"),
    Mistake("transforms", PAWNS, "1/", left_out("♟"), 'found ".XX ... OOO"'),
    Mistake("transforms", PAWNS, "1/", left_out("♟", -1), "found ♟ ×2; expected ♟ ×3"),
    Mistake("transforms", PAWNS, "1/", swapped("red", "blue"), "R is called “blue”"),
    Mistake("transforms", NOUGHTS, "1/", swapped("→ 1", "→ 2"), "the list gives square 2"),
    Mistake("sticks", STICKS, "1/", swapped("6", "7"), "found 7; expected 6"),
    Mistake("sticks", STICKS, "1/", without_a_stick(-1), "found ×7; expected ×8"),
    Mistake("sticks", STICKS, "1/", swapped("red", "blue"), "1 is called “blue”"),
    Mistake("labels", STICKS, "1/", swapped("6", "7"), "label 7: found 7; expected 6"),
    Mistake("labels", STICKS, "1/", without_a_stick(-1), "label 7: found 7; expected 6"),
    Mistake("labels", STICKS, "1/", left_out("3", -1), "label 7: .*3"),
    Mistake("labels", STICKS, "1/", reworded("2", "3"), r"label 2: .*\(3\)"),
    Mistake("labels", STICKS, "1/", repainted(RED, BLUE, 1), r"\(1\) is printed in #025BC3"),
    Mistake("guide", STICKS, "2/", without_a_stick(0), "expected"),
    Mistake("workshop", STICKS, " 3/", reworded("1   3", "1   2"), "found 1 2; expected 1 3"),
    Mistake("workshop", STICKS, " 3/", swapped("☺", "☹"), "this cannot end"),
    Mistake("practice", STICKS, "2/", reworded("5", "6", size=11), "found 6; expected 5"),
    Mistake("reset", STICKS, "1/", reworded("(1) (2)  ×1", "(1) (3)  ×1"), "the line for box 2"),
    Mistake("numbers", OWNED, "1/", swapped("0", "1"), "label 0: found"),
    Mistake("sleeves", FOLDED, "1/", reworded("100 mm", "110 mm"), "true size"),
    Mistake("alignment", PAWNS, "1/", reworded("50 mm", "60 mm"), "true size"),
    Mistake("tokens", PAWNS, "1/", reworded("Y", "W", None), r"\(W\) is printed in #FFD700"),
    Mistake("tokens", PAWNS, "1/", left_out("B"), r"blue \(B\): found 13; expected 14"),
    Mistake("tokens", PAWNS, "1/", repainted(RED, BLUE, 20), r"\(R\) is printed in #025BC3"),
    Mistake("pencil", PENCIL, "1/", swapped("Box 7", "Box 6"), "found 6; expected 7"),
    Mistake("slides", PENCIL, " 3/", swapped("1", "2"), "label 7: found 1; expected 2"),
    Mistake("slides", PENCIL, " 5/", swapped("2", "3"), "the cross does not follow"),
    Mistake("class", PAWNS, "plan 1/", reworded("red: 19", "red: 18"), "found 18; expected 19"),
    Mistake("class", PAWNS, "pupil 1/1 · #2", swapped("red", "blue"), "R is called “blue”"),
    Mistake("class", PAWNS, "mat 1/1 · #2", swapped("1", "3", size=14), "square 1 is numbered 3"),
    Mistake("class", PAWNS, "mat 1/1 · #1", left_out("W"), r"\(W\): found 1; expected 2"),
    Mistake("playbook", NOUGHTS, " 1/", reworded("33", "34"), "found 34, 15, 15, 96"),
    Mistake("playbook", NOUGHTS, " 1/", reworded("96", "97", -1), "found 33, 15, 15, 97"),
    Mistake("playbook", NOUGHTS, " 2/", swapped("2", "3"), "entry 3 should show"),
    Mistake("workshop", PAWNS, " 3/", swapped("☺", "☹"), "2 B, 11 R, 14 Y: this cannot end"),
    Mistake("workshop", PAWNS, " 3/", reworded("11", "12"), "2 B, 12 R, 14 Y: this cannot end"),
    Mistake("workshop", PAWNS, " 3/", reworded("7-4", "8-5"), "found 8-5; expected 7-4"),
    Mistake("workshop", PAWNS, " 3/", reworded("3-6", "2-5"), "found 2-5; expected 3-6"),
    Mistake("workshop", PAWNS, " 3/", reworded("Box 2", "Box 1"), "found 1; expected 2"),
    Mistake("workshop", PAWNS, " 3/", reworded("7-4   3-6", "7-4   2-5"), "expected 7-4 3-6"),
    Mistake("workshop", NOUGHTS, " 3/", reworded("+3", "+2"), r"found \+2; expected \+3"),
    Mistake("workshop", NOUGHTS, " 3/", reworded("O", "X", 2, size=25), "cannot end in the way"),
    Mistake("workshop", NOUGHTS, " 5/", swapped("1", "3"), "square 1 is numbered 3"),
    Mistake("workshop", NOUGHTS, " 8/", left_out("O", -1), "expected"),
    Mistake("festival", STALL, "labels 1/", swapped("1", "2"), "expected box"),
    Mistake("learners", PAWNS, " 2/", reworded("♙", "♟"), "cannot arise in any game"),
    Mistake("cabinet", PAWNS, "1/", swapped("4", "9"), "the order of the boxes: found 9"),
    Mistake("cabinet", PAWNS, "1/", reworded("3–6", "3–7"), "found 3–7; expected 3–6"),
    Mistake("practice", PAWNS, "2/", swapped("2→6", "3→6"), "answer 1"),
    Mistake("practice", PAWNS, "2/", swapped("2", "3", size=11), "answer 1: found 3; expected 2"),
    Mistake("practice", PAWNS, "1/", swapped("11", "12"), "answer 11: found"),
    Mistake("practice", NOUGHTS, "2/", reworded("2", "4", size=11), "found 4; expected 2"),
    Mistake("reset", PAWNS, "1/", swapped("R Y  ×1", "R Y B  ×1"), "the line for box 1: found"),
    Mistake("reset", PAWNS, "1/", swapped("red", "blue"), "R is called “blue”"),
]


def said(report):
    return "\n".join(fault.message for fault in report.faults)


def leave_out(folder, sheet):
    """Remove every copy of a sheet, so that no other file is left to show that it was there."""
    for path in [folder / f"{sheet}.pdf", *folder.glob(f"svg/{sheet}-*.svg")]:
        path.unlink()
    texts = page_texts(folder / "kit.pdf")
    with pikepdf.open(folder / "kit.pdf", allow_overwriting_input=True) as pdf:
        for index in reversed([n for n, text in enumerate(texts) if f"· {sheet} " in text]):
            del pdf.pages[index]
        pdf.save()


def misprinted(kit, mistake, path):
    """A PDF of the sheet with its mistake, and of the sheets that it must agree with."""
    bound = [sheet.name for sheet in all_sheets().values() if sheet.in_kit and sheet.is_for(kit)]
    is_pack = mistake.sheet in ("class", "festival")
    names = [mistake.sheet] if is_pack else dict.fromkeys([*bound, mistake.sheet])
    sheets = {name: list(sheet_pages(kit, name)) for name in names}
    pages = sheets[mistake.sheet]
    index = next(n for n, page in enumerate(pages) if mistake.page in page.shapes[0].text)
    pages[index] = resealed(pages[index], mistake.change)
    path.write_bytes(to_pdf([page for pages in sheets.values() for page in pages], ""))
    return path


@pytest.mark.parametrize("sheet", all_sheets())
def test_a_sheet_cannot_be_lost_or_wrong(kit_with, copy_of, tmp_path, sheet):
    having = [kit for kit in KITS if all_sheets()[sheet] in sheets_of(kit_with(**kit))]
    mistakes = [mistake for mistake in MISTAKES if mistake.sheet == sheet]
    assert having, "add settings that print this sheet to KITS"
    assert mistakes, "add a mistake in what is played from this sheet to MISTAKES"

    leave_out(folder := copy_of(**having[0]), sheet)
    assert re.search(rf"{sheet}.* is missing|is missing.*{sheet}", said(verify(folder)))

    missed = []
    for mistake in mistakes:
        report = verify(misprinted(kit_with(**mistake.kit), mistake, tmp_path / "kit.pdf"))
        if not re.search(mistake.said, said(report)):
            missed.append((mistake.said, said(report)))
    assert missed == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "pl"])
def test_all_is_proved_in_every_language(built, language):
    extras = ["practice", "reset", "workshop"]
    report = verify(built(**PAWNS | {"language": language, "extras": extras}))
    assert said(report) == ""
    assert {"boards", "tokens", "reset", "practice", "examples", "groups"} <= set(report.proved)


@pytest.mark.parametrize("machine", ["hexapawn", "minicheckers-first", "menace-centre"])
@pytest.mark.parametrize("share_lost", [0.7, 1])
def test_the_examples_of_a_machine_with_empty_boxes(kit_with, built, machine, share_lost):
    chance = random.Random(1)
    start = [
        [count * chance.randint(1, 3) * (chance.random() > share_lost) for count in box]
        for box in kit_with(machine=machine).design.start
    ]
    extras = ["practice", "reset", "workshop"]
    folder = built(machine=machine, start=start, when_empty="resign", games=5, extras=extras)
    report = verify(folder)
    assert (said(report), "examples" in report.proved) == ("", True)


def test_figures_in_a_users_own_sentences_are_not_read(built):
    wording = {
        "pupil": {"found": {"arrows": "Step 2: cup {box}"}},
        "practice": {"box": "1. Cup", "label": "See 2", "move": {"arrows": "Move 3"}},
        "class": {"beads_of": "{number} of these"},
        "common": {"learning": {"before": "Box {box} at 9 o’clock", "after": "Box {box} at 10"}},
        "guide": {"example": {"loss": "0 points for the machine, and 1 for the visitor."}},
    }
    report = verify(built(**PAWNS | {"extras": ["practice"], "templates": {"wording": wording}}))
    assert said(report) == ""
    assert {"practice", "examples"} <= set(report.proved)
