"""One of the machine's turns in four pictures: find, pick, translate, play."""

from collections.abc import Sequence

from menace_kit.games import Position
from menace_kit.kit import Kit
from menace_kit.machine import Draw
from menace_kit.page.shapes import Area, Shape
from menace_kit.sheets.looks import board_look, look_of
from menace_kit.sheets.looks.board import picked_out
from menace_kit.sheets.parts.positions import box_picture, position_with_beads, transform_board
from menace_kit.sheets.parts.sample_games import Turn


def bead_to_move(kit: Kit, area: Area, position: Position, colour: int) -> list[Shape]:
    """Show how a bead gives a move: by its square on a transform, or on the position itself."""
    move = kit.machine.moves_at(position)[colour]
    if not kit.game.uses_transforms:
        return position_with_beads(kit, area, position, {colour: move})
    symmetry = kit.game.symmetries[kit.machine.rows[position].transform - 1]
    square = board_look(kit.game).squares(area)[move[0]]
    return [*transform_board(kit, area, symmetry), picked_out(square)]


def turn_pictures(kit: Kit, turn: Turn, draw: Draw, areas: Sequence[Area]) -> list[list[Shape]]:
    look = look_of(kit.game)
    return [
        look.position(areas[0], turn.position),
        box_picture(kit, areas[1], kit.machine.box(draw.box)),
        bead_to_move(kit, areas[2], turn.position, draw.colour),
        look.result(areas[3], turn.after, turn.move),
    ]
