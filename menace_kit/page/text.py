"""Placing, fitting and wrapping text."""

import math
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from menace_kit.page.fonts import cap_height, text_width
from menace_kit.page.shapes import PT, Area, Point, Shape, Text
from menace_kit.page.style import BOLD, Type
from menace_kit.words import EMPHASIS

LEADING = 1.32

Align = Literal["left", "centre", "right"]
Run = tuple[str, Type]
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


def fitted(words: str, type: Type, width: float) -> Type:
    """`type`, made just small enough for `words` to fit the width."""
    needed = text_width(words, type)
    return type if needed <= width else type.sized(math.floor(type.size * width / needed * 10) / 10)


def text(
    x: float, y: float, words: str, type: Type, align: Align = "left", width: float | None = None
) -> Text:
    """One line on the baseline `y`, shrunk if it would be wider than `width`."""
    words = words.replace(EMPHASIS, "")
    if width is not None:
        type = fitted(words, type, width)
    return Text(x - _SHIFT[align] * text_width(words, type), y, words, type)


def centred(centre: Point, words: str, type: Type, width: float | None = None) -> Text:
    """One line whose capitals are centred on a point."""
    line = text(*centre, words, type, "centre", width)
    return line._replace(y=line.y + cap_height(line.type) / 2)


def line_height(type: Type) -> float:
    return type.size * PT * LEADING


def _words(words: str, type: Type, width: float) -> Iterator[list[Run]]:
    """Each word as its runs of plain and bold. A word wider than a line is cut into pieces."""
    bold = False
    for word in words.split(" "):
        runs: list[Run] = []
        for nth, part in enumerate(word.split(EMPHASIS)):
            bold ^= nth > 0
            if part:
                runs.append((part, type._replace(font=BOLD) if bold else type))
        if _width(runs) <= width:
            yield runs
            continue
        step = max(1, int(width / (type.size * PT)))
        yield from (
            [(part[n : n + step], t)] for part, t in runs for n in range(0, len(part), step)
        )


def _width(runs: list[Run]) -> float:
    return sum(text_width(*run) for run in runs)


def wrap(words: str, type: Type, width: float) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    used = 0.0
    for word in _words(words, type, width):
        current = lines[-1]
        spaced = [(" ", current[-1][1]), *word] if current else word
        if (used := used + _width(spaced)) <= width or not current:
            current += spaced
        else:
            lines.append(word)
            used = _width(word)
    return lines


def paragraph_height(words: str, type: Type, width: float) -> float:
    return len(wrap(words, type, width)) * line_height(type)


def paragraph(
    x: float, top: float, words: str, type: Type, width: float, align: Align = "left"
) -> list[Text]:
    """Wrapped text in the column that starts at `x`."""
    shapes = []
    for nth, runs in enumerate(wrap(words, type, width)):
        left = x + _SHIFT[align] * (width - _width(runs))
        baseline = top + (nth + 0.5) * line_height(type) + cap_height(type) / 2
        for run_type, group in groupby(runs, key=lambda run: run[1]):
            joined = "".join(part for part, _ in group)
            shapes.append(Text(left, baseline, joined, run_type))
            left += text_width(joined, run_type)
    return shapes


def fitted_paragraph(words: str, type: Type, width: float, height: float) -> Type:
    """`type`, made small enough for a paragraph to fit a fixed space."""
    while type.size > 4 and paragraph_height(words, type, width) > height:
        type = type.sized(type.size - 0.25)
    return type


def words_in(area: Area, words: str, type: Type, align: Align = "left") -> list[Shape]:
    """A paragraph that shrinks to stay inside its area."""
    type = fitted_paragraph(words, type, area.width, area.height)
    return [*paragraph(area.x, area.y, words, type, area.width, align)]
