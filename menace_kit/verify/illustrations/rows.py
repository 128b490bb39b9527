"""Rows of pictures that tell something: a turn, an exchange of moves, or the rules of the game."""

import re
from collections.abc import Sequence

from ..ink.page import Box, PrintedPage
from ..rules.base import Move, Outcome
from ..sheets.numbers import numbers_joined, whole_number
from .beads import Bead
from .facts import Diagram, Exchange, Illustrations, Scene, Turn

MOVE = re.compile(r"\d{1,3}(?:[-→]\d{1,3})*")
LEVEL = 0.5  # mm by which the pictures of one row may differ
SCORE_SHEET = 1.6  # picture widths after an exchange's last picture, within which it is written


def written_move(text: str) -> Move | None:
    """The move that a word such as `9`, `7-4` or `7→4` stands for."""
    return tuple(map(int, re.findall(r"\d+", text))) if MOVE.fullmatch(text) else None


def _rows(diagrams: Sequence[Diagram]) -> list[list[Diagram]]:
    rows: list[list[Diagram]] = []
    for diagram in sorted(diagrams, key=lambda each: each.frame.top):
        if not rows or diagram.frame.top - rows[-1][0].frame.top > LEVEL:
            rows.append([])
        rows[-1].append(diagram)
    return [sorted(row, key=lambda each: each.frame.left) for row in rows]


def _between(left: Diagram, right: Diagram) -> Box:
    return Box(left.frame.right, left.frame.top, right.frame.left, left.frame.bottom)


def _exchange(page: PrintedPage, row: Sequence[Diagram], beads: Sequence[Bead]) -> Exchange:
    """The box and its bead are drawn before the last picture, and the score sheet after it."""
    visitor, position, translation = row
    gap, last = _between(position, translation), translation.frame
    words = [word for word in page.words_in(gap) if all(word != bead.mark for bead in beads)]
    numbers = [whole_number(word) for word in numbers_joined(words)]
    boxes = [number for number in numbers if number is not None]
    marks = [bead.mark.text for bead in beads if gap.holds(*bead.box.middle)]
    paper = last._replace(left=last.right, right=last.right + SCORE_SHEET * last.width)
    written = [move for word in page.words_in(paper) if (move := written_move(word.text))]
    box, mark = boxes[0] if boxes else None, marks[0] if len(marks) == 1 else None
    return Exchange(visitor, position, translation, box, mark, written)


def _marked_as(page: PrintedPage, diagram: Diagram) -> Outcome | None:
    """A star on a picture's corner means a win, and a disc with a bar across it means a loss."""
    x, y = diagram.frame.right + 0.3, diagram.frame.top - 0.3
    signs = [each for each in page.painted_at(x, y) if each.box.width < diagram.frame.width / 2]
    if not signs:
        return None
    return "loss" if len(signs[-1].corners) == 4 else "win"


def read_rows(
    page: PrintedPage, diagrams: Sequence[Diagram], beads: Sequence[Bead], shown: Illustrations
) -> None:
    """A row is known by how many pictures it has, and by which of them have beads."""
    for row in _rows(diagrams):
        first, last = row[0], row[-1]
        if len(row) == 1 or first.beads or first.number is not None:  # such as a row of labels
            continue
        if [word.text for word in page.words_in(_between(first, row[1]))] == ["="]:
            shown.equal.append((first, row[1]))
            continue
        has_beads = any(diagram.beads for diagram in row)
        if has_beads and len(row) == 4:
            shown.turns.append(Turn(first, last, label=row[1], translation=row[2]))
        elif has_beads and len(row) == 3:
            shown.exchanges.append(_exchange(page, row, beads))
        elif not has_beads and len(row) == 2 and not first.picked:
            shown.turns.append(Turn(first, last))
        elif not has_beads and len(row) > 2:
            shown.scenes += [Scene(d, outcome) for d in row if (outcome := _marked_as(page, d))]
