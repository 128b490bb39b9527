"""Draw blocks as they look from the front, a little above and to the right."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from menace_kit.cabinet.blocks import AXES, TOUCHING, Block, Vector, X, Y, Z, block_round
from menace_kit.page.shapes import Area, Pen, Point, Shape, polygon
from menace_kit.page.style import INK

LEFTWARDS, DOWNWARDS = 0.42, 0.42  # how far a point moves on the page as it comes nearer
LIGHT = {X: 0.78, Y: 0.92, Z: 1.0}  # on the three faces that can be seen
OUTLINE = Pen(INK)
HOLE = "#3B2A1A"


class Solid(NamedTuple):
    block: Block
    colour: str
    holes: tuple[Block, ...] = ()  # which are drawn as dark patches


class View(NamedTuple):
    left: float
    top: float
    scale: float

    def at(self, point: Vector) -> Point:
        x, y, z = point
        return (
            self.left + (x - LEFTWARDS * z) * self.scale,
            self.top + (DOWNWARDS * z - y) * self.scale,
        )


def view_of(solids: Sequence[Solid], area: Area) -> View:
    """Make the picture as large as fits, in the middle of the area."""
    plain, blocks = View(0, 0, 1), [solid.block for solid in solids]
    corners = [plain.at((x, y, z)) for block in blocks for x, y, z in product(*block)]
    xs, ys = zip(*corners, strict=True)
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    scale = min(area.width / (right - left), area.height / (bottom - top))
    x, y = area.centre
    return View(x - scale * (left + right) / 2, y - scale * (top + bottom) / 2, scale)


def _layers(solids: Sequence[Solid], axis: int) -> list[list[Solid]]:
    """Divide solids wherever a plane across the axis passes between them."""
    layers: list[list[Solid]] = []
    reached = float("-inf")
    for solid in sorted(solids, key=lambda solid: solid.block[axis]):
        low, high = solid.block[axis]
        if low > reached - TOUCHING:
            layers.append([])
        layers[-1].append(solid)
        reached = max(reached, high)
    return layers


def _halves(solids: Sequence[Solid]) -> list[list[Solid]]:
    """Divide solids that cross, at the face whose plane cuts fewest of them."""
    whole = block_round(solid.block for solid in solids)
    planes = {
        (axis, end)
        for axis in AXES
        for solid in solids
        for end in solid.block[axis]
        if whole[axis][0] + TOUCHING < end < whole[axis][1] - TOUCHING
    }

    def cuts(plane: tuple[int, float]) -> int:
        axis, at = plane
        return sum(s.block[axis][0] + TOUCHING < at < s.block[axis][1] - TOUCHING for s in solids)

    axis, at = min(sorted(planes), key=cuts)
    sides = whole.spanning(axis, whole[axis][0], at), whole.spanning(axis, at, whole[axis][1])
    return [
        [s._replace(block=piece) for s in solids if (piece := s.block.shared_with(side))]
        for side in sides
    ]


def far_to_near(solids: Sequence[Solid]) -> Iterator[Solid]:
    """Order solids for painting. Nothing on the far side of a plane can hide its near side."""
    whole = block_round(solid.block for solid in solids)
    if largest := next((solid for solid in solids if solid.block.contains(whole)), None):
        yield largest
        return
    layered = (layers for axis in AXES if len(layers := _layers(solids, axis)) > 1)
    for group in next(layered, None) or _halves(solids):
        yield from far_to_near(group)


@cache
def _lit(colour: str, axis: int) -> str:
    return "#" + bytes(round(part * LIGHT[axis]) for part in bytes.fromhex(colour[1:])).hex()


def _face(block: Block, axis: int, view: View) -> list[Point]:
    (left, right), (foot, head), (back, front) = block
    corners = {
        X: ((right, foot, back), (right, head, back), (right, head, front), (right, foot, front)),
        Y: ((left, head, back), (right, head, back), (right, head, front), (left, head, front)),
        Z: ((left, foot, front), (right, foot, front), (right, head, front), (left, head, front)),
    }
    return [view.at(corner) for corner in corners[axis]]


def drawn(solids: Sequence[Solid], view: View, pen: Pen = OUTLINE) -> list[Shape]:
    shapes: list[Shape] = []
    for block, colour, holes in far_to_near(solids):
        shapes += [polygon(_face(block, axis, view), _lit(colour, axis), pen) for axis in AXES]
        for hole in filter(None, map(block.shared_with, holes)):
            open_to = (axis for axis in AXES if hole[axis][1] > block[axis][1] - TOUCHING)
            shapes += [polygon(_face(hole, axis, view), HOLE) for axis in open_to]
    return shapes
