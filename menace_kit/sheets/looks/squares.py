"""The look of games that mark squares. Each bead is a chip on the square that it plays."""

from collections.abc import Mapping

from menace_kit.games import EMPTY, Move, Player, Position
from menace_kit.kit import Colour
from menace_kit.page.shapes import Area, Shape
from menace_kit.page.style import SHADE
from menace_kit.sheets.looks.board import BoardLook, picked_out
from menace_kit.sheets.parts.beads import chip


class SquaresLook(BoardLook):
    label_share = 0.5

    def _sign_of(self, area: Area, move: Move) -> Shape:
        return picked_out(self.squares(area)[move[0]], SHADE)

    def _has_room_for_number(self, position: Position, square: int) -> bool:
        return position[square - 1] == EMPTY

    def with_beads(
        self, area: Area, position: Position, beads: Mapping[Move, Colour]
    ) -> list[Shape]:
        shapes, places = self.position(area, position), self.squares(area)
        for (square,), colour in beads.items():
            # On the smallest labels a chip takes its whole square, to leave room for its mark.
            margin = min(places[square].width * 0.06, max(places[square].width - 3.4, 0) * 0.3)
            shapes += chip(places[square].inset(margin), colour)
        return shapes

    def move(self, area: Area, before: Position, player: Player, move: Move) -> list[Shape]:
        return self.after_move(area, self.game.play(before, player, move), move)
