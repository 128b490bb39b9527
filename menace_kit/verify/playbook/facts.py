"""What the playbook's pages say."""

from typing import NamedTuple

from ..rules.base import Board, Move
from ..wording import Phrase, phrase


class PrintedReply(NamedTuple):
    board: Board
    box: int | None
    moves: dict[str, Move]  # by the bead's mark
    leads: dict[str, int]  # the entry to turn to, for each bead that has one


class Entry(NamedTuple):
    number: int | None  # none for the examples on the first page
    pictures: list[PrintedReply]


class HowTo(NamedTuple):
    """The turn that the first page follows through the book."""

    boards: list[Board]  # the real board, and the picture that is said to equal it
    mark: str | None  # of the bead that is picked
    picture: PrintedReply  # in which it is played
    ringed: list[int]
    numbers: list[int]  # the entry, the box twice, and any entry that the bead leads to


def about_entry(number: int | None, board: str = "") -> Phrase:
    if number is None:
        return phrase("playbook_verdict.example")
    key = "playbook_verdict.picture" if board else "playbook_verdict.entry"
    return phrase(key, entry=str(number), board=board)
