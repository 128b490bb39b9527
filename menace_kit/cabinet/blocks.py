"""Upright blocks in space. X runs to the right, Y up, and Z from the back towards the operator."""

from collections.abc import Iterable
from typing import NamedTuple

X, Y, Z = AXES = (0, 1, 2)
TOUCHING = 1e-6  # mm; blocks that share less than this only touch

Span = tuple[float, float]
Vector = tuple[float, float, float]


class Block(NamedTuple):
    x: Span
    y: Span
    z: Span

    def size(self, axis: int) -> float:
        return self[axis][1] - self[axis][0]

    def middle(self, axis: int) -> float:
        return sum(self[axis]) / 2

    def spanning(self, axis: int, low: float, high: float) -> "Block":
        """Return this block with other ends along one axis."""
        return Block(*((low, high) if each == axis else self[each] for each in AXES))

    def moved(self, by: Vector) -> "Block":
        steps = zip(self, by, strict=True)
        return Block(*((low + step, high + step) for (low, high), step in steps))

    def shared_with(self, other: "Block") -> "Block | None":
        pairs = zip(self, other, strict=True)
        shared = Block(*((max(a[0], b[0]), min(a[1], b[1])) for a, b in pairs))
        return shared if all(shared.size(axis) > TOUCHING for axis in AXES) else None

    def contains(self, other: "Block") -> bool:
        pairs = zip(self, other, strict=True)
        return all(a[0] - TOUCHING <= b[0] and b[1] <= a[1] + TOUCHING for a, b in pairs)


def block_round(blocks: Iterable[Block]) -> Block:
    """Return the smallest block that contains them all."""
    by_axis = zip(*blocks, strict=True)
    return Block(*((min(s[0] for s in spans), max(s[1] for s in spans)) for spans in by_axis))
