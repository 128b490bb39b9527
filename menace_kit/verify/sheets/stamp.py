"""The line at the head of each page, which says what it is. Only the sheet's name is translated."""

import re
from typing import NamedTuple

from ..rules import known_player
from .names import sheet_named

# Release 0.1.0 wrote "trained", "page" and "scale" where there are now symbols.
STAMP = re.compile(
    r"(?P<machine>[\w-]+)(?P<trained>\+| trained)?(?: · (?P<variant>\S{1,30}))?"
    r" · (?P<sheet>\w+)(?P<worded> page)? (?P<number>\d{1,4})/(?P<pages>\d{1,4})"
    r"(?: · (?:#(?P<group>\d{1,3})/|×)(?P<groups>\d{1,3}))?"
    r"(?: · \[(?P<share>\d{1,3})/\d{1,3}\])? · kit (?P<kit>\w{6})"
    r"(?: · (?:↔|scale )(?P<across>\d+(?:\.\d+)?)(?: ↕|×)(?P<down>\d+(?:\.\d+)?))?"
    r"(?: · §(?P<seal>[\dA-F]{6}|[\dA-F]{4}))?$",
    re.MULTILINE,
)
UNSPACED = re.compile(r"·\w{1,30}/\d{1,4}(?:·[#×[][\d/]{1,7}\]?)?·kit\w{6}")
SEAL_LENGTH = 6  # release 0.2.0 printed four digits


class Stamp(NamedTuple):
    machine: str
    trained: bool
    sheet: str
    name: str  # of the sheet, as it is printed
    number: int
    pages: int
    kit: str
    scale: tuple[float, float]  # that the page was drawn at on purpose, for its printer
    variant: str  # the game's parameters, such as X→O, or empty
    group: int  # whose page it is in a class pack, or 0
    groups: int  # that the page is one of, or caters for
    seal: str  # a checksum of the page's other characters, or empty
    worded: bool  # as in release 0.1.0
    share: int = 0  # the builder whose pack it is in, if any

    @property
    def seals_order(self) -> bool:
        """Whether the page is later than release 0.2.0, so that its seal covers where words are."""
        return len(self.seal) == SEAL_LENGTH

    @property
    def title(self) -> str:
        return f"{self.name} {self.number}/{self.pages}" + f" #{self.group}" * bool(self.group)


def read_stamp(text: str) -> Stamp | None:
    match = STAMP.search(text) if " · kit " in text else None
    if not match or not known_player(match["machine"], match["variant"] or ""):
        return None
    across, down = (float(match[side] or 100) / 100 or 1 for side in ("across", "down"))
    return Stamp(
        machine=match["machine"],
        trained=bool(match["trained"]),
        sheet=sheet_named(match["sheet"]),
        name=match["sheet"],
        number=int(match["number"]),
        pages=int(match["pages"]),
        kit=match["kit"],
        scale=(across, down),
        variant=match["variant"] or "",
        group=int(match["group"] or 0),
        groups=int(match["groups"] or 1),
        seal=match["seal"] or "",
        worded=bool(match["worded"]),
        share=int(match["share"] or 0),
    )


def stamps_in(written: str) -> int:
    """How many different stamps there are in some characters that have no spaces."""
    return len(set(UNSPACED.findall(written)))
