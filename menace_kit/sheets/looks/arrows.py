"""The look of games that move pieces. An arrow carries its bead's mark, so needs no colour."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from menace_kit.games import Move, Player, Position
from menace_kit.kit import Colour
from menace_kit.page.shapes import Area, Path, Pen, Point, Rect, Shape, line, polygon
from menace_kit.page.style import INK, MUTED, SHADE
from menace_kit.sheets.looks.board import BoardLook
from menace_kit.sheets.parts.beads import ringed_mark

SMALLEST_TAG = 1.9  # mm, which holds a 4 pt letter


def tag_diameter(square: float) -> float:
    return max(SMALLEST_TAG, square * 0.44)


def _along(squares: Mapping[int, Area], move: Move, distance: float, aside: float = 0) -> Point:
    """A point `distance` squares from the move's start (or back from its end, if negative)."""
    (x1, y1), (x2, y2) = squares[move[0]].centre, squares[move[1]].centre
    scale = squares[move[0]].width / math.hypot(x2 - x1, y2 - y1)
    dx, dy = (x2 - x1) * scale, (y2 - y1) * scale
    x, y = (x1, y1) if distance >= 0 else (x2, y2)
    return x + dx * distance - dy * aside, y + dy * distance + dx * aside


def _is_straight(squares: Mapping[int, Area], move: Move) -> bool:
    return squares[move[0]].x == squares[move[1]].x


def _outline(tail: Point, tip: Point, square: float, fill: str) -> Path:
    """Draw an arrow between two points, in proportion to a square of this side."""
    start, end = complex(*tail), complex(*tip)
    unit = (end - start) / abs(end - start) * square
    neck = end - 0.27 * unit
    side = [(start, 0.055), (neck, 0.055), (neck, 0.16)]
    corners = [point + 1j * unit * aside for point, aside in side]
    corners += [end, *(point - 1j * unit * aside for point, aside in reversed(side))]
    return polygon(((corner.real, corner.imag) for corner in corners), fill, Pen())


class _Course(NamedTuple):
    tail: Point
    tag: Point
    tip: Point


def _course(squares: Mapping[int, Area], move: Move, others: Iterable[Move] = ()) -> _Course:
    if _is_straight(squares, move):
        # A step always lands on an empty square, so it can run on to make room for its tag.
        return _Course(*(_along(squares, move, distance) for distance in (0.36, 0.7, 1.33)))
    middle = _along(squares, move, math.sqrt(0.5))
    if all(math.dist(middle, _along(squares, other, math.sqrt(0.5))) > 0.01 for other in others):
        return _Course(*(_along(squares, move, distance) for distance in (0.3, 0.6, -0.17)))
    # Two arrows cross here, so each tag stands at its own arrow's tail, clear of the crossing.
    (x, y), (to_x, to_y) = squares[move[0]].centre, squares[move[1]].centre
    across, down = to_x - x, to_y - y
    if tag_diameter(abs(across)) > SMALLEST_TAG:
        tag = x + across * 0.275, y - down * 0.03
        return _Course(tag, tag, (x + across * 0.82, y + down * 0.88))
    # On the smallest labels there is no room between the pieces, so it goes in front of its own.
    tag = x + across * 0.05, y + down * 0.47
    return _Course(tag, tag, (x + across * 0.88, y + down * 0.95))


def arrow(squares: Mapping[int, Area], move: Move, fill: str) -> Path:
    course = _course(squares, move)
    return _outline(course.tail, course.tip, squares[move[0]].width, fill)


def tagged_arrows(squares: Mapping[int, Area], moves: Mapping[Move, Colour]) -> list[Shape]:
    arrows: list[Shape] = []
    tags: list[Shape] = []
    for move, colour in moves.items():
        side = squares[move[0]].width
        course = _course(squares, move, (other for other in moves if other != move))
        arrows.append(_outline(course.tail, course.tip, side, colour.rgb))
        tags += ringed_mark(course.tag, tag_diameter(side), colour)
    return arrows + tags


class ArrowsLook(BoardLook):
    label_share = 0.66

    def empty_board(self, area: Area) -> list[Shape]:
        cells = zip(self.game.cells, self.squares(area).values(), strict=True)
        dark = [Rect(square, SHADE) for cell, square in cells if sum(cell) % 2]
        return [*dark, *super().empty_board(area)]

    def _sign_of(self, area: Area, move: Move) -> Shape:
        return arrow(self.squares(area), move, MUTED)

    def _trail(self, area: Area, move: Move) -> list[Shape]:
        """The arrow runs from the square that the piece has left, and stops short of the piece."""
        origin, target = (self.squares(area)[square] for square in move)
        start, end = complex(*origin.centre), complex(*target.centre)
        unit = (end - start) / abs(end - start) * origin.width
        tip, neck = end - 0.42 * unit, end - 0.68 * unit
        head = (tip, neck + 0.15j * unit, neck - 0.15j * unit)
        return [
            line(start.real, start.imag, neck.real, neck.imag, Pen(INK, origin.width / 11)),
            polygon(((point.real, point.imag) for point in head), INK),
        ]

    def with_beads(
        self, area: Area, position: Position, beads: Mapping[Move, Colour]
    ) -> list[Shape]:
        return self.position(area, position) + tagged_arrows(self.squares(area), beads)

    def move(self, area: Area, before: Position, player: Player, move: Move) -> list[Shape]:
        return [*self.empty_board(area), self._sign_of(area, move), *self.pieces(area, before)]

    def result(self, area: Area, after: Position, move: Move) -> list[Shape]:
        return self.position(area, after)
