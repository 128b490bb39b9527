"""Boards and labels for the web pages, drawn from the same shapes as the printed kit."""

import base64
from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup

from menace_kit.games import Game, Move, Position
from menace_kit.games.base import Scene
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import Area, Shape
from menace_kit.render.screen import to_inline_svg
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.positions import box_picture, position_with_beads

BOARD = Area(0, 0, 60, 60)  # mm
NUMBER_SIZE = 11  # pt


def data_address(content: bytes, kind: str = "png") -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _board(shapes: Iterable[Shape]) -> Markup:
    return Markup(to_inline_svg(shapes, BOARD.width, BOARD.height))


def table_picture(kit: Kit, position: Position, played: Move) -> Markup:
    """Draw the game in play, with the machine's latest move picked out."""
    return _board(look_of(kit.game).on_screen(BOARD, position, played))


def label_picture(kit: Kit, box: Box) -> Markup:
    """As it is printed, so without the colours that a trained box began with none of."""
    return _board(box_picture(kit, BOARD, box))


def position_picture(game: Game, position: Position) -> Markup:
    return _board(look_of(game).position(BOARD, position))


def scene_picture(game: Game, scene: Scene) -> Markup:
    """Draw one of the pictures that explain the rules."""
    return _board(look_of(game).scene(BOARD, scene))


def choices_picture(
    kit: Kit,
    position: Position,
    moves: Mapping[int, Move],
    counts: Sequence[int],
    numbered: bool = False,
) -> Markup:
    """Draw a position, with the move of each colour that its box still holds."""
    if kit.game.bead_marks:  # each bead shows its own move, and a second one would be counted
        return position_picture(kit.game, position)
    held = {colour: move for colour, move in moves.items() if counts[colour]}
    numbers = look_of(kit.game).numbers(BOARD, NUMBER_SIZE) if numbered else []
    return _board([*position_with_beads(kit, BOARD, position, held), *numbers])
