"""The puddle world as a floor game: three puzzles, their answers, and tiles to lay out."""

from collections.abc import Mapping
from functools import partial
from math import prod

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.learners.puddles import (
    DRY_WALK,
    FREE_STEPS,
    SQUARES,
    START,
    TIRING_STEPS,
    Rewards,
    best_walk,
    inferred_rewards,
    square_values,
)
from menace_kit.learners.sentences import (
    DEMONSTRATIONS,
    NEW_START,
    Task,
    learn_task,
    likeliest,
    task_chances,
    words_of,
)
from menace_kit.page.flow import Cell, Column, Flow
from menace_kit.page.shapes import Area, Shape
from menace_kit.page.style import BODY, CAPTION, STRONG
from menace_kit.page.text import centred, text, words_in
from menace_kit.sheets.learners.parts import blank, number, split
from menace_kit.sheets.learners.puddle_pictures import floor, map_to_fill, tile, walk_map
from menace_kit.sheets.parts.frame import Body, body

WORDS = BODY.sized(9.5)
VALUE_MAP, WALK_MAP = 46, 34  # mm
BELOW_THE_FLOOR = 192  # mm, for the three puzzles
POINTS = {"goal": FREE_STEPS.goal, "puddle": -FREE_STEPS.puddle}


def learn_tasks(kit: Kit) -> dict[str, Task]:
    tasks = {}
    for name, walks in DEMONSTRATIONS.items():
        sentences = kit.say.each(f"puddles.{name}.sentences")
        if len(sentences) != len(walks):
            raise KitError(
                "sheets.sentence_count", f"templates.wording.puddles.{name}", needed=len(walks)
            )
        tasks[name] = learn_task(walks, sentences)
    return tasks


def _walk(rewards: Rewards, start: int) -> str:
    return " → ".join(map(str, best_walk(rewards, start)))


def _maps_at_right(area: Area, count: int, side: float) -> tuple[Area, list[Area]]:
    words, maps = split(area, area.width - count * (side + 5), 5)
    return words, maps.columns(count, 5)


def _values(kit: Kit, flow: Flow, answers: bool) -> None:
    flow.y += 1.5
    flow.heading(kit.say("puddles.values.title"))
    words, maps = _maps_at_right(flow.take(VALUE_MAP + 4), 2, VALUE_MAP)
    for area, key, rewards in zip(
        maps, ("free", "tiring"), (FREE_STEPS, TIRING_STEPS), strict=True
    ):
        values = {square: number(kit, value) for square, value in square_values(rewards).items()}
        flow.add(map_to_fill(area, values if answers else {}))
        caption = kit.say(f"puddles.values.{key}")
        flow.add([centred((area.centre[0], area.bottom - 1.4), caption, CAPTION, area.width)])
    facts = {
        "free": number(kit, square_values(FREE_STEPS)[START]),
        "tiring": number(kit, square_values(TIRING_STEPS)[START]),
        "walk": _walk(TIRING_STEPS, START),
    }
    key = "answer" if answers else "question"
    flow.add(words_in(words, kit.say(f"puddles.values.{key}", **facts, **POINTS), BODY))


def _inference(kit: Kit, flow: Flow, rewards: Rewards | None) -> None:
    flow.heading(kit.say("puddles.walk.title"))
    words, [picture] = _maps_at_right(flow.take(WALK_MAP, after=1.5), 1, WALK_MAP)
    flow.add(walk_map(picture, DRY_WALK))
    key = "answer" if rewards else "question"
    flow.add(words_in(words._replace(height=WALK_MAP - 14), kit.say(f"puddles.walk.{key}"), WORDS))
    ranked = rewards.ranked() if rewards else []
    found = [
        kit.say("puddles.walk.found", kind=kit.say(f"puddles.kind.{kind}"), points=round(value, 1))
        for kind, value in ranked
    ]
    boxes = words._replace(y=words.bottom - 9, height=9).columns(3, 3)
    for box, rank, answer in zip(
        boxes, ("best", "middle", "worst"), found or [""] * 3, strict=True
    ):
        caption = kit.say(f"puddles.walk.{rank}")
        flow.add([text(box.x, box.y - 1.3, caption, CAPTION, width=box.width), *blank(box, answer)])


def _demonstrations(kit: Kit, area: Area, name: str) -> list[Shape]:
    sentences = kit.say.each(f"puddles.{name}.sentences")
    picture, words = split(area, area.height, 3)
    shapes = walk_map(picture, DEMONSTRATIONS[name][0])
    lines = [
        kit.say(f"puddles.{name}.name"),
        *(kit.say("puddles.sentence.quoted", sentence=sentence) for sentence in sentences),
    ]
    for nth, (row, line) in enumerate(zip(words.rows(len(lines)), lines, strict=True)):
        shapes.append(
            text(row.x, row.bottom - 1.4, line, WORDS if nth else STRONG, width=row.width)
        )
    return shapes


def _cell(answer: str, area: Area) -> list[Shape]:
    return blank(area.inset(0.7), answer)


def _instruction(kit: Kit, flow: Flow, tasks: Mapping[str, Task], answers: bool) -> None:
    say, sentence = kit.say, kit.say("puddles.sentence.new")
    flow.heading(say("puddles.sentence.title"))
    for area, name in zip(flow.take(21, after=2.5).columns(2, 4), tasks, strict=True):
        flow.add(_demonstrations(kit, area, name))
    chances = task_chances(sentence, tasks)
    chosen = likeliest(chances)
    if not chosen:
        raise KitError("sheets.sentence_tie", "templates.wording.puddles.sentence.new")
    flow.paragraph(
        say(
            f"puddles.sentence.{'answer' if answers else 'question'}",
            sentence=sentence,
            start=NEW_START,
            task=say(f"puddles.{chosen}.name"),
            chance=say.percent(chances[chosen]),
            walk=_walk(tasks[chosen].rewards, NEW_START),
        )
    )
    words, rows = words_of(sentence), list[list[Cell]]()
    heard = {name: [task.heard[word] + 1 for word in words] for name, task in tasks.items()}
    if any(prod(heard[name]) >= prod(heard[chosen]) for name in heard.keys() - {chosen}):
        raise KitError("sheets.sentence_sum", "templates.wording.puddles")
    for name, counts in heard.items():
        cells = [partial(_cell, say.number(n) if answers else "") for n in (*counts, prod(counts))]
        rows.append([say(f"puddles.{name}.name"), *cells])
    titles = [*words, say("puddles.sentence.product")]
    flow.table([Column("", 1.3, type=STRONG), *(Column(t, 1, "centre") for t in titles)], rows, 8)


def puddle_pages(kit: Kit) -> list[Body]:
    """The game, and the same page with its answers."""
    tasks, pages = learn_tasks(kit), []
    for answers in (False, True):
        flow = Flow(body(kit), WORDS)
        top = flow.take(flow.room - BELOW_THE_FLOOR)
        picture, rules = split(top, top.height, 6)
        notes = Flow(rules, WORDS.sized(9.5 if answers else 10.5))
        if answers:
            notes.bullets(kit.say.each("puddles.for_the_leader"))
        else:
            notes.steps(kit.say.each("puddles.rules", **POINTS))
        flow.add([*floor(kit, picture), *notes.only_page("puddles")])
        _values(kit, flow, answers)
        _inference(kit, flow, inferred_rewards([DRY_WALK]) if answers else None)
        _instruction(kit, flow, tasks, answers)
        title = kit.say("puddles.answers" if answers else "puddles.title")
        pages.append((title, flow.only_page("puddles")))
    return pages


def floor_tiles(kit: Kit) -> list[Body]:
    area = body(kit)
    area = area._replace(y=area.centre[1] - area.width / 2 - 10, height=area.width)
    return [(kit.say("puddles.tiles"), tile(kit, area, square)) for square in SQUARES]
