"""Draw a character and its rivals as a blurred picture would show them.

A character's rivals are the others that could stand in its place, such as the nine other figures.
"""

import string
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from ..ink.lettering import Glyph
from ..ink.typefaces import advance, typeface
from .raster import SCALE, Raster, shrink

FAMILIES = (string.digits, "OX.", string.ascii_lowercase, string.ascii_uppercase, ".,:;+-−×=")

# A patch is the rectangle round a character in which it is judged. These are shares of its size.
ASCENT, DESCENT, BEARING = 0.85, 0.25, 0.06
NARROWEST = 0.5  # so that a wider rival shows its whole shape

DRAWN_SIZE = 48  # pixels to the em
DRAWING_SIDE = 2 * DRAWN_SIZE
ORIGIN_ACROSS, ORIGIN_DOWN = 0.25, 0.75  # where a character starts, as shares of that side
FINER = 4  # a character is first drawn this much larger, so that rounding does not show
RENDERING_BLUR = 0.4  # pixels, which drawing the page and sampling it add


class PatchGrid(NamedTuple):
    """A grid says where a patch is sampled, in pixels from the character's origin."""

    across: Raster
    down: Raster


@cache
def rivals_of(face: str, character: str) -> str:
    """List the characters that share a family with this one, if the typeface has them."""
    relatives = {other for family in FAMILIES if character in family for other in family}
    return "".join(filter(typeface(face).has, sorted(relatives - {character})))


def patch_grid(glyph: Glyph) -> PatchGrid:
    """Lay a grid over a character. Large type is sampled no more finely than it is drawn."""
    em = glyph.size * SCALE
    width = max(advance(glyph.face, glyph.character), NARROWEST)
    step = max(1, em / DRAWN_SIZE)
    return PatchGrid(
        across=np.arange(-BEARING * em, (width + BEARING) * em + step / 2, step),
        down=np.arange(-ASCENT * em, DESCENT * em, step),
    )


@cache
def _drawing(face: str, character: str) -> Raster:
    """Draw a character's ink, sharp, in a square whose side is two ems."""
    ink, left, top = typeface(face).draw(character, FINER * DRAWN_SIZE)
    side = FINER * DRAWING_SIDE
    move = np.array([(1, 0, ORIGIN_ACROSS * side + left), (0, 1, ORIGIN_DOWN * side + top)])
    return shrink(cv2.warpAffine(ink, move, (side, side)), FINER)


def _sampling(places: Raster, origin: float, pixel: float, blur: float) -> Raster:
    """Make the matrix that blurs one axis of a drawing and samples it at `places`.

    One pixel of the drawing is `pixel` pixels of the picture.
    """
    centres = (np.arange(DRAWING_SIDE) + 0.5 - origin * DRAWING_SIDE) * pixel
    weights = np.exp(-0.5 * ((places[:, None] - centres) / max(blur, pixel / 2)) ** 2)
    return np.asarray(weights / (weights.sum(axis=1, keepdims=True) + 1e-9), np.float32)


def blurred_shapes(glyph: Glyph, grid: PatchGrid, blur: float) -> Raster:
    """Return a patch of ink for the character, followed by one for each of its rivals."""
    characters = glyph.character + rivals_of(glyph.face, glyph.character)
    drawings = np.array([_drawing(glyph.face, character) for character in characters])
    pixel = glyph.size * SCALE / DRAWN_SIZE
    blur = float(np.hypot(blur, RENDERING_BLUR))
    down = _sampling(grid.down, ORIGIN_DOWN, pixel, blur)
    across = _sampling(grid.across, ORIGIN_ACROSS, pixel, blur)
    return np.asarray(down @ drawings @ across.T)
