"""Measure how large the page was printed, from a scan's resolution or from the paper's edges."""

from typing import NamedTuple

import cv2
import numpy as np

from ..ink.page import Box
from .aligning import CELL, Placing
from .pictures import ScanOrPhoto
from .raster import Raster, grey

PAPERS = ((210, 297), (215.9, 279.4))  # mm
GLASS = ((205, 230), (274, 360))  # the sides of an office scan, in mm
A3 = ((290, 305), (415, 435))
MARGIN = 10  # cells round the page in which its edges are sought
FINENESS = 4  # pixels to the millimetre
SLICES = 7  # along each edge
SPANNED = 0.7  # of a side: with less ink than this along it, a curl could pass for shrinking


class Size(NamedTuple):
    across: float  # 1 is true size
    down: float
    method: str
    tolerance: float

    @property
    def is_true(self) -> bool:
        return max(abs(self.across - 1), abs(self.down - 1)) <= self.tolerance

    def __str__(self) -> str:
        if abs(self.across - self.down) <= self.tolerance:
            return f"{(self.across + self.down) / 2:.1%}"
        return f"{self.across:.1%} across and {self.down:.1%} down"


def _by_resolution(picture: ScanOrPhoto, placing: Placing) -> Size | None:
    """Cameras state a resolution too, so it counts only in a flat picture of a scanner's size."""
    if not picture.density:
        return None
    sides = sorted(np.array(picture.pixels.shape[1::-1]) / picture.density)
    fits = any(
        all(low <= side <= high for side, (low, high) in zip(sides, glass, strict=True))
        for glass in (GLASS, A3)
    )
    steps = placing.flat_steps()
    if steps is None or not (fits or picture.drawn):
        return None
    across, down = np.hypot(*(steps / picture.density).T)
    return Size(across, down, "the scan's resolution", 0.002 if picture.drawn else 0.01)


def _edge(strip: Raster) -> float | None:
    """Measure how far the paper goes on, in a strip whose rows start on it and run outwards."""
    found = []
    for part in np.array_split(strip, SLICES):
        profile = np.median(part, axis=0)
        steps = abs(profile[4:] - profile[:-4]) / np.maximum(profile[:-4], 1)
        steps = np.nan_to_num(steps)
        if (sharp := np.flatnonzero(steps > 0.12)).size:
            slopes = np.nan_to_num(abs(np.diff(profile[sharp[0] : sharp[0] + 9])))
            found.append((sharp[0] + slopes.argmax() + 1) / FINENESS)
    return float(np.median(found)) if len(found) >= SLICES - 1 else None


def _by_edges(picture: ScanOrPhoto, placing: Placing, area: Box) -> Size | None:
    places = placing.places(FINENESS, MARGIN) - np.float32(0.5)
    wide = cv2.remap(grey(picture.pixels), places, None, cv2.INTER_LINEAR).astype(np.float32)
    wide[cv2.inRange(places, np.ones(2), np.array(picture.pixels.shape[1::-1]) - 2.0) == 0] = np.nan
    left, top, right, bottom = (
        round((side + MARGIN * CELL + clear) * FINENESS)
        for side, clear in zip(area, (-1, -1, 1, 1), strict=True)
    )
    rows, columns = wide[top:bottom], wide[:, left:right].T
    strips = (
        rows[:, :left][:, ::-1],
        rows[:, right:],
        columns[:, :top][:, ::-1],
        columns[:, bottom:],
    )
    margins = [margin for strip in strips if (margin := _edge(strip)) is not None]
    if len(margins) < 4:
        return None
    width = (right - left) / FINENESS + margins[0] + margins[1]
    height = (bottom - top) / FINENESS + margins[2] + margins[3]
    # The paper is A4 or Letter, whichever has this shape.
    shapes = [paper if width < height else paper[::-1] for paper in PAPERS]
    across, down = min(((w / width, h / height) for w, h in shapes), key=lambda s: abs(s[0] - s[1]))
    if abs(across - down) > 0.03:
        return None
    spans = [placing.firm.any(axis=axis).mean() for axis in (0, 1)]
    if min(spans) < SPANNED:
        across = down = (across, down)[np.argmax(spans)]
    return Size(across, down, "the paper's edges", 0.02)


def measure_size(picture: ScanOrPhoto, placing: Placing, area: Box) -> Size | None:
    """Measure the print's size, if the picture shows it. The `area` holds all the page's ink."""
    stated = _by_resolution(picture, placing)
    edges = None if picture.drawn else _by_edges(picture, placing, area)
    # They disagree when a photo has been fitted to a PDF's page.
    agree = stated and (not edges or abs(stated.across - edges.across) < edges.tolerance)
    return stated if agree else edges
