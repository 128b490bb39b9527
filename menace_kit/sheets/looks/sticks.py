"""The look of Nim: the sticks above, and below them the beads, or what there is to count."""

import math
from collections.abc import Mapping

from menace_kit.games import Move, Player, Position
from menace_kit.games.nim import Nim
from menace_kit.kit import Colour, Kit
from menace_kit.page.fonts import CAP_HEIGHT
from menace_kit.page.shapes import PT, Area, Pen, Shape, line
from menace_kit.page.style import ACCENT, BLACK, INK, THINNEST, Type
from menace_kit.page.text import centred
from menace_kit.sheets.looks.base import Look, frame
from menace_kit.sheets.looks.stick_shapes import WOOD, places, stick
from menace_kit.sheets.looks.sticks_mat import sticks_and_mat
from menace_kit.sheets.parts.beads import disc

MOST_STICKS_ACROSS = 10
MOST_BEADS_ACROSS = 5
STICKS_SHARE = 0.62  # of a picture's height


class SticksLook(Look):
    label_share = 0.66
    names_turns = False  # one pile can come up on several turns

    def __init__(self, game: Nim) -> None:
        self.game = game

    @property
    def smallest_side(self) -> float:
        return 11

    def _split(self, area: Area) -> tuple[list[Area], Area]:
        """Return the place of each stick of a full pile, and the room that is left below."""
        inner = area.inset(area.width * 0.07)
        top = inner._replace(height=inner.height * STICKS_SHARE)
        pile, across = self.game.pile, min(self.game.pile, MOST_STICKS_ACROSS)
        below = inner.below(top.bottom, area.height * 0.05)
        return places(top, pile, across, area.height * 0.03), below

    def _pile(self, area: Area, sticks: int) -> list[Shape]:
        pen = Pen(INK, round(max(THINNEST, area.width / 130), 2))
        return [frame(area), *(stick(place, WOOD, pen) for place in self._split(area)[0][:sticks])]

    def _taken(self, area: Area, left: int, move: Move) -> list[Shape]:
        """Draw the sticks that a move takes as outlines, with a stroke through each."""
        pen = Pen(ACCENT, round(max(THINNEST, area.width / 110), 2))
        shapes: list[Shape] = []
        for place in self._split(area)[0][left : left + move[0]]:
            (x, y), reach = place.centre, min(place.width * 0.5, place.height * 0.3)
            stroke = line(x - reach, y + reach, x + reach, y - reach, Pen(ACCENT, pen.width * 2))
            shapes += [stick(place, None, pen), stroke]
        return shapes

    def _figure(self, area: Area, words: str, colour: str = INK) -> Shape:
        below = self._split(area)[1]
        type = Type(BLACK, round(below.height * 0.75 / CAP_HEIGHT / PT, 1), colour)
        return centred(below.centre, words, type, below.width)

    def position(self, area: Area, position: Position) -> list[Shape]:
        return [*self._pile(area, int(position)), self._figure(area, position)]

    def with_beads(
        self, area: Area, position: Position, beads: Mapping[Move, Colour]
    ) -> list[Shape]:
        shapes, colours = self._pile(area, int(position)), list(beads.values())
        rows = self._split(area)[1].rows(math.ceil(len(self.game.take) / MOST_BEADS_ACROSS))
        across = math.ceil(len(self.game.take) / len(rows))
        pitch = min(rows[0].width / across, rows[0].height * 1.2)
        diameter = min(pitch * 0.92, rows[0].height * 0.98)
        for nth, row in enumerate(rows):
            in_row = colours[nth * across : (nth + 1) * across]
            left = row.centre[0] - pitch * (len(in_row) - 1) / 2
            for place, colour in enumerate(in_row):
                shapes += disc((left + place * pitch, row.centre[1]), diameter, colour)
        return shapes

    def move(self, area: Area, before: Position, player: Player, move: Move) -> list[Shape]:
        return self.after_move(area, self.game.play(before, player, move), move)

    def after_move(self, area: Area, after: Position, move: Move) -> list[Shape]:
        left = int(after)
        figure = self._figure(area, f"−{move[0]}", ACCENT)
        return [*self._pile(area, left), *self._taken(area, left, move), figure]

    def on_screen(self, area: Area, position: Position, played: Move) -> list[Shape]:
        taken = self._taken(area, int(position), played) if played else []
        return self.position(area, position) + taken

    def mat(self, kit: Kit, area: Area) -> list[Shape]:
        return sticks_and_mat(kit, self.game.pile, area)
