"""Remake the ready-to-print kits in output/ and the pictures of sheets in docs/images/.

Run it from the top of the checkout after changing anything that is printed.
"""

import shutil
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from menace_kit import Kit, build_kit, compare_curves, make_kit, replay_log, simulate_kit
from menace_kit.choosing.ready_made import ready_made
from menace_kit.jobs.imitate import imitate_log
from menace_kit.page.shapes import Area, Page, Paper, Pen
from menace_kit.render.pdf import to_pdf
from menace_kit.render.png import to_pngs
from menace_kit.resources import shipped
from menace_kit.sheets.cabinet.brief import cabinet_for
from menace_kit.sheets.cabinet.scenes import assembled
from menace_kit.sheets.catalogue import sheet_pages

LESSON = shipped("ready_made")["lesson"]["settings"]
FESTIVAL = shipped("ready_made")["festival"]["settings"]
NIM = shipped("ready_made")["pencil-nim"]["settings"]
PAWNS = shipped("ready_made")["pencil-hexapawn"]["settings"]
GAP = 14  # pixels

# Each picture's pages, as (sheet, page index, settings).
PICTURES = {
    "sheets": [("guide", 0, {}), ("labels", 0, {}), ("lookup", 1, {}), ("transforms", 0, {})],
    "building": [
        ("labels", 0, {"labels": "wrap"}),
        ("labels", 0, {"labels": "nets"}),
        ("alignment", 0, {"labels": "L7658"}),
        ("cabinet", 0, {}),
    ],
    "festival": [("festival", index, FESTIVAL) for index in (0, 10, 37, -2)],
    "lesson": [("class", index, LESSON) for index in (0, 6, 8, 9)],
    "pencil": [("class", 0, NIM), ("class", 5, NIM), ("class", 5, PAWNS), ("class", 6, PAWNS)],
    "playbook": [("playbook", index, {}) for index in (0, 1, 4, 19)],
    "learners": [("learners", index, {}) for index in (0, 1, 2, 4)],
    "workshop": [
        ("workshop", index, {"machine": "hexapawn", "games": 40}) for index in (2, 3, 6, 7)
    ],
}


def picture_of(sheet: str, index: int, settings: dict[str, object]) -> Image.Image:
    page = sheet_pages(make_kit(**settings), sheet)[index]
    [png] = to_pngs(to_pdf([page], ""), dpi=210)
    return ImageOps.expand(Image.open(BytesIO(png)).reduce(3), 1, "#B9B2A7")


def side_by_side(pages: list[Image.Image]) -> Image.Image:
    width, height = pages[0].width + GAP, pages[0].height
    strip = Image.new("RGB", (width * len(pages) + GAP, height + 2 * GAP), "#E2DBCE")
    for nth, page in enumerate(pages):
        strip.paste(page, (GAP + nth * width, GAP))
    return strip.quantize(256, Image.Quantize.FASTOCTREE)


def quick_beside_workshop() -> Image.Image:
    """Plot what the quick rules gain and what they give up, against a player who blocks."""
    results = {
        rules: simulate_kit(make_kit(rules=rules), "rules", games=1000, runs=500)
        for rules in ("quick", "workshop")
    }
    [png] = to_pngs(to_pdf([compare_curves(results).page], ""), dpi=390)
    return Image.open(BytesIO(png)).reduce(3)


def assembled_cabinet() -> Image.Image:
    """Draw the laser-cut cabinet of the default kit, from the geometry of its cut files."""
    cabinet, paper = cabinet_for(make_kit(cabinet="laser")), Paper("Figure", 1000, 170)
    shapes = assembled(cabinet, cabinet.modules, Area(0, 0, *paper[1:]).inset(6), Pen(width=0.3))
    [png] = to_pngs(to_pdf([Page(paper, tuple(shapes))], ""), dpi=180)
    return Image.open(BytesIO(png)).reduce(3).quantize(64)


if __name__ == "__main__":
    for kit in ready_made():
        with tempfile.TemporaryDirectory() as folder:
            built = build_kit(Kit(kit.settings), folder)
            assert not built.failed, built.report
            for pdf in kit.entry.pdfs:
                shutil.copyfile(Path(folder, f"{pdf}.pdf"), f"output/{kit.file_of(pdf)}.pdf")
    quick_beside_workshop().save("docs/images/quick.png", optimize=True)
    assembled_cabinet().save("docs/images/cabinet.png", optimize=True)
    for name, pages in PICTURES.items():
        strip = side_by_side([picture_of(*page) for page in pages])
        strip.save(f"docs/images/{name}.png", optimize=True)
    with tempfile.TemporaryDirectory() as folder:
        imitate_log(replay_log("docs/example-log.csv", make_kit()), chart := Path(folder, "a.png"))
        Image.open(chart).reduce(3).save("docs/images/visitors.png", optimize=True)
