"""Find points that can be recognised at any size and angle, and the views that they suggest."""

from typing import NamedTuple

import cv2
import numpy as np

from .raster import Raster, blur, shrink, without_ink

LONGEST_SIDE = 900  # pixels: about three to the millimetre
SQUARES = 6  # each way, so that sparse parts of a page keep their share of the points
MOST_IN_A_SQUARE = 60
DISTINCT = 0.85  # a match must be this much nearer than the next best
FEWEST_MATCHES = 8


class Features(NamedTuple):
    points: Raster
    descriptions: Raster


class View(NamedTuple):
    """A view is one way in which a page may lie in a picture."""

    homography: Raster  # from the page's millimetres to the picture's pixels
    on_page: Raster  # the matched points that agree with it
    in_picture: Raster


def evened(picture: Raster, width: int) -> Raster:
    """Make a grey picture's paper white, in light and in shade."""
    return cv2.divide(picture, np.maximum(blur(without_ink(picture, width), 2), 20), scale=255)


def features_of(picture: Raster, unit: float = 1) -> Features:
    """Find a grey picture's features. Their points are in `unit` pixels, from its corner."""
    factor = max(max(picture.shape) / LONGEST_SIDE, 1)
    small = evened(shrink(picture, factor), 31)
    sift = cv2.SIFT.create(contrastThreshold=0.03, enable_precise_upscale=True)
    found, descriptions = sift.detectAndCompute(small, None)
    if not found:
        return Features(np.zeros((0, 2), np.float32), np.zeros((0, 128), np.uint8))
    points = np.array([point.pt for point in found], np.float32) + 0.5
    # Large features take in several letters, so they are the ones that differ from row to row.
    order = np.argsort([-point.size * point.response for point in found])
    squares = (points[order] / small.shape[::-1] * SQUARES).astype(int) @ (1, SQUARES)
    kept = np.concatenate([order[squares == n][:MOST_IN_A_SQUARE] for n in np.unique(squares)])
    return Features(points[kept] * (factor / unit), descriptions[kept].astype(np.uint8))


def matches(page: Features, picture: Features) -> tuple[Raster, Raster]:
    """Return the points on the page that have one clear match in the picture, and those matches."""
    if min(len(page.points), len(picture.points)) < FEWEST_MATCHES:
        return page.points[:0], picture.points[:0]
    # Every description has a length of 512.
    likeness = page.descriptions.astype(np.float32) @ picture.descriptions.astype(np.float32).T
    rows, best = np.arange(len(likeness)), likeness.argmax(axis=1)
    first = 512**2 - likeness[rows, best]
    likeness[rows, best] = 0
    clear = np.flatnonzero(first < DISTINCT**2 * (512**2 - likeness.max(axis=1)))
    clear = clear[np.argsort(first[clear])]
    clear = clear[np.sort(np.unique(best[clear], return_index=True)[1])]
    return page.points[clear], picture.points[best[clear]]


def project(homography: Raster, points: Raster) -> Raster:
    flat = np.asarray(points, np.float32).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, homography).reshape(np.shape(points))


def _is_plausible(homography: Raster, size: tuple[float, float]) -> bool:
    """Say whether the page stays a four-sided sheet, seen from its front and not too aslant."""
    corners = project(homography, np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * size)
    sides = np.roll(corners, -1, axis=0) - corners
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    densities = np.hypot(*sides.T) / (size * 2)
    return bool(turns.min() > 0 and densities.max() < 1.8 * densities.min())


def view_of(on_page: Raster, in_picture: Raster, size: tuple[float, float]) -> View | None:
    """Find the view that most matches agree on, within the 2 mm or so that curl can move them."""
    if len(on_page) < FEWEST_MATCHES:
        return None
    inverse, agree = cv2.findHomography(in_picture, on_page, cv2.USAC_DEFAULT, 2, maxIters=3000)
    if inverse is None or agree.sum() < FEWEST_MATCHES:
        return None
    on_page, in_picture = on_page[agree.ravel() > 0], in_picture[agree.ravel() > 0]
    homography = np.linalg.pinv(inverse)
    # Points in one strip, such as a heading, say nothing about perspective.
    if on_page.std(axis=0).min() < 15 or not _is_plausible(homography, size):
        similar, _ = cv2.estimateAffinePartial2D(on_page, in_picture, method=cv2.LMEDS)
        homography = np.vstack([similar, (0, 0, 1)]) if similar is not None else np.zeros((3, 3))
    return View(homography, on_page, in_picture) if _is_plausible(homography, size) else None
