"""Pictures of a position with a kit's beads on it."""

from collections.abc import Mapping

from menace_kit.games import Move, Position, Symmetry
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import Area, Shape
from menace_kit.sheets.looks import look_of


def position_with_beads(
    kit: Kit, area: Area, position: Position, moves: Mapping[int, Move]
) -> list[Shape]:
    """Draw a position, and show the move that each of these colours makes."""
    beads = {move: kit.palette[colour] for colour, move in moves.items()}
    return look_of(kit.game).with_beads(area, position, beads)


def box_picture(kit: Kit, area: Area, box: Box) -> list[Shape]:
    """Draw a box's position, with the colours that it starts with."""
    held = {colour: box.moves[colour] for colour in kit.design.starts_with(box.number)}
    return position_with_beads(kit, area, box.picture, held)


def transform_board(kit: Kit, area: Area, symmetry: Symmetry) -> list[Shape]:
    """Draw every colour on its real square, as the player sees the board."""
    moves = {colour: (square,) for colour, square in enumerate(symmetry)}
    return position_with_beads(kit, area, kit.game.start, moves)
