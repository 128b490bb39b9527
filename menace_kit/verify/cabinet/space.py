"""Blocks in space, as arrays. X runs to the right, Y up, and Z from the back to the front."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from .facts import TOLERANCE

X, Y, Z = 0, 1, 2

Vector = tuple[float, float, float]
Blocks = NDArray[np.float64]  # for each block, its lowest corner and then its highest


def blocks(corners: Iterable[tuple[Vector, Vector]]) -> Blocks:
    return np.array(list(corners), float).reshape(-1, 2, 3)


def shrunk(some: Blocks) -> Blocks:
    """Take a little off every side, so that blocks which should only touch do not meet."""
    smaller: Blocks = some + np.array([[TOLERANCE], [-TOLERANCE]])
    return smaller


def sides(some: Blocks) -> NDArray[np.float64]:
    lengths: NDArray[np.float64] = (some[:, 1] - some[:, 0]).clip(min=0)
    return lengths


def shared(these: Blocks, those: Blocks) -> NDArray[np.float64]:
    """Return the volume that each of these shares with each of those."""
    volumes = np.ones((len(these), len(those)))
    for axis in (X, Y, Z):
        ends = np.minimum.outer(these[:, 1, axis], those[:, 1, axis])
        starts = np.maximum.outer(these[:, 0, axis], those[:, 0, axis])
        volumes *= (ends - starts).clip(min=0)
    return volumes


def are_clear(these: Blocks, obstacles: Blocks) -> NDArray[np.bool_]:
    clear: NDArray[np.bool_] = shared(shrunk(these), obstacles).sum(axis=1) == 0
    return clear


def are_filled(these: Blocks, filling: Blocks) -> NDArray[np.bool_]:
    """Say which blocks are full, but for cracks that are narrower than the tolerance."""
    inner = shrunk(these)
    lengths = np.sort(sides(inner), axis=1)
    empty = lengths.prod(axis=1) - shared(inner, filling).sum(axis=1)
    filled: NDArray[np.bool_] = empty <= TOLERANCE / 2 * lengths[:, 1] * lengths[:, 2]
    return filled
