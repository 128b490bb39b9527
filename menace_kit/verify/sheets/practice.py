"""The practice sheet: numbered positions with a bead each, and then the same with answers."""

from ..illustrations.beads import loose_beads
from ..illustrations.facts import Diagram
from ..illustrations.reading import read_illustrations
from ..ink.page import Box, PrintedPage
from ..rules.base import Rules
from .facts import Question, Reading
from .numbers import numbers_joined

# These are in widths of a question's board, from its top right corner.
ANSWERS_START, ANSWERS_TOP, ENTRY_WIDTH = 0.8, 0.25, 2


def _figures(page: PrintedPage, frame: Box, label: Diagram | None) -> list[str]:
    """The answers stand one under another, between their captions and the label."""
    if not label:
        return []
    left, top = frame.right + ANSWERS_START * frame.width, frame.top + ANSWERS_TOP * frame.width
    column = Box(left, top, label.frame.left, frame.bottom)
    lines = ([word for word in line if column.holds(word.x, word.y)] for line in page.lines)
    return ["".join(word.text for word in numbers_joined(line)) for line in lines if line]


def read_practice(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    read_illustrations(page, rules, reading)
    diagrams = reading.illustrations.diagrams
    beads = loose_beads(page, [diagram.frame for diagram in diagrams])
    widest = max((diagram.frame.width for diagram in diagrams), default=0)
    for position in (diagram for diagram in diagrams if diagram.frame.width > 0.9 * widest):
        frame = position.frame
        beside = frame._replace(left=frame.right, right=frame.right + ENTRY_WIDTH * frame.width)
        marks = [bead.mark.text for bead in beads if beside.holds(*bead.box.middle)]
        label = next((each for each in diagrams if beside.holds(*each.frame.middle)), None)
        mark = marks[0] if len(marks) == 1 else None
        figures = _figures(page, frame, label)
        reading.questions.append(Question(position.badge, position, mark, label, figures))
    reading.illustrations.turns.clear()  # two questions side by side are not a turn
