"""Small drawings for children's pages. Their outlines carry them through a copier."""

import math

from menace_kit.games import Outcome
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Circle, Path, Pen, Point, Rect, Shape, line, polygon
from menace_kit.page.style import ACCENT, BLACK, INK, WHITE, Type
from menace_kit.page.text import centred, fitted

OUTLINE = Pen(INK, 0.45)
STEEL, SUN, SKIN, HAIR = "#CFE6F5", "#FFD93B", "#F3CFA8", "#4A2C17"


def _arc(centre: Point, across: float, down: float, start: int, end: int) -> tuple[Point, ...]:
    """Part of an ellipse. Degrees run clockwise from three o'clock."""
    angles = map(math.radians, range(start, end + 1, 10))
    return tuple((centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles)


def robot(centre: Point, size: float, mood: Outcome) -> list[Shape]:
    """The machine's face. With its ears and aerial it fills a square of this size."""
    (x, y), u = centre, size / 20
    shapes: list[Shape] = [
        line(x, y - 5 * u, x, y - 8 * u, OUTLINE),
        Circle((x, y - 8.4 * u), 1.4 * u, ACCENT, OUTLINE),
        Rect(Area(x - 10 * u, y - 0.5 * u, 20 * u, 5 * u), SUN, OUTLINE, u),
        Rect(Area(x - 8.2 * u, y - 5 * u, 16.4 * u, 14.5 * u), STEEL, OUTLINE, 3.2 * u),
    ]
    for eye in (x - 3.6 * u, x + 3.6 * u):
        shapes.append(Circle((eye, y - 0.2 * u), 2.4 * u, WHITE, OUTLINE))
        shapes.append(Circle((eye, y - (0.2 + 0.6 * mood) * u), 1.1 * u, INK))
    mouth = _arc((x, y + (5.6 - 1.5 * mood) * u), 4.2 * u, 2.8 * u * mood, 10, 170)
    return [*shapes, Path(mouth, Pen(INK, round(0.9 * u, 2)))]


def _face(centre: Point, size: float) -> list[Shape]:
    (x, y), r = centre, size / 2
    fringe = [(x + r * across, y - r * up) for across, up in ((0.35, 0.6), (-0.3, 0.35))]
    return [
        Circle(centre, r, SKIN, OUTLINE),
        polygon([*_arc(centre, r * 1.05, r * 1.08, 190, 350), *fringe], HAIR, OUTLINE),
        Path(_arc((x, y + r * 0.42), r * 0.36, r * 0.26, 20, 160), OUTLINE),
    ]


def child(centre: Point, size: float) -> list[Shape]:
    (x, y), r = centre, size / 2
    eyes = [Circle((x + side * r * 0.38, y + r * 0.05), r * 0.11, HAIR) for side in (-1, 1)]
    return [*_face(centre, size), *eyes]


def shut_eyes(centre: Point, size: float) -> list[Shape]:
    """Draw a child who is not looking."""
    (x, y), r = centre, size / 2
    lids = (_arc((x + side * r * 0.4, y), r * 0.23, r * 0.18, 0, 180) for side in (-1, 1))
    return [*_face(centre, size), *(Path(lid, OUTLINE) for lid in lids)]


def finger(tip: Point, size: float) -> list[Shape]:
    """Draw a hand of this height that points up at `tip`."""
    (x, y), u = tip, size / 20

    def part(left: float, top: float, width: float, height: float, pen: Pen | None) -> Rect:
        return Rect(Area(x + left * u, y + top * u, width * u, height * u), SKIN, pen, 1.7 * u)

    palm = (-4.2, 10.5, 12.8, 9.5)
    knuckles = [(-1 + 3.2 * n, 7 + 0.7 * n, 3.2, 6) for n in range(3)]
    outlined = [(-7.2, 10, 4.5, 6.5), palm, *knuckles, (-4.4, 0, 3.5, 14)]
    return [*(part(*each, OUTLINE) for each in outlined), part(-3.8, 11.6, 12, 6, None)]


def star(centre: Point, size: float) -> Path:
    corners = ((size * (0.24 if n % 2 else 0.5), math.pi * n / 5) for n in range(10))
    points = ((centre[0] + r * math.sin(a), centre[1] - r * math.cos(a)) for r, a in corners)
    return polygon(points, SUN, OUTLINE)


def no_entry(centre: Point, size: float) -> list[Shape]:
    x, y = centre
    bar = Area(x - size * 0.33, y - size * 0.1, size * 0.66, size * 0.2)
    return [Circle(centre, size / 2, ACCENT, OUTLINE), Rect(bar, WHITE)]


def magnifier(centre: Point, size: float) -> list[Shape]:
    (x, y), r = centre, size * 0.32
    return [
        line(x + r * 0.6, y + r * 0.6, x + r * 1.8, y + r * 1.8, Pen(HAIR, round(size / 7, 2))),
        Circle(centre, r, STEEL, Pen(INK, round(size / 12, 2))),
    ]


def pencil(tip: Point, length: float) -> list[Shape]:
    def part(fill: str, *corners: Point) -> Path:
        scale = length * math.sqrt(0.5)
        points = ((tip[0] + (a + b) * scale, tip[1] - (a - b) * scale) for a, b in corners)
        return polygon(points, fill, OUTLINE)

    return [
        part(SUN, (0.24, -0.09), (0.86, -0.09), (0.86, 0.09), (0.24, 0.09)),
        part(ACCENT, (0.86, -0.09), (1, -0.09), (1, 0.09), (0.86, 0.09)),
        part(SKIN, (0, 0), (0.24, -0.09), (0.24, 0.09)),
        part(INK, (0, 0), (0.07, -0.025), (0.07, 0.025)),
    ]


def pointer(start: Point, end: Point, colour: str, width: float = 1.2) -> Path:
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    neck = length - width * 2
    half = [(0, width / 2), (neck, width / 2), (neck, width * 1.4), (length, 0)]
    outline = [*half, *((along, -aside) for along, aside in half[-2::-1])]
    return polygon(
        ((start[0] + a * dx - b * dy, start[1] + a * dy + b * dx) for a, b in outline), colour
    )


def pot(area: Area) -> list[Shape]:
    """For beads that leave the machine."""
    x, (middle, _), lip = area.x, area.centre, area.height * 0.22
    rim = (middle, area.y + lip)
    return [
        polygon(
            [(x, rim[1]), *_arc(rim, area.width / 2, area.height - lip, 0, 180)], STEEL, OUTLINE
        ),
        polygon(_arc(rim, area.width / 2, lip, 0, 350), WHITE, OUTLINE),
    ]


def tag(centre: Point, words: str, colour: str, size: float, room: float) -> list[Shape]:
    """White words on a dark lozenge, which is `size` points by 0.52 mm high."""
    height = size * 0.52
    type = fitted(words, Type(BLACK, size, WHITE), room - height)
    width = text_width(words, type) + height
    area = Area(centre[0] - width / 2, centre[1] - height / 2, width, height)
    return [Rect(area, colour, radius=height / 2), centred(centre, words, type)]
