"""Lay a picture over its page, and make their light, their greys and their focus agree."""

from typing import NamedTuple

import cv2
import numpy as np

from .aligning import CELL, Placing, reduced
from .raster import SCALE, Raster, blur, darkest, grey, shrink, spread, stretch, without_ink

SMOOTHING = 0.7  # pixels, against grain and halftone dots
BLURS = (0.7, 0.9, 1.15, 1.45, 1.8, 2.3, 3.0)  # pixels, with that smoothing included
COARSE = 4  # light is worked out on a picture this much smaller
LUMA = np.array([0.299, 0.587, 0.114], np.float32)
BORDER = 5  # mm round the paper that few printers reach
DEEPEST_SHADOW = 0.5  # of the light nearby; anything darker is ink


class Overlay(NamedTuple):
    """An overlay's pictures are in the page's frame. Greys run from 0 to 1, the paper's own."""

    page: Raster  # RGB, as the kit draws it
    flat: Raster  # RGB, as the picture shows it
    seen: Raster
    expected: Raster  # the page as this printer and camera would blur it
    focus: Raster  # for each cell, an index into BLURS
    shown: Raster  # for each square millimetre, whether it is in the picture
    printable: Raster  # the same, for whether a printer can reach it


def _light(seen: Raster, page: Raster) -> Raster:
    """Estimate how bright bare paper would be at each place."""
    width = 4 * SCALE // COARSE + 1
    seen_small, page_small = shrink(seen, COARSE), shrink(page, COARSE)
    paper, white = without_ink(seen_small, width), without_ink(page_small, width)
    ratio = paper / np.maximum(white, 0.5)
    # White lettering on black is too thin to show the light.
    bare = (darkest(without_ink(darkest(page_small, 3), width + 2), 3) > 0.85).astype(np.float32)
    typical = float(np.median(ratio))
    broad = stretch(spread(shrink(ratio, 4), shrink(bare, 4), 6, typical), ratio.shape)
    near = spread(ratio, bare, 1, broad)
    # Where little is bare, the paper between the marks still shows the least that the light can be.
    least = np.maximum(blur(paper, 1), DEEPEST_SHADOW * broad + 0.01)
    return stretch(np.maximum(near, least), seen.shape)


def _greys(page: Raster, seen: Raster) -> Raster:
    """Turn the page grey, by the mixture of red, green and blue that the picture shows."""
    colours = blur(shrink(page, COARSE), 1).reshape(-1, 3)[::3].astype(np.float32) / 255
    found = blur(shrink(seen, COARSE), 1).ravel()[::3]
    luma = colours @ LUMA
    hues = colours[:, [0, 2]] - colours[:, [1]]
    hues *= np.ptp(colours, axis=1, keepdims=True) > 0.2  # tints print too unevenly to tell
    terms = np.column_stack([hues, np.ones_like(luma), luma, luma**2]).astype(float)
    steady = np.diag([2, 2, 1e-6, 1e-6, 1e-3])
    red, blue, _, *curve = np.linalg.solve(terms.T @ terms + steady, terms.T @ found)
    gain = sum(curve)  # its slope at middle grey
    mixture = np.clip(LUMA + np.array([red, -red - blue, blue]) / max(gain, 0.1), 0, 1)
    return cv2.transform(page.astype(np.float32), mixture[None] / mixture.sum() / 255)


def _focus(seen: Raster, page: Raster) -> tuple[Raster, Raster]:
    """Find the blur that best explains each cell's neighbourhood, and blur the page by it."""
    cell = CELL * SCALE

    def edges(picture: Raster) -> Raster:
        sample = np.ascontiguousarray(picture[::2, ::2])
        return np.asarray(sample - cv2.blur(sample, (7, 7)))

    def total(product: Raster) -> Raster:
        return shrink(product, cell // 2)

    found, versions = edges(seen), [blur(page, sigma) for sigma in BLURS]
    energy = total(found * found)
    fits = []
    for version in map(edges, versions):
        power = total(version * version)
        fits.append(np.maximum(total(version * found), 0) ** 2 / (power + 1e-5))
    # Where a cell has nothing to go by, the whole page decides.
    scores = [blur(fit / (energy + 1e-3), 2) for fit in fits]
    focus = np.argmax([score + 0.05 * score.mean() for score in scores], axis=0)
    expected = versions[0]
    for row, column in np.argwhere(focus):
        area = np.s_[row * cell : (row + 1) * cell, column * cell : (column + 1) * cell]
        expected[area] = versions[focus[row, column]][area]
    return focus, expected


def overlay_of(
    picture: Raster, placing: Placing, page: Raster, size: tuple[float, float]
) -> Overlay:
    small, factor = reduced(picture, placing.density, SCALE)
    if (excess := placing.density / factor / SCALE) > 1.2:
        small = blur(small, 0.35 * excess)
    flat = placing.flatten(small, SCALE, factor)
    seen = blur(grey(flat).astype(np.float32) / 255, SMOOTHING)
    seen /= _light(seen, grey(page).astype(np.float32) / 255)
    focus, expected = _focus(seen, _greys(page, seen))
    places = placing.places(1)[CELL:-CELL, CELL:-CELL]
    shown = np.asarray(((places >= 0) & (places <= picture.shape[1::-1])).all(axis=-1))
    printable = np.zeros_like(shown)
    printable[BORDER : int(size[1]) - BORDER, BORDER : int(size[0]) - BORDER] = True
    return Overlay(page, flat, seen, expected, focus, shown, printable)
