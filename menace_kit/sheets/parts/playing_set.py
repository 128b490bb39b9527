"""A numbered board to play on, and pieces to cut out."""

import math

from menace_kit.games import EMPTY
from menace_kit.kit import Kit
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import Area, Circle, Shape, polygon
from menace_kit.page.style import CAPTION, MUTED
from menace_kit.page.text import centred
from menace_kit.sheets.parts.boards import empty_board, piece, square_numbers, squares


def _dark_corner(square: Area) -> Shape:
    x, y, side = square.right, square.bottom, square.width / 5
    return polygon(((x, y), (x - side, y), (x, y - side)), MUTED)


def playing_board(kit: Kit, area: Area) -> list[Shape]:
    """The names of the sides take 6 mm above and below the area."""
    game, x = kit.game, area.centre[0]
    shapes = empty_board(game, area) + square_numbers(game, area, 14)
    if not game.start.strip(EMPTY):
        return shapes
    if len(game.cells) < game.size**2:  # only the dark squares are used, and a copier loses tints
        shapes += map(_dark_corner, squares(game, area).values())
    for kind, square in zip(game.start, squares(game, area).values(), strict=True):
        if kind != EMPTY:  # a small piece in the corner shows how to set up
            shapes.append(piece(game, kind, Area(square.right - 9, square.y + 0.5, 8.5, 8.5)))
    for player, y in enumerate((area.bottom + 3.5, area.y - 3.5)):
        who = "machine" if player == kit.machine.spec.player else "visitor"
        words = kit.say(f"common.side.{who}", side=kit.words.side(player))
        shapes.append(centred((x, y), words, CAPTION.sized(9), area.width))
    return shapes


def pieces_to_cut(kit: Kit, area: Area, diameter: float) -> list[Shape]:
    """Enough of each kind for one side, in one row or two columns."""
    game = kit.game
    on_board = len(game.start) - game.start.count(EMPTY) or len(game.start)
    kinds = [kind for kind in game.glyphs for _ in range(math.ceil(on_board / 2))]
    if area.width > area.height:
        cells = area.columns(len(kinds))
    else:
        cells = [cell for column in area.columns(2) for cell in column.rows(len(kinds) // 2)]
    shapes: list[Shape] = []
    for kind, cell in zip(kinds, cells, strict=False):
        size = min(diameter, cell.width - 2, cell.height - 2)
        x, y = cell.centre
        square = Area(x - size / 2, y - size / 2, size, size)
        shapes += [Circle((x, y), size / 2, pen=DASHED_SCISSORS), piece(game, kind, square)]
    return shapes
