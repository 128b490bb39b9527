"""Bead colours in print: a mark in the middle of a small coloured shape."""

from collections.abc import Iterator

from ..ink.page import Figure, PrintedPage, Rgb, Word
from .facts import Swatch

LONGEST_MARK = 3
WHITE = (255, 255, 255)
WIDEST_RING = 1.6  # times as wide as its middle


def painted_behind(page: PrintedPage, word: Word) -> list[Figure]:
    """List what is behind a word, topmost last. The white middle of a ring does not count."""
    behind = page.painted_at(word.x, word.y)
    if len(behind) > 1:
        ring, middle = behind[-2:]
        is_white_disc = middle.fill == WHITE and not (middle.outlined or middle.corners)
        if (
            is_white_disc
            and not ring.corners
            and 1 < ring.box.width / middle.box.width < WIDEST_RING
        ):
            return behind[:-1]
    return behind


def chip_colour(page: PrintedPage, word: Word) -> Rgb | None:
    """The colour behind a word, if the word is a chip's mark."""
    is_mark = word.text.isdecimal() if page.numbered_beads else word.text[0].isalpha()
    if len(word.text) > LONGEST_MARK or not is_mark:
        return None
    behind = painted_behind(page, word)
    if not behind or behind[-1].corners:
        return None
    box = behind[-1].box
    # Other numbers stand in discs that have no outline, or in boxes that they do not fill.
    fills_a_bead = behind[-1].outlined and word.size > min(box.width, box.height) / 2
    if page.numbered_beads and not fills_a_bead:
        return None
    x, y = box.middle
    centred = abs(x - word.x) + abs(y - word.y) < min(box.height * 0.2, word.size)
    return behind[-1].fill if centred and box.width < 8 * word.size else None


def colour_key(page: PrintedPage) -> Iterator[Swatch]:
    """Chips that are followed by their names, on lines that start with one."""
    for line in page.lines:
        if not chip_colour(page, line[0]):
            continue
        starts = [n for n, word in enumerate(line) if chip_colour(page, word)]
        for start, end in zip(starts, [*starts[1:], len(line)], strict=True):
            if name := " ".join(word.text for word in line[start + 1 : end]):
                yield Swatch(line[start].text, chip_colour(page, line[start]), name)
