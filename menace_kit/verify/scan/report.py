"""A paper report says what the pictures show about the printed pages."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from ..sheets.stamp import Stamp
from ..wording import Phrase
from .retakes import Weakness


class KitPage(NamedTuple):
    path: Path
    number: int  # in its file, from 1
    stamp: Stamp

    @property
    def identity(self) -> tuple[str, str]:
        """A page shares its identity with its reprint, unless that has only some of the labels."""
        return self.stamp.title, self.path.stem if self.path.stem.startswith("labels-") else ""

    def __str__(self) -> str:
        stamp = self.stamp
        group = f" for group {stamp.group}" if stamp.group else ""
        return f"{stamp.sheet} page {stamp.number} of {stamp.pages}{group}"


def _where(page: KitPage | None, picture: str) -> str:
    return f"{page} ({picture})" if page and picture else str(page or picture)


class PaperFault(NamedTuple):
    """A fault is something wrong with a printed page, or a page that is missing or foreign."""

    problem: str
    page: KitPage | None = None
    picture: str = ""
    labels: tuple[int, ...] = ()  # if these alone need printing again

    @property
    def message(self) -> str:
        return f"{_where(self.page, self.picture)}: {self.problem}"


class Retake(NamedTuple):
    """A retake is a picture that cannot show whether its page is sound."""

    weakness: Weakness
    page: KitPage | None
    picture: str

    @property
    def message(self) -> str:
        return f"{_where(self.page, self.picture)}: {self.weakness.reason.english}"


class Sighting(NamedTuple):
    """A sighting is a picture of a page that could be judged."""

    page: KitPage
    picture: str
    scale: tuple[float, float] | None  # across and down, where 1 is true size
    measured_by: str
    must_be_true_to_size: bool
    in_colour: bool


@dataclass
class PaperReport:
    seen: list[Sighting] = field(default_factory=list)
    blanks: list[str] = field(default_factory=list)
    faults: list[PaperFault] = field(default_factory=list)
    retakes: list[Retake] = field(default_factory=list)
    unseen: list[KitPage] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return bool(self.seen) and not (self.faults or self.retakes)

    @property
    def advice(self) -> list[Phrase]:
        """The advice says how to take the pictures again, once for each kind of weakness."""
        weaknesses = dict.fromkeys(retake.weakness for retake in self.retakes)
        return [weakness.advice for weakness in weaknesses]
