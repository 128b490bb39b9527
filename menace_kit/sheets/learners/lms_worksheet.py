"""The worksheet for doing one LMS update by hand, and the same page with its answers."""

from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.learners.features import features_of, has_features
from menace_kit.learners.lms import PRIZE, RATE
from menace_kit.learners.lms_exercise import Exercise, lms_exercise
from menace_kit.page.flow import Flow, badge
from menace_kit.page.fonts import cap_height
from menace_kit.page.shapes import Area, Pen, Shape, line
from menace_kit.page.style import BODY, CAPTION, INK, RULE, STRONG
from menace_kit.page.text import centred, text, words_in
from menace_kit.sheets.learners.parts import blank, number, split
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.frame import Body, body

BOARD = 28  # mm
NAMES = 45  # mm, for the first column
HEAD = 14  # mm


class _Column(NamedTuple):
    key: str
    step: int  # in which it is filled in, or 0 if it is given
    values: Sequence[float]
    total: float | None = None


def _columns(exercise: Exercise) -> list[_Column]:
    old, new, a, b = exercise.weights, exercise.new_weights, exercise.played, exercise.better

    def times(weights: Sequence[float], counts: Sequence[int]) -> list[float]:
        return [weight * count for weight, count in zip(weights, counts, strict=True)]

    return [
        _Column("weight", 0, old),
        _Column("count_a", 1, a.counts),
        _Column("score_a", 2, times(old, a.counts), a.before),
        _Column("change", 4, [after - before for before, after in zip(old, new, strict=True)]),
        _Column("new_weight", 4, new),
        _Column("new_score_a", 5, times(new, a.counts), a.after),
        _Column("count_b", 0, b.counts),
        _Column("new_score_b", 5, times(new, b.counts), b.after),
    ]


def _boards(kit: Kit, area: Area, exercise: Exercise) -> list[Shape]:
    played, better = exercise.played, exercise.better
    pictures = {
        "turn": (exercise.position, ()),
        "played": (played.made, played.move),
        "lost": (exercise.ending, ()),
        "better": (better.made, better.move),
    }
    shapes: list[Shape] = []
    look = look_of(kit.game)
    for cell, (key, (position, move)) in zip(area.columns(4, 3), pictures.items(), strict=True):
        place = Area(cell.centre[0] - BOARD / 2, cell.y, BOARD, BOARD)
        shapes += look.after_move(place, position, move) if move else look.position(place, position)
        words = kit.say(f"lms.board.{key}", score=number(kit, better.before))
        under = Area(cell.x + 2, cell.y + BOARD + 1, cell.width - 4, area.height - BOARD - 1)
        shapes += words_in(under, words, BODY.sized(8.5), "centre")
        if key in ("turn", "played"):
            shapes.append(centred((cell.right + 1.5, cell.y + BOARD / 2), "→", STRONG.sized(16)))
        elif key == "lost":
            x = cell.right + 1.5
            shapes.append(line(x, cell.y, x, cell.bottom - 1, Pen(RULE, 0.3)))
    return shapes


def _table(kit: Kit, area: Area, exercise: Exercise, answers: bool) -> list[Shape]:
    names = [kit.say(f"learners.term.{term}") for term in features_of(kit.game).terms]
    names.append(kit.say("lms.total"))
    under_head = area._replace(y=area.y + HEAD, height=area.height - HEAD)
    first, rest = split(under_head, NAMES, 0)
    shapes: list[Shape] = []
    for row, name in zip(first.rows(len(names)), names, strict=True):
        type = (STRONG if name is names[-1] else BODY).sized(9.5)
        shapes.append(text(row.x, row.centre[1] + cap_height(type) / 2, name, type, width=NAMES))
    for y in (under_head.y, first.rows(len(names))[-1].y):
        shapes.append(line(area.x, y, area.right, y, Pen(INK, 0.3)))
    columns = _columns(exercise)
    for strip, (key, step, values, total) in zip(rest.columns(len(columns)), columns, strict=True):
        title = kit.say(f"lms.column.{key}")
        shapes += words_in(
            Area(strip.x + 0.5, area.y + 6, strip.width - 1, 7.5), title, CAPTION, "centre"
        )
        if step:
            shapes += badge(strip.centre[0], area.y + 3, step)
        for cell, value in zip(strip.rows(len(names)), [*values, total], strict=True):
            if value is not None and step:
                shapes += blank(cell.inset(0.8), number(kit, value) if answers else "")
            elif value is not None:
                shapes.append(centred(cell.centre, number(kit, value), STRONG.sized(10.5)))
    return shapes


def _question(flow: Flow, step: int, words: str, answer: str) -> None:
    question, space = split(flow.take(8.5, after=1.5), flow.area.width - 37, 3)
    y = question.centre[1]
    label = text(
        question.right, y + cap_height(STRONG) / 2, words, STRONG, "right", question.width - 8
    )
    flow.add([*badge(label.x - 4.5, y, step), label, *blank(space, answer)])


def _page(kit: Kit, exercise: Exercise, answers: bool) -> Body:
    say, flow = kit.say, Flow(body(kit), BODY.sized(9.5))
    flow.paragraph(say("lms.intro"))
    flow.y += 1.5
    flow.add(_boards(kit, flow.take(BOARD + 10, after=2), exercise))
    flow.steps(say.each("lms.steps", target=number(kit, -PRIZE), rate=number(kit, RATE)))
    flow.y += 2
    table = flow.take(min(max(flow.room - 43, 70), 112), after=3)
    flow.add(_table(kit, table, exercise, answers))
    error = say("lms.error", target=number(kit, -PRIZE))
    _question(flow, 3, error, number(kit, exercise.error) if answers else "")
    _question(flow, 5, say("lms.choice"), "B" if answers else "")
    flow.y += 1
    flow.note(say("lms.explanation" if answers else "lms.think"))
    return say("lms.answers" if answers else "lms.title"), flow.only_page("lms")


def worksheet_pages(kit: Kit) -> list[Body]:
    """The worksheet and its answers, or nothing if LMS cannot play this game."""
    exercise = lms_exercise(kit.machine) if has_features(kit.game) else None
    return [_page(kit, exercise, answers) for answers in (False, True)] if exercise else []
