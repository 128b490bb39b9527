"""What is on a page, in millimetres from its top left corner."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from .lettering import Glyph, Lettering, Word

__all__ = ["Box", "Figure", "Glyph", "Point", "PrintedPage", "Rgb", "Unread", "Word", "box_round"]

Point = tuple[float, float]
Rgb = tuple[int, int, int]

LEAST_CONTRAST = 70  # grey levels, of 255, between ink and what is behind it
LARGEST_PAGE = 450  # mm
NO_GRID = (1, 1)  # the rows and columns of a picture that is not divided into squares
BAND = 4  # mm
ACROSS = attrgetter("x")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


def box_round(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def box_between(x1: float, y1: float, x2: float, y2: float) -> Box:
    """Make the box that has two opposite corners. Most figures need only this, which is quick."""
    if x1 > x2:
        x1, x2 = x2, x1
    return Box(x1, y1, x2, y2) if y1 <= y2 else Box(x1, y2, x2, y1)


class Figure(NamedTuple):
    box: Box
    corners: tuple[Point, ...]  # empty if it has curves or very many
    fill: Rgb | None
    outlined: bool


class Unread(NamedTuple):
    """What a page holds besides the kit's own lettering that can be read."""

    hidden: Sequence[Glyph] = ()  # covered, clipped, faint, overprinted or turned
    invisible: Sequence[Glyph] = ()  # in the file, but marked as not to be painted
    foreign: Sequence[Glyph] = ()  # in other typefaces
    has_image: bool = False
    written: str = ""  # every character in the file, seen or not
    annotations: Sequence[Point] = ()  # where each comment, stamp or form field would be printed


@dataclass(eq=False)
class PrintedPage:
    """`words` holds only what can be read. `figures` are in the order that they were painted."""

    lettering: Lettering
    unread: Unread
    figures: Sequence[Figure]
    is_blank: Callable[[Box], bool]
    # These depend on the game, which is not known until the page's top line has been read.
    picture_shape: tuple[int, int] = NO_GRID  # rows and columns
    numbered_beads: bool = False

    def expect(self, picture_shape: tuple[int, int], numbered_beads: bool) -> None:
        self.picture_shape, self.numbered_beads = picture_shape, numbered_beads

    @cached_property
    def words(self) -> list[Word]:
        """From the top down."""
        return self.lettering.words()

    @cached_property
    def _heights(self) -> list[float]:
        return [word.y for word in self.words]

    @cached_property
    def _filled_bands(self) -> dict[int, list[Figure]]:
        """The filled figures that reach into each band across the page."""
        bands = defaultdict(list)
        for figure in self.figures:
            if figure.fill:
                top, bottom = max(figure.box.top, 0), min(figure.box.bottom, LARGEST_PAGE)
                for band in range(int(top // BAND), int(bottom // BAND) + 1):
                    bands[band].append(figure)
        return bands

    @cached_property
    def glyphs(self) -> list[Glyph]:
        return self.lettering.glyphs()

    def set_aside(self, words: Collection[Word]) -> None:
        """Words that one reader has understood, and that would only confuse the next."""
        if words:
            self.words = [word for word in self.words if word not in words]
            for stale in ("_heights", "lines"):
                vars(self).pop(stale, None)

    def words_in(self, box: Box) -> list[Word]:
        """From left to right."""
        band = self.words[
            bisect_left(self._heights, box.top) : bisect_right(self._heights, box.bottom)
        ]
        return sorted((w for w in band if box.left <= w.x <= box.right), key=ACROSS)

    def line_at(self, y: float, left: float) -> list[Word]:
        return self.words_in(Box(left, y - 0.5, math.inf, y + 0.5))

    @cached_property
    def lines(self) -> list[list[Word]]:
        """Every line of words, from the top down."""
        lines: list[list[Word]] = []
        for word in self.words:
            if not lines or word.y - lines[-1][0].y > 0.5:
                lines.append([])
            lines[-1].append(word)
        return [sorted(line, key=ACROSS) for line in lines]

    def painted_at(self, x: float, y: float) -> list[Figure]:
        """The filled figures whose boxes hold a point, topmost last."""
        band = self._filled_bands.get(int(y // BAND), ())
        return [f for f in band if f.box.left <= x <= f.box.right and f.box.holds(x, y)]
