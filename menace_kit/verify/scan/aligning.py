"""Lay a picture exactly over its page: a homography, then a smooth field for the paper's curl.

The field holds one shift for each cell of the page. It is too stiff to bend one character into
another, or to close up a gap.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import cv2
import numpy as np
from scipy import sparse
from scipy.linalg import solveh_banded

from .features import View, evened, project
from .raster import SCALE, Raster, blur, shrink

CELL = 6  # mm
FLAT = 0.25  # mm, by which a scan may typically stray from a flat page


class Placing(NamedTuple):
    """A placing says where each point of a page is in a picture."""

    homography: Raster
    field: Raster  # rows by columns by 2, in millimetres on the page
    firm: Raster  # the cells that have ink to hold them; the rest only follow

    @property
    def density(self) -> float:
        """The density is the picture's pixels to a millimetre, in the middle of the page."""
        return float(np.sqrt(abs(np.linalg.det(self.steps(self.grid().mean(axis=(0, 1)))))))

    def steps(self, point: Raster) -> Raster:
        """Return the moves in the picture for a millimetre across the page, and one down it."""
        corners = project(self.homography, point + np.array([(0, 0), (10, 0), (0, 10)]))
        return np.asarray((corners[1:] - corners[0]) / 10)

    def flat_steps(self) -> Raster | None:
        """Return the steps for the whole page, if it lies as flat as it does in a scanner."""
        points = self.grid()[self.firm]
        places = project(self.homography, points + self.field[self.firm])
        terms = np.column_stack([points, np.ones(len(points))])
        fit = np.linalg.lstsq(terms, places)[0]
        miss = np.sqrt(np.mean((terms @ fit - places) ** 2)) / self.density
        return fit[:2] if miss < FLAT else None

    def grid(self, margin: int = 0, fineness: int = 1) -> Raster:
        """Return evenly spread points of the page, with `fineness` of them along each cell."""
        rows, columns = (
            (np.arange((count + 2 * margin) * fineness) + 0.5) / fineness - margin
            for count in self.field.shape[:2]
        )
        return np.stack(np.meshgrid(columns, rows), axis=-1).astype(np.float32) * CELL

    def places(self, scale: float, margin: int = 1) -> Raster:
        """Find each pixel of the page in the picture, with `margin` cells round the page."""
        edges = ((margin, margin), (margin, margin), (0, 0))
        field = np.pad(self.field, edges, "reflect", reflect_type="odd").astype(np.float32)
        fine = cv2.resize(field, None, fx=CELL, fy=CELL, interpolation=cv2.INTER_LINEAR)
        places = project(self.homography, self.grid(margin, CELL) + blur(fine, CELL / 3))
        return cv2.resize(places, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR)

    def flatten(self, picture: Raster, scale: int, shrunk: float = 1) -> Raster:
        """Redraw the picture, which may have been `shrunk`, in the page's own frame."""
        edge = CELL * scale
        places = self.places(scale)[edge:-edge, edge:-edge] / np.float32(shrunk) - np.float32(0.5)
        how = cv2.INTER_CUBIC if scale == SCALE else cv2.INTER_LINEAR
        return cv2.remap(picture, places, None, how, borderMode=cv2.BORDER_REPLICATE)


@lru_cache(maxsize=4)
def _bending(rows: int, columns: int) -> Raster:
    """Return the energy of a thin plate for both parts of the field, as a banded matrix."""

    def change(count: int, order: int) -> Any:
        return sparse.csr_array(np.diff(np.eye(count), order, axis=0))

    terms = [sparse.kron(change(rows, n), change(columns, 2 - n)) for n in (0, 1, 1, 2)]
    energy = sparse.kron(sum(term.T @ term for term in terms), sparse.eye(2)).tocsr()
    return np.array([np.pad(energy.diagonal(n), (0, n)) for n in range(4 * columns + 1)])


def _smoothest(field: Raster, firmness: Raster, pull: Raster, stiffness: float) -> Raster:
    """Find the field that best gives way to each cell's pull. `firmness` holds xx, xy and yy."""
    bands = _bending(*field.shape[:2]) * stiffness
    xx, xy, yy = np.moveaxis(firmness + np.array([1e-5, 0, 1e-5]), -1, 0)
    bands[0, 0::2] += xx.ravel()
    bands[0, 1::2] += yy.ravel()
    bands[1, 0::2] += xy.ravel()
    x, y = np.moveaxis(field, -1, 0)
    wanted = pull + np.stack([xx * x + xy * y, xy * x + yy * y], axis=-1)
    solved = solveh_banded(bands, wanted.ravel(), lower=True, check_finite=False)
    return np.asarray(solved).reshape(field.shape)


def first_placing(view: View, pairs: tuple[Raster, Raster], cells: tuple[int, int]) -> Placing:
    """Place the page by matched points alone, taking in more of those that curl has moved."""
    on_page, in_picture = pairs
    shifts = project(np.linalg.inv(view.homography), in_picture) - on_page
    column, row = np.minimum(on_page // CELL, np.array(cells[::-1]) - 1).astype(int).T
    field = np.zeros((*cells, 2))
    for reach in (2.5, 2, 1.5, 1):
        misses = shifts - field[row, column]
        near = np.hypot(*misses.T) < reach
        firmness, pull = np.zeros((*cells, 3)), np.zeros_like(field)
        np.add.at(firmness, (row[near], column[near]), (1, 0, 1))
        np.add.at(pull, (row[near], column[near]), misses[near])
        field = _smoothest(field, firmness + np.array([1e-3, 0, 1e-3]), pull, 30)
    return Placing(view.homography, field, firmness[..., 0] > 0)


def detail(picture: Raster) -> Raster:
    """Keep only a picture's edges, at much the same strength however dark they are."""
    smooth = blur(picture.astype(np.float32), 0.8)
    edges = smooth - blur(smooth, 2.5)
    return np.asarray(edges / np.sqrt(blur(edges * edges, 4) + 16))


def reduced(picture: Raster, density: float, scale: float) -> tuple[Raster, float]:
    """Shrink a picture to just enough pixels to flatten at `scale`, and say by how much."""
    factor = max(int(density / scale / 1.3), 1)
    return (shrink(picture, factor) if factor > 1 else picture), factor


def refined(placing: Placing, picture: Raster, page: Raster, scale: int, rounds: int) -> Placing:
    """Improve a placing by Gauss-Newton steps. The grey `page` has `scale` pixels to the mm."""
    picture, factor = reduced(picture, placing.density, scale)
    picture = evened(picture, int(10 * placing.density / factor) | 1)
    wanted, cell = detail(page), CELL * scale
    across, down = (cv2.Sobel(wanted, -1, n, 1 - n, scale=scale / 8) for n in (1, 0))
    firmness = np.dstack([shrink(p, cell) for p in (across * across, across * down, down * down)])
    energy = shrink(wanted * wanted, cell)
    for _ in range(rounds):
        found = detail(placing.flatten(picture, scale, factor))
        miss = wanted - found
        pull = np.dstack([shrink(miss * slope, cell) for slope in (across, down)])
        # A cell that is unlike the page, through damage or a poor start, follows its neighbours.
        alike = shrink(found * wanted, cell) / np.sqrt(energy * shrink(found**2, cell) + 1e-4)
        trust = np.clip(alike, 0.1, 1)[..., None] ** 2 / scale**2
        field = _smoothest(placing.field, firmness * trust, pull * trust * 1.3, 0.6 / scale**2)
        placing = Placing(placing.homography, field, energy > 0.05)
    return placing
