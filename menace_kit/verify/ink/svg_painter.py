"""Follow an SVG file, and list the letters and figures that it paints.

Only the plain SVG that a kit is written in is understood. Anything else could change how the
page looks, so it is refused and not passed over. A ValueError quotes the markup at fault.
"""

import math
import re
from functools import lru_cache
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from .lettering import Lettering
from .page import Box, Figure, Point, Rgb, box_between, box_round
from .typefaces import face_names, recognise, typeface

HREF = "{http://www.w3.org/1999/xlink}href"
USE = "{http://www.w3.org/2000/svg}use"
SILENT = {"defs", "title", "desc", "metadata", "namedview"}
UNDERSTOOD = {
    *("id", "transform", "fill", "stroke", "stroke-width", "stroke-dasharray", "href"),
    *("x", "y", "width", "height", "rx", "cx", "cy", "r", "points", "d"),
    *("stroke-linecap", "stroke-linejoin"),
}
NAMED_COLOURS = {"white": "#FFF", "black": "#000"}
TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
MOST_ELEMENTS = 200_000
DEEPEST = 12
WHITE = (255, 255, 255)

Placement = tuple[float, float, float, float]  # stretch across and down, then move
Letter = tuple[int, int, int]  # its code, its face and the face's units to the em
Run = tuple[int, int]  # a stretch of Painter.letters


def numbers_in(text: str) -> list[float]:
    return list(map(float, text.replace(",", " ").split()))


@lru_cache(maxsize=1000)
def grey(colour: Rgb) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


@lru_cache(maxsize=1000)
def _paint(value: str) -> Rgb | None:
    if value == "none":
        return None
    if not (match := re.fullmatch(r"#((?:[\dA-Fa-f]{3}){1,2})", NAMED_COLOURS.get(value, value))):
        raise ValueError(f'"{value}"')
    digits = match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1])
    red, green, blue = bytes.fromhex(digits)
    return red, green, blue


def _placed(outer: Placement, transform: str) -> Placement:
    a, d, e, f = outer
    for kind, arguments in TRANSFORM.findall(transform):
        values = numbers_in(arguments)
        if kind == "translate":
            values = [1, 0, 0, 1, values[0], sum(values[1:])]
        elif kind == "scale":
            values = [values[0], 0, 0, values[-1], 0, 0]
        if len(values) != 6 or values[1] or values[2]:
            raise ValueError(f'transform="{transform}"')
        a, d, e, f = a * values[0], d * values[3], e + a * values[4], f + d * values[5]
    return a, d, e, f


@lru_cache(maxsize=1000)
def _tag(name: str, *attributes: str) -> str:
    """An element's plain name, if all its attributes are understood."""
    tag = name.rpartition("}")[2]
    for attribute in attributes:
        if tag not in SILENT and attribute not in UNDERSTOOD and not attribute.startswith("{"):
            raise ValueError(f"<{tag} {attribute}=>")
    return tag


@lru_cache(maxsize=2000)
def _letter(name: str, outline: str) -> Letter:
    face, _, code = name.rpartition("-")
    guess = (face, chr(int(code) % 0x110000)) if code.isdecimal() else None
    if not (known := recognise(outline, guess)):
        raise ValueError(f'<path id="{name}">')
    return ord(known[1]), face_names().index(known[0]), typeface(known[0]).em


class Painter:
    def __init__(self, root: Element) -> None:
        self.named = {f"#{name}": item for item in root.iter() if (name := item.get("id"))}
        self.figures: list[Figure] = []
        self.strokes: list[float] = []  # each figure's line width
        self.visits = 0
        # A line of text is listed once, however often it is used: a Letter and its x, flattened.
        self._letters: list[float] = []
        self._runs: dict[str, Run | None] = {}
        self._uses: list[float] = []  # a Run, its Placement, its grey and the figures before it
        self._plain = {
            name: _letter(name[1:], item.attrib["d"])
            for name, item in self.named.items()
            if item.tag.endswith("path") and item.attrib.keys() == {"id", "d"}
        }

    def _listed(self, letters: list[tuple[Letter, float]]) -> Run:
        start = len(self._letters) // 4
        for letter, x in letters:
            self._letters += (*letter, x)
        return start, len(letters)

    def _run(self, name: str) -> Run | None:
        """What a name stands for, if that is a plain letter or a plain row of them."""
        if name in self._plain:
            return self._listed([(self._plain[name], 0)])
        group = self.named[name]
        if _tag(group.tag) != "g" or len(group.attrib) > 1:
            return None
        letters = []
        for use in group:
            letter, x = self._plain.get(use.get(HREF, "")), use.get("x")
            if not (letter and x and use.tag == USE and len(use.keys()) == 2):
                return None
            letters.append((letter, float(x)))
        return self._listed(letters)

    def paint(self, item: Element, at: Placement, fill: Rgb | None, depth: int) -> None:
        values = item.attrib
        tag = _tag(item.tag, *values)
        self.visits += 1
        if depth > DEEPEST or self.visits > MOST_ELEMENTS:
            raise OverflowError
        if "transform" in values:
            at = _placed(at, values["transform"])
        if "fill" in values:
            fill = _paint(values["fill"])
        if tag == "use":
            if "x" in values or "y" in values:
                a, d, e, f = at
                at = (a, d, e + a * float(values.get("x", 0)), f + d * float(values.get("y", 0)))
            name = values.get("href") or values[HREF]
            if name not in self._runs:
                self._runs[name] = self._run(name)
            if run := self._runs[name]:
                self._use(run, at, fill)
            else:
                self.paint(self.named[name], at, fill, depth + 1)
        elif tag == "g":
            for child in item:
                self.paint(child, at, fill, depth + 1)
        elif tag == "path":
            self._use(self._listed([(_letter(values.get("id", ""), values["d"]), 0)]), at, fill)
        elif tag not in SILENT:
            self._figure(tag, values, at, fill)

    def _use(self, run: Run, at: Placement, fill: Rgb | None) -> None:
        self.visits += run[1]
        self._uses += (*run, *at, grey(fill) if fill else np.nan, len(self.figures))

    def lettering(self) -> tuple[Lettering, NDArray[np.float64], NDArray[np.float64]]:
        """Also each character's grey, and how many figures were painted before it.

        One with no ink, or that is mirrored, upside down or squashed, has a grey of NaN.
        """
        uses = np.array(self._uses).reshape(-1, 8)
        lengths = uses[:, 1].astype(np.intp)
        start, _, across, down, x, y, greys, after = np.repeat(uses, lengths, axis=0).T
        listed = start.astype(np.intp) + counted_within(lengths)
        codes, faces, ems, offsets = np.array(self._letters).reshape(-1, 4)[listed].T
        upright = (across > 0) & (abs(across + down) < 0.1 * across)
        lettering = Lettering(
            codes.astype(np.intp), faces.astype(np.intp), x + across * offsets, y, across * ems
        )
        if not np.isfinite(lettering[2:]).all():
            raise ValueError("<use>")
        return lettering, np.where(upright, greys, np.nan), after

    def _figure(self, tag: str, values: dict[str, str], at: Placement, fill: Rgb | None) -> None:
        box, corners = _geometry(tag, values, at)
        pen = _paint(values.get("stroke", "none"))
        self.figures.append(Figure(box, corners, fill, pen not in (None, WHITE)))
        self.strokes.append(abs(at[0]) * float(values.get("stroke-width", 1)) if pen else 0)


def _geometry(tag: str, values: dict[str, str], at: Placement) -> tuple[Box, tuple[Point, ...]]:
    """Give a figure's box on the page, and its corners unless it is rounded."""
    a, d, e, f = at
    get = values.get
    if tag in ("polygon", "polyline"):
        numbers = numbers_in(values["points"])
        points = zip(numbers[::2], numbers[1::2], strict=True)
        corners = tuple([(a * x + e, d * y + f) for x, y in points])
        if not math.isfinite(sum(map(sum, corners))):
            raise ValueError(f"<{tag}>")
        return box_round(corners), () if "rx" in values else corners
    if tag == "rect":
        x, y = float(get("x", 0)), float(get("y", 0))
        far_x, far_y = x + float(get("width", 0)), y + float(get("height", 0))
    elif tag == "circle":
        across, down, radius = float(get("cx", 0)), float(get("cy", 0)), float(get("r", 0))
        x, y, far_x, far_y = across - radius, down - radius, across + radius, down + radius
    else:
        raise ValueError(f"<{tag}>")
    x, y, far_x, far_y = a * x + e, d * y + f, a * far_x + e, d * far_y + f
    if not math.isfinite(x + y + far_x + far_y):
        raise ValueError(f"<{tag}>")
    if tag == "circle" or "rx" in values:
        return box_between(x, y, far_x, far_y), ()
    return box_between(x, y, far_x, far_y), ((x, y), (far_x, y), (far_x, far_y), (x, far_y))


def counted_within(lengths: NDArray[np.intp]) -> NDArray[np.intp]:
    """0, 1, 2, 0, 1 for the lengths 3 and 2."""
    return np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
