"""A page as a cutting machine needs it. Such machines follow paths, and ignore most styles."""

import math
from collections.abc import Iterator
from itertools import pairwise

from menace_kit.page.shapes import Correction, Page, Path, Pen, Point, Shape, layer_of

HAIRLINE = 0.025  # mm; some lasers engrave any wider line, and do not cut it
SLIT, BRIDGE = 1.0, 2.0  # mm that are cut, and then left whole, along a fold


def _slits(start: Point, end: Point, pen: Pen) -> Iterator[Path]:
    """A fold starts and ends with a bridge, so that no tear can begin at the edge."""
    length = math.dist(start, end)
    count = int((length - BRIDGE) / (SLIT + BRIDGE))
    bridge = (length - count * SLIT) / (count + 1)

    def point_at(distance: float) -> Point:
        share = distance / length
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share

    for nth in range(1, count + 1):
        far_end = nth * (bridge + SLIT)
        yield Path((point_at(far_end - SLIT), point_at(far_end)), pen)


def _as_cut(shape: Shape) -> Iterator[Shape]:
    layer = layer_of(shape)
    if layer in ("regmarks", "engrave"):
        yield shape
    elif layer != "print":
        assert isinstance(shape, Path) and shape.pen, "Whatever a machine cuts is drawn as a path."
        pen = shape.pen._replace(width=HAIRLINE, dash=())
        if layer == "fold":
            yield from (slit for ends in pairwise(shape.points) for slit in _slits(*ends, pen))
        else:
            yield shape._replace(pen=pen)


def for_cutter(page: Page) -> Page:
    """Leave out the print, and the printer's corrections, which a cutter does not need."""
    paths = tuple(path for shape in page.shapes for path in _as_cut(shape))
    return page._replace(shapes=paths, correction=Correction())
