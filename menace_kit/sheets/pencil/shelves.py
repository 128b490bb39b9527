"""The boxes in rows. They are sorted by their pieces, which a child can count at any moment."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import Area, Rect, Shape
from menace_kit.page.style import BLACK, INK, SYMBOLS, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.pencil.cards import card, pictures_of
from menace_kit.sheets.pencil.dice import printed_rolls

ACROSS = 3
GAP, ROW_GAP, BAR = 1.8, 2.6, 6.5  # mm
# The least height of a row, in mm: with mirror images, or else for each move, but never too low.
MIRRORED_HEIGHT, MOVE_HEIGHT, LOWEST = 37.3, 7.8, 26.5


class Shelf(NamedTuple):
    pieces: int  # in each of its pictures; 0 in a game that has none
    boxes: Sequence[Box]
    has_rolls: bool = False  # in the room that its boxes leave


def pieces_in(kit: Kit, box: Box) -> int:
    return sum(map(box.picture.count, kit.game.pieces))


def in_order_of_play(kit: Kit) -> list[Box]:
    """Sort the boxes from the most pieces down. Numbers that count sticks run downwards too."""
    direction = 1 if kit.game.needs_lookup else -1
    return sorted(kit.machine.boxes, key=lambda box: (-pieces_in(kit, box), direction * box.number))


def shelves(kit: Kit) -> list[Shelf]:
    """Put the boxes in rows, and the printed rolls in the widest gap that is left."""
    rows = []
    for pieces, alike in groupby(in_order_of_play(kit), key=lambda box: pieces_in(kit, box)):
        boxes = list(alike)
        rows += [Shelf(pieces, boxes[n : n + ACROSS]) for n in range(0, len(boxes), ACROSS)]
    if all(len(row.boxes) == ACROSS for row in rows):
        rows.append(Shelf(0, ()))
    emptiest = min(reversed(rows), key=lambda row: len(row.boxes))
    return [row._replace(has_rolls=row is emptiest) for row in rows]


def least_height(kit: Kit) -> float:
    """Give the least height of one row, with the gap above it."""
    machine = kit.machine
    if len(machine.rows) > len(machine.boxes):
        return MIRRORED_HEIGHT + ROW_GAP
    return max(LOWEST, MOVE_HEIGHT * max(len(box.moves) for box in machine.boxes)) + ROW_GAP


def _bar(kit: Kit, area: Area, pieces: int) -> list[Shape]:
    """Stand a black bar beside the rows whose pictures have so many pieces."""
    (x, y), glyph = area.centre, board_look(kit.game).game.glyphs[kit.game.pieces[1]]
    return [
        Rect(area, INK, radius=2),
        centred((x, y - 3.6), str(pieces), Type(BLACK, 19, WHITE), area.width - 1),
        centred((x, y + 3.8), glyph, Type(SYMBOLS, 15, WHITE), area.width - 1),
    ]


def draw_shelves(kit: Kit, area: Area, rows: Sequence[Shelf]) -> list[Shape]:
    places = [place.below(place.y + ROW_GAP) for place in area.rows(len(rows))]
    indent = BAR + GAP if kit.game.pieces else 0
    shapes: list[Shape] = []
    for pieces, run in groupby(zip(rows, places, strict=True), key=lambda pair: pair[0].pieces):
        first, *others = (place for _, place in run)
        if pieces:
            height = (others or [first])[-1].bottom - first.y
            shapes += _bar(kit, first._replace(width=BAR, height=height), pieces)
    for row, place in zip(rows, places, strict=True):
        inner = place._replace(x=place.x + indent, width=place.width - indent)
        cells = inner.columns(ACROSS, GAP)
        for box, cell in zip(row.boxes, cells, strict=False):
            shapes += card(kit, cell, box, pictures_of(kit, box)).shapes
        if row.has_rolls:
            left = cells[len(row.boxes)].x
            shapes += printed_rolls(kit, inner._replace(x=left, width=inner.right - left))
    return shapes
