"""Practice for an operator, which is also a spot check of a paper copy."""

from itertools import cycle
from typing import NamedTuple

from menace_kit.games import Move, Position
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, badge
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Page, Shape, line
from menace_kit.page.style import BLACK, BODY, CAPTION, Type
from menace_kit.page.text import text
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.frame import Body, as_pages, body
from menace_kit.sheets.parts.phrases import move_words
from menace_kit.sheets.parts.positions import box_picture, position_with_beads

ACROSS, DOWN = 2, 6
SIDE = 28  # mm, of a board
# The quarter turns come twice, since they are the only transforms that can be done backwards.
TRANSFORMS = (2, 4, 3, 5, 6, 7, 8, 1, 4, 2)


class Question(NamedTuple):
    position: Position
    colour: int
    box: int
    transform: int
    move: Move


def questions(kit: Kit) -> list[Question]:
    """From all through the lookup and from every transform, with beads that transforms move."""
    machine = kit.machine
    order = machine.in_lookup_order(
        p for p, row in machine.rows.items() if kit.design.starts_with(row.box)
    )
    wanted = cycle(number for number in TRANSFORMS if number <= len(kit.game.symmetries))
    count = min(ACROSS * DOWN, len(order))
    chosen: list[Question] = []
    for nth in range(count):
        stretch, transform = (
            order[nth * len(order) // count : (nth + 1) * len(order) // count],
            next(wanted),
        )
        position = max(stretch, key=lambda position: machine.rows[position].transform == transform)
        row = machine.rows[position]
        moves = machine.moves_at(position)
        held = {colour: moves[colour] for colour in kit.design.starts_with(row.box)}
        colours = [c for c in held if held[c] != machine.box(row.box).moves[c]] or list(held)
        colour = min(colours, key=[question.colour for question in chosen].count)
        chosen.append(Question(position, colour, *row, held[colour]))
    return chosen


def _blanks(kit: Kit, area: Area, question: Question, answered: bool) -> list[Shape]:
    answers = {
        "box": question.box,
        "transform": question.transform,
        "move": move_words(question.move),
    }
    if not kit.game.uses_transforms:
        del answers["transform"]
    shapes: list[Shape] = []
    for (name, answer), row in zip(answers.items(), area.rows(3), strict=False):
        words = kit.say(f"practice.{name}")
        shapes.append(text(row.x, row.bottom - 1, words, BODY.sized(9), width=19))
        if answered:
            shapes.append(
                text(row.x + 20.5, row.bottom - 1, str(answer), Type(BLACK, 11), width=10)
            )
        else:
            shapes.append(line(row.x + 20.5, row.bottom - 0.6, row.right, row.bottom - 0.6, RULED))
    return shapes


def _entry(kit: Kit, area: Area, number: int, question: Question, answered: bool) -> list[Shape]:
    look = look_of(kit.game)
    picture = Area(area.x + 7, area.centre[1] - SIDE / 2, SIDE, SIDE)
    right = Area(picture.right + 3, picture.y, area.right - picture.right - 3, SIDE)
    shapes = [
        line(area.x, area.y, area.right, area.y, RULED),
        *badge(area.x + 2.6, picture.y + 2.6, number, 2.6),
    ]
    if answered:
        shapes += position_with_beads(
            kit, picture, question.position, {question.colour: question.move}
        )
        label = Area(area.right - 18, right.bottom - 18, 18, 18)
        shapes += box_picture(kit, label, kit.machine.box(question.box))
        shapes.append(text(label.x, label.y - 1.2, kit.say("practice.label"), CAPTION, width=18))
    else:
        shapes += look.position(picture, question.position)
        shapes += look.numbers(picture, 8, question.position)
    shapes += named_chip(right._replace(height=5.8), kit.palette[question.colour])
    blanks = Area(right.x, right.y + 7, right.width - 4, SIDE - 7)
    return shapes + _blanks(kit, blanks, question, answered)


def _bodies(kit: Kit, answered: bool) -> list[Body]:
    flow, asked = Flow(body(kit), BODY.sized(9.5)), questions(kit)
    flow.paragraph(kit.say("practice.check" if answered else "practice.how"))
    height = max(min(flow.room / DOWN, 40), SIDE + 3) - 0.01
    cells = flow.cells(ACROSS, height, 6)
    for number, question in enumerate(asked, 1):
        flow.add(_entry(kit, next(cells), number, question, answered))
    heading = kit.say("practice.answers" if answered else "practice.title")
    return [(heading, shapes) for shapes in flow.pages]


def pages(kit: Kit) -> list[Page]:
    return as_pages(kit, "practice", _bodies(kit, False) + _bodies(kit, True))


SHEET = Sheet("practice", 120, pages, extra=True)
