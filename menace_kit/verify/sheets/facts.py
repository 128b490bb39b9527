"""What pages say. A bead colour is known by its printed mark, such as "Wh"."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..cabinet.facts import CabinetPage
from ..illustrations.facts import Diagram, Illustrations
from ..ink.page import Box, Rgb
from ..pencil.facts import Drawn
from ..playbook.facts import Entry, HowTo
from ..report import NOWHERE, Fault
from ..rules.base import Board, Move
from ..wording import Phrase
from .contents import Contents
from .stamp import Stamp


class Swatch(NamedTuple):
    mark: str
    rgb: Rgb | None
    name: str | None
    where: Phrase | None = None


class Label(NamedTuple):
    box: int
    turn: int | None
    picture: Board  # empty if the label shows only its beads, and leaves their moves to the lookup
    moves: dict[str, Move]
    counts: dict[str, int]


class PrintedRow(NamedTuple):
    board: Board
    box: int | None = None
    transform: int | None = None
    arrows: dict[str, Move] | None = None
    forced: Move | None = None
    turn: int | None = None  # of the heading that it stands under


class Filling(NamedTuple):
    box: int
    counts: dict[str, int]


class Question(NamedTuple):
    """A practice question. With its answer, it also has a label and some figures."""

    number: int | None
    position: Diagram
    mark: str | None
    label: Diagram | None
    figures: list[str]  # the box, any transform, and the move


class Pointer(NamedTuple):
    """A triangle beside a transform, where a row of the label starts on the real board."""

    first: int | None
    second: int | None
    dark: bool


class Region(NamedTuple):
    """Where an entry is on its page, so that a fault in a scan can be named after it."""

    box: Box
    kind: str  # "label", "row", "line", "transform" or "entry"
    name: str


@dataclass
class Reading:
    """One page."""

    stamp: Stamp | None
    text: str  # every word that can be read
    blank: bool
    refusal: Fault | None = None  # why it cannot be taken for a page of a kit
    changed: bool = False  # its text does not match its seal
    contents: Contents | None = None  # of the whole print, if this page lists them
    lines: int = 0  # to cut and fold along
    problems: list[Fault] = field(default_factory=list)  # that the page shows all by itself
    swatches: list[Swatch] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    stickers: list[tuple[int, Board]] = field(default_factory=list)  # box numbers, by picture
    rows: list[PrintedRow] = field(default_factory=list)
    transforms: list[tuple[int, dict[str, int]]] = field(default_factory=list)  # mark -> square
    pointers: dict[int, set[Pointer]] = field(default_factory=dict)  # by transform
    rules_in_brief: list[str] = field(default_factory=list)
    symbols: list[tuple[str, tuple[int, ...]]] = field(default_factory=list)  # such as win, +3
    entries: list[Entry] = field(default_factory=list)  # of a playbook
    how_to: HowTo | None = None  # the example on a playbook's first page
    fillings: list[Filling] = field(default_factory=list)
    resets: list[Filling] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    shelves: list[list[int]] = field(default_factory=list)  # the columns of a cabinet's map
    shelf_headings: list[tuple[int, int]] = field(default_factory=list)  # first and last box
    cabinet: CabinetPage | None = None  # what it says of a cabinet that is cut and glued
    illustrations: Illustrations = field(default_factory=Illustrations)
    drawn: Drawn = field(default_factory=Drawn)  # the boxes of a machine on a sheet
    to_start: dict[str, int] = field(default_factory=dict)  # the shopping list's beads
    to_buy: dict[str, int] = field(default_factory=dict)  # those, and the reserve
    boxes_to_buy: int | None = None
    stated_rules: dict[str, str] = field(default_factory=dict)
    regions: list[Region] = field(default_factory=list, compare=False)

    def problem(self, key: str, /, about: Phrase | None = None, **values: object) -> None:
        self.problems.append(Fault(NOWHERE, key, values, about))

    def check_sum(self, about: Phrase, found: int, parts: Iterable[int]) -> None:
        if found != (expected := sum(parts)):
            self.problem("verdict.wrong_sum", about, found=found, expected=expected)
