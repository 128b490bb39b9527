"""Gather the pages of one kit, and check that they are all there and belong together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from ..earlier_releases import implied_contents
from ..report import (
    USE_PARTIAL,
    Fault,
    Place,
    about_filling,
    about_label,
    about_row,
    about_transform,
)
from ..rules import player_of
from ..rules.base import Board, Move, carried
from ..sheets.contents import Contents
from ..sheets.facts import Filling, Label, PrintedRow, Reading
from ..sheets.names import name_of
from ..sheets.stamp import Stamp
from ..wording import Phrase

Key = TypeVar("Key")
Value = TypeVar("Value")


class Page(NamedTuple):
    place: Place
    reading: Reading


def commonest(values: Iterable[Value]) -> Value:
    return Counter(values).most_common(1)[0][0]


def contents_of(pages: Iterable[Page]) -> Contents | None:
    """What the print that these pages come from must hold, if they say."""
    readings = [page.reading for page in pages]
    listed = (reading.contents for reading in readings if reading.contents)
    return next(listed, None) or implied_contents(readings)


def _identity(stamp: Stamp) -> tuple[str, bool, str, str]:
    return stamp.machine, stamp.trained, stamp.kit, stamp.variant


class PrintedKit:
    """Each table keeps the place that each entry was read from. `pages` must include a stamp."""

    def __init__(self, pages: Sequence[Page], partial: bool, needed: Sequence[str]) -> None:
        self.partial = partial
        self.faults: list[Fault] = []
        stamps = [page.reading.stamp for page in pages if page.reading.stamp]
        self.name, self.trained, self.code, self.variant = commonest(map(_identity, stamps))
        self.player = player_of(self.name, self.variant)
        self.rules = self.player.rules
        self.pages: list[Page] = []
        self.sheets: dict[str, dict[int, Place]] = defaultdict(dict)
        self.whole: set[str] = set()  # the sheets that have all their pages
        self._sort(pages, needed)

        self.labels: dict[int, tuple[Place, Label]] = {}
        self.rows: dict[Board, tuple[Place, PrintedRow]] = {}
        self.card: dict[int, tuple[Place, dict[str, int]]] = {}
        self.fillings: dict[int, tuple[Place, Filling]] = {}
        self.resets: dict[int, tuple[Place, Filling]] = {}
        self.stated_rules: dict[str, str] = {}
        self.names: dict[str, str] = {}  # by mark, once `check_colours` has agreed them
        for place, reading in self.pages:
            self._gather(place, reading)
        self._complete_labels()

    def fault(
        self,
        place: Place,
        key: str,
        /,
        about: Phrase | None = None,
        notes: Sequence[Phrase] = (),
        **values: object,
    ) -> None:
        self.faults.append(Fault(place, key, values, about, notes))

    def expects_all(self, sheet: str) -> bool:
        """Whether something missing from a sheet is a fault of its own."""
        return sheet in self.whole and not self.partial

    def place_of(self, sheet: str) -> Place:
        return self.sheets[sheet][min(self.sheets[sheet])]

    def colour(self, mark: str) -> str:
        return f"{self.names[mark]} ({mark})" if mark in self.names else mark

    @cached_property
    def _labels_by_family(self) -> dict[Board, Label]:
        return {self.rules.family(label.picture): label for _, label in self.labels.values()}

    def label_for(self, board: Board) -> Label | None:
        """The label of the box that serves a position, however it is turned."""
        return self._labels_by_family.get(self.rules.family(board))

    def bead_moves(self, label: Label, board: Board) -> list[dict[str, Move]]:
        """What a box's beads play on a board, for each way in which its label fits that board."""
        return [
            {mark: carried(move, symmetry) for mark, move in label.moves.items()}
            for symmetry, image in self.rules.images(label.picture).items()
            if image == board
        ]

    @cached_property
    def has_all_labels(self) -> bool:
        """A reprint of some labels is a whole sheet too, so the positions are what count."""
        choices = (board for board, faced in self.player.faced.items() if len(faced.options) > 1)
        pictures = {
            image
            for _, label in self.labels.values()
            for image in self.rules.images(label.picture).values()
        }
        return pictures.issuperset(choices)

    def expect(self, place: Place, about: Phrase | None, found: object, expected: object) -> bool:
        """Report a fault unless two things are equal, and say whether they are."""
        if found != expected:
            shown = "?" if found is None else str(found)
            self.fault(place, "verdict.found", about, found=shown, expected=str(expected))
        return found == expected

    def played(self, row: PrintedRow) -> dict[str, Move] | None:
        """The move that each bead in the row's box gives, by its mark."""
        if row.box not in self.labels:
            return None
        marks = self.labels[row.box][1].moves
        if row.arrows is not None:
            return {mark: row.arrows.get(mark, ()) for mark in marks}
        if row.transform not in self.card:
            return None
        squares = self.card[row.transform][1]
        return {mark: (squares[mark],) if mark in squares else () for mark in marks}

    def _sort(self, pages: Sequence[Page], needed: Sequence[str]) -> None:
        counts: dict[str, list[int]] = defaultdict(list)
        for place, reading in pages:
            if reading.stamp and self._belongs(place, reading.stamp):
                self.pages.append(Page(place, reading))
                self.sheets[reading.stamp.sheet][reading.stamp.number] = place
                counts[reading.stamp.sheet].append(reading.stamp.pages)
            elif reading.refusal and not reading.blank:
                self.faults.append(reading.refusal._replace(place=place, notes=()))
        for sheet in dict.fromkeys([*needed, *counts]):
            count = commonest(counts[sheet] or [0])
            lost = [n for n in range(1, count + 1) if n not in self.sheets[sheet]]
            if count and not lost:
                self.whole.add(sheet)
            elif not self.partial:
                self._report_lost(Place(pages[0].place.file), sheet, lost, count)
            if len(set(counts[sheet])) > 1 or max(self.sheets[sheet], default=0) > count:
                self.fault(self.place_of(sheet), "verdict.missing.count", sheet=name_of(sheet))

    def _report_lost(self, anywhere: Place, sheet: str, lost: list[int], count: int) -> None:
        if not count:
            self.fault(anywhere, "verdict.missing.sheet", notes=[USE_PARTIAL], sheet=name_of(sheet))
        else:
            place, numbers = Place(self.place_of(sheet).file), ", ".join(map(str, lost[:20]))
            self.fault(
                place, "verdict.missing.pages", sheet=name_of(sheet), numbers=numbers, pages=count
            )

    def _belongs(self, place: Place, stamp: Stamp) -> bool:
        if _identity(stamp) != (self.name, self.trained, self.code, self.variant):
            found, expected = f"{stamp.machine} kit {stamp.kit}", f"{self.name} kit {self.code}"
            self.fault(place, "verdict.page.other_kit", found=found, expected=expected)
            return False
        if earlier := self.sheets[stamp.sheet].get(stamp.number):
            self.fault(place, "verdict.twice", other=earlier.phrase)
            return False
        return True

    def _gather(self, place: Place, reading: Reading) -> None:
        self.faults += [problem._replace(place=place) for problem in reading.problems]
        for label in reading.labels:
            self._enter(self.labels, label.box, place, label, about_label)
        for row in reading.rows:
            self._enter(self.rows, row.board, place, row, self.about_board)
        for number, squares in reading.transforms:
            self._enter(self.card, number, place, squares, about_transform)
        for filling in reading.fillings:
            self._enter(self.fillings, filling.box, place, filling, about_filling)
        for line in reading.resets:
            self._enter(self.resets, line.box, place, line, about_filling)
        self.stated_rules |= reading.stated_rules

    def _complete_labels(self) -> None:
        """A label that shows only beads takes its position and moves from the lookup.

        Of two mirror images it takes the one in which O comes earliest, as a pictured label would.
        """
        for box, (place, label) in list(self.labels.items()):
            if label.picture:
                continue
            rows = [row for _, row in self.rows.values() if row.box == box]
            if not rows:
                del self.labels[box]
                if self.expects_all("lookup"):
                    self.fault(place, "verdict.label.unused", about_label(box))
                continue
            row = min(rows, key=lambda row: [[c != p for c in row.board] for p in "OX"])
            moves = {mark: (row.arrows or {}).get(mark, ()) for mark in label.moves}
            self.labels[box] = place, label._replace(picture=row.board, moves=moves)

    def about_board(self, board: Board) -> Phrase:
        return about_row(self.rules.show(board))

    def _enter(
        self,
        table: dict[Key, tuple[Place, Value]],
        key: Key,
        place: Place,
        value: Value,
        about: Callable[[Key], Phrase],
    ) -> None:
        if key in table:
            self.fault(place, "verdict.twice", about(key), other=table[key][0].phrase)
        else:
            table[key] = place, value
