"""What the verifier has to say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .wording import Phrase, Say, english, phrase

FAULTS_IN_REPR = 3
USE_PARTIAL = phrase("verdict.use_partial")
USE_AGAINST = phrase("verdict.use_against")


def about_row(board: str) -> Phrase:
    return phrase("verdict.about.row", board=board)


def about_label(box: int) -> Phrase:
    return phrase("verdict.about.label", box=str(box))


def about_transform(number: int) -> Phrase:
    return phrase("verdict.about.transform", transform=number)


def about_filling(box: int) -> Phrase:
    return phrase("verdict.about.filling", box=str(box))


def either(choices: Sequence[object]) -> object:
    """`2 or 8`."""
    *others, last = map(str, choices)
    return phrase("verdict.either", others=", ".join(others), last=last) if others else last


class Place(NamedTuple):
    file: str
    page: int | None = None  # counted in the file; for an SVG page, in its sheet
    detail: str = ""  # the sheet and page, as the stamp has them
    line: int | None = None

    def worded(self, say: Say) -> str:
        if self.line:
            return say("verdict.place.line", file=self.file, line=str(self.line))
        in_pdf = self.page and not self.file.lower().endswith(".svg")
        name = say("verdict.place.page", file=self.file, page=self.page) if in_pdf else self.file
        return f"{name} ({self.detail})" if self.detail else name

    @property
    def phrase(self) -> Phrase | str:
        """For a sentence that points to another page."""
        if self.page and not self.file.lower().endswith(".svg"):
            return phrase("verdict.place.page", file=self.file, page=self.page)
        return self.file


NOWHERE = Place("")


class Fault(NamedTuple):
    place: Place
    key: str
    values: Mapping[str, object]
    about: Phrase | None = None  # the row, label or line
    notes: Sequence[Phrase] = ()  # further sentences, such as a game that goes wrong

    def explained(self, say: Say) -> str:
        """Without its place."""
        sentences = " ".join(p.worded(say) for p in (Phrase(self.key, self.values), *self.notes))
        if not self.about:
            return sentences
        return say("verdict.headed", heading=self.about.worded(say), problem=sentences)

    def worded(self, say: Say) -> str:
        if self.place == NOWHERE:
            return self.explained(say)
        return say("verdict.headed", heading=self.place.worded(say), problem=self.explained(say))

    @property
    def message(self) -> str:
        return self.worded(english)

    def __repr__(self) -> str:
        return f"<Fault: {self.message}>"


class Unusable(Exception):
    """The input is not something that can be verified, rightly or wrongly."""

    def __init__(
        self, key: str, place: Place = NOWHERE, notes: Sequence[Phrase] = (), **values: object
    ) -> None:
        super().__init__(key)
        self.fault = Fault(place, key, values, notes=notes)

    def __reduce__(self) -> tuple[Any, ...]:
        """This lets the exception come back from another process."""
        return Unusable, (self.fault.key,), vars(self)

    @property
    def needs_original(self) -> bool:
        """Whether it is a picture of pages, which can only be compared with their kit."""
        return USE_AGAINST in self.fault.notes

    def __str__(self) -> str:
        return self.fault.message


@dataclass
class Report:
    machine: str = ""
    boxes: int = 0
    rows: int = 0
    games: int = 0  # played to their end from the pages
    faults: list[Fault] = field(default_factory=list)
    # Names in the verdict's wording. They hold only if there is no fault.
    proved: list[str] = field(default_factory=list)
    not_proved: list[str] = field(default_factory=list)
    # The games, by how they end for the machine. It loses one in which it meets an empty box.
    wins: int = 0
    draws: int = 0
    losses: int = 0
    facts: dict[str, object] = field(default_factory=dict)  # the values for those sentences

    @property
    def ok(self) -> bool:
        return not self.faults

    @property
    def checked(self) -> str:
        """This says in English how much was checked."""
        boxes = "box" if self.boxes == 1 else "boxes"
        rows = "positions" if "die" in self.proved else "lookup rows"  # A sheet has no lookup.
        counts = {boxes: self.boxes, rows: self.rows, "games": self.games}
        listed = ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)
        return listed or "one sheet"

    @property
    def headline(self) -> str:
        if count := len(self.faults):
            return f"FAILED: {count:,} {'fault' if count == 1 else 'faults'}."
        return f"OK: no fault found in {self.machine} ({self.checked})."

    def __repr__(self) -> str:
        lines = [self.headline, *(f"- {fault.message}" for fault in self.faults[:FAULTS_IN_REPR])]
        if self.faults[FAULTS_IN_REPR:]:
            lines.append("The rest are in `faults`.")
        return "\n".join(lines)

    def take_in(self, other: "Report") -> None:
        """Add what more pages prove. Whatever either leaves unproved is no longer claimed."""
        self.not_proved = list(dict.fromkeys([*other.not_proved, *self.not_proved]))
        doubted = {*self.not_proved, *["unchanged"] * ("order" in self.not_proved)}
        proved = dict.fromkeys([*self.proved, *other.proved])
        self.proved = [name for name in proved if name not in doubted]
        self.facts = other.facts | self.facts

    def summary(self, partial: bool = False) -> list[Phrase]:
        """What was proved, and then what was not. A report with faults vouches for nothing."""
        keys = [f"verdict.proved.{name}" for name in self.proved]
        keys += [f"verdict.not_proved.{name}" for name in ["whole"] * partial + self.not_proved]
        return [Phrase(key, self.facts) for key in keys] if self.ok else []

    def as_json(self) -> dict[str, object]:
        faults = [
            {"message": fault.message, "key": fault.key, "file": fault.place.file}
            | ({"page": fault.place.page} if fault.place.page else {})
            for fault in self.faults
        ]
        counts = {"boxes": self.boxes, "rows": self.rows, "games": self.games}
        counts |= {"wins": self.wins, "draws": self.draws, "losses": self.losses}
        proved = self.proved if self.ok else []
        return {
            "ok": self.ok,
            "machine": self.machine,
            **counts,
            "proved": proved,
            "faults": faults,
        }
