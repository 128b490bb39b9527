"""The shopping list, and its arithmetic as printed."""

import math
import re
from collections.abc import Sequence

from ..ink.page import PrintedPage
from ..rules.base import Rules
from ..wording import Phrase, phrase
from .chips import chip_colour
from .facts import Reading, Swatch
from .numbers import NUMBER, numbers_joined, value_of

N = rf"({NUMBER})"
COLOUR = re.compile(rf"(\S+) (.+?) {N} {N} {N}(?: {N} × {N}|(?: \D*)?)")
SUMS = re.compile(rf".*? {N} {N} {N}(?: {N}|(?: \D*)?)")
BOXES = re.compile(rf".* {N} \+ {N} = {N}")
ALL_COLOURS = phrase("verdict.about.all_colours")


def _numbers(texts: Sequence[str | None]) -> list[int]:
    return [value_of(text) for text in texts if text]


def _check_colour(about: Phrase, numbers: list[int], reading: Reading) -> None:
    start, reserve, total, *buying = numbers
    reading.check_sum(about, total, (start, reserve))
    if buying:
        bags, size = buying
        if not size or bags != math.ceil(total / size):
            reading.problem("verdict.colour.bags", about, bags=bags, size=size, total=total)


def _check_sums(rows: list[list[int]], line: str, reading: Reading) -> None:
    if not (match := SUMS.fullmatch(line)):
        reading.problem("verdict.unreadable", ALL_COLOURS)
        return
    if len(sizes := sorted({row[4] for row in rows if row[4:]})) > 1:
        reading.problem("verdict.found", ALL_COLOURS, found=sizes[0], expected=sizes[-1])
    for found, column in zip(_numbers(match.groups()), zip(*rows, strict=False), strict=False):
        reading.check_sum(ALL_COLOURS, found, column)


def read_shopping(page: PrintedPage, _rules: Rules, reading: Reading) -> None:
    rows: list[list[int]] = []
    for words in page.lines:
        line = " ".join(word.text for word in numbers_joined(words))
        rgb = chip_colour(page, words[0])
        if rgb and (match := COLOUR.fullmatch(line)):
            rows.append(_numbers(match.groups()[2:]))
            about = phrase("verdict.about.colour", colour=f"{match[2]} ({match[1]})")
            _check_colour(about, rows[-1], reading)
            reading.to_start[match[1]] = rows[-1][0]
            reading.to_buy[match[1]] = rows[-1][2]
            reading.swatches.append(Swatch(match[1], rgb, match[2]))
        elif rgb:
            about = phrase("verdict.about.colour", colour=words[0].text)
            reading.problem("verdict.unreadable", about)
        elif rows:
            _check_sums(rows, line, reading)
            rows = []
        elif match := BOXES.fullmatch(line):
            reading.boxes_to_buy, spares, total = _numbers(match.groups())
            reading.check_sum(phrase("verdict.about.boxes"), total, (reading.boxes_to_buy, spares))
