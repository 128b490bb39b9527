"""Put one module's pieces where its instructions say. No position is read from the print.

The top gives the width and depth, and a side gives the height. Each divider goes where the other
dividers are slotted for it.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..ink.page import Box
from .facts import TOLERANCE, Piece, Statement, Unsound, are_close
from .space import Blocks, Vector, X, Y, Z, blocks

SHELF, UPRIGHT, BACK, SIDE, BASE, TOP, LID = range(1, 8)
FIRST_POST = 11


def role_of(name: str) -> int:
    return int(name[1:])


class Placed(NamedTuple):
    piece: Piece
    thin: int  # the axis that runs through its thickness
    corner: Vector  # its lowest
    thickness: float

    def block(self, box: Box) -> tuple[Vector, Vector]:
        """Find a box of the piece's face in space. The face is seen from the front, left or top."""
        (x, y, z), thick = self.corner, self.thickness
        foot, head = (y + self.piece.height - edge for edge in (box.bottom, box.top))
        if self.thin == X:
            return (x, foot, z + box.left), (x + thick, head, z + box.right)
        if self.thin == Y:
            return (x + box.left, y, z + box.top), (x + box.right, y + thick, z + box.bottom)
        return (x + box.left, foot, z), (x + box.right, head, z + thick)

    def blocks(self, boxes: Sequence[Box]) -> Blocks:
        return blocks(map(self.block, boxes))


class Module:
    def __init__(self, pieces: Sequence[Piece], stated: Statement) -> None:
        self.pieces, self.thickness = pieces, stated.thickness
        self.letter, self.place = pieces[0].name[0], pieces[0].place
        self.tab = stated.thickness if stated.is_laser_cut else 0  # how far one stands out
        [top], [side, _] = self._exactly(TOP, 1), self._exactly(SIDE, 2)
        self.width, self.depth = top.width, top.height
        self.height = side.height + 2 * (self.thickness - self.tab)
        self.toe = (self._exactly(BASE, 1)[0].height - self.depth) / 2

        shelf, upright = self._first(SHELF), self._first(UPRIGHT)
        self.divider_depth = upright.width
        # These are the middles of the uprights from the left, and of the shelves from the foot.
        self.uprights = self._slots(shelf.width, [(g.left, g.right) for g in shelf.gaps])
        turned = [(upright.height - g.bottom, upright.height - g.top) for g in upright.gaps]
        self.shelves = self._slots(upright.height, turned)
        self.parts = [*self._case(), *self._dividers(), *self.posts]
        if spare := [p for p in pieces if not any(p is part.piece for part in self.parts)]:
            raise Unsound(spare[0].place, "count", part=spare[0].name, found=1, expected=0)

    def _having(self, role: int) -> list[Piece]:
        return [piece for piece in self.pieces if role_of(piece.name) == role]

    def _exactly(self, role: int, count: int) -> list[Piece]:
        if len(found := self._having(role)) != count:
            name = f"{self.letter}{role}"
            raise Unsound(self.place, "count", part=name, found=len(found), expected=count)
        return found

    def _first(self, role: int) -> Piece:
        return (self._having(role) or self._exactly(role, 1))[0]

    def _slots(self, length: float, gaps: Sequence[tuple[float, float]]) -> list[float]:
        """The gaps at a divider's ends are beside its tabs, and are not slots."""
        inner = {gap for gap in gaps if gap[0] > TOLERANCE and gap[1] < length - TOLERANCE}
        return sorted(self.thickness - self.tab + sum(gap) / 2 for gap in inner)

    def _put(self, piece: Piece, thin: int, corner: Vector, size: tuple[float, float]) -> Placed:
        """A piece must be the `size` at which its edges meet the pieces that they are glued to."""
        if not are_close((piece.width, piece.height), size):
            needed = " × ".join(f"{round(length, 2):g}" for length in size)
            raise Unsound(piece.place, "size", part=piece.name, found=piece.size, expected=needed)
        return Placed(piece, thin, corner, self.thickness)

    @cached_property
    def _inside(self) -> tuple[float, float, float]:
        """A piece that spans the case starts this far in, and is this wide or this high."""
        start = self.thickness - self.tab
        return start, self.width - 2 * start, self.height - 2 * start

    def _case(self) -> Iterator[Placed]:
        (start, across, up), thick = self._inside, self.thickness
        width, height, depth = self.width, self.height, self.depth
        [back], [base], [top], [lid] = (self._exactly(r, 1) for r in (BACK, BASE, TOP, LID))
        yield self._put(back, Z, (start, start, 0), (across, up))
        for side, x in zip(self._having(SIDE), (0, width - thick), strict=True):
            yield self._put(side, X, (x, start, 0), (depth + self.tab, up))
        toe = max(self.toe, 0)
        yield self._put(base, Y, (0, 0, -toe), (width, depth + 2 * toe))
        yield self._put(top, Y, (0, height - thick, 0), (width, depth))
        foot = thick if toe > TOLERANCE else 0  # a lid stands on any toe that the base has
        yield self._put(lid, Z, (0, foot, depth), (width, height - foot))

    def _dividers(self) -> Iterator[Placed]:
        (start, across, up), thick, depth = self._inside, self.thickness, self.divider_depth
        for shelf, y in zip(self._exactly(SHELF, len(self.shelves)), self.shelves, strict=True):
            yield self._put(shelf, Y, (start, y - thick / 2, thick), (across, depth))
        uprights = self._exactly(UPRIGHT, len(self.uprights))
        for upright, x in zip(uprights, self.uprights, strict=True):
            yield self._put(upright, X, (x - thick / 2, start, thick), (depth, up))

    @cached_property
    def posts(self) -> list[Placed]:
        """A rack has a post against each side and one on each upright. A caddy has none."""
        if not any(role_of(piece.name) >= FIRST_POST for piece in self.pieces):
            return []
        (start, _, up), thick = self._inside, self.thickness
        posts = [self._exactly(FIRST_POST + n, 1)[0] for n in range(len(self.uprights) + 2)]
        centred = zip(self.uprights, posts[1:-1], strict=True)
        lefts = [thick, *(x - post.width / 2 for x, post in centred)]
        lefts.append(self.width - thick - posts[-1].width)
        return [
            self._put(post, Z, (left, start, thick + self.divider_depth), (post.width, up))
            for post, left in zip(posts, lefts, strict=True)
        ]

    def part(self, role: int) -> Placed:
        return next(part for part in self.parts if role_of(part.piece.name) == role)
