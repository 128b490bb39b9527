"""The picture of a simulation: how the machine's chances, beads and score change with play."""

from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.page.chart import QUARTERS, SERIES_PENS, Chart, legend, round_ticks
from menace_kit.page.shapes import Area, Circle, Page, Paper, Pen, Shape
from menace_kit.page.style import INK, SMALL, TITLE, paler
from menace_kit.page.text import paragraph, text
from menace_kit.simulate.runs.outlook import FEWEST_FOR_SPREAD, Curve, Outlook

PAPER = Paper("Figure", 200, 125)  # fits across A4 and US Letter, and on a slide
MARGIN = 10
CHANCES = Area(20, 35, 98, 63)
SMALL_CHARTS = Area(137, 35, 51, 63)
SIDE_BY_SIDE = Area(20, 35, 168, 63)


class Line(NamedTuple):
    """This is one of several simulations that share a plot."""

    name: str
    kit: Kit
    opponent: str
    outlook: Outlook


def learning_curve(kit: Kit, opponent: str, outlook: Outlook) -> Page:
    say, width = kit.say, PAPER.width - 2 * MARGIN
    title = say("learning_curve.title", opponent=say(f"learners.against.{opponent}"))
    band = "band" if outlook.runs >= FEWEST_FOR_SPREAD else "band_of_few"
    facts = [
        say.count("learning_curve.runs", outlook.runs, rules=kit.words.rules_title),
        *([say(f"learning_curve.{band}")] if outlook.runs > 1 else []),
        *([say("learning_curve.died", share=say.percent(outlook.died, 1))] if outlook.died else []),
    ]
    opening = [box.number for box in kit.machine.opening_boxes]
    beads_title = say.count("learning_curve.beads", len(opening), numbers=say.listed(opening))
    beads_area, score_area = SMALL_CHARTS.rows(2, gap=17)
    games = say("learning_curve.games")
    solid, dashed = SERIES_PENS[:2]
    plain = Pen(INK, 0.5)
    names = [(say("learning_curve.not_losing"), solid), (say("learning_curve.win"), dashed)]
    chances = [(outlook.not_losing, solid), (outlook.winning, dashed)]
    if outlook.before.draw == outlook.after.draw == 0:  # the two lines would be one
        names, chances = [(say("learning_curve.win"), solid)], [(outlook.winning, solid)]
    shapes = [
        text(MARGIN, 16, title, TITLE, width=width),
        *paragraph(MARGIN, 19, " ".join(facts), SMALL, width),
        *_chart(kit, CHANCES, chances, games, say("learning_curve.chance"), shares=True),
        *legend(CHANCES.x, CHANCES.bottom + 14, names, CHANCES.width),
        *_chart(kit, beads_area, [(outlook.opening_beads, plain)], "", beads_title),
        *_chart(kit, score_area, [(outlook.score, plain)], games, say("learning_curve.score")),
    ]
    return Page(PAPER, tuple(shapes), title, language=say.language)


def compared_curves(lines: Sequence[Line]) -> Page:
    """Plot each simulation's chance of losing on the left, and of winning on the right."""
    first, width = lines[0], PAPER.width - 2 * MARGIN
    say = first.kit.say
    if len({(line.kit.title, line.opponent) for line in lines}) == 1:
        title = say("learning_curve.title", opponent=say(f"learners.against.{first.opponent}"))
    else:
        title = say("learning_curve.compared")
    if len({line.outlook.runs for line in lines}) == 1:
        facts = say.count("learning_curve.each_line", first.outlook.runs)
    else:
        facts = say("learning_curve.averages")
    pens = SERIES_PENS[: len(lines)]
    names = [(line.name, pen) for line, pen in zip(lines, pens, strict=True)]
    shapes = [
        text(MARGIN, 16, title, TITLE, width=width),
        *paragraph(MARGIN, 19, facts, SMALL, width),
        *legend(SIDE_BY_SIDE.x, SIDE_BY_SIDE.bottom + 14, names, SIDE_BY_SIDE.width),
    ]
    panels = {
        "losing": [line.outlook.losing for line in lines],
        "winning": [line.outlook.winning for line in lines],
    }
    x_ticks = round_ticks(0, max(line.outlook.games for line in lines))
    for area, (key, curves) in zip(SIDE_BY_SIDE.columns(2, gap=18), panels.items(), strict=True):
        highest = max(0.1, *(max(curve.mean) for curve in curves))
        chart = Chart(area, x_ticks, round_ticks(0, round(highest, 6), whole=False))
        shapes += chart.axes(say, say("learning_curve.games"), say(f"learning_curve.{key}"), True)
        for curve, pen in zip(curves, pens, strict=True):
            shapes += mean_line(chart, curve, pen, dot=0.7)
    return Page(PAPER, tuple(shapes), title, language=say.language)


def _chart(
    kit: Kit,
    area: Area,
    series: Sequence[tuple[Curve, Pen]],
    x_title: str,
    y_title: str,
    shares: bool = False,
) -> list[Shape]:
    first = series[0][0]
    values = (0, *first.low, *first.mean, *first.high)
    y_ticks = QUARTERS if shares else round_ticks(min(values), max(values), most=4)
    x_ticks = round_ticks(0, first.games[-1], most=round(area.width / 12))
    chart = Chart(area, x_ticks, y_ticks)
    shapes: list[Shape] = [
        chart.band(curve.games, curve.low, curve.high, paler(pen.colour, 0.16))
        for curve, pen in series
    ]
    shapes += chart.axes(kit.say, x_title, y_title, shares)
    for curve, pen in series:
        # The edges keep a band in sight where another, or a copier, hides its tint.
        edge = Pen(pen.colour, dash=(0.3, 0.7))
        if curve.games[-1]:
            shapes += [chart.curve(curve.games, values, edge) for values in (curve.low, curve.high)]
    for curve, pen in series:
        shapes += mean_line(chart, curve, pen, dot=0.7)
    return shapes


def mean_line(chart: Chart, curve: Curve, pen: Pen, dot: float) -> list[Shape]:
    """It ends in a dot, which is all that there is to draw after no games."""
    end = Circle(chart.at(curve.games[-1], curve.mean[-1]), dot, pen.colour)
    return [chart.curve(curve.games, curve.mean, pen), end] if curve.games[-1] else [end]
