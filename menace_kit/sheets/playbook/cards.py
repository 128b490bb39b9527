"""An entry as it is printed: a band with its number on the left, and then its pictures.

The pieces are the heaviest thing in a picture, since the reader is looking for a board. Each of
the three kinds of number has a sign of its own, which a copier keeps:

    the entry's number        is white on a black tab
    a box's number            follows a small picture of a box
    the next entry's number   follows an arrow
"""

import math
from typing import NamedTuple

from menace_kit.games import EMPTY
from menace_kit.kit import Kit
from menace_kit.page.fonts import text_width
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import PT, Area, Pen, Point, Rect, Shape, polygon
from menace_kit.page.style import ACCENT, BLACK, INK, REGULAR, THINNEST, TINT, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.artwork import arrow
from menace_kit.sheets.parts.beads import chip
from menace_kit.sheets.playbook.entries import Bead, Entry, ReplyPicture

SMALLEST_NUMBER = 7.0  # pt
PADDING = 1.2  # mm, between a card's edge and its pictures
BETWEEN, MOST_BETWEEN = 0.15, 0.5  # of a picture's side, from one picture to the next
TAB_HEIGHT = 5.4  # mm
TAB_ROOM = 2 * TAB_HEIGHT + 1.6  # mm on the left of a card's pictures


def _caption_height(side: float) -> float:
    return 1.9 + side * 0.12


class Card(NamedTuple):
    """A card gives the measures of entries that have equally many pictures."""

    pictures: int
    across: int
    side: float  # mm, of one picture
    width: float

    @property
    def height(self) -> float:
        lines = math.ceil(self.pictures / self.across)
        return PADDING + lines * self._line - self.side * BETWEEN

    @property
    def _line(self) -> float:
        return self.side * (1 + BETWEEN) + _caption_height(self.side)

    def places(self, corner: Point) -> list[Area]:
        x, y = corner[0] + TAB_ROOM, corner[1] + PADDING
        spread = (self.width - TAB_ROOM - PADDING - self.side) / max(self.across - 1, 1)
        pitch = min(spread, self.side * (1 + MOST_BETWEEN))
        cells = (divmod(nth, self.across) for nth in range(self.pictures))
        return [
            Area(x + column * pitch, y + row * self._line, self.side, self.side)
            for row, column in cells
        ]


def number_tab(corner: Point, height: float, number: int) -> list[Shape]:
    """Draw an entry's number white on black, as no other number is."""
    tab = Area(*corner, height * 2, height)
    type = Type(BLACK, round(height * 0.8 / PT, 1), WHITE)
    figures = centred(tab.centre, str(number), type, tab.width * 0.86)
    return [Rect(tab, INK, radius=height / 4), figures]


def next_entry(centre: Point, size: float, number: int) -> list[Shape]:
    """Draw the number of the entry to turn to after its arrow, in type of `size` points."""
    type = Type(REGULAR, size)
    figures, length, gap = text_width(str(number), type), size * 0.22, size * 0.03
    left = centre[0] - (length + gap + figures) / 2
    return [
        arrow((left + length / 2, centre[1]), length / 8),
        centred((left + length + gap + figures / 2, centre[1]), str(number), type),
    ]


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
    """Draw a chip that leaves most of its square white, so that the square still looks empty."""
    width = min(square.width * 0.74, 2.2 + square.width * 0.3)
    height, (x, y) = width * 0.68, square.centre
    place, colour = Area(x - width / 2, y - height / 2, width, height), kit.palette[bead.colour]
    if bead.entry is None:
        return chip(place, colour, tallest=0.76)
    size = max(round(square.width * 0.31 / PT, 1), SMALLEST_NUMBER)
    return [
        *chip(place.moved(0, -square.height * 0.19), colour, tallest=0.76),
        *next_entry((x, y + square.height * 0.26), size, bead.entry),
    ]


def board_shapes(kit: Kit, area: Area, picture: ReplyPicture) -> list[Shape]:
    """Draw the board as it really lies, with the visitor's newest piece white on black.

    That piece is all that differs between the pictures of one entry.
    """
    look = board_look(kit.game)
    shapes: list[Shape] = [Rect(look.outline(area), WHITE), *look.empty_board(area)]
    for square, place in look.squares(area).items():
        if (kind := picture.position[square - 1]) != EMPTY:
            type = Type(BLACK, round(place.width * 0.96 / PT, 1))
            if square == picture.newest:
                shapes.append(Rect(place, INK))
                type = type.coloured(WHITE)
            shapes.append(centred(place.centre, look.game.glyphs[kind], type))
        elif square in picture.beads:
            shapes += _bead_square(kit, place, picture.beads[square])
    return shapes


def picture_shapes(kit: Kit, area: Area, picture: ReplyPicture) -> list[Shape]:
    """Draw a picture's board, with its box's number underneath."""
    height, top = _caption_height(area.width), board_look(kit.game).outline(area).bottom
    caption = box_number(kit, (area.centre[0], top + height / 2), height * 0.9, picture.box)
    return board_shapes(kit, area, picture) + caption


def card_shapes(kit: Kit, corner: Point, card: Card, entry: Entry) -> list[Shape]:
    band = Rect(Area(*corner, card.width, card.height), TINT, RULED, radius=TAB_HEIGHT / 4)
    shapes = [band, *number_tab(corner, TAB_HEIGHT, entry.number)]
    for place, picture in zip(card.places(corner), entry.pictures, strict=True):
        shapes += picture_shapes(kit, place, picture)
    return shapes
