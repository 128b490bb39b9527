"""The pencil lesson as one file: the teacher's pages, and then each pair's."""

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, fitted_flow
from menace_kit.page.shapes import Page, Shape
from menace_kit.sheets import slides
from menace_kit.sheets.parts.contents import pack_contents
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.phrases import number_ranges
from menace_kit.sheets.pencil import pair_pages
from menace_kit.sheets.pencil.chart import chart_page
from menace_kit.sheets.workshop.pile import group_pages, plan_pages, shared_by_lessons
from menace_kit.sheets.workshop.plan_parts import (
    SIZES,
    add_expectations,
    add_summary,
    add_timetable,
    games_from,
)


def _step_words(kit: Kit) -> dict[str, str]:
    """Word the steps, and name the slides that go with each."""
    say, timetable = kit.say, kit.timetable
    games = say.count("common.game_count", timetable.games)
    facts = {"lesson_games": games, "early": games_from(1, timetable.round_size)}
    numbers = slides.numbers_by_step(kit)
    words = {}
    for step in timetable.steps:
        own = f"lesson.pencil.step.{step}"
        words[step] = say(own if own in say else f"lesson.step.{step}", **facts)
        if shown := numbers.get(step):
            span = ", ".join(number_ranges(shown))
            words[step] += " " + say("lesson.pencil.slides", count=len(shown), numbers=span)
    return words


def _plan(kit: Kit, teachers_pages: int, pages_each: int) -> list[list[Shape]]:
    say = kit.say
    printing = "print_for_all" if kit.settings.groups else "print_and_copy"
    each = say.count("lesson.pencil.pages", pages_each)
    before = [
        f"{say(f'lesson.pencil.{printing}', last=teachers_pages)} {each}",
        say("lesson.pencil.needs", pieces=say("lesson.pencil.pieces")),
        say("lesson.pencil.try_it"),
    ]

    def fill(flow: Flow) -> None:
        flow.paragraph(say("lesson.pencil.intro"))
        add_summary(kit, flow)
        for warning in kit.words.warnings:
            flow.note(warning)
        flow.heading(say("class.before"))
        flow.steps(before)
        add_timetable(kit, flow, _step_words(kit))
        add_expectations(kit, flow)
        flow.heading(say("class.trouble"), keep=8)
        stuck = [say("lesson.pencil.stuck")] if kit.rules.resigns else []
        flow.bullets([*stuck, *say.each("lesson.pencil.troubles")])

    return fitted_flow(body(kit), SIZES, fill).pages


def pencil_pack(kit: Kit) -> list[Page]:
    say, groups, pair = kit.say, kit.settings.groups, pair_pages(kit)
    chart = framed(kit, "chart", chart_page(kit), None, say("lesson.chart.title"), one_sided=[0])
    teachers = {**shared_by_lessons(kit), "chart": chart}
    if groups:
        contents = pack_contents(kit, "class", ["plan", *teachers], groups, ["pencil"])
        numbers = range(1, groups + 1)
        pairs = [page for n in numbers for page in group_pages(kit, n, {"pencil": pair})]
    else:
        contents, pairs = pack_contents(kit, "class", ["plan", *teachers, "pencil"]), pair
    others = sum(map(len, teachers.values()))
    own = len(_plan(kit, others + 1, len(pair)))  # The plan counts its own pages too.
    plan = plan_pages(kit, _plan(kit, others + own, len(pair)), contents)
    following = (page._replace(new_leaf=False) for pages in teachers.values() for page in pages)
    return [*plan, *following, *pairs]
