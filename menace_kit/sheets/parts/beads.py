"""A bead colour in print. It always carries its mark, which a copier keeps when the colour goes."""

from functools import lru_cache
from unicodedata import is_normalized

from menace_kit.kit import Colour
from menace_kit.page.fonts import cap_height, ink_middle, text_width
from menace_kit.page.shapes import PT, Area, Circle, Pen, Point, Rect, Shape, Text
from menace_kit.page.style import (
    BLACK,
    BODY,
    BOLD,
    DARK,
    INK,
    LIGHT,
    SMALLEST_TYPE,
    WHITE,
    Type,
    grey,
    ink_on,
    paler,
)
from menace_kit.page.text import fitted, fitted_paragraph, paragraph, text

OUTLINE = Pen(INK, 0.2)
SMALLEST_RING = 3  # mm
TINY = 5  # points
GLEAM = 222  # the grey of the patch behind a mark


@lru_cache(maxsize=500)
def _mark(colour: Colour, size: float, room: float) -> tuple[Type, float, float]:
    """Its type, and half its width and height."""
    # A dark copy fills in tiny white letters on black, unless they are heavy.
    font = BLACK if size < TINY and grey(colour.rgb) < DARK / 2 else BOLD
    type = fitted(colour.mark, Type(font, round(size, 1), ink_on(colour.rgb)), room)
    return type, text_width(colour.mark, type) / 2, cap_height(type) / 2


@lru_cache(maxsize=500)
def _gleam(colour: Colour, width: float) -> Pen | None:
    """A copier may see a middling colour as black or as white, so its mark gets a pale patch.

    The patch is a broad stroke, which leaves the bead's own colour as the fill behind the mark.
    """
    shade = grey(colour.rgb)
    pale = paler(colour.rgb, (255 - GLEAM) / (255 - shade)) if DARK < shade < LIGHT else None
    return Pen(pale, round(width, 2)) if pale else None


def chip(area: Area, colour: Colour, tallest: float = 0.64) -> list[Shape]:
    """`tallest` limits the mark's type size, as a share of the shorter side."""
    side, (x, y) = min(area.width, area.height), area.centre
    size = min(side * tallest, area.width * 0.54) / PT
    type, across, down = _mark(colour, size, area.width * 0.84)
    shapes: list[Shape] = [Rect(area, colour.rgb, OUTLINE, radius=side * 0.2)]
    if pen := _gleam(colour, down * 1.6):
        reach = min(across + down * 0.5, area.width / 2 - OUTLINE.width / 2) - pen.width / 2
        rise = pen.width * 0.45
        shapes.append(Rect(Area(x - reach, y - rise, 2 * reach, 2 * rise), None, pen, rise / 3))
    return [*shapes, Text(x - across, y + down, colour.mark, type)]


def disc(centre: Point, diameter: float, colour: Colour) -> list[Shape]:
    size = diameter * (0.76 if len(colour.mark) == 1 else 0.5) / PT
    type, across, down = _mark(colour, size, diameter * 0.8)
    if len(colour.mark) == 1 and not is_normalized("NFD", colour.mark):
        # Centred with its accent, which would otherwise touch the rim.
        type, across, _ = _mark(colour, max(size * 0.85, min(size, SMALLEST_TYPE)), diameter * 0.8)
        down = ink_middle(type.font, colour.mark) * type.size * PT
    shapes: list[Shape] = [Circle(centre, diameter / 2, colour.rgb, OUTLINE)]
    if pen := _gleam(colour, diameter * 0.42):
        shapes.append(Circle(centre, pen.width * 0.47, None, pen))
    return [*shapes, Text(centre[0] - across, centre[1] + down, colour.mark, type)]


def ringed_mark(centre: Point, diameter: float, colour: Colour) -> list[Shape]:
    """Draw a black mark on a white middle, inside a ring of the colour.

    A copier turns every dark disc black, and small white letters on those are hard to tell apart.
    """
    if diameter < SMALLEST_RING or grey(colour.rgb) >= LIGHT:
        return disc(centre, diameter, colour)
    _, mark = disc(centre, diameter * 0.92, colour._replace(rgb=WHITE))
    middle = Circle(centre, diameter * 0.39, WHITE)
    return [Circle(centre, diameter / 2, colour.rgb, OUTLINE), middle, mark]


def named_chip(area: Area, colour: Colour, type: Type = BODY, name: str = "") -> list[Shape]:
    """A chip with the colour's name after it, on one line unless the name is very long."""
    height = area.height - 0.8
    box = Area(area.x, area.y + 0.4, height * 1.4, height)
    words, left, room = name or colour.name, box.right + 1.8, area.right - box.right - 3
    if (shrunk := fitted(words, type, room)).size < SMALLEST_TYPE:
        type = fitted_paragraph(words, type, room, area.height)
        return [*chip(box, colour), *paragraph(left, area.y, words, type, room)]
    baseline = area.centre[1] + cap_height(shrunk) / 2
    return [*chip(box, colour), text(left, baseline, words, shrunk)]
