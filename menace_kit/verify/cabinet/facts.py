"""What cabinet.pdf says, and the flat pieces that a cabinet is put together from."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from ..ink.page import Box
from ..report import NOWHERE, Fault, Place

TOLERANCE = 0.02  # mm
NAME = r"[A-Z]\d{1,2}"  # a module's letter, and the number that says what the part is


class Unsound(Exception):
    """A fault is so grave that there is nothing to put together."""

    def __init__(self, place: Place, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.fault = Fault(place, f"cabinet_verdict.{key}", values)


class Statement(NamedTuple):
    """The first page states what the cabinet is for."""

    is_laser_cut: bool
    panel: tuple[float, float]
    thickness: float
    kerf: float
    box: tuple[float, float, float]  # length, width and height
    places: int
    cups: int
    reserve: int


class Slots(NamedTuple):
    many: int
    width: float
    depth: float
    first: float
    step: float


class Listed(NamedTuple):
    """This is one line of the parts list."""

    names: tuple[str, ...]  # one for each part
    width: float
    height: float
    slots: Slots | None


class Number(NamedTuple):
    """A number is written on a piece, with its middle at this spot."""

    value: int
    x: float
    y: float


@dataclass(eq=False)
class Piece:
    """A piece lies with its name upright, and is measured from its top left corner."""

    name: str
    width: float
    height: float
    gaps: list[Box]  # all that is cut away from that rectangle
    numbers: list[Number] = field(default_factory=list)
    place: Place = NOWHERE

    @property
    def size(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g}"

    @property
    def solid(self) -> list[Box]:
        xs = [0, self.width, *(x for gap in self.gaps for x in (gap.left, gap.right))]
        ys = [0, self.height, *(y for gap in self.gaps for y in (gap.top, gap.bottom))]
        return boxes_where(xs, ys, lambda x, y: not any(gap.holds(x, y) for gap in self.gaps))

    def has_shape_of(self, other: "Piece") -> bool:
        return are_close(self._outline(), other._outline())

    def _outline(self) -> list[float]:
        gaps = sorted(self.gaps, key=lambda gap: sum(gap.middle))
        return [self.width, self.height, *(edge for gap in gaps for edge in gap)]

    def __eq__(self, other: object) -> bool:
        """The copies of a template in a PDF and an SVG differ by their rounding."""
        if not isinstance(other, Piece) or self.name != other.name:
            return False
        mine, its = ([each for number in p.numbers for each in number] for p in (self, other))
        return self.has_shape_of(other) and are_close(mine, its)


class CabinetPage(NamedTuple):
    statement: Statement | None
    listed: list[Listed]
    templates: list[Piece]
    maps: dict[str, list[list[int]]]  # each module's columns of numbers, by its letter


def are_close(first: Iterable[float], second: Iterable[float]) -> bool:
    these, those = list(first), list(second)
    pairs = zip(these, those, strict=False)
    return len(these) == len(those) and all(math.isclose(a, b, abs_tol=TOLERANCE) for a, b in pairs)


def _edges(positions: Iterable[float]) -> list[float]:
    """Sort positions, taking as one those that differ only by a file's rounding."""
    edges: list[float] = []
    for position in sorted(positions):
        if not edges or position - edges[-1] > TOLERANCE / 4:
            edges.append(position)
    return edges


def boxes_where(
    xs: Iterable[float], ys: Iterable[float], holds: Callable[[float, float], bool]
) -> list[Box]:
    """Cover a shape with boxes, given where its edges are and whether it holds a point."""
    columns = list(pairwise(_edges(xs)))
    boxes = []
    for top, bottom in pairwise(_edges(ys)):
        held = [
            (holds((left + right) / 2, (top + bottom) / 2), left, right) for left, right in columns
        ]
        for is_held, cells in groupby(held, key=lambda cell: cell[0]):
            if is_held:
                run = list(cells)
                boxes.append(Box(run[0][1], top, run[-1][2], bottom))
    return boxes
