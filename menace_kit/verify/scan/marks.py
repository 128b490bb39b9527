"""Lines, shapes and bare paper: ink that is missing, and ink that should not be there."""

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
UNMISTAKABLE = 0.55
COLOUR_LATITUDE = 0.4  # printers differ over which grey a strong colour is
SPECK_AREA, SPECK_LENGTH = 0.22, 1.2  # mm; anything smaller is put down to dust
SHORTEST_GAP, DOTS_APART = 2, 1.5  # mm, in a line
FOOT = 25  # mm


def printed_area(page: Raster) -> Box:
    left, top, width, height = cv2.boundingRect((grey(page) < 200).view(np.uint8))
    return Box(left / SCALE, top / SCALE, (left + width) / SCALE, (top + height) / SCALE)


def _toned(overlay: Overlay) -> tuple[Raster, float]:
    """The expected page in the picture's own shades of grey, and their range."""
    expected, seen = overlay.expected[::3, ::3].ravel(), overlay.seen[::3, ::3].ravel()
    bands = np.rint(expected * 16).astype(np.uint8)
    used = [n for n in range(17) if np.count_nonzero(bands == n) > 100]
    shades = [np.median(seen[bands == n]) for n in used]
    curve = np.maximum.accumulate(np.interp(np.arange(256) / 255 * 16, used, shades))
    toned = cv2.LUT(cv2.convertScaleAbs(overlay.expected, alpha=255), curve.astype(np.float32))
    return toned, 1 - float(min(curve[0], 0.4))


def _lost_lines(overlay: Overlay, depth: float, judged: Raster) -> list[Box]:
    """Where a thin dark line, solid or dotted, has left hardly a trace. It works at half size."""
    crisp = grey(overlay.page)
    ground = without_ink(crisp, 5)
    lines = (ground - crisp > NEEDED * 255) & (ground > 160)
    expected, seen = (shrink(p, 2) for p in (overlay.expected, overlay.seen))
    wanted, found = (np.asarray(blur(p, 1.5) - p) for p in (expected, seen))
    # Beside heavier ink, a line's trace depends more on that ink than on the line.
    stands_out = (wanted > 0.015) & (wanted > 0.3 * (lightest(expected, 5) - expected))
    on_line = shrink(lines.astype(np.float32), 2) * stands_out
    weight = on_line * wanted
    due, traced = blur(weight * wanted, 1.5), blur(weight * lightest(found, 2), 1.5)
    lost = judged[::2, ::2] & (on_line > 0) & (traced < FAINTEST * depth * due)
    joined = lightest(lost.view(np.uint8), round(DOTS_APART * SCALE / 2) + 1)
    grown = DOTS_APART / 2
    return [
        Box(left + grown, top + grown, right - grown, bottom - grown)
        for left, top, right, bottom in patches(joined, SCALE / 2, 0, SHORTEST_GAP + DOTS_APART)
    ]


def _judged(overlay: Overlay) -> Raster:
    """The margins are left free for staples and punched holes."""
    area, judged = printed_area(overlay.page), np.zeros(overlay.shown.shape, np.uint8)
    bottom = max(area.bottom + 1, len(judged) - FOOT)
    judged[int(area.top) : int(bottom), int(area.left) : int(area.right + 1)] = 1
    judged &= darkest(overlay.shown.view(np.uint8), 3) & overlay.printable
    return stretch(judged, overlay.seen.shape) > 0


def check_marks(overlay: Overlay) -> list[Finding]:
    toned, depth = _toned(overlay)
    seen, judged = overlay.seen, _judged(overlay)
    # A fine line or gap may print wider, so that blur leaves it as it was drawn.
    drawn = grey(overlay.page) * np.float32(1 / 255)
    least = darkest(reduce(np.minimum, (toned, overlay.expected, drawn)), 3)
    most = np.maximum(lightest(np.maximum(toned, overlay.expected), 3), drawn)
    weight = judged * np.float32(1 / depth)
    darker, lighter = (least - seen) * weight, (np.minimum(seen, 1) - most) * weight
    colours = shrink(overlay.page, 2)
    vivid = reduce(np.maximum, cv2.split(colours)) - reduce(np.minimum, cv2.split(colours))
    latitude = stretch(lightest(vivid, 3), seen.shape) * np.float32(COLOUR_LATITUDE / 255)
    darker, lighter = darker - latitude / 2, lighter - latitude
    # A shadow is broad, and seldom as dark as ink.
    narrow = without_ink(seen, SCALE + 1) - seen > DIFFERENT * depth
    beyond_grain = np.clip(2.5 * np.quantile(darker[::4, ::4], 0.99), DIFFERENT, UNMISTAKABLE)
    stray = (darker > beyond_grain) & narrow | (darker > UNMISTAKABLE)
    pale = (lighter > DIFFERENT) & (seen > 0.8) | (lighter > UNMISTAKABLE)
    bands = filter(is_streak, patches(darker > BAND, SCALE, SPECK_AREA, STREAK_LENGTH))
    return [
        *(
            Finding(Kind.STRAY, box)
            for box in (*bands, *patches(stray, SCALE, SPECK_AREA, SPECK_LENGTH))
        ),
        *(Finding(Kind.MISSING, box) for box in patches(pale, SCALE, SPECK_AREA)),
        *(Finding(Kind.MISSING, box) for box in _lost_lines(overlay, depth, judged)),
    ]


def outside_picture(overlay: Overlay) -> list[Finding]:
    inked = shrink(darkest(grey(overlay.page), 3), SCALE) < 230
    lost = inked & overlay.printable & ~overlay.shown
    return [Finding(Kind.CUT_OFF, box) for box in patches(lost, 1, 2)]


def bare_edges(overlay: Overlay) -> Iterator[Finding]:
    """A strip along one side of the page in which nothing was printed."""
    wanted, found = (p - blur(p, 2) for p in (shrink(overlay.expected, 2), shrink(overlay.seen, 2)))
    due, traced = (shrink(wanted * p, SCALE / 2) * overlay.printable for p in (wanted, found))
    for quarters in range(4):
        owed, paid = (np.rot90(p, quarters).sum(axis=1) for p in (due, traced))
        bare = np.zeros(due.shape, bool)
        np.rot90(bare, quarters)[: np.argmax((owed > 0.01) & (paid > 0.15 * owed))] = True
        left, top, width, height = cv2.boundingRect((bare & (due > 0.002)).view(np.uint8))
        if max(width, height) > STREAK_LENGTH and min(width, height) > 1:
            yield Finding(Kind.CUT_OFF, Box(left, top, left + width, top + height))
