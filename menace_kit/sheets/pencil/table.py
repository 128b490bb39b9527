"""What the pair plays on. Coins or scraps are the pieces, so nothing is cut out."""

import math
from collections.abc import Callable

from menace_kit.games import EMPTY
from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Pen, Rect, Shape
from menace_kit.page.style import BLACK, BODY, CAPTION, INK, WHITE, Type
from menace_kit.page.text import centred, words_in
from menace_kit.sheets.looks import board_look

NAME_HEIGHT = 4.5  # mm, above and below a board
WORDS_HEIGHT = 9.5  # mm, above the places for sticks
PLACE = Pen(INK, 0.4, (1.4, 1))


def _board(kit: Kit, area: Area) -> list[Shape]:
    look, game = board_look(kit.game), kit.game
    side = min(area.width, area.height - 2 * NAME_HEIGHT)
    board = Area(area.centre[0] - side / 2, area.centre[1] - side / 2, side, side)
    shapes = look.empty_board(board) + look.numbers(board, 8)
    for kind, square in zip(game.start, look.squares(board).values(), strict=True):
        if kind != EMPTY:  # A small piece in the corner shows how to set up.
            small = square.width * 0.4
            shapes.append(look.piece(kind, Area(square.right - small, square.y, small, small)))
    for player, y in enumerate((board.bottom + 2.7, board.y - 2.5)):
        who = "machine" if player == kit.machine.spec.player else "visitor"
        words = kit.say(f"pencil.side.{who}", side=kit.words.side(player))
        shapes.append(centred((board.centre[0], y), words, CAPTION.sized(9.5), area.width))
    return shapes


def _places_for_sticks(kit: Kit, area: Area) -> list[Shape]:
    """Sticks go from the high end, so the number under the last one is the box to look for."""
    pile = int(kit.game.start)
    field = area.below(area.y + WORDS_HEIGHT + 1)
    rows = max(round(math.sqrt(pile * field.height / field.width / 1.5)), 1)
    across = math.ceil(pile / rows)
    cells = [cell for row in field.rows(rows, 1) for cell in row.columns(across, 1.4)]
    shapes = words_in(
        area._replace(height=WORDS_HEIGHT), kit.say("pencil.places", number=pile), BODY.sized(11)
    )
    for number, cell in enumerate(cells[:pile], 1):
        figure = min(cell.height * 0.3, 6.5)
        place = cell._replace(height=cell.height - figure)
        type = Type(BLACK, round(figure * 2.5, 1))
        shapes.append(Rect(place, WHITE, PLACE, min(place.width, place.height) * 0.3))
        shapes.append(centred(cell.below(place.bottom).centre, str(number), type, cell.width))
    return shapes


# By `Game.kind_of_play`.
TABLES: dict[str, Callable[[Kit, Area], list[Shape]]] = {
    "squares": _board,
    "arrows": _board,
    "sticks": _places_for_sticks,
}


def table(kit: Kit, area: Area) -> list[Shape]:
    return TABLES[kit.game.kind_of_play](kit, area)
