"""Pages as SVG. Letters are outlines, so no font is needed to see or cut them."""

from collections.abc import Mapping
from functools import cache
from typing import get_args

import svgwrite
from fontTools.pens.svgPathPen import SVGPathPen
from svgwrite.base import BaseElement
from svgwrite.extensions import Inkscape

from menace_kit.page.fonts import advances, measurements
from menace_kit.page.shapes import (
    PT,
    Circle,
    Correction,
    Layer,
    Page,
    Path,
    Pen,
    Rect,
    Text,
    layer_of,
)
from menace_kit.page.style import INK, WHITE
from menace_kit.render.typefaces import open_font


def _number(value: float) -> str:
    return f"{round(value, 3):g}"


@cache
def _outline(font: str, character: str) -> str:
    glyphs = open_font(font).getGlyphSet()
    pen = SVGPathPen(glyphs, ntos=_number)
    glyphs[open_font(font).getBestCmap()[ord(character)]].draw(pen)
    return str(pen.getCommands())


class _Lettering:
    """Defines each glyph and line of text once, in font units. No character reaches the file."""

    def __init__(self) -> None:
        self.definitions: list[str] = []
        self.names: dict[tuple[str, str], str] = {}

    def name(self, font: str, words: str) -> str:
        if (font, words) in self.names:
            return self.names[font, words]
        if len(words) == 1:
            name = f"{font}-{ord(words)}"
            self.definitions.append(f'<path id="{name}" d="{_outline(font, words)}"/>')
        else:
            glyphs, x, widths, em = [], 0.0, advances(font), measurements(font).em
            for character in words:
                if not character.isspace():
                    glyphs.append(f'<use xlink:href="#{self.name(font, character)}" x="{x:.0f}"/>')
                x += widths[character] * em
            name = f"t{len(self.names)}"
            self.definitions.append(f'<g id="{name}">{"".join(glyphs)}</g>')
        self.names[font, words] = name
        return name

    def placed(self, shape: Text) -> str:
        x, y, words, (font, size, colour) = shape
        scale = f"{size * PT / measurements(font).em:.6g}"
        fill = "" if colour == INK else f' fill="{colour}"'
        transform = f"matrix({scale} 0 0 -{scale} {x:.3f} {y:.3f})"
        return f'<use xlink:href="#{self.name(font, words)}" transform="{transform}"{fill}/>'


def _geometry(shape: Rect | Circle | Path) -> str:
    if isinstance(shape, Rect):
        corner = f' rx="{shape.radius:.3f}"' if shape.radius else ""
        return (
            'rect x="{:.3f}" y="{:.3f}" width="{:.3f}" height="{:.3f}"'.format(*shape.area) + corner
        )
    if isinstance(shape, Circle):
        return 'circle cx="{:.3f}" cy="{:.3f}" r="{:.3f}"'.format(*shape.centre, shape.radius)
    points = " ".join(f"{x:.3f},{y:.3f}" for x, y in shape.points)
    return f'{"polygon" if shape.closed else "polyline"} points="{points}"'


@cache
def _stroke(pen: Pen | None) -> str:
    if not pen:
        return ""
    dash = f' stroke-dasharray="{" ".join(map(_number, pen.dash))}"' if pen.dash else ""
    return f' stroke="{pen.colour}" stroke-width="{_number(pen.width)}"{dash}'


class _Slot(BaseElement):  # type: ignore[misc]
    """Keeps a place for markup. Words are escaped, so none can be mistaken for it."""

    elementname = "slot"


def _document(
    page: Page, about: str, layers: Mapping[str, list[str]], definitions: list[str]
) -> str:
    """svgwrite makes the document and its layers. An object for each shape would be much slower."""
    width, height = _number(page.paper.width), _number(page.paper.height)
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"),
        viewBox=f"0 0 {width} {height}",
        stroke_linejoin="round",
        style=f"background:{WHITE}",  # a white rectangle would reach a cutting machine as a shape
        debug=False,
    )
    drawing.set_desc(title=page.title, desc=about or None)
    drawing["xml:lang"] = page.language
    inkscape, slot = Inkscape(drawing), _Slot(debug=False)
    drawing.defs.add(slot)
    placement = {}
    if page.correction != Correction():
        placement["transform"] = "matrix({:g} 0 0 {:g} {:g} {:g})".format(*page.correction)
    for layer in layers:
        drawing.add(inkscape.layer(label=layer, id=layer, **placement)).add(slot)
    filled = zip(
        drawing.tostring().split(slot.tostring()), (definitions, *layers.values(), []), strict=True
    )
    return "\n".join(line for frame, contents in filled for line in (frame, *contents))


def to_svg(page: Page, about: str = "") -> bytes:
    layers: dict[str, list[str]] = {layer: [] for layer in get_args(Layer)}
    lettering = _Lettering()
    for shape in page.shapes:
        if not isinstance(shape, Text):
            element = f'<{_geometry(shape)} fill="{shape.fill or "none"}"{_stroke(shape.pen)}/>'
            layers[layer_of(shape)].append(element)
        elif shape.text.strip():
            layers["print"].append(lettering.placed(shape))
    used = {layer: elements for layer, elements in layers.items() if elements}
    return _document(page, about, used, lettering.definitions).encode()
