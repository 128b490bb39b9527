"""Measure how each character in a picture differs from the one that the page has there.

A 3 and an 8 share most of their ink, so no measure of likeness can tell them apart. Instead, a
patch of the picture is treated as a vector, and all that a sound print could explain is taken
from it. What remains is measured along the direction that leads from the 3 to the 8. That measure
is the "lean": it is nothing for a 3, and the whole "distance" between the two for an 8.

All the copies of one character are measured at once, so the first axis of an array is the copy.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from ..ink.lettering import Glyph
from .aligning import CELL
from .character_shapes import PatchGrid, blurred_shapes, patch_grid, rivals_of
from .overlay import BLURS, Overlay
from .raster import SCALE, Raster, lightest

TINY = 1e-6  # keeps a divisor above zero
CLOSE = 5  # pixels; ink is weighed in a band this wide along a character's strokes
LEAST_CONTRAST = 0.2  # a character that the page itself prints paler than this is not judged
MOTTLE_SIZE = 1.2  # pixels; anything broader is the paper's texture rather than a stroke
MOTTLE_REMOVED = 0.9  # a share
FEWEST_FOR_HABIT = 5  # copies of one character
MOST_HABIT = 0.2  # of the distance to a rival


class Measures(NamedTuple):
    """Each array has a row for each character. The last two also have a column for each rival."""

    ink: Raster  # as a share of what is expected
    strength: Raster  # of the character on the page; negative if light on dark, 0 if too pale
    misfit: Raster  # the size of what a sound print cannot explain
    scatter: Raster  # of the leans, before the printer's habit is allowed for
    lean: Raster  # towards the rival
    distance: Raster  # to the rival, in the same unit


def _patches(picture: Raster, copies: Sequence[Glyph], grid: PatchGrid) -> Raster:
    """Cut the patch round each copy of a character out of a picture."""
    origins = np.array([(copy.x, copy.y) for copy in copies]) * SCALE
    rows, columns = len(grid.down), len(grid.across)
    xs = np.tile((origins[:, :1] + grid.across - 0.5).astype(np.float32), rows)
    ys = np.repeat((origins[:, 1:] + grid.down - 0.5).astype(np.float32), columns, axis=1)
    samples = cv2.remap(picture, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return samples.reshape(len(copies), rows, columns)


def _as_vectors(patches: Raster) -> Raster:
    """Flatten each patch and subtract its mean, so that the shade of the paper does not count."""
    flat = patches.reshape(*patches.shape[:-2], -1)
    return np.asarray(flat - flat.mean(axis=-1, keepdims=True))


@cache
def _softening(length: int) -> Raster:
    """Make the matrix that blurs one axis of a patch until only its mottle is left."""
    apart = np.subtract.outer(np.arange(length), np.arange(length))
    weights = np.exp(-0.5 * (apart / MOTTLE_SIZE) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def _stroke_vectors(patches: Raster) -> Raster:
    """Turn patches into vectors, without most of their mottle and show-through."""
    rows, columns = patches.shape[-2:]
    soft_across = (patches.reshape(-1, columns) @ _softening(columns).T).reshape(patches.shape)
    mottle = _softening(rows) @ soft_across
    return _as_vectors(patches - MOTTLE_REMOVED * mottle)


def _weigh_ink(
    shape: Raster, nearness: Raster, expected: Raster, seen: Raster
) -> tuple[Raster, Raster]:
    """Return each copy's contrast on the page, and the share of its ink that the picture shows.

    The ink is weighed close to the character, away from its neighbours and its chip's edge.
    """
    own = _as_vectors(shape)
    probe = nearness * (own - nearness @ own / (nearness.sum() + TINY))
    full_ink = own @ probe + TINY
    contrast = _as_vectors(expected) @ probe / full_ink
    too_pale = abs(contrast) < LEAST_CONTRAST
    ink = _as_vectors(seen) @ probe / full_ink / np.where(too_pale, np.inf, contrast)
    return np.where(too_pale, 0, contrast), ink


def _harmless_directions(shape: Raster, expected: Raster) -> Raster:
    """Return, for each copy, orthonormal rows that span the ways in which a sound print varies.

    Printing may darken, thicken, move or blur a patch. It may also darken the character or move
    it sideways without doing the same to its neighbours.
    """
    moved_down, moved_across = np.gradient(expected, axis=(1, 2))
    variations = [
        expected,  # darker
        expected**2,  # thicker
        moved_down,
        moved_across,
        np.gradient(moved_down, axis=1),  # blurred downwards
        np.gradient(moved_across, axis=2),  # blurred across
        np.broadcast_to(shape, expected.shape),  # the character alone, darker
        np.broadcast_to(np.gradient(shape, axis=1), expected.shape),  # and moved
    ]
    vectors = _stroke_vectors(np.stack(variations, axis=1))
    # The small diagonal keeps this solvable when two variations are almost the same.
    products = vectors @ vectors.transpose(0, 2, 1) + 1e-4 * np.eye(len(variations))
    return np.asarray(np.linalg.inv(np.linalg.cholesky(products)).astype(np.float32) @ vectors)


def _measure_copies(overlay: Overlay, copies: Sequence[Glyph], blur: float) -> Measures:
    """Measure copies of one character, which have one typeface, size and blur."""
    grid = patch_grid(copies[0])
    shapes = blurred_shapes(copies[0], grid, blur)
    expected = _patches(overlay.expected, copies, grid)
    seen = _patches(overlay.seen, copies, grid)
    nearness = lightest(shapes[0], CLOSE).ravel()
    contrast, ink = _weigh_ink(shapes[0], nearness, expected, seen)

    harmless = _harmless_directions(shapes[0], expected)
    found = _stroke_vectors(seen)
    remainder = found - (found[:, None] @ harmless.transpose(0, 2, 1) @ harmless)[:, 0]
    misfit = np.sqrt(remainder**2 @ (nearness / (nearness.max() + TINY)))

    # Only that part of the way to a rival counts which no harmless variation could also cover.
    strokes = _stroke_vectors(shapes)
    to_rivals = strokes[1:] - strokes[0]
    squared_lengths = (to_rivals**2).sum(axis=1) - ((harmless @ to_rivals.T) ** 2).sum(axis=1)
    lengths = np.sqrt(np.maximum(squared_lengths, TINY))
    lean = remainder @ to_rivals.T / lengths * np.sign(contrast)[:, None]
    distance = lengths * abs(contrast)[:, None]
    scatter = np.sqrt((lean**2).sum(axis=1) / max(len(to_rivals), 1))

    # A lean that every copy shares is the printer's habit, up to a point.
    if len(copies) >= FEWEST_FOR_HABIT:
        lean -= np.clip(np.median(lean, axis=0), -MOST_HABIT * distance, MOST_HABIT * distance)
    strength = -contrast * np.linalg.norm(strokes[0])
    return Measures(ink, strength, misfit, scatter, lean, distance)


def measure_characters(overlay: Overlay, glyphs: Sequence[Glyph]) -> Measures:
    """Measure every character. One that has fewer rivals than another has zeros in their place."""
    alike = defaultdict(list)
    for index, glyph in enumerate(glyphs):
        blur = BLURS[overlay.focus[int(glyph.y // CELL), int(glyph.x // CELL)]]
        alike[glyph.face, glyph.character, round(glyph.size, 2), blur].append(index)

    # The spare column keeps the arrays from being empty on a page whose characters have no rivals.
    columns = max(len(rivals_of(face, character)) for face, character, _, _ in alike) + 1
    whole = Measures(*np.zeros((4, len(glyphs))), *np.zeros((2, len(glyphs), columns)))
    for (_, _, _, blur), rows in alike.items():
        part = _measure_copies(overlay, [glyphs[row] for row in rows], blur)
        for target, values in zip(whole, part, strict=True):
            if values.ndim == 1:
                target[rows] = values
            else:
                target[rows, : values.shape[1]] = values
    return whole
