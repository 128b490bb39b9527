"""What a page's illustrations show.

Two copies of a page must compare equal, so places on the page are left out of comparisons.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..ink.page import Box
from ..rules.base import Board, Move, Outcome
from ..wording import Phrase, phrase


@dataclass(frozen=True)
class Diagram:
    """A picture of the game's board."""

    frame: Box = field(compare=False)
    board: Board
    beads: dict[str, Move]  # by mark
    arrows: list[Move]  # that belong to no bead
    ringed: list[int]  # squares
    number: int | None  # of its box, in large type on its left
    badge: int | None  # a number in a disc on its left
    caption: str  # the line of words just under it

    @property
    def about(self) -> Phrase:
        across, down = round(self.frame.left), round(self.frame.top)
        return phrase("verdict.about.picture", across=across, down=down)

    @property
    def picked(self) -> Move | None:
        """The one move that it points out, if there is just one."""
        moves = self.arrows or [(square,) for square in self.ringed] or list(self.beads.values())
        return moves[0] if len(moves) == 1 else None

    @property
    def picked_mark(self) -> str | None:
        return next((mark for mark, move in self.beads.items() if move == self.picked), None)


class Scene(NamedTuple):
    """A picture in the rules of the game that is marked as won or lost by the first player."""

    diagram: Diagram
    outcome: Outcome


class Turn(NamedTuple):
    """One turn of the machine, as a row of pictures. A turn that needs no box has only two."""

    position: Diagram
    after: Diagram
    label: Diagram | None = None
    translation: Diagram | None = None  # a transform with a square ringed, or one bead's arrow


class Exchange(NamedTuple):
    """The visitor's move and the machine's answer, as the pupil's page tells them."""

    visitor: Diagram
    position: Diagram
    translation: Diagram
    box: int | None
    mark: str | None
    written: list[Move]  # on the score sheet


class Ending(NamedTuple):
    """The last board of a worked game, with the sign for how it went for the machine."""

    diagram: Diagram
    outcome: Outcome


class Pick(NamedTuple):
    box: int
    mark: str
    reward: int


class Rewarded(NamedTuple):
    """The beads that were picked in one game, and what its outcome does to each."""

    outcome: Outcome
    picks: list[Pick]


class Lesson(NamedTuple):
    """The beads in one box, before and after a game."""

    outcome: Outcome
    box: int | None
    before: Counter[str]
    after: Counter[str]


class BookTurn(NamedTuple):
    """A turn that is to be followed in the playbook."""

    entry: int
    position: Diagram
    mark: str
    answers: list[int]  # the box, the square and any next entry; none if no picture matches


@dataclass
class Illustrations:
    diagrams: list[Diagram] = field(default_factory=list)
    equal: list[tuple[Diagram, Diagram]] = field(default_factory=list)  # with "=" between them
    playing_boards: int = 0
    scenes: list[Scene] = field(default_factory=list)
    keys: list[tuple[str, str]] = field(default_factory=list)  # a mark, and the words after it
    tokens: Counter[str] = field(default_factory=Counter)  # by mark
    turns: list[Turn] = field(default_factory=list)
    exchanges: list[Exchange] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    rewarded: list[Rewarded] = field(default_factory=list)
    lessons: list[Lesson] = field(default_factory=list)
    book_turns: list[BookTurn] = field(default_factory=list)
