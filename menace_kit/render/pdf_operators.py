"""A page's shapes as PDF drawing operators. Four times as quick as a canvas call for each shape."""

from collections.abc import Callable
from functools import cache, lru_cache

from menace_kit.page.shapes import PT, Circle, Page, Path, Pen, Rect, Text

CONTROL = 0.4477  # how far from a corner the control points of its quarter circle lie, in radii
PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.4g}" for part in bytes.fromhex(colour[1:]))


@cache
def _stroke(pen: Pen) -> str:
    dash = " ".join(f"{length / PT:.2f}" for length in pen.dash)
    return f"{_rgb(pen.colour)} RG {pen.width / PT:.3f} w [{dash}] 0 d"


@lru_cache(maxsize=1000)
def _rounded(width: float, height: float, radius: float) -> str:
    """From the origin, in points."""
    w, h, r = width / PT, height / PT, radius / PT
    c = r * CONTROL
    steps = (
        *(r, 0, "m", w - r, 0, "l", w - c, 0, w, c, w, r, "c"),
        *(w, h - r, "l", w, h - c, w - c, h, w - r, h, "c"),
        *(r, h, "l", c, h, 0, h - c, 0, h - r, "c"),
        *(0, r, "l", 0, c, c, 0, r, 0, "c", "h"),
    )
    return " ".join(step if isinstance(step, str) else f"{step:.2f}" for step in steps)


def _figure(shape: Rect | Circle | Path, top: float) -> str:
    paint = PAINT[shape.fill is not None, shape.pen is not None]
    if isinstance(shape, Path):
        first, *rest = (f"{x / PT:.3f} {(top - y) / PT:.3f}" for x, y in shape.points)
        lines = "".join(f"{point} l " for point in rest)
        return f"{first} m {lines}{'h ' if shape.closed else ''}{paint}"
    (x, y, width, height), radius = shape.area, shape.radius
    corner = f"{x / PT:.3f} {(top - y - height) / PT:.3f}"
    if radius:
        return f"q 1 0 0 1 {corner} cm {_rounded(width, height, radius)} {paint} Q"
    return f"{corner} {width / PT:.3f} {height / PT:.3f} re {paint}"


def page_operators(page: Page, lettering: Callable[[str, str, float], str]) -> str:
    """`lettering` gives the operators that show some words in a font and size."""
    top, operators = page.paper.height, ["1 j"]
    fill: str | None = None
    pen: Pen | None = None
    for shape in page.shapes:
        wanted = shape.type.colour if isinstance(shape, Text) else shape.fill
        if wanted and wanted != fill:
            fill = wanted
            operators.append(f"{_rgb(wanted)} rg")
        if isinstance(shape, Text):
            x, y, words, (font, size, _) = shape
            shown = lettering(words, font, size)
            operators.append(f"BT {x / PT:.3f} {(top - y) / PT:.3f} Td {shown} ET")
            continue
        if shape.pen and shape.pen != pen:
            pen = shape.pen
            operators.append(_stroke(pen))
        operators.append(_figure(shape, top))
    return "\n".join(operators)
