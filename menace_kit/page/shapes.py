"""Shapes in millimetres, measured right and down from the page's top left corner."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from menace_kit.page.style import INK, THINNEST, Type
from menace_kit.words import ENGLISH

PT = 25.4 / 72  # mm in a point

Point = tuple[float, float]
# A machine works through these in order. inkscape-silhouette skips the first two, by their names.
Layer = Literal["print", "regmarks", "engrave", "fold", "holes", "cut"]


class Paper(NamedTuple):
    name: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("US Letter", 215.9, 279.4)}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def moved(self, right: float, down: float) -> "Area":
        return Area(self.x + right, self.y + down, self.width, self.height)

    def inset(self, margin: float) -> "Area":
        return Area(
            self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin
        )

    def below(self, y: float, gap: float = 0) -> "Area":
        """The part that starts `gap` under the height `y`."""
        return Area(self.x, y + gap, self.width, self.bottom - y - gap)

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        width = (self.width - gap * (count - 1)) / count
        return [Area(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        height = (self.height - gap * (count - 1)) / count
        return [Area(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]


class Pen(NamedTuple):
    colour: str = INK
    width: float = THINNEST
    dash: tuple[float, ...] = ()
    layer: Layer = "print"


class Text(NamedTuple):
    x: float  # left end of the baseline
    y: float
    text: str
    type: Type


class Rect(NamedTuple):
    area: Area
    fill: str | None = None
    pen: Pen | None = None
    radius: float = 0


class Circle(NamedTuple):
    centre: Point
    radius: float
    fill: str | None = None
    pen: Pen | None = None

    @property
    def area(self) -> Area:
        (x, y), radius = self.centre, self.radius
        return Area(x - radius, y - radius, 2 * radius, 2 * radius)


class Path(NamedTuple):
    points: tuple[Point, ...]
    pen: Pen | None = None
    fill: str | None = None
    closed: bool = False


Shape = Text | Rect | Circle | Path


class Correction(NamedTuple):
    """For a printer that misplaces the page: stretch from the top left corner, then move."""

    scale_x: float = 1
    scale_y: float = 1
    offset_x: float = 0
    offset_y: float = 0


class Page(NamedTuple):
    paper: Paper
    shapes: tuple[Shape, ...]
    title: str = ""  # for bookmarks
    correction: Correction = Correction()
    language: str = ENGLISH
    one_sided: bool = False  # it is cut up or put on show, so nothing may be on its back
    new_leaf: bool = False  # it must not be the back of the page before
    special_stock: bool = False  # it goes on stickers or card, which jam a two-sided printer

    def __repr__(self) -> str:
        return f"<Page {self.title!r}, {self.paper.width:g} x {self.paper.height:g} mm>"

    def _repr_png_(self) -> bytes:
        from menace_kit.jobs.notebook import page_picture

        return page_picture(self)


def moved(shapes: Iterable[Shape], right: float, down: float) -> list[Shape]:
    def one(shape: Shape) -> Shape:
        if isinstance(shape, Text):
            return Text(shape.x + right, shape.y + down, shape.text, shape.type)
        if isinstance(shape, Rect):
            return Rect(shape.area.moved(right, down), shape.fill, shape.pen, shape.radius)
        if isinstance(shape, Circle):
            return shape._replace(centre=(shape.centre[0] + right, shape.centre[1] + down))
        return shape._replace(points=tuple((x + right, y + down) for x, y in shape.points))

    return list(map(one, shapes))


def scaled(shapes: Iterable[Shape], scale: float) -> list[Shape]:
    """Enlarge shapes from the origin, with their lines and their type."""

    def pen(old: Pen | None) -> Pen | None:
        return old and old._replace(
            width=old.width * scale, dash=tuple(length * scale for length in old.dash)
        )

    def one(shape: Shape) -> Shape:
        if isinstance(shape, Text):
            type = shape.type.sized(shape.type.size * scale)
            return Text(shape.x * scale, shape.y * scale, shape.text, type)
        if isinstance(shape, Rect):
            area = Area(*(length * scale for length in shape.area))
            return Rect(area, shape.fill, pen(shape.pen), shape.radius * scale)
        if isinstance(shape, Circle):
            centre = shape.centre[0] * scale, shape.centre[1] * scale
            return Circle(centre, shape.radius * scale, shape.fill, pen(shape.pen))
        points = tuple((x * scale, y * scale) for x, y in shape.points)
        return shape._replace(points=points, pen=pen(shape.pen))

    return list(map(one, shapes))


def layer_of(shape: Shape) -> Layer:
    return "print" if isinstance(shape, Text) or not shape.pen else shape.pen.layer


def suits_both_sides(pages: Sequence[Page]) -> bool:
    """Say whether a file of these pages may ask a printer for both sides.

    A printer turns every leaf of such a file over, even one whose back is blank. So one page of
    stickers or card keeps its whole file one-sided.
    """
    has_backs = not all(page.one_sided for page in pages)
    return has_backs and not any(page.special_stock for page in pages)


def on_special_stock(pages: Iterable[Page]) -> list[Page]:
    """Mark pages that are printed on stickers or card."""
    return [page._replace(special_stock=True) for page in pages]


def with_blank_backs(pages: Iterable[Page]) -> list[Page]:
    """The pages as they are laid out for a printer that uses both sides."""
    sides: list[Page] = []
    for page in pages:
        if len(sides) % 2 and (page.one_sided or page.new_leaf):
            sides.append(sides[-1]._replace(shapes=()))
        sides += [page, page._replace(shapes=())] if page.one_sided else [page]
    return sides


def line(x1: float, y1: float, x2: float, y2: float, pen: Pen) -> Path:
    return Path(((x1, y1), (x2, y2)), pen)


def polygon(points: Iterable[Point], fill: str | None, pen: Pen | None = None) -> Path:
    return Path(tuple(points), pen, fill, closed=True)
