"""One of the machine's turns in four pictures: find, pick, translate, play."""

from collections.abc import Sequence

from menace_kit.games import Position
from menace_kit.kit import Kit
from menace_kit.machine import Draw
from menace_kit.page.shapes import Area, Shape
from menace_kit.sheets.parts.boards import (
    board,
    board_with_beads,
    box_picture,
    picked_out,
    squares,
    transform_board,
)
from menace_kit.sheets.parts.sample_games import Turn, worked_game


def bead_to_move(kit: Kit, area: Area, position: Position, colour: int) -> list[Shape]:
    """How a bead gives a move: by its square on a transform, or by its arrow in the lookup."""
    move = kit.machine.moves_at(position)[colour]
    if not kit.game.kind.by_transform:
        return board_with_beads(kit, area, position, {colour: move})
    symmetry = kit.game.symmetries[kit.machine.rows[position].transform - 1]
    return [*transform_board(kit, area, symmetry), picked_out(squares(kit.game, area)[move[0]])]


def turn_pictures(kit: Kit, turn: Turn, draw: Draw, areas: Sequence[Area]) -> list[list[Shape]]:
    game = kit.game
    return [
        board(game, areas[0], turn.position),
        box_picture(kit, areas[1], kit.machine.box(draw.box)),
        bead_to_move(kit, areas[2], turn.position, draw.colour),
        board(game, areas[3], turn.after, turn.move if game.kind.by_transform else ()),
    ]


def example_turn_pictures(kit: Kit, areas: Sequence[Area]) -> list[list[Shape]]:
    """From the worked game: its second draw, where there is something on the board."""
    drawn = [(turn, turn.draw) for turn in worked_game(kit).turns if turn.draw]
    return turn_pictures(kit, *drawn[:2][-1], areas) if drawn else [[] for _ in areas]
