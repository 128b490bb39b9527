"""Shapes as SVG to stand inside a web page. The browser sets the letters, in the page's fonts."""

from collections.abc import Iterable
from html import escape

from menace_kit.page.shapes import PT, Circle, Pen, Rect, Shape, Text

# Without this, some phones draw a chess pawn as a coloured emoji.
AS_TEXT = {ord("♟"): "♟\N{VARIATION SELECTOR-15}"}


def _numbers(**values: float) -> str:
    return " ".join(f'{name}="{round(value, 2):g}"' for name, value in values.items())


def _stroke(pen: Pen | None) -> str:
    if not pen:
        return ""
    dash = f' stroke-dasharray="{" ".join(map(str, pen.dash))}"' if pen.dash else ""
    return f' stroke="{pen.colour}" stroke-width="{round(pen.width, 2):g}"{dash}'


def _element(shape: Shape) -> str:
    if isinstance(shape, Text):
        # The class names the font, and `static/base.css` has a rule for each.
        font, size, colour = shape.type
        style = f'class="{font}" font-size="{size * PT:.2f}" fill="{colour}"'
        words = escape(shape.text).translate(AS_TEXT)
        return f"<text {_numbers(x=shape.x, y=shape.y)} {style}>{words}</text>"
    if isinstance(shape, Rect):
        geometry = f"rect {_numbers(**shape.area._asdict(), rx=shape.radius)}"
    elif isinstance(shape, Circle):
        geometry = f"circle {_numbers(cx=shape.centre[0], cy=shape.centre[1], r=shape.radius)}"
    else:
        points = " ".join(f"{round(x, 2):g},{round(y, 2):g}" for x, y in shape.points)
        geometry = f'{"polygon" if shape.closed else "polyline"} points="{points}"'
    return f'<{geometry} fill="{shape.fill or "none"}"{_stroke(shape.pen)}/>'


def to_inline_svg(shapes: Iterable[Shape], width: float, height: float) -> str:
    """Return one `svg` element. Screen readers skip it, so the page must say what it shows."""
    frame = f'class="shapes" viewBox="0 0 {width:g} {height:g}" aria-hidden="true"'
    return f"<svg {frame}>{''.join(map(_element, shapes))}</svg>"
