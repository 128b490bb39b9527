"""The shipped font files, and the tables of measurements that are made from them.

After changing a font, remake its table with `python -m menace_kit.render.typefaces`.
"""

import json
import logging
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont

from menace_kit.page.fonts import Measurements, font_path
from menace_kit.resources import templates_folder

logging.getLogger("fontTools").setLevel(logging.ERROR)  # it grumbles about DejaVu's date field


def font_files() -> list[Path]:
    return sorted((templates_folder() / "fonts").glob("*.ttf"))


@cache
def open_font(name: str) -> TTFont:
    with font_path(name).open("rb") as file:
        font = TTFont(file)
    # Reading the glyphs' real names takes longer than all the rest, and nothing needs them.
    font.setGlyphOrder([f"g{n}" for n in range(font["maxp"].numGlyphs)])
    return font


def measure(name: str) -> Measurements:
    """Read from a font's file everything that the layout of text depends on."""
    font = open_font(name)
    names = dict(sorted(font.getBestCmap().items()))
    glyphs = [font["glyf"][glyph] for glyph in names.values()]
    return Measurements(
        em=font["head"].unitsPerEm,
        codes=list(names),
        widths=[font["hmtx"][glyph][0] for glyph in names.values()],
        middles=[
            (glyph.yMin + glyph.yMax) / 2 if glyph.numberOfContours else 0 for glyph in glyphs
        ],
    )


if __name__ == "__main__":
    for path in font_files():
        table = json.dumps(measure(path.stem)._asdict(), separators=(",", ":"))
        path.with_suffix(".json").write_text(f"{table}\n", encoding="utf-8")
