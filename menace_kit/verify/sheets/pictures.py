"""Pictures of a position: a frame with pieces or sticks in it, and beads as chips or arrows."""

import math
from typing import NamedTuple

from ..ink.page import Box, Figure, Point, PrintedPage, Rgb, Word
from ..rules.base import ARROWS, SQUARES, STICKS, Board, Move, Rules
from ..wording import Phrase, phrase
from .chips import chip_colour
from .facts import Reading, Swatch
from .sticks import sticks_on

ARROW_CORNERS = 7  # from the tail, round the tip, and back


class PrintedPosition(NamedTuple):
    board: Board
    moves: dict[str, Move]  # by mark
    colours: dict[str, Rgb | None]
    unmarked: list[Move]  # moves that are shown, but belong to no bead
    problems: list[Phrase]

    def record(self, reading: Reading, about: Phrase) -> None:
        for key, values in self.problems:
            reading.problem(key, about, **values)
        reading.swatches += [Swatch(mark, rgb, None, about) for mark, rgb in self.colours.items()]


def frames(page: PrintedPage) -> list[Box]:
    """Nearly the right shape will do, so that a stretched page is read and its scale reported."""
    rows, columns = page.picture_shape
    boxes = (f.box for f in page.figures if f.outlined and not f.fill and len(f.corners) == 4)
    large = (box for box in boxes if box.width > 5)
    shaped = (box for box in large if 0.85 < (box.height / rows) / (box.width / columns) < 1.18)
    return list(dict.fromkeys(shaped))


def room_of(page: PrintedPage, frame: Box) -> Box:
    """Return the square that a picture is centred in. Its words are placed around that."""
    rows, columns = page.picture_shape
    across = frame.width * max(rows - columns, 0) / columns / 2
    down = frame.height * max(columns - rows, 0) / rows / 2
    return Box(frame.left - across, frame.top - down, frame.right + across, frame.bottom + down)


def square_at(rules: Rules, frame: Box, point: Point) -> int | None:
    rows, columns = rules.shape
    row = math.floor((point[1] - frame.top) / frame.height * rows)
    column = math.floor((point[0] - frame.left) / frame.width * columns)
    return rules.cells.index((row, column)) + 1 if (row, column) in rules.cells else None


def cell_of(rules: Rules, frame: Box, square: int) -> Box:
    (rows, columns), (row, column) = rules.shape, rules.cells[square - 1]
    width, height = frame.width / columns, frame.height / rows
    left, top = frame.left + column * width, frame.top + row * height
    return Box(left, top, left + width, top + height)


def middle_of(cell: Box) -> Box:
    across, down = cell.width / 5, cell.height / 5
    return Box(cell.left + across, cell.top + down, cell.right - across, cell.bottom - down)


def _shaft(arrow: Figure) -> tuple[Point, Point]:
    (x1, y1), (x2, y2) = arrow.corners[0], arrow.corners[-1]
    return ((x1 + x2) / 2, (y1 + y2) / 2), arrow.corners[3]


def _distance(word: Word, arrow: Figure) -> float:
    (x1, y1), (x2, y2) = _shaft(arrow)
    along = ((word.x - x1) * (x2 - x1) + (word.y - y1) * (y2 - y1)) / (
        (x2 - x1) ** 2 + (y2 - y1) ** 2 or 1
    )
    along = min(max(along, 0), 1)
    return math.hypot(x1 + along * (x2 - x1) - word.x, y1 + along * (y2 - y1) - word.y)


def _arrows(page: PrintedPage, rules: Rules, frame: Box) -> dict[Figure, Move]:
    arrows = {}
    for figure in page.figures:
        if figure.fill and len(figure.corners) == ARROW_CORNERS and frame.holds(*figure.box.middle):
            tail, tip = _shaft(figure)
            head = ((tail[0] + 5 * tip[0]) / 6, (tail[1] + 5 * tip[1]) / 6)
            stack = page.painted_at(*head)
            above = stack[stack.index(figure) + 1 :]
            barbs = (Box(x - 0.3, y - 0.3, x + 0.3, y + 0.3) for x, y in figure.corners[2:5])
            covered = any(len(cover.corners) == 4 for cover in above)
            if not covered and not any(map(page.is_blank, barbs)):
                arrows[figure] = tuple(square_at(rules, frame, end) or 0 for end in (tail, tip))
    return arrows


def _read_board(page: PrintedPage, rules: Rules, frame: Box) -> PrintedPosition:
    board = ["."] * len(rules.start)
    arrows = _arrows(page, rules, frame) if rules.kind == ARROWS else {}
    moves: dict[str, Move] = {}
    colours: dict[str, Rgb | None] = {}
    problems, used = [], set()
    for word in page.words_in(frame):
        square = square_at(rules, frame, (word.x, word.y))
        is_piece = word.text in rules.pieces
        if not is_piece:
            if word.text in moves:
                problems.append(phrase("verdict.picture.bead_twice", mark=word.text))
            colours[word.text] = chip_colour(page, word)
        if not is_piece and arrows:
            arrow = min(arrows, key=lambda figure: _distance(word, figure))
            moves[word.text] = arrows[arrow]
            if _distance(word, arrow) > word.size / 2 or arrow.fill != colours[word.text]:
                problems.append(phrase("verdict.picture.off_arrow", mark=word.text))
        elif square is None or square in used:
            problems.append(phrase("verdict.picture.off_square", mark=word.text))
        elif is_piece:
            board[square - 1] = rules.pieces[word.text]
            used.add(square)
        else:
            moves[word.text] = (square,)
            used.add(square)
    if rules.kind == SQUARES:
        problems += [
            phrase("verdict.picture.smudge", square=square)
            for square in range(1, len(board) + 1)
            if square not in used and not page.is_blank(middle_of(cell_of(rules, frame, square)))
        ]
    unmarked = [move for move in arrows.values() if move not in moves.values()]
    return PrintedPosition("".join(board), moves, colours, unmarked, problems)


def _read_pile(page: PrintedPage, _rules: Rules, frame: Box) -> PrintedPosition:
    """Sticks that have just been taken are hollow. A figure under the sticks must agree."""
    sticks = [stick for stick in sticks_on(page) if frame.holds(*stick.box.middle)]
    left = sum(bool(stick.fill) for stick in sticks)
    taken = len(sticks) - left
    figure = f"−{taken}" if taken else str(left)
    colours: dict[str, Rgb | None] = {}
    problems = []
    for word in page.words_in(frame):
        if word.text in colours:
            problems.append(phrase("verdict.picture.bead_twice", mark=word.text))
        elif rgb := chip_colour(page, word):
            colours[word.text] = rgb
        elif word.text != figure:
            problems.append(phrase("verdict.found", found=word.text, expected=figure))
    moves: dict[str, Move] = {mark: (int(mark),) for mark in colours}
    return PrintedPosition(str(left), moves, colours, [(taken,)] if taken else [], problems)


READERS = {SQUARES: _read_board, ARROWS: _read_board, STICKS: _read_pile}


def read_picture(page: PrintedPage, rules: Rules, frame: Box) -> PrintedPosition:
    return READERS[rules.kind](page, rules, frame)
