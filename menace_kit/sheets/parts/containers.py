"""Pictures of a box: a matchbox, a cup or an envelope, with its label and its beads."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from menace_kit.kit import Colour, Kit
from menace_kit.page.flow import Drawing
from menace_kit.page.fonts import CAP_HEIGHT
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import PT, Area, Path, Point, Rect, Shape, polygon
from menace_kit.page.style import ACCENT, BLACK, SHADE, WHITE, Type, paler
from menace_kit.page.text import centred
from menace_kit.sheets.parts.beads import disc

SLEEVE = "#F6CF62"
MANILA = "#EBD3A4"
BEAD = 5.6  # across, in the pictures' units
SMALLEST_BEAD = 3.4  # mm, which still holds a mark


class _Easel(NamedTuple):
    """Takes a picture's own units to the page."""

    x: float
    y: float
    scale: float

    def at(self, x: float, y: float) -> Point:
        return self.x + x * self.scale, self.y + y * self.scale

    def area(self, x: float, y: float, width: float, height: float) -> Area:
        return Area(*self.at(x, y), width * self.scale, height * self.scale)

    def side(self, fill: str | None, *corners: Point) -> Path:
        return polygon((self.at(*corner) for corner in corners), fill, EDGE)

    def beads(self, colours: Sequence[Colour], spots: Sequence[Point]) -> list[Shape]:
        size = BEAD * self.scale
        placed = zip(spots, colours if size >= SMALLEST_BEAD else (), strict=False)
        return [shape for spot, colour in placed for shape in disc(self.at(*spot), size, colour)]


def _front_on(easel: _Easel, beads: Sequence[Colour]) -> list[Shape]:
    side = easel.side
    shapes: list[Shape] = [
        side(SLEEVE, (0, 17), (17, 0), (57, 0), (40, 17)),
        side(ACCENT, (40, 17), (57, 0), (57, 17), (40, 34)),
    ]
    if beads:
        spots = [(x + 6.1 * n, y) for x, y in ((7, 13.8), (13, 7.9)) for n in range(6)]
        shapes += [
            side(SHADE, (0, 17), (12.4, 4.6), (52.4, 4.6), (40, 17)),
            side(WHITE, (40, 17), (52.4, 4.6), (52.4, 21.6), (40, 34)),
            *easel.beads(beads, spots),
        ]
    return shapes


def _top_on(easel: _Easel, beads: Sequence[Colour]) -> list[Shape]:
    """From above, with the tray pushed out to the right."""
    side, end = easel.side, 62 if beads else 52
    return [
        side(WHITE, (46, 33), (end, 33), (end, 39), (46, 39)),
        side(SHADE, (46, 1), (end, 1), (end, 33), (46, 33)),
        *easel.beads(beads, [(x, 5 + 6 * n) for n in range(5) for x in (52.2, 58.2)]),
        side(ACCENT, (0, 34), (48.6, 34), (48.6, 40), (0, 40)),
        side(SLEEVE, (0, 0), (48.6, 0), (48.6, 34), (0, 34)),
    ]


def _cup(easel: _Easel, beads: Sequence[Colour]) -> list[Shape]:
    return [
        *easel.beads(beads, [(6.4 + 6.2 * n, 3) for n in range(7)]),
        easel.side(WHITE, (1.5, 8), (48.5, 8), (42.5, 54), (7.5, 54)),
        easel.side(SLEEVE, (6, 42.5), (44, 42.5), (43, 50), (7, 50)),
        Rect(easel.area(0, 5.8, 50, 3), WHITE, EDGE, 1.5 * easel.scale),
    ]


def _envelope(easel: _Easel, beads: Sequence[Colour]) -> list[Shape]:
    return [
        easel.side(paler(MANILA, 0.6), (0, 14), (28, 0), (56, 14)),
        *easel.beads(beads, [(15.6 + 6.2 * n, 10.9) for n in range(5)]),
        easel.side(MANILA, (0, 14), (56, 14), (56, 48), (0, 48)),
    ]


class _Picture(NamedTuple):
    draw: Callable[[_Easel, Sequence[Colour]], list[Shape]]
    width: float
    height: float
    label: tuple[float, float, float, float]


# By where the label goes.
PICTURES = {
    "front": _Picture(_front_on, 57, 34, (0, 17, 40, 17)),
    "top": _Picture(_top_on, 62, 40, (2, 2, 44.6, 30)),
    "cup": _Picture(_cup, 50, 54, (6.8, 12.5, 36.4, 24)),
    "envelope": _Picture(_envelope, 56, 48, (4, 18, 48, 26)),
}


def numbered(number: int) -> Drawing:
    """A label that shows only its number."""

    def face(label: Area) -> list[Shape]:
        type = Type(BLACK, round(label.height * 0.62 / CAP_HEIGHT / PT, 1))
        return [centred(label.centre, str(number), type, label.width * 0.85)]

    return face


def container(
    kit: Kit,
    area: Area,
    face: Drawing | None = None,
    beads: Sequence[Colour] = (),
    on_top: bool = False,
) -> list[Shape]:
    """The kit's kind of box, as large as fits, standing on the area's foot.

    `face` draws its label. It is open if it has `beads`, which show if there is room for marks.
    """
    picture = PICTURES.get(kit.matchbox.kind) or PICTURES["top" if on_top else "front"]
    scale = min(area.width / picture.width, area.height / picture.height)
    left, top = area.centre[0] - picture.width * scale / 2, area.bottom - picture.height * scale
    easel = _Easel(left, top, scale)
    label = easel.area(*picture.label)
    return [*picture.draw(easel, beads), Rect(label, WHITE, EDGE), *(face(label) if face else ())]


def matchbox_picture(area: Area) -> list[Shape]:
    """Draw a closed matchbox, whatever the kit's own boxes are."""
    picture = PICTURES["front"]
    easel = _Easel(area.x, area.y, min(area.width / picture.width, area.height / picture.height))
    return [*picture.draw(easel, ()), Rect(easel.area(*picture.label), WHITE, EDGE)]
