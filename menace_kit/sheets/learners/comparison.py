"""The page that compares the learners: two charts of learning curves, and a card for each."""

import math
from collections.abc import Mapping

from menace_kit.kit import Kit
from menace_kit.learners.comparison import Comparison, Record
from menace_kit.learners.pupils import PUPILS
from menace_kit.page.chart import SERIES_PENS, Chart, legend, plot_in, round_ticks
from menace_kit.page.flow import Flow, panel
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Rect, Shape, line
from menace_kit.page.style import BLACK, BODY, CAPTION, INK, MUTED, SMALL, WHITE, Type
from menace_kit.page.text import paragraph_height, text, words_in
from menace_kit.sheets.learning_curve import mean_line
from menace_kit.sheets.parts.frame import Body, body
from menace_kit.simulate.policy import Chances
from menace_kit.simulate.runs.outlook import Curve

PENS = dict(zip(PUPILS, SERIES_PENS, strict=True))
CARD = 44  # mm high


def _chart(kit: Kit, area: Area, title: str, curves: Mapping[str, Curve]) -> list[Shape]:
    games = max(curve.games[-1] for curve in curves.values())
    highest = max(0.1, *(value for curve in curves.values() for value in curve.mean))
    chart = Chart(plot_in(area), round_ticks(0, games), round_ticks(0, highest, whole=False))
    shapes = chart.axes(kit.say, kit.say("common.games"), title, shares=True)
    for name, curve in curves.items():
        shapes += mean_line(chart, curve, PENS[name], dot=0.8)
    return shapes


def _bar(area: Area, outcome: str) -> list[Shape]:
    """Black for wins, striped for draws and white for losses."""
    stripes = area.columns(max(round(area.width / 0.9), 1))[1:] if outcome == "draw" else []
    lines = (line(stripe.x, area.y, stripe.x, area.bottom, EDGE) for stripe in stripes)
    return [Rect(area, INK if outcome == "win" else WHITE, EDGE), *lines]


def _result(kit: Kit, area: Area, chances: Chances) -> list[Shape]:
    """A bar split into wins, draws and losses, with its key underneath."""
    shapes: list[Shape] = []
    x = area.x
    for key, outcome, share in zip(area.columns(3), Chances._fields, chances, strict=True):
        words = kit.say(f"comparison.{outcome}", share=kit.say.percent(share))
        shapes += [
            *_bar(Area(x, area.y, area.width * share, 3), outcome),
            *_bar(Area(key.x, area.y + 4.7, 2.6, 2.6), outcome),
            text(key.x + 3.4, area.y + 7.1, words, CAPTION.sized(8.5), width=key.width - 4),
        ]
        x += area.width * share
    return shapes


def _card(kit: Kit, area: Area, name: str, record: Record, self_play: bool) -> list[Shape]:
    say, inside = kit.say, area.inset(3.5)
    about = say(f"learners.about.{name}")
    if name == "lms" and self_play:
        about += " " + say("comparison.self_play")
    baseline, half = inside.y + 3.3, inside.width / 2
    size = say("comparison.size", count=record.size)
    return [
        panel(area),
        line(inside.x, baseline - 1.4, inside.x + 9, baseline - 1.4, PENS[name]),
        text(
            inside.x + 11, baseline, say(f"learners.name.{name}"), Type(BLACK, 11.5), width=half - 6
        ),
        text(inside.right, baseline, size, CAPTION.sized(8.5), "right", half - 7),
        *words_in(Area(inside.x, inside.y + 6, inside.width, 22), about, BODY),
        *_result(kit, inside._replace(y=inside.bottom - 7.3), record.after),
    ]


def comparison_page(
    kit: Kit, opponent: str, comparison: Comparison, records: Mapping[str, Record]
) -> Body:
    say, flow = kit.say, Flow(body(kit), BODY.sized(9.5))
    played = say.count("comparison.games", comparison.games)
    flow.paragraph(
        say("comparison.intro", played=played, opponent=say(f"learners.against.{opponent}"))
    )
    moral = say("comparison.moral")
    method = say.count("comparison.method", comparison.runs)
    small = SMALL.sized(8).coloured(MUTED)
    below = math.ceil(len(records) / 2) * (CARD + 3) + 25.0
    below += sum(
        paragraph_height(w, t, flow.area.width) for w, t in ((moral, flow.body), (method, small))
    )

    left, right = flow.take(min(max(flow.room - below, 40), 100)).columns(2, 5)
    winning = {name: record.winning for name, record in records.items()}
    losing = {name: record.losing for name, record in records.items()}
    flow.add(_chart(kit, left, say("comparison.winning"), winning))
    flow.add(_chart(kit, right, say("comparison.losing"), losing))
    key = flow.take(8, after=2)
    names = [(say(f"learners.name.{name}"), PENS[name]) for name in records]
    flow.add(legend(key.x + 9, key.centre[1], names, key.width - 9))
    for (name, record), area in zip(records.items(), flow.cells(2, CARD, 3, after=3), strict=False):
        flow.add(_card(kit, area, name, record, comparison.lesson.self_play))
    flow.heading(say("comparison.question"), keep=0)
    flow.paragraph(moral)
    flow.paragraph(method, small)
    title = "title" if len(records) == len(PUPILS) else "title_for_fewer"
    return say(f"comparison.{title}"), flow.only_page("comparison")
