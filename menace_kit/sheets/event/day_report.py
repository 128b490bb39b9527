"""The report of the day, on one page: results, the learning curve, and what was learnt."""

from menace_kit.event.about import span
from menace_kit.event.bands import BAND_RUNS, score_bands
from menace_kit.event.progress import Stretch, strength, stretches
from menace_kit.event.replay import Replay
from menace_kit.games import Outcome
from menace_kit.games.tree import outcomes_of
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.chart import TICK
from menace_kit.page.flow import Flow, panel
from menace_kit.page.fonts import text_width
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Page, Rect, Shape, line
from menace_kit.page.style import (
    ACCENT,
    BLACK,
    BODY,
    CAPTION,
    HEADING,
    INK,
    STRONG,
    WHITE,
    Type,
    ink_on,
)
from menace_kit.page.text import centred, text
from menace_kit.sheets.event.about import add_about
from menace_kit.sheets.parts.beads import chip
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.outlook import add_opponents_table
from menace_kit.sheets.parts.positions import position_with_beads
from menace_kit.sheets.parts.score_chart import games_axis, score_chart
from menace_kit.simulate.policy import OUTCOMES

MIDDLE_HEIGHT = 50  # mm
FOR_EACH_OPENING_BOX = 10
MOST_OPENING_BOXES = 3  # that the page has room for
LOWEST_CURVE = 40
STRIPE = 1.3
GAMES_WIDTH = 17  # beside each bar of results


def _totals(kit: Kit, area: Area, replay: Replay) -> list[Shape]:
    totals = {"games": replay.games}
    totals |= {end.name.lower(): replay.outcomes.count(end) for end in outcomes_of(kit.game)}
    shapes: list[Shape] = []
    for (name, count), tile in zip(totals.items(), area.columns(len(totals), 3), strict=True):
        x, room = tile.centre[0], tile.width - 4
        number = Type(BLACK, 28, ACCENT if name == "win" else INK)
        words = kit.say.count(f"day_report.total.{name}", count)
        shapes += [
            panel(tile),
            centred((x, tile.y + 8), kit.say.number(count), number, room),
            centred((x, tile.bottom - 4.2), words, STRONG, room),
        ]
    return shapes


def _bar(area: Area, outcome: Outcome, count: str = "") -> list[Shape]:
    """Solid, striped or empty, so that a copier keeps them apart."""
    fill = ACCENT if outcome == Outcome.WIN else WHITE
    shapes: list[Shape] = [Rect(area, fill, EDGE)]
    type = Type(BLACK, 7.5, ink_on(fill))
    needed = text_width(count, type) + 1.2
    clear = needed if count and needed <= area.width else 0
    if outcome == Outcome.DRAW:
        stripes = (strip.x for strip in area.columns(max(round(area.width / STRIPE), 2))[1:])
        beside = (x for x in stripes if abs(x - area.centre[0]) >= clear / 2)
        shapes += [line(x, area.y, x, area.bottom, EDGE) for x in beside]
    return [*shapes, centred(area.centre, count, type)] if clear else shapes


def _stretch(kit: Kit, area: Area, stretch: Stretch) -> list[Shape]:
    first, last, results = stretch
    games, room = span(kit.say, range(first, last + 1)), GAMES_WIDTH - 2
    shapes: list[Shape] = [text(area.x + room, area.centre[1] + 1, games, TICK, "right", room)]
    x = area.x + GAMES_WIDTH
    for outcome in filter(results.get, OUTCOMES):
        width = (area.width - GAMES_WIDTH) * results[outcome] / results.total()
        shapes += _bar(area._replace(x=x, width=width), outcome, kit.say.number(results[outcome]))
        x += width
    return shapes


def _results(kit: Kit, area: Area, replay: Replay) -> list[Shape]:
    shapes: list[Shape] = []
    key = Area(area.x + GAMES_WIDTH, area.y, area.width - GAMES_WIDTH, 3)
    ends = outcomes_of(kit.game)
    for outcome, cell in zip(ends, key.columns(len(ends)), strict=True):
        words = kit.say(f"day_report.result.{outcome.name.lower()}")
        shapes += _bar(cell._replace(width=3.6), outcome)
        shapes.append(text(cell.x + 4.6, cell.bottom - 0.5, words, CAPTION, width=cell.width - 5.4))
    parts = stretches(replay.outcomes)
    rows = Area(area.x, area.y + 5.5, area.width, area.height - 5.5).rows(max(len(parts), 6), 1)
    for stretch, row in zip(parts, rows, strict=False):
        shapes += _stretch(kit, row, stretch)
    return shapes


def _opening_box(kit: Kit, area: Area, box: Box, replay: Replay, most: int) -> list[Shape]:
    """The box's picture, and a bar for each of its colours."""
    side = min(area.height - 4, 34)
    picture = Area(area.x, area.y + 4, side, side)
    shapes = position_with_beads(kit, picture, box.picture, box.moves)
    shapes.append(text(area.x, area.y + 2.6, kit.say("day_report.box", box=box.number), CAPTION))
    bars = Area(picture.right + 3, picture.y, area.right - picture.right - 3, side)
    rows = bars.rows(max(len(box.moves), 4), min(1, side / 60))
    place = kit.machine.place(box.number)
    for colour, row in zip(box.moves, rows, strict=False):
        now, first = replay.beads[place][colour], replay.began[place][colour]
        bar = Area(row.x + 7, row.y, (row.width - 29) * now / most, row.height)
        type = STRONG.sized(min(9, round(row.height * 3, 1)))
        words = kit.say("day_report.count", now=now, first=first)
        shapes += chip(row._replace(width=6), kit.palette[colour])
        shapes += [Rect(bar, kit.palette[colour].rgb, EDGE)] if now else []
        shapes.append(text(bar.right + 1, row.centre[1] + type.size / 8, words, type, width=21))
    return shapes


def _opening_boxes(kit: Kit, area: Area, replay: Replay) -> list[Shape]:
    boxes = kit.machine.opening_boxes[-MOST_OPENING_BOXES:]
    most = max(max(replay.held(box.number)) for box in boxes) or 1
    rows = zip(boxes, area.rows(len(boxes), 1.5), strict=True)
    return [shape for box, row in rows for shape in _opening_box(kit, row, box, replay, most)]


def _add_strength(kit: Kit, flow: Flow, replay: Replay) -> None:
    say, ends = kit.say, outcomes_of(kit.game)
    flow.heading(say("day_report.strength"))
    titles = [
        say("day_report.against"),
        *(say(f"day_report.result.{e.name.lower()}") for e in ends),
    ]
    changes = {
        name: [
            say("day_report.change", first=say.percent(old), now=say.percent(new))
            for end, old, new in zip(OUTCOMES, *both, strict=True)
            if end in ends
        ]
        for name, both in strength(replay).items()
    }
    add_opponents_table(kit, flow, titles, changes, share=5)


def _facts(kit: Kit, replay: Replay) -> str:
    say, opened = kit.say, len(replay.times_opened())
    values = {"opened": opened, "beads": replay.total_beads, "rules": kit.words.rules_title}
    values["starting_beads"] = sum(map(sum, replay.began))
    counts = {"discrepancies": len(replay.discrepancies), "miscounts": len(replay.miscounts)}
    faults = [say.count(f"day_report.{key}", count) for key, count in counts.items() if count]
    checked = faults or [say("day_report.agrees")]
    return " ".join([say.count("day_report.facts", opened, **values), *checked])


def _add_foot(kit: Kit, flow: Flow, replay: Replay) -> None:
    drawings = {"results": _results} | ({"opening": _opening_boxes} if replay.knows_beads else {})
    height = MIDDLE_HEIGHT + FOR_EACH_OPENING_BOX * len(
        kit.machine.opening_boxes[-MOST_OPENING_BOXES:]
    )
    parts = flow.take(height).columns(len(drawings), 10)
    for (key, draw), part in zip(drawings.items(), parts, strict=True):
        title = kit.say(f"day_report.{key}")
        flow.add([text(part.x, part.y + 5, title, HEADING, width=part.width)])
        flow.add(draw(kit, Area(part.x, part.y + 8, part.width, part.height - 8), replay))
    if replay.knows_beads:
        _add_strength(kit, flow, replay)
    else:
        flow.y += 3
    method = "method" if replay.knows_beads else "bands"
    flow.paragraph(kit.say(f"day_report.{method}", runs=BAND_RUNS), BODY.sized(8))


def pages(kit: Kit, replay: Replay) -> list[Page]:
    bands = score_bands(kit.machine, kit.rules, replay.began, int(games_axis(replay.games)[-1]))
    flow, foot = (Flow(body(kit), BODY.sized(9.5)) for _ in range(2))
    add_about(kit, flow, replay)
    flow.add(_totals(kit, flow.take(20, after=2.5), replay))
    if replay.knows_beads:
        flow.paragraph(_facts(kit, replay))
    flow.heading(kit.say("day_report.curve"))
    _add_foot(kit, foot, replay)  # to measure it, since the curve takes whatever room is left
    curve = flow.take(max(flow.room - (foot.y - foot.area.y) - 2, LOWEST_CURVE), after=2)
    flow.add(score_chart(kit, curve, replay.scores, bands))
    _add_foot(kit, flow, replay)
    title = kit.say("day_report.practice_title" if replay.origin.practice else "day_report.title")
    return framed(kit, "day_report", flow.pages, headings=title)
