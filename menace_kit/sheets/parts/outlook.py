"""What to expect on the day, from the kit's forecast."""

from collections.abc import Mapping, Sequence

from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.page.chart import QUARTERS, SERIES_PENS, Chart, plot_in, round_ticks
from menace_kit.page.flow import Column, Flow
from menace_kit.page.shapes import Area, Pen, Shape
from menace_kit.page.style import ACCENT, BODY, SMALL, STRONG, paler
from menace_kit.simulate.forecast import RUNS
from menace_kit.simulate.policy import Chances
from menace_kit.simulate.runs.outlook import Outlook

BUSIEST = 30  # boxes named
ABOVE_CHARTS, LOWEST_CHART, BELOW_CHARTS, ROW, BUSIEST_HEIGHT = 11, 32, 15, 5, 13  # mm


def needs_reserve(kit: Kit) -> bool:
    return sum(forecast_of(kit).totals) > (kit.settings.groups or 1) * sum(map(sum, kit.start))


def _busiest(kit: Kit) -> str:
    opened = forecast_of(kit).opened
    ranked = sorted(range(len(opened)), key=lambda index: -opened[index])
    first = ranked[: min(BUSIEST, len(opened) // 2)]
    share = sum(opened[index] for index in first) / (sum(opened) or 1)
    return kit.say(
        "shopping.busiest",
        share=kit.say.percent(share),
        numbers=kit.say.listed([kit.machine.numbers[n] for n in first]),
    )


def _learning_curve(kit: Kit, area: Area, opponent: str, outlook: Outlook) -> list[Shape]:
    curve, say = outlook.not_losing, kit.say
    chart = Chart(plot_in(area), round_ticks(0, outlook.games, 4), QUARTERS)
    return [
        chart.band(curve.games, curve.low, curve.high, paler(ACCENT, 0.2)),
        *chart.axes(say, say("common.games"), say(f"common.opponent.{opponent}"), shares=True),
        *(chart.curve(curve.games, edge, Pen(ACCENT)) for edge in (curve.low, curve.high)),
        chart.curve(curve.games, curve.mean, SERIES_PENS[0]),
    ]


def _chances(kit: Kit, chances: Chances) -> str:
    shares = chances if has_draws(kit.game) else (chances.win, chances.loss)
    return " / ".join(kit.say.number(100 * share, 0) for share in shares)


def _risk(kit: Kit, share: float) -> str:
    if share == 0:
        return kit.say("shopping.never_died" if kit.rules.can_die else "shopping.cannot_die")
    return kit.say.percent(share) if share >= 0.01 else f"< {kit.say.percent(0.01)}"


def add_opponents_table(
    kit: Kit, flow: Flow, titles: Sequence[str], cells: Mapping[str, Sequence[str]], share: int = 3
) -> None:
    """A row for each opponent. `share` is the width of their names, if each other column's is 3."""
    names = Column(titles[0], share, type=STRONG.sized(9))
    figures = (Column(title, 3, "right", BODY.sized(9)) for title in titles[1:])
    rows = ([kit.say(f"common.opponent.{name}"), *row] for name, row in cells.items())
    flow.table([names, *figures], rows, ROW)


def add_outlook(kit: Kit, flow: Flow) -> None:
    say, forecast = kit.say, forecast_of(kit)
    builds_alone = not kit.settings.layout
    below = BELOW_CHARTS + ROW * len(forecast.outlooks) + BUSIEST_HEIGHT * builds_alone
    flow.heading(say("shopping.expect"), keep=ABOVE_CHARTS + LOWEST_CHART + below)
    flow.paragraph(
        say(
            "shopping.time",
            time=kit.say.duration(kit.pace.hours_of_play(kit.settings.games)),
            pace=round(kit.pace.games_per_hour),
        )
    )
    charts = flow.take(max(min(flow.room - below, 62), LOWEST_CHART), after=1).columns(
        len(forecast.outlooks), 3
    )
    for area, (opponent, outlook) in zip(charts, forecast.outlooks.items(), strict=True):
        flow.add(_learning_curve(kit, area, opponent, outlook))
    titles = (
        say("shopping.player"),
        say("shopping.before" if has_draws(kit.game) else "shopping.before_no_draw"),
        say("shopping.after"),
        say("shopping.dies"),
    )
    cells = {
        name: (
            _chances(kit, outlook.before),
            _chances(kit, outlook.after),
            _risk(kit, outlook.died),
        )
        for name, outlook in forecast.outlooks.items()
    }
    add_opponents_table(kit, flow, titles, cells)
    if builds_alone:
        flow.paragraph(_busiest(kit))
    flow.paragraph(say("shopping.method", runs=RUNS), SMALL.sized(8))
