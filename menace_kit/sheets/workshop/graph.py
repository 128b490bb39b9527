"""The graph for the wall, which is filled in by hand."""

from collections.abc import Sequence

from menace_kit.kit import Kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.page.chart import SERIES_PENS, Chart, legend, round_ticks
from menace_kit.page.flow import Flow
from menace_kit.page.pens import GRID
from menace_kit.page.shapes import Area, Shape, line
from menace_kit.page.style import BODY, INK, paler
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.workshop.lesson import by_draws

CLOSE_UP = 50  # games, few enough for a line of the grid each


def _grid(chart: Chart) -> list[Shape]:
    """Fine lines, as close as a pen can use."""
    area, pen, xs, ys = chart.area, GRID._replace(colour=INK), chart.x_ticks, chart.y_ticks

    def fine(ticks: Sequence[float], length: float) -> range:
        span, major = ticks[-1] - ticks[0], round(ticks[1] - ticks[0])
        steps = (step for step in range(1, major + 1) if major % step == 0 and step != 4)
        step = next((step for step in steps if step * length / span >= 3), major)
        return range(round(ticks[0]), round(ticks[-1]) + 1, step)

    across = (chart.at(x, 0)[0] for x in fine(xs, area.width))
    down = (chart.at(0, y)[1] for y in fine(ys, area.height))
    return [
        *(line(x, area.y, x, area.bottom, pen) for x in across),
        *(line(area.x, y, area.right, y, pen) for y in down),
    ]


def _smooth(scores: Sequence[float]) -> tuple[float, ...]:
    """A score changes with every game, so its bounds zigzag and could pass for a plotted line."""
    inner = zip(scores, scores[1:], scores[2:], strict=False)
    return (scores[0], *((a + 2 * b + c) / 4 for a, b, c in inner), scores[-1])[: len(scores)]


def _graph(kit: Kit, games: int) -> list[list[Shape]]:
    say, flow = kit.say, Flow(body(kit), BODY.sized(11))
    flow.heading(say("workshop.graph.span", count=games))
    flow.paragraph(" ".join([by_draws(kit, "workshop.graph.how"), say("workshop.graph.bands")]))
    flow.keep(120)
    key, area = flow.take(7), flow.take(flow.room)
    bands = {}
    for name, outlook in forecast_of(kit).outlooks.items():
        score = outlook.score
        bands[name] = score._replace(low=_smooth(score.low), high=_smooth(score.high)).up_to(games)
    lowest = min(min(band.low) for band in bands.values())
    highest = max(max(band.high) for band in bands.values())
    margin = max((highest - lowest) * 0.04, 3)  # for the one machine in five that leaves its band
    chart = Chart(
        Area(area.x + 10, area.y + 6, area.width - 13, area.height - 16),
        round_ticks(0, games, 10),
        round_ticks(lowest - margin, highest + margin, 20),
    )
    pens = [pen._replace(width=0.4, dash=pen.dash or (5, 1.2)) for pen in SERIES_PENS]
    for band, pen in zip(bands.values(), SERIES_PENS, strict=False):
        flow.add([chart.band(band.games, band.low, band.high, paler(pen.colour, 0.08))])
    flow.add(_grid(chart) + chart.axes(say, say("common.games"), say("workshop.graph.score")))
    for band, pen in zip(bands.values(), pens, strict=False):
        flow.add(chart.curve(band.games, edge, pen) for edge in (band.low, band.high))
    names = [say(f"common.opponent.{name}") for name in bands]
    flow.add(
        legend(chart.area.x, key.centre[1], list(zip(names, pens, strict=False)), chart.area.width)
    )
    return flow.pages


def graph(kit: Kit) -> list[list[Shape]]:
    """A close-up for one lesson, and the whole event if that is longer."""
    games = kit.settings.games or CLOSE_UP
    return [page for span in sorted({min(games, CLOSE_UP), games}) for page in _graph(kit, span)]
