"""A finding is what a check has found at one place on a page."""

from enum import Enum
from typing import NamedTuple

from ..ink.page import Box

STREAK_LENGTH = 25  # mm


class Kind(Enum):
    """Each kind has its words. An earlier kind explains any later one at the same place."""

    CUT_OFF = "the edge is cut off"
    STREAK = "a streak crosses the page"
    CHANGED = "found “{found}”; expected “{expected}”"
    FAINT = "“{expected}” is missing or faint"
    DAMAGED = "“{expected}” is changed or damaged"
    COLOUR = "a colour is wrong or missing"
    MISSING = "part of a line or mark is missing"
    STRAY = "there is ink that does not belong"
    UNCLEAR = "“{expected}” cannot be told from other figures"  # the picture's fault


class Finding(NamedTuple):
    kind: Kind
    box: Box
    expected: str = ""
    found: str = ""

    def __str__(self) -> str:
        return self.kind.value.format(expected=self.expected, found=self.found)


def is_streak(box: Box) -> bool:
    thin, long = sorted((box.width, box.height))
    return long > STREAK_LENGTH and long > 10 * thin
