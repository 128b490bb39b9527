"""For whoever leads a lesson with real boxes: the timed plans."""

from collections.abc import Sequence

from menace_kit.kit import Kit
from menace_kit.kit.materials import SWEET, TOKEN
from menace_kit.kit.pencil import MOST_BOXES
from menace_kit.page.flow import Flow, fitted_flow
from menace_kit.page.shapes import Shape
from menace_kit.page.style import STRONG
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.outlook import needs_reserve
from menace_kit.sheets.workshop.plan_parts import (
    SIZES,
    add_expectations,
    add_rows,
    add_summary,
    add_timetable,
)
from menace_kit.sheets.workshop.pupil import jobs_in

# The steps of the timetable that have their words in `workshop.plans`.
STEP_KEYS = {
    "ask": "step.hook",
    "build": "build.small",
    "show": "step.roles",
    "play": "step.play",
    "discuss": "step.discuss",
}


def _add_lesson(kit: Kit, flow: Flow) -> None:
    say, timetable = kit.say, kit.timetable
    roles = dict.fromkeys([*jobs_in(kit).values(), "coach"])
    jobs = say.listed([say(f"workshop.roles.{role}.name") for role in roles])
    facts = {"lesson_games": timetable.games, "jobs": jobs, "page": say("pupil.title")}
    words = {step: say(f"workshop.plans.{key}", **facts) for step, key in STEP_KEYS.items()}
    words["play"] += " " + say.count("class.swap", timetable.swap_every)
    add_timetable(kit, flow, words)


def _building_first(kit: Kit) -> list[str]:
    """Say so if the machine is too big to be built in the lesson."""
    if kit.timetable.builds or kit.settings.layout:
        return []
    time = kit.say.duration(kit.pace.hours_to_build)
    return [kit.say("workshop.plans.build_first", build_time=time)]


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
        if len(kit.machine.boxes) <= MOST_BOXES:  # or else a lesson would show nothing
            before = say("workshop.plans.before.small", page=say("pupil.title"))
            flow.paragraph(" ".join([before, *_building_first(kit)]))
            _add_lesson(kit, flow)
        flow.heading(say("workshop.plans.stall"))
        flow.paragraph(say("workshop.plans.stall_intro", **facts))
        add_rows(flow, zip(times, tasks, strict=False))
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
    if (left := kit.settings.games - kit.timetable.games) > 0:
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
        add_summary(kit, flow)
        flow.heading(say("class.before"))
        flow.steps(steps)
        _add_beads_for_a_group(kit, flow)
        _add_lesson(kit, flow)
        _add_later_games(kit, flow)
        add_expectations(kit, flow)
        flow.heading(say("class.trouble"))
        flow.bullets(say.each("class.troubles"))
        _add_safety(kit, flow)

    return fitted_flow(body(kit), SIZES, fill).pages
