"""The looks under their earlier names, for sheets that do not use them directly yet."""

from menace_kit.games import Game, Move, Position
from menace_kit.page.shapes import Area, Shape
from menace_kit.sheets.looks import board_look, look_of
from menace_kit.sheets.looks.board import picked_out
from menace_kit.sheets.parts.positions import box_picture, position_with_beads, transform_board

__all__ = ["box_picture", "picked_out", "transform_board"]

board_with_beads = position_with_beads


def squares(game: Game, area: Area) -> dict[int, Area]:
    return board_look(game).squares(area)


def empty_board(game: Game, area: Area) -> list[Shape]:
    return board_look(game).empty_board(area)


def piece(game: Game, kind: str, square: Area) -> Shape:
    return board_look(game).piece(kind, square)


def pieces(game: Game, area: Area, position: Position) -> list[Shape]:
    return board_look(game).pieces(area, position)


def board(game: Game, area: Area, position: Position, played: Move = ()) -> list[Shape]:
    look = look_of(game)
    return look.after_move(area, position, played) if played else look.position(area, position)


def square_numbers(game: Game, area: Area, size: float, besides: Position = "") -> list[Shape]:
    return look_of(game).numbers(area, size, besides)
