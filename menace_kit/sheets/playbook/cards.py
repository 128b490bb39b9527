"""An entry as it is printed: a card with a numbered tab, and its pictures inside."""

import math
from typing import NamedTuple

from menace_kit.games import EMPTY
from menace_kit.kit import Kit
from menace_kit.page.fonts import text_width
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import PT, Area, Pen, Point, Rect, Shape, polygon
from menace_kit.page.style import ACCENT, BLACK, BOLD, INK, REGULAR, THINNEST, TINT, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.beads import chip
from menace_kit.sheets.playbook.entries import Bead, Entry, Picture

SMALLEST_NUMBER = 7.0  # pt
PADDING = 1.2  # mm, between a card's edge and its pictures
BETWEEN = 0.12  # of a picture's side, from one picture to the next
TILE = Pen(INK, THINNEST)


def _caption_height(side: float) -> float:
    return 1.9 + side * 0.125


class Card(NamedTuple):
    """The measures of entries that have equally many pictures."""

    pictures: int
    across: int
    side: float  # mm, of one picture

    @property
    def tab(self) -> float:
        return 2.7 + self.side * 0.125

    @property
    def width(self) -> float:
        return self.side * (self.across * (1 + BETWEEN) - BETWEEN) + 2 * PADDING

    @property
    def height(self) -> float:
        lines = math.ceil(self.pictures / self.across)
        return self.tab + 1.3 + lines * self._line - self.side * BETWEEN

    @property
    def _line(self) -> float:
        return self.side * (1 + BETWEEN) + _caption_height(self.side)

    def places(self, corner: Point) -> list[Area]:
        x, y = corner[0] + PADDING, corner[1] + self.tab + 0.6
        pitch = self.side * (1 + BETWEEN)
        cells = (divmod(nth, self.across) for nth in range(self.pictures))
        return [
            Area(x + column * pitch, y + row * self._line, self.side, self.side)
            for row, column in cells
        ]


def number_tab(corner: Point, height: float, number: int) -> list[Shape]:
    """An entry's number is white on black, and no other number is."""
    type = Type(BLACK, round(height * 0.84 / PT, 1), WHITE)
    width = max(text_width(str(number), type) + height * 0.7, height * 2)
    tab = Area(*corner, width, height)
    return [Rect(tab, INK, radius=height / 4), centred(tab.centre, str(number), type)]


def _icon(kind: str, area: Area) -> list[Shape]:
    pen = Pen(ACCENT, round(max(area.height * 0.14, THINNEST), 2))
    (x, y), high = area.centre, area.height * 0.7
    if kind == "cup":
        corners = ((-0.9, -1), (0.9, -1), (0.55, 1), (-0.55, 1))
        return [polygon(((x + across * high, y + down * high) for across, down in corners), ACCENT)]
    if kind == "envelope":
        flap = (area.x, area.y), (x, y + high * 0.3), (area.right, area.y)
        return [Rect(area, pen=pen), polygon(flap, ACCENT)]
    return [Rect(area, pen=pen), Rect(area._replace(width=area.width * 0.6), ACCENT)]


def box_number(kit: Kit, centre: Point, height: float, box: int) -> list[Shape]:
    """A box's number always follows a small picture of a box."""
    type = Type(BLACK, round(height * 0.82 / PT, 1), ACCENT)
    number, icon, gap = text_width(str(box), type), height * 0.85, height * 0.2
    left = centre[0] - (icon + gap + number) / 2
    tray = Area(left, centre[1] - height * 0.26, icon, height * 0.52)
    return [
        *_icon(kit.matchbox.kind, tray),
        centred((tray.right + gap + number / 2, centre[1]), str(box), type),
    ]


def _bead_square(kit: Kit, square: Area, bead: Bead) -> list[Shape]:
    """One outline joins a colour to its number, which stands on white to survive a copier."""
    inside, colour = square.inset(square.width * 0.025), kit.palette[bead.colour]
    if bead.entry is None:
        return chip(inside, colour)
    upper = inside._replace(height=inside.height * 0.54)
    size = max(round(square.width * 0.38 / PT, 1), SMALLEST_NUMBER)
    middle = (square.centre[0], (upper.bottom + inside.bottom) / 2)
    return [
        Rect(inside, WHITE, TILE, radius=upper.height * 0.2),
        *chip(upper, colour, tallest=0.82),
        centred(middle, str(bead.entry), Type(BOLD, size)),
    ]


def picture_shapes(kit: Kit, area: Area, picture: Picture) -> list[Shape]:
    """The board as it really lies, with the visitor's newest mark in heavy type."""
    look, height = board_look(kit.game), _caption_height(area.width)
    board = look.outline(area)
    # The box number hangs from its own picture, so that it is not read with the one below.
    tag = Area(area.centre[0] - height * 1.6, board.bottom - 1, height * 3.2, height + 1)
    shapes: list[Shape] = [Rect(tag, WHITE, TILE, radius=1), Rect(board, WHITE)]
    shapes += look.empty_board(area)
    size = round(area.width / look.longest * 0.84 / PT, 1)
    for square, place in look.squares(area).items():
        if (kind := picture.position[square - 1]) != EMPTY:
            type = Type(BLACK if square == picture.newest else REGULAR, size)
            shapes.append(centred(place.centre, look.game.glyphs[kind], type))
        elif square in picture.beads:
            shapes += _bead_square(kit, place, picture.beads[square])
    return shapes + box_number(
        kit, (area.centre[0], board.bottom + height / 2), height, picture.box
    )


def card_shapes(kit: Kit, corner: Point, card: Card, entry: Entry) -> list[Shape]:
    """The tab sits astride the top edge."""
    x, y = corner
    edge = Area(x, y + card.tab / 2, card.width, card.height - card.tab / 2)
    shapes = [Rect(edge, TINT, EDGE, radius=1.3), *number_tab(corner, card.tab, entry.number)]
    for place, picture in zip(card.places(corner), entry.pictures, strict=True):
        shapes += picture_shapes(kit, place, picture)
    return shapes
