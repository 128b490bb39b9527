"""Arrows that show how to read the real board so that it says the same as a box's label.

A box and a transform together stand for just one board. So if the two agree, the row was right.
"""

from menace_kit.games import Game, Symmetry
from menace_kit.page.shapes import Area, Pen, Shape, polygon
from menace_kit.page.style import INK, WHITE
from menace_kit.sheets.looks import board_look

REACH = 2.6  # mm outside the board
HALF_WIDTH = 1.9


def check_arrows(game: Game, area: Area, symmetry: Symmetry) -> list[Shape]:
    """One for each row of the label, pointing into the board. The top row's is black."""
    look = board_look(game)
    places, shapes = look.squares(area), list[Shape]()
    for row in range(look.game.rows):
        first, second = (places[square] for square in symmetry[row * look.game.columns :][:2])
        dx, dy = (second.x - first.x) / first.width, (second.y - first.y) / first.height
        x, y = first.centre[0] - dx * first.width / 2, first.centre[1] - dy * first.height / 2
        corners = ((0, 0), (REACH, HALF_WIDTH), (REACH, -HALF_WIDTH))
        points = ((x - dx * back + dy * side, y - dy * back + dx * side) for back, side in corners)
        shapes.append(polygon(points, WHITE if row else INK, Pen(INK, 0.3)))
    return shapes
