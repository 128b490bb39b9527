"""The shipped fonts: what they can print, and how wide it comes out.

The measurements come from a table beside each font, so laying out text needs no font library.
"""

import json
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from menace_kit.errors import KitError, quoted
from menace_kit.page.shapes import PT
from menace_kit.page.style import BLACK, BOLD, REGULAR, Type
from menace_kit.resources import templates_folder

CAP_HEIGHT = 0.72  # of the type size, in all the shipped fonts


class Measurements(NamedTuple):
    """A font's table. The lists have an entry for each character, in the font's own units."""

    em: int
    codes: list[int]
    widths: list[int]
    middles: list[float]  # how far above the baseline the middle of its ink is


def font_path(name: str) -> Path:
    return templates_folder() / "fonts" / f"{name}.ttf"


@cache
def measurements(name: str) -> Measurements:
    return Measurements(**json.loads(font_path(name).with_suffix(".json").read_bytes()))


@cache
def advances(name: str) -> dict[str, float]:
    """Give each character's width, as a share of the type size."""
    em, codes, widths, _ = measurements(name)
    return {chr(code): width / em for code, width in zip(codes, widths, strict=True)}


@lru_cache(maxsize=20_000)
def _ems(text: str, font: str) -> float:
    return sum(map(advances(font).__getitem__, text))


def text_width(text: str, type: Type) -> float:
    return _ems(text, type.font) * type.size * PT


def cap_height(type: Type) -> float:
    return CAP_HEIGHT * type.size * PT


@cache
def ink_middle(font: str, character: str) -> float:
    """How far above the baseline the middle of a glyph is, as a share of the type size."""
    em, codes, _, middles = measurements(font)
    return middles[codes.index(ord(character))] / em


def check_printable(text: str, setting: str) -> None:
    """Refuse what would print as a blank, a box or a stray accent."""
    if text.isascii() and text.isprintable():
        return
    for character in text:
        in_fonts = all(character in advances(font) for font in (REGULAR, BOLD, BLACK))
        if not in_fonts or unicodedata.category(character)[0] in "CM":
            raise KitError(
                "settings.unprintable",
                setting,
                character=quoted(character),
                code=f"{ord(character):04X}",
            )
