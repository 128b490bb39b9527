"""Beads outside any picture of the board: in a colour key, as tokens, or in an example."""

from collections.abc import Sequence
from typing import NamedTuple

from ..ink.page import Box, PrintedPage, Rgb, Word
from ..sheets.chips import chip_colour
from ..sheets.facts import Reading, Swatch
from ..sheets.legibility import about_spot
from ..sheets.numbers import numbers_joined

KEY_SHAPE = 1.25, 1.5  # a chip in a key is between these many times as wide as it is high
BEFORE_NAME = 1.0, 2.4  # mm, between which the gap from that chip to its name lies
WIDEST_SPACE = 0.5  # of the type size, inside a name
LARGEST_TOKEN = 1.5  # of its bead's width


class Bead(NamedTuple):
    mark: Word
    box: Box
    rgb: Rgb


def loose_beads(page: PrintedPage, boards: Sequence[Box]) -> list[Bead]:
    """The beads on a page from the top down, less those in `boards`."""
    beads = []
    for word in page.words:
        if (rgb := chip_colour(page, word)) and not any(b.holds(word.x, word.y) for b in boards):
            shape = page.painted_at(word.x, word.y)[-1]
            if shape.outlined and shape.box.width < 2 * shape.box.height:
                beads.append(Bead(word, shape.box, rgb))
    return beads


def _line_from(page: PrintedPage, first: Word) -> list[Word]:
    """A word, and those that follow it with only a space between."""
    words = [first]
    for word in page.line_at(first.y, first.right):
        if word.left - words[-1].right > WIDEST_SPACE * first.size:
            break
        words.append(word)
    return numbers_joined(words)


def _name_after(page: PrintedPage, bead: Bead) -> str:
    """The words after a chip in a key, which may take several lines if they are long."""
    box, (nearest, furthest) = bead.box, BEFORE_NAME
    if not KEY_SHAPE[0] < box.width / box.height < KEY_SHAPE[1]:
        return ""
    beside = page.words_in(Box(box.right, box.top - 0.3, box.right + 60, box.bottom + 0.3))
    starts = sorted(word for word in beside if nearest < word.left - box.right < furthest)
    lines = (_line_from(page, word) for word in starts if not chip_colour(page, word))
    return " ".join(word.text for line in lines for word in line)


def _is_token(bead: Bead, outlines: Sequence[Box]) -> bool:
    """A token is a bead with a square to cut along close around it."""
    x, y = bead.box.middle
    return any(box.holds(x, y) and box.width < LARGEST_TOKEN * bead.box.width for box in outlines)


def read_beads(page: PrintedPage, beads: Sequence[Bead], reading: Reading) -> None:
    shown, inks = reading.illustrations, set()
    outlines = [f.box for f in page.figures if f.outlined and not f.fill and len(f.corners) == 4]
    for bead in beads:
        mark = bead.mark.text
        if (mark, bead.rgb) not in inks:  # one of each will do
            inks.add((mark, bead.rgb))
            reading.swatches.append(Swatch(mark, bead.rgb, None, about_spot(*bead.box.middle)))
        if name := _name_after(page, bead):
            shown.keys.append((mark, name))
        elif _is_token(bead, outlines):
            shown.tokens[mark] += 1
