"""The look of games that move pieces. An arrow carries its bead's mark, so needs no colour."""

import math
from collections.abc import Mapping

from menace_kit.games import Move, Player, Position
from menace_kit.kit import Colour
from menace_kit.page.shapes import Area, Path, Pen, Point, Rect, Shape, line, polygon
from menace_kit.page.style import ACCENT, MUTED, SHADE
from menace_kit.sheets.looks.board import BoardLook
from menace_kit.sheets.parts.beads import disc

SMALLEST_TAG = 1.9  # mm, which holds a 4 pt letter


def tag_diameter(square: float) -> float:
    return max(SMALLEST_TAG, square * 0.38)


def _along(squares: Mapping[int, Area], move: Move, distance: float, aside: float = 0) -> Point:
    """A point `distance` squares from the move's start (or back from its end, if negative)."""
    (x1, y1), (x2, y2) = squares[move[0]].centre, squares[move[1]].centre
    scale = squares[move[0]].width / math.hypot(x2 - x1, y2 - y1)
    dx, dy = (x2 - x1) * scale, (y2 - y1) * scale
    x, y = (x1, y1) if distance >= 0 else (x2, y2)
    return x + dx * distance - dy * aside, y + dy * distance + dx * aside


def _is_straight(squares: Mapping[int, Area], move: Move) -> bool:
    return squares[move[0]].x == squares[move[1]].x


def arrow(squares: Mapping[int, Area], move: Move, fill: str) -> Path:
    # A straight step always lands on an empty square, so it can run on to make room for its tag.
    tail, tip = (0.36, 1.25) if _is_straight(squares, move) else (0.3, -0.2)
    neck = tip - 0.29
    outline = [(tail, 0.055), (neck, 0.055), (neck, 0.17), (tip, 0)]
    outline += [(distance, -aside) for distance, aside in outline[-2::-1]]
    return polygon((_along(squares, move, *point) for point in outline), fill, Pen())


def _tag_distance(squares: Mapping[int, Area], move: Move, others: list[Move]) -> float:
    if _is_straight(squares, move):
        return 0.68
    # Where two arrows cross, a tag in the middle could belong to either.
    middle = _along(squares, move, math.sqrt(0.5))
    crossed = any(
        math.dist(middle, _along(squares, other, math.sqrt(0.5))) < 0.01 for other in others
    )
    side = squares[move[0]].width
    apart = (0.5 - tag_diameter(side) / side / 2) * math.sqrt(2)  # as far as two tags can go
    # Any nearer its own piece, a tag would hide it.
    return min(max(apart, 0.36), 0.42) if crossed else 0.56


def tagged_arrows(squares: Mapping[int, Area], moves: Mapping[Move, Colour]) -> list[Shape]:
    shapes: list[Shape] = [arrow(squares, move, colour.rgb) for move, colour in moves.items()]
    for move, colour in moves.items():
        distance = _tag_distance(squares, move, [other for other in moves if other != move])
        shapes += disc(
            _along(squares, move, distance), tag_diameter(squares[move[0]].width), colour
        )
    return shapes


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
            line(start.real, start.imag, neck.real, neck.imag, Pen(ACCENT, origin.width / 11)),
            polygon(((point.real, point.imag) for point in head), ACCENT),
        ]

    def with_beads(
        self, area: Area, position: Position, beads: Mapping[Move, Colour]
    ) -> list[Shape]:
        return self.position(area, position) + tagged_arrows(self.squares(area), beads)

    def move(self, area: Area, before: Position, player: Player, move: Move) -> list[Shape]:
        return [*self.empty_board(area), self._sign_of(area, move), *self.pieces(area, before)]

    def result(self, area: Area, after: Position, move: Move) -> list[Shape]:
        return self.position(area, after)
