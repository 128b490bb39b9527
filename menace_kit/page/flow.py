"""Blocks set one under another, running on to new pages as needed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.page.fonts import cap_height
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Circle, Pen, Rect, Shape, line
from menace_kit.page.style import (
    ACCENT,
    BLACK,
    BODY,
    CAPTION,
    HEADING,
    INK,
    MUTED,
    TINT,
    WHITE,
    Type,
)
from menace_kit.page.text import (
    Align,
    centred,
    fitted,
    line_height,
    paragraph,
    paragraph_height,
    text,
)
from menace_kit.words import EMPHASIS

Drawing = Callable[[Area], Iterable[Shape]]
Cell = str | Drawing


class Column(NamedTuple):
    title: str
    share: float  # of the table's width
    align: Align = "left"
    type: Type = BODY


def badge(x: float, y: float, number: int, radius: float = 2.4) -> list[Shape]:
    """A number in a red disc."""
    numeral = Type(BLACK, radius * 3.7, WHITE)
    return [Circle((x, y), radius, ACCENT), centred((x, y), str(number), numeral, radius * 1.5)]


def panel(area: Area) -> Rect:
    """Outlined, since a copier loses the tint."""
    return Rect(area, TINT, RULED, radius=1.5)


def tick_box(area: Area) -> list[Shape]:
    return [Rect(Area(area.x + 0.2, area.centre[1] - 1.7, 3.4, 3.4), pen=Pen(MUTED), radius=0.5)]


class Flow:
    def __init__(self, area: Area, body: Type = BODY) -> None:
        self.area = area
        self.body = body
        self.pages: list[list[Shape]] = [[]]
        self.y = self._lowest = area.y

    @property
    def room(self) -> float:
        return self.area.bottom - self.y

    @property
    def fits_one_page(self) -> bool:
        """A first block that is too tall overruns its page without starting another."""
        return len(self.pages) == 1 and self._lowest <= self.area.bottom + 1e-6

    def only_page(self, wording: str) -> list[Shape]:
        """`wording` names the section that is to blame if there is too much for one."""
        if not self.fits_one_page:
            raise KitError("sheets.long_page", f"templates.wording.{wording}")
        return self.pages[0]

    def new_page(self) -> None:
        if self.y > self.area.y:
            self.pages.append([])
            self.y = self.area.y

    def keep(self, height: float) -> None:
        """Start a new page unless this much still fits."""
        if height > self.room + 1e-6:
            self.new_page()

    def take(self, height: float, after: float = 0) -> Area:
        self.keep(height)
        taken = Area(self.area.x, self.y, self.area.width, height)
        self._lowest = taken.bottom
        self.y += height + after
        return taken

    def cells(self, across: int, height: float, gap: float = 0, after: float = 0) -> Iterator[Area]:
        """Without end. Each row is taken when its first cell is asked for."""
        while True:
            yield from self.take(height, after).columns(across, gap)

    def add(self, shapes: Iterable[Shape]) -> None:
        self.pages[-1].extend(shapes)

    def heading(self, words: str, keep: float = 16) -> None:
        self.keep(9 + keep)
        if self.y > self.area.y:
            self.y += 2.2
        area = self.take(6.8)
        self.add([text(area.x, area.y + 5, words, HEADING, width=area.width)])

    def paragraph(self, words: str, type: Type | None = None, indent: float = 0) -> Area:
        type, width = type or self.body, self.area.width - indent
        area = self.take(paragraph_height(words, type, width), after=1.5)
        self.add(paragraph(area.x + indent, area.y, words, type, width))
        return area

    def steps(self, steps: Iterable[str]) -> None:
        for number, step in enumerate(steps, 1):
            area = self.paragraph(step, indent=7.5)
            self.add(badge(area.x + 2.4, area.y + line_height(self.body) / 2, number))

    def bullets(self, items: Iterable[str]) -> None:
        for item in items:
            area = self.paragraph(item, indent=4.5)
            self.add([Circle((area.x + 1.2, area.y + line_height(self.body) / 2), 0.7, ACCENT)])

    def ticks(self, items: Iterable[str]) -> None:
        for item in items:
            area = self.paragraph(item, indent=6)
            self.add(tick_box(area._replace(height=line_height(self.body))))

    def note(self, words: str) -> None:
        """A paragraph on a tinted panel."""
        width = self.area.width - 8
        area = self.take(paragraph_height(words, self.body, width) + 4, after=2)
        self.add([panel(area)])
        self.add(paragraph(area.x + 4, area.y + 2, words, self.body, width))

    def table(
        self, columns: Sequence[Column], rows: Iterable[Sequence[Cell]], height: float = 6
    ) -> None:
        """One line to a row. A cell is text, or a function that draws in the cell's area."""
        titles = [column._replace(type=CAPTION) for column in columns]
        needs_titles = any(column.title for column in columns)
        titled_page = 0
        for row in rows:
            self.keep(height if titled_page == len(self.pages) else height + 5)
            if needs_titles and titled_page != len(self.pages):
                self._row(titles, [column.title for column in columns], 5, Pen(INK, 0.45))
            titled_page = len(self.pages)
            self._row(columns, row, height, RULED)
        self.y += 2.5

    def _row(
        self, columns: Sequence[Column], cells: Sequence[Cell], height: float, pen: Pen
    ) -> None:
        area = self.take(height)
        x, whole = area.x, sum(column.share for column in columns)
        for column, cell in zip(columns, cells, strict=True):
            box = Area(x, area.y, area.width * column.share / whole, height)
            x = box.right
            if callable(cell):
                self.add(cell(box))
            elif cell:
                anchor = {"left": box.x, "centre": box.centre[0], "right": box.right - 3}
                type = fitted(cell.replace(EMPHASIS, ""), column.type, box.width - 3)
                baseline = box.centre[1] + cap_height(type) / 2
                self.add([text(anchor[column.align], baseline, cell, type, column.align)])
        self.add([line(area.x, area.bottom, area.right, area.bottom, pen)])


def fitted_flow(area: Area, sizes: Iterable[float], *parts: Callable[[Flow], None]) -> Flow:
    """In the first size of type that fits a page. What will not fit in the last runs on."""
    for size in sizes:
        flow = Flow(area, BODY.sized(size))
        for add in parts:
            add(flow)
        if flow.fits_one_page:
            break
    return flow
