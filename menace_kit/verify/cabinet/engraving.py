"""Read engraved names and numbers. A character is known by the shape of its outer contour."""

from collections.abc import Sequence
from functools import cache, lru_cache
from string import ascii_uppercase, digits
from typing import Any, NamedTuple

import numpy as np
import shapely
from fontTools.misc.bezierTools import quadraticPointAtT
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from ..ink.page import Box, Point
from ..ink.typefaces import typeface
from .cut_files import Ring

FACE = "Lato-Bold"
# The inside of a digit can look like an O, and no part's name has an O or an I.
CHARACTERS = digits + ascii_uppercase.replace("I", "").replace("O", "")
LIKENESS = 0.035  # of a character's height, by which its contour may stray
WORD_GAP = 0.6  # of a word's height


class Engraved(NamedTuple):
    text: str
    box: Box


class _Tracing(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.contours: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:
        self.contours[-1].append(point)

    def _qCurveToOne(self, control: Point, end: Point) -> None:
        self.contours[-1] += [quadraticPointAtT(self.contours[-1][-1], control, end, 0.5), end]


def _of_unit_height(ring: Ring) -> Ring:
    scaled: Ring = (ring - ring.min(axis=0)) / max(np.ptp(ring[:, 1]), 1e-9)
    return scaled


@cache
def _models() -> tuple[Any, Any]:
    """Return the outer contour of each character, and its width."""
    rings = []
    for character in CHARACTERS:
        parse_path(typeface(FACE).path(character), pen := _Tracing())
        contours = (np.array(contour, float) * (1, -1) for contour in pen.contours)
        rings.append(_of_unit_height(max(contours, key=lambda each: np.ptp(each[:, 1]))))
    widths = np.array([ring[:, 0].max() for ring in rings])
    return np.array([shapely.LinearRing(ring) for ring in rings]), widths


@lru_cache(maxsize=5000)
def _character(hundredths: bytes) -> str:
    ring = np.frombuffer(hundredths, np.int64).reshape(-1, 2) / 100
    models, widths = _models()
    likely = np.flatnonzero(abs(widths - ring[:, 0].max()) < 2 * LIKENESS)
    distances = shapely.hausdorff_distance(shapely.linearrings(ring), models[likely])
    is_known = distances.min(initial=1) < LIKENESS
    return CHARACTERS[likely[distances.argmin()]] if is_known else ""


def _outer(rings: Sequence[Ring]) -> list[Engraved]:
    """Return the known characters, leaving out the contours that lie inside others."""
    bounds = np.array([(*ring.min(axis=0), *ring.max(axis=0)) for ring in rings]).reshape(-1, 4)
    starts_later = (bounds[:, None, :2] > bounds[None, :, :2]).all(axis=2)
    ends_sooner = (bounds[:, None, 2:] < bounds[None, :, 2:]).all(axis=2)
    found = []
    for index in np.flatnonzero(~np.any(starts_later & ends_sooner, axis=1)).tolist():
        shape = np.rint(_of_unit_height(rings[index]) * 100).astype(np.int64)
        if character := _character(shape.tobytes()):
            found.append(Engraved(character, Box(*bounds[index].tolist())))
    return found


def words_in(rings: Sequence[Ring]) -> list[Engraved]:
    """Read the words that stand upright. Small letters, points and other signs are passed over."""
    words: list[Engraved] = []
    for character, box in sorted(_outer(rings), key=lambda each: each.box.left):
        for index, (text, so_far) in enumerate(words):
            on_its_line = abs(box.bottom - so_far.bottom) < 0.1 * so_far.height
            if on_its_line and box.left - so_far.right < WORD_GAP * so_far.height:
                words[index] = Engraved(text + character, so_far._replace(right=box.right))
                break
        else:
            words.append(Engraved(character, box))
    return words
