"""The list in which a print states its own sheets.

☰ kit.pdf = guide + shopping + labels; tokens.pdf
☰ class.pdf = plan + shopping + 6 × (pupil + labels)
"""

import re
from typing import NamedTuple

from .names import sheet_named

SIGN = "☰"
LIST = re.compile(
    r"(?P<name>\w+)\.pdf=(?P<sheets>\w+(?:\+\w+)*?)"
    r"(?:\+(?P<groups>\d{1,3})×\((?P<each>\w+(?:\+\w+)*)\))?"
    r"(?P<files>(?:;\w+\.pdf)*)"
)


class Contents(NamedTuple):
    name: str  # of the PDF that binds these sheets
    sheets: tuple[str, ...]
    groups: int = 0
    each_group: tuple[str, ...] = ()  # the sheets that every group has as well
    files: tuple[str, ...] = ()  # the other PDFs in its folder, without their endings
    is_printed: bool = True  # if not, it is only what every print of an earlier release had


def read_contents(text: str) -> Contents | None:
    if SIGN not in text:
        return None
    listed = "".join(line.partition(SIGN)[2] for line in text.splitlines())
    if not (match := LIST.fullmatch(listed.replace(" ", ""))):
        return None
    return Contents(
        name=match["name"],
        sheets=tuple(map(sheet_named, match["sheets"].split("+"))),
        groups=int(match["groups"] or 0),
        each_group=tuple(map(sheet_named, re.findall(r"\w+", match["each"] or ""))),
        files=tuple(re.findall(r"(\w+)\.pdf", match["files"])),
    )
