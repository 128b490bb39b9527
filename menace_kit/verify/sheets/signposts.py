"""What leads an operator to a lookup row: move headings, top-row keys, guide words and order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..ink.page import PrintedPage, Word
from ..report import about_row
from ..rules.base import Board, Rules
from .facts import Reading

X_BEFORE_O = str.maketrans("OX", "XO")
GUIDE_WORDS = re.compile(r"((?:[.OX]+ )+)–((?: [.OX]+)+)")
HEADING_SIZE = 4.2  # mm; rows are in smaller type than this


class Placed(NamedTuple):
    """A row, or a key that shows a top row."""

    x: float
    y: float
    board: Board


def kinds_of_words(rules: Rules, line: Sequence[Word]) -> str:
    """Give `g` for each word that could be one row of a board, and `-` for any other."""
    lengths = rules.row_lengths
    return "".join(["-g"[len(w.text) in lengths and not w.text.strip(".OX")] for w in line])


def move_headings(page: PrintedPage) -> list[tuple[float, int | None]]:
    """The height of each heading, and its move if it names just one."""
    headings = []
    for line in page.lines:
        large = [w.text for w in line if w.size > HEADING_SIZE and w.text[0] not in ".OX"]
        if numbers := re.findall(r"\d{1,4}", " ".join(large)):
            headings.append((line[0].y, int(numbers[0]) if len(numbers) == 1 else None))
    return headings


def _bands(page: PrintedPage, rules: Rules) -> Iterator[Placed]:
    """In a lookup of text: one row of a board that stands alone."""
    for line in page.lines:
        kinds = kinds_of_words(rules, line)
        for match in re.finditer("(?<!g)g(?!g)", kinds):
            word = line[match.start()]
            yield Placed(word.left, word.y, word.text)


def _strips(page: PrintedPage, rules: Rules) -> Iterator[Placed]:
    """In a lookup of pictures: an outlined strip of one row's squares."""
    across = rules.row_lengths[0]
    for box in (
        figure.box for figure in page.figures if figure.outlined and len(figure.corners) == 4
    ):
        if abs(box.width - across * box.height) < 0.1 * box.width:
            marks = {
                int(across * (word.x - box.left) / box.width): word.text
                for word in page.words_in(box)
            }
            yield Placed(
                box.left, box.top - 1, "".join(marks.get(nth, ".") for nth in range(across))
            )


def _check_keys(
    page: PrintedPage, rules: Rules, reading: Reading, rows: Sequence[Placed], text: bool
) -> None:
    keys = sorted((_bands if text else _strips)(page, rules), key=lambda key: -key.y)
    over: dict[float, list[Placed]] = {}  # the keys of each column
    wrong: dict[Placed | None, Placed] = {}
    for row in rows:
        if row.x not in over:
            over[row.x] = [key for key in keys if not text or abs(key.x - row.x) < 1]
        key = next((key for key in over[row.x] if key.y < row.y), None)
        if not key or key.board != row.board[: rules.row_lengths[0]]:
            wrong.setdefault(key, row)
    for key, row in wrong.items():
        found = f'"{key.board}"' if key else "?"
        reading.problem("verdict.row.wrong_band", about_row(rules.show(row.board)), found=found)


def _out_of_order(moves: list[list[Board]], order: Mapping[int, int]) -> list[tuple[Board, Board]]:
    pairs = (pair for boards in moves for pair in pairwise(boards))
    return [(a, b) for a, b in pairs if b.translate(order) < a.translate(order)]


def check_signposts(
    page: PrintedPage, rules: Rules, reading: Reading, rows: Sequence[Placed], text: bool
) -> None:
    """For a page of a lookup with transforms. Where X moves first, X may be listed first."""
    _check_keys(page, rules, reading, rows, text)
    by_move = defaultdict(list)
    for x, y, board in rows:
        by_move[-board.count(".")].append(((round(x / 8), y) if text else (round(y), x), board))
    moves = [[board for _, board in sorted(placed)] for _, placed in sorted(by_move.items())]
    orders: list[Mapping[int, int]] = [{}, X_BEFORE_O] if rules.marks == "XO" else [{}]
    disorder = min((_out_of_order(moves, order) for order in orders), key=len)
    for above, below in disorder:
        about = about_row(rules.show(below))
        reading.problem("verdict.row.out_of_order", about, board=rules.show(above))
    ends = moves[0][0], moves[-1][-1]
    head = "\n".join(" ".join(word.text for word in line) for line in page.lines[:4])
    match = GUIDE_WORDS.search(head)
    if not (disorder or (match and tuple(end.replace(" ", "") for end in match.groups()) == ends)):
        found, expected = f'"{match[0]}"' if match else "?", " – ".join(map(rules.show, ends))
        reading.problem("verdict.row.guide_words", found=found, expected=expected)
