"""Compare hues, loosely enough for any printer and lamp, but not for one that lacks an ink."""

import numpy as np

from .findings import Finding, Kind
from .overlay import Overlay
from .raster import SCALE, Raster, blur, darkest, patches, shrink, spread, stretch

COARSE = 4
COLOURED = 0.16  # chroma, where pure red has 1
GREY = 0.05  # a picture with less than this where the page is coloured has no colour
MOST_TURN = np.radians(38)  # of hue
PALEST = 0.3  # of the chroma that the rest of the picture leads one to expect
LEAST_COVER = 0.4  # of a pixel, that is taken to be ink
LEAST_AREA = 2  # square millimetres


def _chroma(colours: Raster) -> Raster:
    """Express each colour as a complex number, whose angle is its hue."""
    return np.asarray(blur(colours, 0.9) @ np.exp(2j * np.pi * np.arange(3) / 3).astype("c8"))


def _balanced(flat: Raster, page: Raster) -> Raster:
    """Take the colour of the paper and the lamp out of a picture."""
    bare = shrink((darkest(page.min(axis=2), 3) > 0.97).astype(np.float32), 4)
    kept = (darkest(page.min(axis=2), 3) > 0.97)[..., None]
    means = shrink(flat * kept, 4) / np.maximum(bare, 1e-3)[..., None]
    typical = np.median(means[bare >= min(0.2, bare.max())], axis=0)
    white = spread(means, np.dstack([bare] * 3), 4, typical)
    return np.asarray(flat / np.maximum(stretch(white, flat.shape), 0.05))


def _brightness(page: Raster, picture: Raster) -> Raster:
    """Give the brightness of each colour on the page, less any darkening of it in the picture.

    A thin ring blurs into the white beside it, which hides part of its darkening.
    """
    cover = np.maximum(1 - page.min(axis=2), LEAST_COVER)
    darkening = np.maximum(page.max(axis=2) - picture.max(axis=2), 0) / cover
    return np.asarray(np.maximum(page.max(axis=2) - darkening, 0))


def check_colours(overlay: Overlay) -> list[Finding] | None:
    """Find the colours that are wrong, or return None if the print or its picture is grey."""
    page, flat = (shrink(p, COARSE).astype(np.float32) / 255 for p in (overlay.page, overlay.flat))
    wanted, found = _chroma(page), _chroma(balanced := _balanced(flat, page))
    shown = stretch(darkest(overlay.shown.view(np.uint8), 3), wanted.shape) > 0
    coloured = shown & (abs(wanted) > COLOURED)
    if not coloured.any():
        return []
    if np.quantile(abs(found[coloured]), 0.95) < GREY:
        return None
    ratio = found / np.where(coloured, wanted, 1)
    vividness = np.quantile(abs(ratio[coloured]), 0.7)
    # Several inks on top of each other dull a dark colour, but a missing ink never darkens one.
    least = PALEST * vividness * _brightness(page, balanced)
    wrong = coloured & ((abs(np.angle(ratio)) > MOST_TURN) | (abs(ratio) < least))
    inked = shown & (page.max(axis=2) < 0.9)
    wrong |= inked & (abs(found) > 1.5 * COLOURED + 2 * vividness * abs(wanted))
    return [Finding(Kind.COLOUR, box) for box in patches(wrong, SCALE / COARSE, LEAST_AREA)]
