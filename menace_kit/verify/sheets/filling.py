"""The filling checklist: blocks with a column for each colour, a line for each box, and totals."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from ..ink.page import Box, PrintedPage, Word
from ..report import about_filling
from ..rules.base import Rules
from ..wording import phrase
from .chips import chip_colour, colour_key
from .facts import Filling, Reading, Region, Swatch
from .numbers import numbers_joined, whole_number

SIDE_COLUMN = 14  # mm, within which a line's box number and its sum stand beside the colours


def _headings(page: PrintedPage) -> Iterator[list[Word]]:
    """Each run of chips that has no names between them."""
    for line in page.lines:
        for are_chips, words in groupby(line, key=lambda word: bool(chip_colour(page, word))):
            if are_chips and len(run := list(words)) > 1:
                yield run


def _read_block(lines: list[list[Word]], heading: list[Word], reading: Reading) -> None:
    half = (heading[-1].x - heading[0].x) / (len(heading) - 1) / 2
    left, right = heading[0].x - half, heading[-1].x + half
    totals: Counter[str] = Counter()
    about_totals = phrase("verdict.about.totals", box="?")
    for line in lines:
        before = [w for w in line if left - SIDE_COLUMN < w.x < left]
        if not before or line[0].y < heading[0].y + 1:
            continue
        counts = {
            heading[int((word.x - left) / half / 2)].text: whole_number(word) or 0
            for word in line
            if left < word.x < right
        }
        after = [whole_number(w) for w in line if right < w.x < right + SIDE_COLUMN]
        box = whole_number(before[-1])
        about = about_totals if box is None else about_filling(box)
        if after != [total := sum(counts.values())]:
            found = after[0] if after and after[0] is not None else "?"
            reading.problem("verdict.wrong_sum", about, found=found, expected=total)
        if box is None:
            for chip in heading:
                reading.check_sum(about, counts.get(chip.text, 0), [totals[chip.text]])
            return
        about_totals = phrase("verdict.about.totals", box=str(box))
        totals.update(counts)
        reading.fillings.append(Filling(box, counts))
        start, y, size = before[-1].left, before[-1].y, before[-1].size
        region = Box(start, y - size / 2, right + SIDE_COLUMN / 2, y + size / 2)
        reading.regions.append(Region(region, "line", str(box)))
    reading.problem("verdict.unreadable", about_totals)


def read_filling(page: PrintedPage, _rules: Rules, reading: Reading) -> None:
    lines = list(map(numbers_joined, page.lines))
    reading.swatches += colour_key(page)
    for heading in _headings(page):
        reading.swatches += [Swatch(w.text, chip_colour(page, w), None) for w in heading]
        _read_block(lines, heading, reading)
