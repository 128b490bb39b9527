"""What the pages of a machine on a sheet show."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules.base import Board, Move


class Ticket(NamedTuple):
    """One move of a box, with the faces of the die that choose it."""

    mark: str
    faces: tuple[int, ...]
    is_crossed: bool
    is_ticked: bool


class Card(NamedTuple):
    """A box that is drawn on the page."""

    box: int
    pictures: dict[Board, dict[str, Move]]  # each with its moves, by mark
    tickets: list[Ticket]
    pieces: int | None  # as the black bar beside it says


@dataclass
class Drawn:
    cards: list[Card] = field(default_factory=list)
    rolls: Counter[int] = field(default_factory=Counter)  # the printed ones, by face
    rolled: int | None = None  # the large die of a worked game
    tables: int = 0  # boards, or sets of places for sticks, that are right to play on
