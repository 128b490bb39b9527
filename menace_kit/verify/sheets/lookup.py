"""The lookup: rows of text, or pictures with their numbers underneath."""

import re
from collections.abc import Iterator

from ..illustrations.diagrams import board_frames, read_diagrams
from ..illustrations.rows import read_rows
from ..ink.page import Box, PrintedPage, Word
from ..report import about_row
from ..rules.base import Rules
from .bars import count_beside
from .facts import PrintedRow, Reading, Region
from .numbers import numbers_in, numbers_joined, whole_number
from .pictures import frames, read_picture
from .signposts import Placed, check_signposts, kinds_of_words, move_headings

CAPTION_DEPTH = 5  # mm under a picture

Found = tuple[Box, PrintedRow]


def _has_stray_ink(page: PrintedPage, words: list[Word]) -> bool:
    """Between a row's words or just after them, where a digit could have been drawn in."""
    *_, board, box, last = words
    top, bottom = board.y - board.size * 0.3, board.y + board.size * 0.3
    beyond = last.right + board.size * 0.45
    gaps = ((board.right, box.left), (box.right, last.left), (last.right, beyond))
    return not all(page.is_blank(Box(start + 0.25, top, end - 0.25, bottom)) for start, end in gaps)


def _text_rows(page: PrintedPage, rules: Rules, reading: Reading) -> Iterator[Found]:
    for line in page.lines:
        for match in re.finditer("g" * len(rules.grid) + "-(?=.)", kinds_of_words(rules, line)):
            words = line[match.start() : match.end() + 1]
            first, board = words[0], "".join([word.text for word in words[:-2]])
            box, last = whole_number(words[-2]), whole_number(words[-1])
            if last is not None and words[-2].text == "→":
                # This is an instruction above the table.
                reading.rows.append(PrintedRow(board, forced=(last,)))
            elif last is not None and box is not None:
                top, bottom = first.y - first.size / 2, first.y + first.size / 2
                yield Box(first.left, top, words[-1].right, bottom), PrintedRow(board, box, last)
                if _has_stray_ink(page, words):
                    reading.problem("verdict.row.stray_ink", about_row(rules.show(board)))


def _picture_rows(page: PrintedPage, rules: Rules, reading: Reading) -> Iterator[Found]:
    has_transforms = rules.kind.has_transforms
    for frame in frames(page):
        below = Box(frame.left, frame.bottom, frame.right, frame.bottom + CAPTION_DEPTH)
        caption = " ".join(word.text for word in numbers_joined(page.words_in(below)))
        numbers = numbers_in(caption)
        picture = read_picture(page, rules, frame)
        if has_transforms and len(numbers) == 2:
            row = PrintedRow(picture.board, numbers[0], numbers[1])
        elif not has_transforms and len(numbers) == 1 and not picture.unmarked:
            row = PrintedRow(picture.board, numbers[0], arrows=picture.moves)
        elif (
            not has_transforms and not numbers and not picture.moves and len(picture.unmarked) == 1
        ):
            row = PrintedRow(picture.board, forced=picture.unmarked[0])
        else:
            if numbers:  # without any, it is an illustration
                reading.problem("verdict.unreadable", about_row(rules.show(picture.board)))
            continue
        about, pieces = about_row(rules.show(row.board)), len(row.board) - row.board.count(".")
        picture.record(reading, about)
        if not has_transforms and (count := count_beside(page, frame)) not in (None, pieces):
            reading.problem("verdict.found", about, found=count, expected=pieces)
        yield frame._replace(bottom=below.bottom), row


def _read_example(page: PrintedPage, rules: Rules, found: list[Found], reading: Reading) -> None:
    """The first page may show how to check a row, above the first of them."""
    top = min((box.top for box, _ in found), default=0)
    boards = [frame for frame in board_frames(page) if frame.bottom < top]
    read_rows(page, read_diagrams(page, rules, boards, reading), [], reading.illustrations)


def read_lookup(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    as_text = list(_text_rows(page, rules, reading)) if rules.kind.has_transforms else []
    found = as_text or list(_picture_rows(page, rules, reading))
    if reading.stamp and reading.stamp.number == 1 and not reading.stamp.worded:
        _read_example(page, rules, found, reading)
    headings = move_headings(page)[::-1]
    for box, row in found:
        turns = [turn for y, turn in headings if y < box.top]
        reading.rows.append(row._replace(turn=turns[0]) if turns else row)
        reading.regions.append(Region(box, "row", rules.show(row.board)))
    if found and rules.kind.has_transforms:
        placed = [Placed(box.left, box.top, row.board) for box, row in found]
        check_signposts(page, rules, reading, placed, text=bool(as_text))
