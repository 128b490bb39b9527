"""For whoever leads: timed plans, and questions to discuss with their answers."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.kit.materials import SWEET, TOKEN
from menace_kit.page.flow import Flow, fitted_flow
from menace_kit.page.pens import GRID
from menace_kit.page.shapes import Shape, line
from menace_kit.page.style import ACCENT, STRONG
from menace_kit.page.text import line_height, text
from menace_kit.sheets.guide.cover import cover_picture
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.outlook import needs_reserve
from menace_kit.sheets.parts.strategy import add_strategy
from menace_kit.sheets.workshop.lesson import MINUTES, ROLES, ROUND, built_in_class, lesson_games

SIZES = (11.5, 11, 10.5, 10, 9.5, 9, 8.5)  # points


def _add_timetable(flow: Flow, rows: Iterable[tuple[str, str]]) -> None:
    for when, what in rows:
        area = flow.paragraph(what, indent=27)
        baseline = area.y + line_height(flow.body) * 0.77
        flow.add([text(area.x, baseline, when, STRONG.coloured(ACCENT), width=25)])
        flow.add([line(area.x, area.bottom + 1, area.right, area.bottom + 1, GRID)])
        flow.y += 0.6


def _add_lesson(kit: Kit, flow: Flow, between_games: str) -> None:
    say = kit.say
    keys = {name: f"step.{name}" for name in MINUTES}
    keys["build"] = "build.small" if built_in_class(kit) else "build.large"
    jobs = say.listed([say(f"workshop.roles.{role}.name") for role in ROLES])
    facts = {"lesson_games": lesson_games(kit), "jobs": jobs, "page": say("pupil.title")}
    words = {name: say(f"workshop.plans.{key}", **facts) for name, key in keys.items()}
    words["play"] += f" {between_games}"
    spans = (
        say("workshop.plans.span", start=end - minutes, end=end)
        for minutes, end in zip(MINUTES.values(), accumulate(MINUTES.values()), strict=True)
    )
    flow.heading(say("workshop.plans.lesson", minutes=sum(MINUTES.values())))
    _add_timetable(flow, zip(spans, words.values(), strict=True))


def _building_first(kit: Kit) -> list[str]:
    """What must be said of a machine that is too big to build, or to train, in one lesson."""
    if built_in_class(kit):
        return []
    time = kit.say.duration(kit.pace.hours_to_build)
    building = (
        [] if kit.settings.layout else [kit.say("workshop.plans.build_first", build_time=time)]
    )
    slow = [kit.say("workshop.plans.slow")] if lesson_games(kit) <= 3 * ROUND else []
    return building + slow


def _add_safety(kit: Kit, flow: Flow) -> None:
    if kit.bead.kind != TOKEN:
        keys = ["safety", *["sweets"] * (kit.bead.kind == SWEET)]
        flow.y += 1.5
        flow.note(" ".join(kit.say(f"workshop.plans.{key}") for key in keys))


def plans(kit: Kit) -> list[list[Shape]]:
    say = kit.say
    facts = {
        "play_time": say.duration(kit.pace.hours_of_play(kit.settings.games)),
        "minutes": max(round(60 / kit.pace.games_per_hour), 1),
    }
    times, tasks = (say.each(f"workshop.plans.stall_{key}", **facts) for key in ("times", "tasks"))

    def fill(flow: Flow) -> None:
        if built_in_class(kit) or lesson_games(kit) > 3 * ROUND:  # or a lesson would show nothing
            before = say("workshop.plans.before.small", page=say("pupil.title"))
            flow.paragraph(" ".join([before, *_building_first(kit)]))
            _add_lesson(kit, flow, say("workshop.plans.swap"))
        flow.heading(say("workshop.plans.stall"))
        flow.paragraph(say("workshop.plans.stall_intro", **facts))
        _add_timetable(flow, zip(times, tasks, strict=False))
        _add_safety(kit, flow)

    return fitted_flow(body(kit), SIZES, fill).pages


def _add_beads_for_a_group(kit: Kit, flow: Flow) -> None:
    counts = map(sum, zip(*kit.start, strict=True))
    wanted = [(colour, count) for colour, count in zip(kit.palette, counts, strict=True) if count]
    for first in range(0, len(wanted), 4):
        row = flow.take(6.5, after=1)
        cells = row._replace(x=row.x + 7.5, width=row.width - 7.5).columns(4)
        for (colour, count), cell in zip(wanted[first:], cells, strict=False):
            words = kit.say("class.beads_of", colour=colour.name, number=count)
            flow.add(named_chip(cell, colour, STRONG, words))


def _add_later_games(kit: Kit, flow: Flow) -> None:
    """Say what becomes of the games that were asked for, but do not fit the lesson."""
    if (left := kit.settings.games - lesson_games(kit)) > 0:
        time = kit.say.duration(kit.pace.hours_of_play(left))
        flow.y += 1
        flow.paragraph(kit.say("class.later", time=time))


def class_plan(
    kit: Kit, group_pages: int, stock: Sequence[str], both_sides: bool
) -> list[list[Shape]]:
    """Draw the lesson plan. Its `stock` sentences say what is not printed on plain paper."""
    say = kit.say
    sides = "both_sides" if both_sides else "one_side"
    printing = [
        say(f"class.print.{sides}"),
        say("class.print.pile", count=group_pages, page=say("pupil.title")),
        *stock,
    ]
    table = [
        say(f"class.table.{kit.matchbox.kind}"),
        say("class.reserve" if needs_reserve(kit) else "class.no_reserve"),
        say("class.tokens" if kit.bead.kind == TOKEN else "class.beads", kind=kit.bead.description),
    ]
    steps = [" ".join(printing), *_building_first(kit), say("class.groups"), " ".join(table)]

    def fill(flow: Flow) -> None:
        flow.paragraph(say("class.intro"))
        for warning in kit.words.warnings:
            flow.note(warning)
        flow.heading(say("class.before"))
        flow.steps(steps)
        _add_beads_for_a_group(kit, flow)
        _add_lesson(kit, flow, say("class.rounds", count=ROUND))
        _add_later_games(kit, flow)
        flow.heading(say("class.trouble"))
        flow.bullets(say.each("class.troubles"))
        _add_safety(kit, flow)

    def add_picture(flow: Flow) -> None:
        flow.add(cover_picture(kit, flow.take(44, after=3)))

    pictured = fitted_flow(body(kit), SIZES[:4], add_picture, fill).pages
    return pictured if len(pictured) == 1 else fitted_flow(body(kit), SIZES, fill).pages


def questions(kit: Kit) -> list[list[Shape]]:
    say, machine = kit.say, kit.machine
    opponent, outlook = next(iter(forecast_of(kit).outlooks.items()))
    facts = {
        "parameters": sum(len(box.moves) for box in machine.boxes),
        "rows": len(machine.rows),
        "before": say.percent(outlook.before.loss),
        "after": say.percent(outlook.after.loss),
        "how": say(f"common.plays.{opponent}"),
    }
    asked = {
        "improved": kit.settings.games > 0,
        "differ": kit.settings.groups > 1,
        "parameters": True,
        "trainer": True,
        "understands": True,
        "blame": kit.rules.reaches_last_only(Outcome.LOSS),
        "luck": not kit.rules.reaches_last_only(Outcome.LOSS),
        "symmetry": len(machine.rows) > len(machine.boxes),
        "bigger": True,
    }

    def fill(flow: Flow) -> None:
        add_strategy(kit, flow)
        for name in filter(asked.get, asked):
            flow.heading(say(f"workshop.questions.{name}.ask", **facts), keep=8)
            flow.paragraph(say(f"workshop.questions.{name}.answer", **facts))

    return fitted_flow(body(kit), SIZES, fill).pages
