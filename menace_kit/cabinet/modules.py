"""Racks and caddies. Both are one kind of case, which is described as if it were standing up."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.cabinet.blocks import Block, Span, X, Y, Z, block_round
from menace_kit.cabinet.brief import LID_GAP, POST, Brief, Numbered
from menace_kit.cabinet.parts import Part, Role, joined

FOOTPRINT = 0.5  # a rack's base is at least this deep, as a share of its height
LEAST_TOE = 10.0  # mm by which that base stands out at the front and back
BIN_DEPTH = 50.0
SMALLEST_BIN = 70.0  # mm square, which takes a 200 ml paper cup
LARGEST_BIN = 100.0

Column = tuple[Numbered, ...]  # from the top down


class Place(NamedTuple):
    """A place is the room for one box in a rack, or one bin of a caddy."""

    room: Block
    number: int | None  # of its box or cup


class Module(NamedTuple):
    letter: str
    parts: tuple[Part, ...]
    places: tuple[tuple[Place, ...], ...]  # by column from the left, and then from the top down
    columns: tuple[Column, ...] = ()  # a caddy has none

    @property
    def is_rack(self) -> bool:
        return bool(self.columns)

    @property
    def bounds(self) -> Block:
        return block_round(part.body for part in self.parts)

    def having(self, role: Role) -> list[Part]:
        return [part for part in self.parts if part.role == role]


class Run(NamedTuple):
    """A run is a line of equal openings between two walls."""

    opening: float
    between: float  # two openings
    at_ends: float  # from the outside of a wall to the first opening

    def length(self, count: int) -> float:
        return count * self.opening + (count - 1) * self.between + 2 * self.at_ends

    def most_within(self, length: float) -> int:
        return int((length - self.length(0)) / (self.opening + self.between) + 1e-9)

    def spans(self, count: int) -> list[Span]:
        starts = (self.at_ends + n * (self.opening + self.between) for n in range(count))
        return [(start, start + self.opening) for start in starts]

    def dividers(self, count: int, thickness: float) -> list[Span]:
        middles = (end + self.between / 2 for _, end in self.spans(count)[:-1])
        return [(middle - thickness / 2, middle + thickness / 2) for middle in middles]


def rack_runs(brief: Brief) -> tuple[Run, Run]:
    """Return how a rack's places are spaced across, and up."""
    (width, height), thickness = brief.opening, brief.material.thickness
    return Run(width, POST, thickness + POST), Run(height, thickness, thickness)


def caddy_run(brief: Brief) -> Run:
    needed = math.ceil(math.sqrt(brief.fullest_bin / BIN_DEPTH))
    thickness = brief.material.thickness
    return Run(min(max(needed, SMALLEST_BIN), LARGEST_BIN), thickness, thickness)


def _case(
    letter: str,
    inside: Block,
    uprights: Sequence[Span],
    shelves: Sequence[Span],
    divider_depth: float,
    toe: float = 0,
) -> list[Part]:
    """Make the walls round the space `inside`, its dividers and its lid."""
    thickness, front = inside.x[0], inside.z[1]
    width, height = inside.x[1] + thickness, inside.y[1] + thickness
    dividers = inside.spanning(Z, thickness, thickness + divider_depth)
    bodies = [
        *((Role.SHELF, dividers.spanning(Y, *span)) for span in shelves),
        *((Role.UPRIGHT, dividers.spanning(X, *span)) for span in uprights),
        (Role.BACK, inside.spanning(Z, 0, thickness)),
        (Role.SIDE, Block((0, thickness), inside.y, (0, front))),
        (Role.SIDE, Block((inside.x[1], width), inside.y, (0, front))),
        (Role.BASE, Block((0, width), (0, thickness), (-toe, front + toe))),
        (Role.TOP, Block((0, width), (inside.y[1], height), (0, front))),
        # A rack's lid stands on the toe of its base.
        (
            Role.LID,
            Block((0, width), (thickness if toe else 0, height), (front, front + thickness)),
        ),
    ]
    return [Part(f"{letter}{role.value}", role, body) for role, body in bodies]


def _inside(width: float, height: float, depth: float, thickness: float) -> Block:
    return Block(*((thickness, end - thickness) for end in (width, height, depth + 2 * thickness)))


def _places(
    inside: Block, across: Sequence[Span], up: Sequence[Span], numbers: Sequence[Sequence[int]]
) -> tuple[tuple[Place, ...], ...]:
    return tuple(
        tuple(
            Place(Block(x, y, inside.z), column[row] if row < len(column) else None)
            for row, y in enumerate(reversed(up))
        )
        for x, column in zip(across, numbers, strict=True)
    )


def rack(brief: Brief, letter: str, columns: Sequence[Column], rows: int) -> Module:
    (across, up), count = rack_runs(brief), len(columns)
    thickness, height = brief.material.thickness, up.length(rows)
    inside = _inside(across.length(count), height, brief.box[0] + LID_GAP, thickness)
    toe = max(LEAST_TOE, math.ceil((FOOTPRINT * height - inside.z[1]) / 2))
    uprights, shelves = across.dividers(count, thickness), up.dividers(rows, thickness)
    parts = _case(letter, inside, uprights, shelves, brief.shelf_depth, toe)

    shelf_front = thickness + brief.shelf_depth
    for nth, left in enumerate([thickness, *(right for _, right in across.spans(count))]):
        body = Block((left, left + POST), inside.y, (shelf_front, shelf_front + thickness))
        parts.append(Part(f"{letter}{Role.POST + nth}", Role.POST, body))
    numbers = [[box.number for box in column] for column in columns]
    places = _places(inside, across.spans(count), up.spans(rows), numbers)
    return Module(letter, joined(parts, brief.material.for_laser), places, tuple(columns))


def caddy(brief: Brief, letter: str, cups: Sequence[int], columns: int, rows: int) -> Module:
    """A caddy's dividers reach its lid, so that no bead can pass from one bin to the next."""
    run, thickness = caddy_run(brief), brief.material.thickness
    inside = _inside(run.length(columns), run.length(rows), BIN_DEPTH, thickness)
    uprights, shelves = run.dividers(columns, thickness), run.dividers(rows, thickness)
    parts = _case(letter, inside, uprights, shelves, BIN_DEPTH)
    numbers = [cups[column::columns] for column in range(columns)]
    places = _places(inside, run.spans(columns), run.spans(rows), numbers)
    return Module(letter, joined(parts, brief.material.for_laser), places)
