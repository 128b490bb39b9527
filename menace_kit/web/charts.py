"""The chance of losing, as Play and Projector plot it and write it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup

from menace_kit.page.chart import QUARTERS, Chart, round_ticks
from menace_kit.page.shapes import Area, Circle, Pen, Shape
from menace_kit.page.style import ACCENT, WHITE, paler
from menace_kit.render.screen import to_inline_svg
from menace_kit.simulate.losing import Point
from menace_kit.words import Wording

# Plots to suit the screen. They are small, so that their lettering comes out large.
PLOTS = {"wide": Area(10, 3, 82, 28), "square": Area(10, 3, 52, 28)}
CURVE_PENS = (Pen(ACCENT, 0.9), Pen("#14537D", 0.9, (2, 1)))
SHORTEST_AXIS = 10  # games
OVERSHOOT = 1.06  # a curve may pass the end of its axis, so that 1,003 games still fill the plot


@lru_cache(maxsize=4)  # most moves end no game, and so leave the plot as it was
def _plot(say: Wording, plot: Area, curves: tuple[tuple[Point, ...], ...]) -> Markup:
    longest = max(SHORTEST_AXIS, *(curve[-1].games for curve in curves))
    chart = Chart(plot, round_ticks(0, longest / OVERSHOOT, most=5), QUARTERS)
    under: list[Shape] = []
    over: list[Shape] = []
    for curve, pen in zip(curves, CURVE_PENS, strict=False):
        games, chances = zip(*curve, strict=True)
        if len(curves) == 1:
            under.append(chart.band(games, [0] * len(games), chances, paler(pen.colour, 0.14)))
        over.append(chart.curve(games, chances, pen))
        over.append(Circle(chart.at(*curve[-1]), 1.3, pen.colour, Pen(WHITE, 0.35)))
    axes = chart.axes(say, say("common.games"), "", shares=True)
    return Markup(to_inline_svg([*under, *axes, *over], plot.right + 5, plot.bottom + 9))


def losing_plot(say: Wording, curves: Iterable[Sequence[Point]], shape: str = "square") -> Markup:
    """Plot the chance of losing of one machine, or of two."""
    return _plot(say, PLOTS[shape], tuple(map(tuple, curves)))


def chance_words(say: Wording, chance: float) -> str:
    """Write a chance as a percentage. Only what is certain is written as 0% or 100%."""
    if 0 < chance < 0.001:
        return f"<\N{NO-BREAK SPACE}{say.percent(0.001, 1)}"
    if 0.999 < chance < 1 - 1e-9:
        return f">\N{NO-BREAK SPACE}{say.percent(0.999, 1)}"
    is_near_an_end = 0 < chance < 0.1 or 0.99 < chance <= 0.999
    return say.percent(chance, 1 if is_near_an_end else 0)
