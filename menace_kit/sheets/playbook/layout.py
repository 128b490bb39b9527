"""Where each entry goes. Pictures are as large as the limit on pages allows."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from menace_kit.page.shapes import Area, Point
from menace_kit.sheets.playbook.cards import BETWEEN, PADDING, TAB_ROOM, Card
from menace_kit.sheets.playbook.entries import Entry

MOST_PAGES = 59  # of entries; a book that cannot fit keeps the smallest size, and runs on
SCALES = (1.2, 1.16, 1.12, 1.08, 1.04, 1.0)
# The least side of a picture, in mm. Those that lead on have a number of 7 pt in each square.
PLAIN, NUMBERED, FOUR_FIGURES = 14.0, 22.0, 24.0
OPENING = 36.0  # the first few entries come up in every game
FEW = 40  # pictures
GUTTER, LEADING = 3.5, 1.6  # mm between cards: across, and down
MOST_LEADING = 7.0


class Placed(NamedTuple):
    corner: Point
    card: Card
    entry: Entry


class Line(NamedTuple):
    card: Card
    columns: int
    entries: Sequence[Entry]


def _least_side(run: Sequence[Entry]) -> float:
    pictures = [picture for entry in run for picture in entry.pictures]
    highest = max((bead.entry or 0 for p in pictures for bead in p.beads.values()), default=0)
    return FOUR_FIGURES if highest > 999 else NUMBERED if highest else PLAIN


def _arranged(pictures: int, side: float, smallest: float, width: float) -> tuple[Card, int]:
    """Choose a card, and how many stand side by side. Its pictures take as few lines as they can.

    They have the size `side` if their column allows, and are never below `smallest`.
    """
    for lines in count(1):
        across = math.ceil(pictures / lines)
        sides = across * (1 + BETWEEN) - BETWEEN
        if columns := int((width + GUTTER) / (TAB_ROOM + sides * smallest + PADDING + GUTTER)):
            break
    column = (width + GUTTER) / columns - GUTTER
    side = min(side, (column - TAB_ROOM - PADDING) / sides)
    return Card(pictures, across, side, column), columns


def _lines(book: Sequence[Entry], area: Area, scale: float) -> Iterator[Line]:
    shown = 0
    for (_, pictures), members in groupby(book, lambda entry: (entry.turn, len(entry.pictures))):
        run = list(members)
        shown += pictures * len(run)
        least = _least_side(run)
        sides = (OPENING, OPENING) if shown <= FEW else (least * scale, least)
        card, columns = _arranged(pictures, *sides, area.width)
        for start in range(0, len(run), columns):
            yield Line(card, columns, run[start : start + columns])


def _paged(lines: Iterator[Line], height: float) -> list[list[Line]]:
    pages: list[list[Line]] = []
    room = 0.0
    for line in lines:
        if line.card.height > room:
            pages.append([])
            room = height
        pages[-1].append(line)
        room -= line.card.height + LEADING
    return pages


def _placed(lines: Sequence[Line], area: Area) -> Iterator[Placed]:
    spare = area.height - sum(line.card.height for line in lines)
    leading, y = min(spare / max(len(lines) - 1, 1), MOST_LEADING), area.y
    for card, columns, entries in lines:
        for column, entry in zip(area.columns(columns, GUTTER), entries, strict=False):
            yield Placed((column.x, y), card, entry)
        y += card.height + leading


def laid_out(book: Sequence[Entry], area: Area) -> list[list[Placed]]:
    for scale in SCALES:
        pages = _paged(_lines(book, area, scale), area.height)
        if len(pages) <= MOST_PAGES:
            break
    return [list(_placed(lines, area)) for lines in pages]
