"""A numbered board to play on, and pieces to cut out."""

import math
from typing import TYPE_CHECKING

from menace_kit.games import EMPTY
from menace_kit.kit import Kit
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import Area, Circle, Shape, line, polygon
from menace_kit.page.style import CAPTION, MUTED
from menace_kit.page.text import centred

if TYPE_CHECKING:
    from menace_kit.sheets.looks.board import BoardLook

PIECES = 32  # mm, the height of their strip under a full-size board
SMALL_BOARD = 84  # mm


def _dark_corner(square: Area) -> Shape:
    x, y, side = square.right, square.bottom, square.width / 5
    return polygon(((x, y), (x - side, y), (x, y - side)), MUTED)


def playing_board(kit: Kit, look: "BoardLook", area: Area) -> list[Shape]:
    """The names of the sides take 6 mm above and below the board."""
    game, board, squares = look.game, look.outline(area), look.squares(area).values()
    shapes = look.empty_board(area) + look.numbers(area, 14)
    if not game.start.strip(EMPTY):
        return shapes
    if len(game.cells) < game.rows * game.columns:
        shapes += map(_dark_corner, squares)  # only these are used, and a copier loses tints
    for kind, square in zip(game.start, squares, strict=True):
        if kind != EMPTY:  # a small piece in the corner shows how to set up
            shapes.append(look.piece(kind, Area(square.right - 9, square.y + 0.5, 8.5, 8.5)))
    for player, y in enumerate((board.bottom + 3.5, board.y - 3.5)):
        who = "machine" if player == kit.machine.spec.player else "visitor"
        words = kit.say(f"common.side.{who}", side=kit.words.side(player))
        shapes.append(centred((area.centre[0], y), words, CAPTION.sized(9), area.width))
    return shapes


def pieces_to_cut(look: "BoardLook", area: Area, board_side: float) -> list[Shape]:
    """Draw enough of each kind for one side, in one row or two columns."""
    game = look.game
    on_board = len(game.start) - game.start.count(EMPTY) or len(game.start)
    kinds = [kind for kind in game.glyphs for _ in range(math.ceil(on_board / 2))]
    if area.width > area.height:
        cells = area.columns(len(kinds))
    else:
        cells = [cell for column in area.columns(2) for cell in column.rows(len(kinds) // 2)]
    shapes: list[Shape] = []
    for kind, cell in zip(kinds, cells, strict=False):
        size = min(board_side / look.longest * 0.8, cell.width - 2, cell.height - 2)
        x, y = cell.centre
        square = Area(x - size / 2, y - size / 2, size, size)
        shapes += [Circle((x, y), size / 2, pen=DASHED_SCISSORS), look.piece(kind, square)]
    return shapes


def board_above_pieces(kit: Kit, look: "BoardLook", area: Area) -> list[Shape]:
    side = min(area.height - PIECES - 20, area.width)
    board = Area(area.centre[0] - side / 2, area.y + 7, side, side)
    pieces = Area(area.x, area.bottom - PIECES, area.width, PIECES)
    return [
        *playing_board(kit, look, board),
        line(area.x, pieces.y - 2, area.right, pieces.y - 2, DASHED_SCISSORS),
        *pieces_to_cut(look, pieces, side),
    ]


def board_beside_pieces(kit: Kit, look: "BoardLook", area: Area) -> list[Shape]:
    board = Area(area.x + 0.5, area.centre[1] - SMALL_BOARD / 2, SMALL_BOARD, SMALL_BOARD)
    pieces = board._replace(x=board.right + 2, width=area.right - board.right - 2)
    return playing_board(kit, look, board) + pieces_to_cut(look, pieces, SMALL_BOARD)
