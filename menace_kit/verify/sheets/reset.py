"""The reset sheet: after each tick box, a box's number and the beads that go back into it."""

import math
import re
from collections.abc import Sequence

from ..illustrations.reading import read_illustrations
from ..ink.page import Box, PrintedPage, Word
from ..report import about_filling
from ..rules.base import Rules
from .facts import Filling, Reading, Region
from .legibility import about_spot
from .numbers import NUMBER, value_of, whole_number

COUNT = rf"×({NUMBER})"
ALL_ALIKE = re.compile(rf"((?:\w+ )+){COUNT}")  # "Wh Li Si ×4"
ONE_COLOUR = re.compile(rf"(\w+){COUNT} ?")  # "Wh×4", one after another
LARGEST_TICK = 4.5  # mm


def _counts(words: Sequence[Word]) -> dict[str, int] | None:
    """Words with no count among them say to leave the box empty."""
    text = " ".join(word.text for word in words)
    text = re.sub(r"\((\d)\)", r"\1", text)  # a mark that is a digit has brackets
    if "×" not in text:
        return {}
    if match := ALL_ALIKE.fullmatch(text):
        pairs = [(mark, match[2]) for mark in match[1].split()]
    elif not ONE_COLOUR.sub("", text):
        pairs = ONE_COLOUR.findall(text)
    else:
        return None
    counts = {mark: value_of(count) for mark, count in pairs}
    return counts if len(counts) == len(pairs) else None


def read_reset(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    read_illustrations(page, rules, reading)
    outlines = (f.box for f in page.figures if f.outlined and not f.fill and not f.corners)
    ticks = [box for box in outlines if 2.5 < box.height < LARGEST_TICK]
    ticks = [box for box in ticks if not page.painted_at(*box.middle)]  # not a patch on a chip
    for tick in ticks:
        after = [
            each.left
            for each in ticks
            if each.left > tick.right and each.top < tick.middle[1] < each.bottom
        ]
        words = page.words_in(Box(tick.right, tick.top, min(after, default=math.inf), tick.bottom))
        box = whole_number(words[0]) if words else None
        if box is None:
            reading.problem("verdict.unreadable", about_spot(tick.left, tick.top))
        elif (counts := _counts(words[1:])) is None:
            reading.problem("verdict.unreadable", about_filling(box))
        else:
            reading.resets.append(Filling(box, counts))
            reading.regions.append(Region(tick._replace(right=words[-1].right), "line", str(box)))
