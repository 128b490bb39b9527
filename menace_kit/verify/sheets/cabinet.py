"""The cabinet: a map with a numbered cell for each box, and a heading for each column."""

import re
from itertools import groupby

from ..cabinet.reading import read_cabinet_page
from ..ink.page import PrintedPage
from ..rules.base import Rules
from .facts import Reading
from .numbers import NUMBER, value_of, whole_number

SPAN = re.compile(rf"({NUMBER})(?:–({NUMBER}))?")
BELOW_THE_TITLE = 21  # mm
SMALLEST_HEADING = 3.6  # mm; sentences are in smaller type than this


def read_cabinet(page: PrintedPage, _rules: Rules, reading: Reading) -> None:
    reading.cabinet = read_cabinet_page(page, reading.text)
    cells = [f.box for f in page.figures if f.fill and f.outlined and len(f.corners) == 4]
    cells.sort(key=lambda cell: (round(cell.left, 1), cell.top))
    for _, column in groupby(cells, key=lambda cell: round(cell.left, 1)):
        words = [word for cell in column for word in page.words_in(cell)]
        reading.shelves.append([n for word in words if (n := whole_number(word)) is not None])
    # The headings are the lines below the map that hold nothing but numbers and spans of them.
    top = max((cell.bottom for cell in cells), default=BELOW_THE_TITLE)
    for line in page.lines:
        spans = [match for word in line if (match := SPAN.fullmatch(word.text))]
        if len(spans) == len(line) and line[0].y > top and line[0].size > SMALLEST_HEADING:
            reading.shelf_headings += [(value_of(m[1]), value_of(m[2] or m[1])) for m in spans]
