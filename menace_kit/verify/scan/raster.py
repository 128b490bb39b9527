"""Pictures are arrays here, and these are the few things that every step does to them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ..ink.page import Box

Raster = NDArray[Any]

SCALE = 8  # pixels to the millimetre at which a picture and its page are compared

# Each thread keeps the memory that it has used, and one for each of 16 cores would pass 1 GB.
cv2.setNumThreads(2)


def grey(picture: Raster) -> Raster:
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def blur(picture: Raster, sigma: float) -> Raster:
    return cv2.GaussianBlur(picture, (0, 0), sigma, borderType=cv2.BORDER_REPLICATE)


def shrink(picture: Raster, factor: float) -> Raster:
    return cv2.resize(picture, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)


def stretch(picture: Raster, shape: tuple[int, ...]) -> Raster:
    return cv2.resize(picture, (shape[1], shape[0]), interpolation=cv2.INTER_LINEAR)


def lightest(picture: Raster, width: int) -> Raster:
    return cv2.dilate(picture, np.ones((width, width), np.uint8))


def darkest(picture: Raster, width: int) -> Raster:
    return cv2.erode(picture, np.ones((width, width), np.uint8))


def without_ink(picture: Raster, width: int) -> Raster:
    """Fill in everything dark that is narrower than `width` from its surroundings."""
    return darkest(lightest(picture, width), width)


def spread(values: Raster, weights: Raster, sigma: float, otherwise: Raster | float) -> Raster:
    """Take the weighted mean round each pixel, or `otherwise` where nothing has weight."""
    little = np.float32(0.02)
    total = blur(values * weights, sigma) + little * np.asarray(otherwise, np.float32)
    return np.asarray(total / (blur(weights, sigma) + little))


def patches(mask: Raster, scale: float, least_area: float, least_length: float = 0) -> list[Box]:
    """Return the boxes, in mm, of a mask's connected parts that are large and long enough."""
    left, top, width, height = cv2.boundingRect(marked := mask.astype(np.uint8))
    if not width:
        return []
    stats = cv2.connectedComponentsWithStats(marked[top : top + height, left : left + width])[2]
    stats = (stats[1:] + np.array([left, top, 0, 0, 0])) / scale
    large = (stats[:, 4] / scale >= least_area) & (stats[:, 2:4].max(axis=1) >= least_length)
    return [Box(x, y, x + w, y + h) for x, y, w, h, _ in stats[large].tolist()]
