"""Lines that start with an entry's black tab, and go on with a board, a bead and answers."""

import math
from collections.abc import Sequence

from ..ink.page import Box, PrintedPage, Word
from ..sheets.facts import Reading
from ..sheets.numbers import whole_number
from .beads import Bead
from .diagrams import LARGE_NUMBER, is_on_a_disc
from .facts import BookTurn, Diagram

DARKEST_COLOUR = 40  # of 255; a tab is darker than this in red, green and blue


def _is_on_a_tab(page: PrintedPage, word: Word) -> bool:
    fill = page.painted_at(word.x, word.y)[-1].fill if is_on_a_disc(page, word) else None
    return fill is not None and max(fill) < DARKEST_COLOUR


def read_book_turns(
    page: PrintedPage, diagrams: Sequence[Diagram], beads: Sequence[Bead], reading: Reading
) -> None:
    for diagram in diagrams:
        frame = diagram.frame
        before = page.words_in(Box(0, frame.top, frame.left, frame.bottom))
        entries = [n for word in before if (n := whole_number(word)) and _is_on_a_tab(page, word)]
        if not entries:
            continue
        after = Box(frame.right, frame.top, math.inf, frame.bottom)
        marks = [bead.mark.text for bead in beads if after.holds(*bead.box.middle)]
        large = (word for word in page.words_in(after) if word.size > LARGE_NUMBER)
        answers = [number for word in large if (number := whole_number(word)) is not None]
        if len(entries) == len(marks) == 1:
            turn = BookTurn(entries[0], diagram, marks[0], answers)
            reading.illustrations.book_turns.append(turn)
        else:
            reading.problem("verdict.unreadable", diagram.about)
