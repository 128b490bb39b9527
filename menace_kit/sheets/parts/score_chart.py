"""A real machine's wins minus losses, over the bands that were forecast for it."""

from collections.abc import Sequence

from menace_kit.event.bands import Bands
from menace_kit.kit import Kit
from menace_kit.page.chart import Chart, legend, round_ticks
from menace_kit.page.shapes import Area, Circle, Pen, Shape
from menace_kit.page.style import ACCENT, WHITE, paler
from menace_kit.words import Wording

MOST_POINTS = 500
LEGEND_WIDTH = 160  # mm; the legend shrinks a name that passes a quarter of this
MACHINE_PEN = Pen(ACCENT, 1.1)
BAND_PENS = (
    Pen("#14537D", 0.55, (2.2, 1.1)),
    Pen("#6B5200", 0.55, (3, 0.9, 0.6, 0.9)),
    Pen("#14602C", 0.55, (0.5, 0.8)),
)


def games_axis(games: int) -> list[float]:
    """Always with room for more, so that a live chart keeps its scale for a while."""
    return round_ticks(0, max(games, 20), most=5)


def series(say: Wording, bands: Bands) -> list[tuple[str, Pen]]:
    """For a legend."""
    forecasts = zip((say(f"common.opponent.{name}") for name in bands), BAND_PENS, strict=False)
    return [(say("day_report.this_machine"), MACHINE_PEN), *forecasts]


def score_plot(say: Wording, plot: Area, scores: Sequence[int], bands: Bands) -> list[Shape]:
    """The axes' numbers and titles lie outside `plot`."""
    games = len(scores) - 1
    x_ticks = games_axis(games)
    shown = {name: curve.up_to(x_ticks[-1]) for name, curve in bands.items()}
    low = min(min(scores), *(min(curve.low) for curve in shown.values()), -1)
    high = max(max(scores), *(max(curve.high) for curve in shown.values()), 1)
    chart = Chart(plot, x_ticks, round_ticks(low, high, most=min(int(plot.height / 6), 7)))
    styled = list(zip(shown.items(), BAND_PENS, strict=False))

    shapes: list[Shape] = [
        chart.band(curve.games, curve.low, curve.high, paler(pen.colour, 0.14))
        for (_, curve), pen in styled
    ]
    shapes += chart.axes(say, say("common.games"), say("learning_curve.score"))
    for (_, curve), pen in styled:
        # Where two bands overlap, or a copier loses them, the edges remain.
        edge = Pen(pen.colour)
        shapes += [chart.curve(curve.games, values, edge) for values in (curve.low, curve.high)]
        shapes.append(chart.curve(curve.games, curve.mean, pen))
    marks = [*range(0, games, 1 + games // MOST_POINTS), games]
    if games:
        shapes.append(chart.curve(marks, [scores[mark] for mark in marks], MACHINE_PEN))
    return [*shapes, Circle(chart.at(games, scores[-1]), 1.3, ACCENT, Pen(WHITE, 0.35))]


def score_chart(kit: Kit, area: Area, scores: Sequence[int], bands: Bands) -> list[Shape]:
    """`area` holds the axes and the legend too."""
    plot = Area(area.x + 10, area.y + 6, area.width - 14, area.height - 22)
    names, width = series(kit.say, bands), max(area.width, LEGEND_WIDTH)
    return score_plot(kit.say, plot, scores, bands) + legend(
        area.x + 3, area.bottom - 2.5, names, width
    )
