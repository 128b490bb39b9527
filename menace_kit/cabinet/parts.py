"""The flat parts of a module: where each stands, how it is joined, and how it looks lying down."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from menace_kit.cabinet.blocks import AXES, Block, X, Y, Z, block_round
from menace_kit.page.shapes import Area

TAB_PITCH = 70.0  # mm of edge for each tab
WIDEST_TAB = 20.0


class Role(IntEnum):
    """A part is named by its module's letter and this number. Posts count up from the left."""

    SHELF = 1
    UPRIGHT = 2
    BACK = 3
    SIDE = 4
    BASE = 5
    TOP = 6
    LID = 7
    POST = 11


# The axis along which each part is thin.
THIN = {
    Role.SHELF: Y,
    Role.UPRIGHT: X,
    Role.BACK: Z,
    Role.SIDE: X,
    Role.BASE: Y,
    Role.TOP: Y,
    Role.LID: Z,
    Role.POST: Z,
}
LEFT, RIGHT, FOOT, HEAD, FRONT = (X, -1), (X, 1), (Y, -1), (Y, 1), (Z, 1)
# The edges that have tabs. Each part can then be pushed home in the order of the instructions.
TABBED = {
    Role.SHELF: (LEFT, RIGHT),
    Role.UPRIGHT: (FOOT, HEAD),
    Role.BACK: (LEFT, RIGHT, FOOT, HEAD),
    Role.SIDE: (FOOT, HEAD, FRONT),
    Role.POST: (FOOT, HEAD),
}


class Part(NamedTuple):
    name: str  # parts with one name are alike
    role: Role
    body: Block
    tabs: tuple[Block, ...] = ()  # which stand out from the body
    sockets: tuple[Block, ...] = ()  # which are cut out of it

    @property
    def bounds(self) -> Block:
        return block_round([self.body, *self.tabs])

    @property
    def size(self) -> tuple[float, float]:
        area = self.flat(self.bounds)
        return area.width, area.height

    def flat(self, block: Block) -> Area:
        """Find a block on the part's face, which is seen from the front, the left or above."""
        whole, thin = self.bounds, THIN[self.role]
        across = Z if thin == X else X
        left = block[across][0] - whole[across][0]
        if thin == Y:
            return Area(left, block.z[0] - whole.z[0], block.size(X), block.size(Z))
        return Area(left, whole.y[1] - block.y[1], block.size(across), block.size(Y))


def _tabs(part: Part) -> Iterator[Block]:
    body, thin = part.body, THIN[part.role]
    for axis, direction in TABBED.get(part.role, ()):
        [along] = set(AXES) - {thin, axis}
        start = body[axis][1] if direction > 0 else body[axis][0] - body.size(thin)
        edge = body.spanning(axis, start, start + body.size(thin))
        count = max(1, round(body.size(along) / TAB_PITCH))
        pitch = body.size(along) / count
        width = min(pitch / 2, WIDEST_TAB)
        for nth in range(count):
            middle = body[along][0] + (nth + 0.5) * pitch
            yield edge.spanning(along, middle - width / 2, middle + width / 2)


def _slots(part: Part, parts: Sequence[Part]) -> Iterator[Block]:
    """Where dividers cross, the shelf is slotted from the back and the upright from the front."""
    crossing_role = {Role.SHELF: Role.UPRIGHT, Role.UPRIGHT: Role.SHELF}.get(part.role)
    for other in parts:
        if other.role == crossing_role and (crossing := part.body.shared_with(other.body)):
            (back, front), middle = crossing.z, crossing.middle(Z)
            half = (back, middle) if part.role == Role.SHELF else (middle, front)
            yield crossing.spanning(Z, *half)


def joined(parts: Sequence[Part], with_tabs: bool) -> tuple[Part, ...]:
    """Cut the joints of parts whose bodies only meet, or in the case of dividers, cross."""
    if with_tabs:
        parts = [part._replace(tabs=tuple(_tabs(part))) for part in parts]
    tabs = [tab for part in parts for tab in part.tabs]
    return tuple(
        part._replace(sockets=(*filter(part.body.contains, tabs), *_slots(part, parts)))
        for part in parts
    )
