"""The organiser's plan: the pages of this pack, the weeks before, the day and the night after."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.kit.materials import SWEET
from menace_kit.page.flow import Column, Flow, fitted_flow
from menace_kit.page.shapes import Page
from menace_kit.page.style import BOLD, MONO, SMALL, Type
from menace_kit.page.text import text
from menace_kit.settings import make_settings
from menace_kit.sheets import labels
from menace_kit.sheets.festival.shares import shares_of
from menace_kit.sheets.festival.stall import stall_picture
from menace_kit.sheets.guide import stated_rules
from menace_kit.sheets.parts.contents import contents_height, contents_lines
from menace_kit.sheets.parts.frame import as_pages, body
from menace_kit.sheets.parts.phrases import limit_rules, number_ranges, reward_rules
from menace_kit.sheets.poster import LARGE_PAPERS

SIZES = (11, 10.5, 10, 9.5, 9, 8.5)  # pt, until a chapter fits its page
SHIFTS = 12  # lines in the table that each shift signs
COMMAND = Type(MONO, 9)
COMMANDS = {
    "first": "menace-kit replay day1.csv {} --save boxes.toml -o day1",
    "later": "menace-kit replay day2.csv {} --trained boxes.toml --save boxes.toml -o day2",
}


class Listed(NamedTuple):
    name: str
    pages: range
    title: str  # of its first page
    label_pages: Sequence[int]


def _add_parts(kit: Kit, parts: Sequence[Listed], contents: str, flow: Flow) -> None:
    say, small = kit.say, flow.body.sized(flow.body.size - 1)
    flow.paragraph(say("festival.plan.intro"))
    flow.heading(say("guide.contents"))
    columns = [
        Column(say("guide.pages"), 1.4, type=small._replace(font=BOLD)),
        Column(say("guide.sheet"), 4, type=small._replace(font=BOLD)),
        Column(say("guide.for"), 10, type=small),
    ]
    paper = LARGE_PAPERS[kit.settings.paper].name
    rows = [
        (
            "–".join(dict.fromkeys(map(str, (pages[0], pages[-1])))),
            say.get(f"festival.names.{name}", title),
            say(f"festival.parts.{name}", paper=paper),
        )
        for name, pages, title, _ in parts[1:]
    ]
    flow.table(columns, rows, height=small.size * 0.68)
    listing = flow.take(contents_height(contents, flow.area.width), after=1)
    flow.add(contents_lines(contents, listing))
    flow.paragraph(say("proof.contents"), SMALL)


def _add_printing(kit: Kit, parts: Sequence[Listed], both_sides: bool, flow: Flow) -> None:
    say, last = kit.say, parts[-1].pages[0] - 1  # The large poster follows that page.
    flow.heading(say("guide.check"))
    sides = say(f"festival.plan.{'both_sides' if both_sides else 'one_side'}", last=last)
    numbers = ", ".join(number_ranges(number for part in parts for number in part.label_pages))
    printing = [
        sides,
        say("festival.plan.label_stock", numbers=numbers, stock=labels.print_on(kit)),
    ]
    if kit.on_stickers:
        printing.append(say("festival.plan.alignment"))
    checks = say.each("guide.checks", code=kit.code)
    flow.ticks([" ".join(printing), say("guide.check_scale"), *checks[:2]])


def _add_section(kit: Kit, name: str, flow: Flow, **facts: object) -> None:
    flow.heading(kit.say(f"festival.{name}.title"))
    flow.ticks(kit.say.each(f"festival.{name}.tasks", **facts))


def _add_before(kit: Kit, flow: Flow) -> None:
    say, shares, pace = kit.say, shares_of(kit), kit.pace
    facts = {
        "builders": len(shares),
        "build_time": say.duration(max(share.hours for share in shares)),
        "play_time": say.duration(pace.hours_of_play(kit.settings.games)),
        "pace": round(pace.games_per_hour),
    }
    _add_section(kit, "weeks", flow, **facts)
    if kit.settings.cabinet:
        flow.note(say("festival.weeks.cabinet"))
    if kit.settings.layout:
        flow.note(say("festival.weeks.owned"))
    flow.heading(say("festival.stall.title"))
    flow.paragraph(say("festival.stall.about"))
    flow.add(stall_picture(kit, flow.take(100, after=3)))
    warnings = ["safety", "sweets"] if kit.bead.kind == SWEET else ["safety"]
    flow.note(" ".join(say(f"workshop.plans.{warning}") for warning in warnings))


def abandoned_word(kit: Kit) -> str:
    """Return what the scorer writes for a game that does not count, as `replay` reads it."""
    return kit.say("log.typed.abandoned").partition(",")[0]


def _add_day(kit: Kit, flow: Flow) -> None:
    say = kit.say
    _add_section(kit, "opening", flow)
    flow.heading(say("festival.game.title"))
    flow.steps(say.each("festival.game.steps"))
    flow.heading(say("guide.trouble"))
    missing = say("log.typed.missing").partition(",")[0]
    flow.bullets(say.each("festival.game.slips", abandoned=abandoned_word(kit), missing=missing))
    flow.heading(say("guide.rules"))
    flow.bullets(reward_rules(kit) + limit_rules(kit))
    flow.paragraph(say("guide.colophon"), SMALL)
    flow.paragraph(stated_rules(kit), SMALL)


def kit_options(kit: Kit) -> str:
    """Name this kit to a command. Somebody who printed a ready-made one has no kit.toml."""
    chosen = kit.settings.model_dump(exclude_defaults=True)
    named = {"machine": kit.settings.machine}
    named |= {name: chosen[name] for name in ("rules", "palette", "language") if name in chosen}
    if "templates" in chosen or Kit(make_settings(named)).code != kit.code:
        named = {"config": "kit.toml"}
    return " ".join(f"--{name}={value}" for name, value in named.items())


def _add_handing_over(kit: Kit, flow: Flow) -> None:
    say = kit.say
    _add_section(kit, "shift", flow)
    titles = say.each("festival.shift.columns")
    flow.table([Column(title, 1) for title in titles], [[""] * len(titles)] * SHIFTS, height=7)
    _add_section(kit, "night", flow)
    flow.heading(say("festival.typing.title"))
    for day, command in COMMANDS.items():
        flow.paragraph(say(f"festival.typing.{day}"))
        area, typed = flow.take(5, after=2), command.format(kit_options(kit))
        flow.add([text(area.x, area.y + 3.5, typed, COMMAND, width=area.width)])


def plan_pages(kit: Kit, parts: Sequence[Listed], contents: str, both_sides: bool) -> list[Page]:
    chapters: dict[str, list[Callable[[Flow], None]]] = {
        "start": [
            partial(_add_parts, kit, parts, contents),
            partial(_add_printing, kit, parts, both_sides),
        ],
        "before": [partial(_add_before, kit)],
        "day": [partial(_add_day, kit)],
        "after": [partial(_add_handing_over, kit)],
    }
    bodies = [
        (kit.say(f"festival.plan.{name}"), shapes)
        for name, sections in chapters.items()
        for shapes in fitted_flow(body(kit), SIZES, *sections).pages
    ]
    return as_pages(kit, "plan", bodies)
