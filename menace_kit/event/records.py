"""What the history of a set of boxes is made of.

set       real boxes, filled once; two sets may be of one design
history   a set's entries, in the order that they happened
entry     a numbered game, or a note of something else that is known about the boxes
"""

import secrets
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from menace_kit.errors import Problem
from menace_kit.games import Move, Outcome
from menace_kit.machine import Counts

# With no vowels and no digits, a key spells no word and cannot be taken for a kit code.
KEY_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
KEY_LENGTH = 8


class BoxSet(NamedTuple):
    """A set of boxes is known by its key, which never changes. Its owner may change its name."""

    key: str
    name: str = ""


def set_key(number: int | None = None) -> str:
    """Spell a number as a key such as `KDQF-BMXD`. Without a number, the key is a new one."""
    if number is None:
        number = secrets.randbits(64)
    base = len(KEY_LETTERS)
    letters = "".join(KEY_LETTERS[number // base**place % base] for place in range(KEY_LENGTH))
    return f"{letters[:4]}-{letters[4:]}"


@dataclass(frozen=True)
class LoggedGame:
    """A game was played to its end, and the boxes learnt from it."""

    number: int
    line: int = field(compare=False)  # in the file, from 1; 0 for a game that came from no file
    moves: tuple[Move, ...]  # both sides', legal, and to the end unless the machine resigned
    resigned: bool = False
    stated: Outcome | None = None  # the result column, for the machine

    @property
    def result_only(self) -> bool:
        return not self.moves and not self.resigned


@dataclass(frozen=True)
class Abandoned:
    """A game was given up, and its beads went back into their boxes."""

    number: int
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Missing:
    """A game was played, but its moves are not known. Any box may have learnt from it."""

    number: int
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Recount:
    """Somebody counted a box, and the record now follows the count."""

    box: int
    counts: Counts
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Stray:
    """A bead came out of a box that should not have held it. It changes no count."""

    box: int
    colour: int
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Doubt:
    """Something happened that the record cannot follow, to one box or to any of them."""

    box: int | None = None
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class SkippedRow:
    """A row of a log was left out, and may have been a game or a count. Mending the log ends it."""

    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class SheetNumber:
    """The game before this note has another number on its own score sheet."""

    number: int
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Filled:
    """The boxes held their starting beads, or these, which include all games up to `after`.

    Any games that stand before it are kept only so that they are never counted again.
    """

    after: int
    boxes: tuple[tuple[int, Counts], ...] = ()  # those that differ from their starting beads
    line: int = field(default=0, compare=False)


Numbered = LoggedGame | Abandoned | Missing
Note = Recount | Stray | Doubt | SkippedRow | SheetNumber | Filled
Entry = Numbered | Note


class LeftOut(NamedTuple):
    """A row of a log that could not be used."""

    game: int | None
    problem: Problem


class KitSource(NamedTuple):
    """How the kit for a record was chosen."""

    kind: Literal["given", "log", "file", "assumed"] = "given"
    file: str = ""
    changed: bool = False  # its boxes, beads or rules are not those of that file, or of the log


class Origin(NamedTuple):
    """What a record is of. The audit, the report and an exported log all carry it."""

    event: int | None = None  # the number that release 0.2.0 gave it, which old audits name
    day: date | None = None  # on which it began
    practice: bool = False  # no real box was touched
    box_set: BoxSet | None = None
    log: str = ""  # the name of the file that it was read from
    began_from: str = ""  # the saved beads that it carries on from
    kit: KitSource = KitSource()
    left_out: tuple[LeftOut, ...] = ()
    ignored_columns: tuple[str, ...] = ()
