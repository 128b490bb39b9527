"""Check lines, shapes and bare paper for ink that is missing, and ink that should not be there."""

from collections.abc import Iterator
from functools import reduce

import cv2
import numpy as np

from ..ink.page import Box
from .findings import STREAK_LENGTH, Finding, Kind, is_streak
from .overlay import Overlay
from .raster import (
    SCALE,
    Raster,
    blur,
    darkest,
    grey,
    lightest,
    patches,
    shrink,
    stretch,
    without_ink,
)

NEEDED = 0.3  # contrast, of 1; anything paler is a tint or a guide for the eye
FAINTEST = 0.25  # of a line's expected strength
DIFFERENT = 0.3  # of the range from black to paper
BAND = 0.25  # the same, for a long straight band
UNMISTAKABLE = 0.55  # the same, for a difference that no shadow or grain explains
COLOUR_LATITUDE = 0.4  # printers differ over which grey a strong colour is
SPECK_AREA, SPECK_LENGTH = 0.22, 1.2  # mm; anything smaller is put down to dust
SHORTEST_GAP, DOTS_APART = 2, 1.5  # mm, in a line
FOOT = 25  # mm
TONE_STEPS = 16  # from black to white, at which the picture's greys are compared with the page's


def printed_area(page: Raster) -> Box:
    """Return the box, in millimetres, that holds all of a page's ink."""
    left, top, width, height = cv2.boundingRect((grey(page) < 200).view(np.uint8))
    return Box(left / SCALE, top / SCALE, (left + width) / SCALE, (top + height) / SCALE)


def _toned(overlay: Overlay) -> tuple[Raster, float]:
    """Return the expected page in the picture's own greys, and their range from black to paper."""
    expected, seen = overlay.expected[::3, ::3].ravel(), overlay.seen[::3, ::3].ravel()
    steps = np.rint(expected * TONE_STEPS).astype(np.uint8)
    used = [step for step in range(TONE_STEPS + 1) if np.count_nonzero(steps == step) > 100]
    shades = [np.median(seen[steps == step]) for step in used]
    curve = np.maximum.accumulate(np.interp(np.arange(256) / 255 * TONE_STEPS, used, shades))
    toned = cv2.LUT(cv2.convertScaleAbs(overlay.expected, alpha=255), curve.astype(np.float32))
    return toned, 1 - float(min(curve[0], 0.4))


def _trace(picture: Raster) -> Raster:
    """Return how much darker each pixel is than its surroundings."""
    return np.asarray(blur(picture, 1.5) - picture)


def _lost_lines(overlay: Overlay, depth: float, judged: Raster) -> list[Box]:
    """Find where a thin dark line, solid or dotted, has left hardly a trace.

    The work is done at half size. `depth` is the picture's range from black to paper.
    """
    crisp = grey(overlay.page)
    ground = without_ink(crisp, 5)
    lines = (ground - crisp > NEEDED * 255) & (ground > 160)
    expected = shrink(overlay.expected, 2)
    wanted, found = _trace(expected), _trace(shrink(overlay.seen, 2))

    # Beside heavier ink, a line's trace depends more on that ink than on the line.
    stands_out = (wanted > 0.015) & (wanted > 0.3 * (lightest(expected, 5) - expected))
    on_line = shrink(lines.astype(np.float32), 2) * stands_out
    weight = on_line * wanted
    due = blur(weight * wanted, 1.5)
    traced = blur(weight * lightest(found, 2), 1.5)
    lost = judged[::2, ::2] & (on_line > 0) & (traced < FAINTEST * depth * due)

    # Lost dots are grown until they join into one gap, whose box is then shrunk back.
    joined = lightest(lost.view(np.uint8), round(DOTS_APART * SCALE / 2) + 1)
    grown = DOTS_APART / 2
    return [
        Box(left + grown, top + grown, right - grown, bottom - grown)
        for left, top, right, bottom in patches(joined, SCALE / 2, 0, SHORTEST_GAP + DOTS_APART)
    ]


def _judged(overlay: Overlay) -> Raster:
    """Say which pixels are judged. The margins are left free for staples and punched holes."""
    area = printed_area(overlay.page)
    judged = np.zeros(overlay.shown.shape, np.uint8)
    bottom = max(area.bottom + 1, len(judged) - FOOT)
    judged[int(area.top) : int(bottom), int(area.left) : int(area.right + 1)] = 1
    judged &= darkest(overlay.shown.view(np.uint8), 3) & overlay.printable
    return stretch(judged, overlay.seen.shape) > 0


def _colour_latitude(overlay: Overlay) -> Raster:
    """Return how far each pixel's grey may stray, which is further where the colour is strong."""
    channels = cv2.split(shrink(overlay.page, 2))
    vividness = reduce(np.maximum, channels) - reduce(np.minimum, channels)
    return stretch(lightest(vividness, 3), overlay.seen.shape) * np.float32(COLOUR_LATITUDE / 255)


def _excesses(overlay: Overlay, toned: Raster, weight: Raster) -> tuple[Raster, Raster]:
    """Return how much darker, and how much lighter, each pixel is than a sound print could be."""
    # A fine line or gap may print wider, so that blur leaves it as it was drawn.
    drawn = grey(overlay.page) * np.float32(1 / 255)
    least = darkest(reduce(np.minimum, (toned, overlay.expected, drawn)), 3)
    most = np.maximum(lightest(np.maximum(toned, overlay.expected), 3), drawn)
    latitude = _colour_latitude(overlay)
    darker = (least - overlay.seen) * weight - latitude / 2
    lighter = (np.minimum(overlay.seen, 1) - most) * weight - latitude
    return darker, lighter


def _stray_ink(seen: Raster, darker: Raster, depth: float) -> list[Box]:
    """Find long faint bands, and then marks that are too large to be dust."""
    bands = filter(is_streak, patches(darker > BAND, SCALE, SPECK_AREA, STREAK_LENGTH))
    # A shadow is broad, and seldom as dark as ink.
    is_narrow = without_ink(seen, SCALE + 1) - seen > DIFFERENT * depth
    beyond_grain = np.clip(2.5 * np.quantile(darker[::4, ::4], 0.99), DIFFERENT, UNMISTAKABLE)
    stray = ((darker > beyond_grain) & is_narrow) | (darker > UNMISTAKABLE)
    return [*bands, *patches(stray, SCALE, SPECK_AREA, SPECK_LENGTH)]


def _lost_ink(seen: Raster, lighter: Raster) -> list[Box]:
    """Find where a shape shows bare paper, or is far paler than it should be."""
    pale = ((lighter > DIFFERENT) & (seen > 0.8)) | (lighter > UNMISTAKABLE)
    return patches(pale, SCALE, SPECK_AREA)


def check_marks(overlay: Overlay) -> list[Finding]:
    """Find the ink that does not belong on a page, and the ink that is missing from it."""
    toned, depth = _toned(overlay)
    judged = _judged(overlay)
    darker, lighter = _excesses(overlay, toned, weight=judged * np.float32(1 / depth))
    stray = _stray_ink(overlay.seen, darker, depth)
    missing = _lost_ink(overlay.seen, lighter) + _lost_lines(overlay, depth, judged)
    return [
        *(Finding(Kind.STRAY, box) for box in stray),
        *(Finding(Kind.MISSING, box) for box in missing),
    ]


def outside_picture(overlay: Overlay) -> list[Finding]:
    """Find the inked parts of the page that lie beyond the picture's edges."""
    inked = shrink(darkest(grey(overlay.page), 3), SCALE) < 230
    lost = inked & overlay.printable & ~overlay.shown
    return [Finding(Kind.CUT_OFF, box) for box in patches(lost, 1, 2)]


def bare_edges(overlay: Overlay) -> Iterator[Finding]:
    """Find any strip along a side of the page in which nothing was printed."""
    expected, seen = shrink(overlay.expected, 2), shrink(overlay.seen, 2)
    wanted, found = expected - blur(expected, 2), seen - blur(seen, 2)
    # These hold the detail that each square millimetre should have, and how much of it is there.
    due = shrink(wanted * wanted, SCALE / 2) * overlay.printable
    traced = shrink(wanted * found, SCALE / 2) * overlay.printable
    for quarters in range(4):  # each side is turned to the top in its turn
        due_in_row = np.rot90(due, quarters).sum(axis=1)
        traced_in_row = np.rot90(traced, quarters).sum(axis=1)
        first_printed = np.argmax((due_in_row > 0.01) & (traced_in_row > 0.15 * due_in_row))
        bare = np.zeros(due.shape, bool)
        np.rot90(bare, quarters)[:first_printed] = True
        left, top, width, height = cv2.boundingRect((bare & (due > 0.002)).view(np.uint8))
        if max(width, height) > STREAK_LENGTH and min(width, height) > 1:
            yield Finding(Kind.CUT_OFF, Box(left, top, left + width, top + height))
