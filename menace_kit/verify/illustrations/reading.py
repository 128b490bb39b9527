"""Read all the illustrations on a page, whichever sheet it belongs to."""

from ..ink.page import PrintedPage
from ..rules.base import STICKS, Rules
from ..sheets.facts import Reading
from ..sheets.sticks import read_mat
from .beads import loose_beads, read_beads
from .book_turns import read_book_turns
from .diagrams import board_frames, read_diagrams
from .outcomes import read_outcomes
from .rows import read_rows


def read_illustrations(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    """Pictures that a sheet's own reader has taken for its entries are left alone."""
    if reading.stamp and reading.stamp.worded:  # release 0.1.0 drew them in other ways
        return
    boards = board_frames(page)
    taken = [region.box for region in reading.regions]
    free = [frame for frame in boards if not any(box.holds(*frame.middle) for box in taken)]
    diagrams = read_diagrams(page, rules, free, reading)
    if rules.kind == STICKS:
        read_mat(page, rules, boards, reading)
    beads = loose_beads(page, boards)
    read_beads(page, beads, reading)
    read_rows(page, diagrams, beads, reading.illustrations)
    read_outcomes(page, diagrams, beads, reading)
    if rules.kind.has_transforms:  # Nim has no playbook, and its black bead looks like a tab.
        read_book_turns(page, diagrams, beads, reading)
