"""Line charts that read as well in grey as in colour."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from menace_kit.page.fonts import cap_height, text_width
from menace_kit.page.pens import GRID, RULED
from menace_kit.page.shapes import Area, Path, Pen, Point, Shape, line, polygon
from menace_kit.page.style import ACCENT, CAPTION, INK, MUTED, REGULAR, Type
from menace_kit.page.text import centred, text
from menace_kit.words import Wording

# Each series differs in its dashes too, so colour is never needed.
SERIES_PENS = (
    Pen(ACCENT, 0.6),
    Pen("#14537D", 0.6, (2.2, 1.1)),
    Pen(INK, 0.6, (0.6, 0.9)),
    Pen("#14602C", 0.6, (3, 0.9, 0.6, 0.9)),
)
TICK = Type(REGULAR, 7.5, MUTED)
QUARTERS = (0, 0.25, 0.5, 0.75, 1)


def plot_in(area: Area) -> Area:
    """What is left for a small chart's plot, after its numbers and titles."""
    return Area(area.x + 9, area.y + 6, area.width - 12, area.height - 15)


def round_ticks(low: float, high: float, most: int = 6, whole: bool = True) -> list[float]:
    """Evenly spaced round numbers that span the range."""
    rough = max(high - low, 1 if whole else 1e-9) / most
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    step = max(step, 1) if whole else step
    first, last = math.floor(low / step), math.ceil(high / step)
    return [n * step for n in range(first, max(last, first + 1) + 1)]


@dataclass(frozen=True)
class Chart:
    """`area` is the plot itself. Numbers need 10 mm on its left and below it, titles 5 mm above."""

    area: Area
    x_ticks: Sequence[float]
    y_ticks: Sequence[float]

    def at(self, x: float, y: float) -> Point:
        across = (x - self.x_ticks[0]) / (self.x_ticks[-1] - self.x_ticks[0])
        up = (y - self.y_ticks[0]) / (self.y_ticks[-1] - self.y_ticks[0])
        return self.area.x + across * self.area.width, self.area.bottom - up * self.area.height

    def axes(self, say: Wording, x_title: str, y_title: str, shares: bool = False) -> list[Shape]:
        area, y_format = self.area, say.percent if shares else say.number
        shapes: list[Shape] = []
        for value in self.y_ticks:
            _, y = self.at(self.x_ticks[0], value)
            shapes.append(line(area.x, y, area.right, y, RULED if value == 0 else GRID))
            shapes.append(
                text(area.x - 1.5, y + cap_height(TICK) / 2, y_format(value), TICK, "right")
            )
        for value in self.x_ticks:
            x, _ = self.at(value, self.y_ticks[0])
            shapes.append(line(x, area.bottom, x, area.bottom + 1, RULED))
            shapes.append(centred((x, area.bottom + 3), say.number(value), TICK))
        shapes.append(centred((area.centre[0], area.bottom + 7), x_title, CAPTION, area.width))
        shapes.append(text(area.x, area.y - 2.5, y_title, CAPTION, width=area.width))
        return shapes

    def curve(self, xs: Sequence[float], ys: Sequence[float], pen: Pen) -> Path:
        return Path(tuple(map(self.at, xs, ys)), pen)

    def band(
        self, xs: Sequence[float], lows: Sequence[float], highs: Sequence[float], fill: str
    ) -> Path:
        return polygon([*map(self.at, xs, lows), *map(self.at, xs[::-1], highs[::-1])], fill)


def legend(x: float, y: float, entries: Sequence[tuple[str, Pen]], width: float) -> list[Shape]:
    """A row of sample strokes and names, centred on the height `y`."""
    shapes: list[Shape] = []
    for name, pen in entries:
        room = width / len(entries) - 12
        label = text(x + 9, y + cap_height(TICK) / 2, name, TICK.coloured(INK), width=room)
        shapes += [line(x, y, x + 7.5, y, pen), label]
        x += 13 + text_width(label.text, label.type)
    return shapes
