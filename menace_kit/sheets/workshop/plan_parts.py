"""What every lesson plan has: its aims, its timetable, and what the class can expect to see."""

from collections.abc import Iterable, Mapping
from itertools import accumulate

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import GRID
from menace_kit.page.shapes import line
from menace_kit.page.style import ACCENT, STRONG
from menace_kit.page.text import line_height, text
from menace_kit.sheets.workshop.lesson import by_draws, class_size, outlook_of, youngest_age

SIZES = (11.5, 11, 10.5, 10, 9.5, 9, 8.5)  # points, to try in turn until a page fits
SUREST = 0.99  # A simulation cannot promise more.
LIKELY = 0.8  # Below this chance of seeing the machines learn, the plan warns of it.


def add_summary(kit: Kit, flow: Flow) -> None:
    say, timetable = kit.say, kit.timetable
    facts = {
        "age": youngest_age(kit),
        "length": say.count("common.minutes", timetable.minutes),
        "preparation": say.duration(timetable.preparation / 60),
    }
    flow.note(f"{say('lesson.summary', **facts)} {say('lesson.aims')}")


def add_rows(flow: Flow, rows: Iterable[tuple[str, str]]) -> None:
    """Set out what happens when."""
    for when, what in rows:
        area = flow.paragraph(what, indent=24)
        baseline = area.y + line_height(flow.body) * 0.77
        flow.add([text(area.x, baseline, when, STRONG.coloured(ACCENT), width=22)])
        flow.add([line(area.x, area.bottom + 0.8, area.right, area.bottom + 0.8, GRID)])
        flow.y += 0.2


def add_timetable(kit: Kit, flow: Flow, words: Mapping[str, str]) -> None:
    """Add the timetable, with these `words` for any step that the usual ones do not suit."""
    say, steps = kit.say, kit.timetable.steps
    flow.heading(say("workshop.plans.lesson", minutes=kit.timetable.minutes))
    rows = (
        (
            say("workshop.plans.span", start=end - minutes, end=end),
            words.get(step) or say(f"lesson.step.{step}"),
        )
        for (step, minutes), end in zip(steps.items(), accumulate(steps.values()), strict=True)
    )
    add_rows(flow, rows)


def games_from(first: int, games: int) -> str:
    return f"{first}–{first + games - 1}" if games > 1 else str(first)


def add_expectations(kit: Kit, flow: Flow) -> None:
    say, outlook, machines = kit.say, outlook_of(kit), class_size(kit)
    alone, together = (min(outlook.chance_of_a_rise(n), SUREST) for n in (1, machines))
    sentences = []
    if kit.timetable.rounds > 1:
        first, last = say.percent(outlook.first_round), say.percent(outlook.last_round)
        size, games = kit.timetable.round_size, kit.timetable.games
        early, late = (games_from(start, size) for start in (1, games - size + 1))
        facts = {"first": first, "last": last, "early": early, "late": late}
        sentences.append(by_draws(kit, "lesson.expect.rounds", **facts))
        if machines > 1:
            shares = outlook.first_round, outlook.last_round
            low, high = (round(share * size * machines) for share in shares)
            sentences.append(say("lesson.expect.bricks", first=low, last=high))
        sentences.append(say("lesson.expect.alone", chance=say.percent(alone)))
        if machines > 1:
            chance = say.percent(together)
            sentences.append(say("lesson.expect.together", number=machines, chance=chance))
    if together < LIKELY:
        sentences.append(say("lesson.expect.unlikely"))
    flow.heading(say("lesson.expect.title"), keep=8)
    flow.paragraph(" ".join([*sentences, say("lesson.expect.estimates")]))
