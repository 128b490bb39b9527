"""Practice with the playbook. The answers are at the page's edge, to be folded under."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.games import Position
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Page, Pen, Rect, Shape, line
from menace_kit.page.style import BLACK, BODY, CAPTION, INK, STRONG, WHITE, Type
from menace_kit.page.text import centred, words_in
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.playbook.cards import number_tab
from menace_kit.sheets.playbook.entries import Entry

QUESTIONS = 7  # and one slip
SLIP_AT = 5
SEED = 1961
GIVEN = {"entry": 21, "board": 28, "bead": 19}  # mm, the widths of the question's columns
ASKED = ("box", "square", "next")


class Question(NamedTuple):
    entry: int
    position: Position
    colour: int
    answers: tuple[int | None, ...]  # in the order of ASKED, or empty if no picture matches


def questions(book: Sequence[Entry]) -> list[Question]:
    """Choose turns from the start of a game to its end, and one that was sent to a wrong entry."""
    chance = random.Random(SEED)
    by_turn: dict[int, list[Question]] = {}
    for entry in book:
        by_turn.setdefault(entry.turn, []).extend(
            Question(entry.number, picture.position, bead.colour, (picture.box, square, bead.entry))
            for picture in entry.pictures
            for square, bead in picture.beads.items()
        )
    first, *later = filter(None, by_turn.values())
    each = QUESTIONS // max(len(later), 1)
    asked = [chance.choice(first)]
    asked += [q for turn in later for q in sorted(chance.sample(turn, min(each, len(turn))))]
    asked = asked[:QUESTIONS]
    slipped = chance.choice(later[-1] if later else first)
    wrong = [e for e in book if all(p.position != slipped.position for p in e.pictures)]
    if wrong:
        nearest = min(wrong, key=lambda entry: abs(entry.number - slipped.entry))
        asked.insert(SLIP_AT, slipped._replace(entry=nearest.number, answers=()))
    return asked


def _columns(row: Area) -> tuple[list[Area], list[Area], list[Area]]:
    """Divide a row into what is given, the blanks to fill in, and the answers."""
    given, x = [], row.x
    for width in GIVEN.values():
        given.append(row._replace(x=x, width=width))
        x += width
    blanks, answers = row._replace(x=x, width=row.right - x).columns(2, 6)
    return given, blanks.columns(len(ASKED), 2), answers.columns(len(ASKED), 2)


def _row(kit: Kit, row: Area, question: Question) -> list[Shape]:
    (entry, board, bead), blanks, answers = _columns(row)
    side, y, look = min(row.height - 3, board.width - 3), row.centre[1], look_of(kit.game)
    picture = Area(board.centre[0] - side / 2, y - side / 2, side, side)
    shapes: list[Shape] = [
        line(row.x, row.y, row.right, row.y, RULED),
        *number_tab((entry.x + 2, y - 4), 8, question.entry),
        *look.position(picture, question.position),
        *look.numbers(picture, 7, question.position),
        *disc(bead.centre, 11, kit.palette[question.colour]),
        *(Rect(blank._replace(y=y - 6, height=12), WHITE, RULED, 1.5) for blank in blanks),
    ]
    if not question.answers:
        words = Area(answers[0].x, y - 7, answers[-1].right - answers[0].x, 14)
        return shapes + words_in(words, kit.say("festival.practice.slip"), BODY, "centre")
    figures = (str(answer) if answer is not None else "–" for answer in question.answers)
    placed = zip(answers, figures, strict=True)
    return shapes + [centred(cell.centre, figure, Type(BLACK, 14)) for cell, figure in placed]


def practice_pages(kit: Kit, book: Sequence[Entry]) -> list[Page]:
    say, flow, asked = kit.say, Flow(body(kit), BODY.sized(10.5)), questions(book)
    flow.paragraph(say("festival.practice.how"))
    over, head = flow.take(6), flow.take(6)
    given, blanks, answers = _columns(head)
    for name, cell in zip([*GIVEN, *ASKED, *ASKED], [*given, *blanks, *answers], strict=True):
        title = say(f"festival.practice.{name}")
        flow.add([centred(cell.centre, title, CAPTION.sized(9), cell.width + 1)])
    middle = answers[1].centre[0], over.centre[1]
    flow.add([centred(middle, say("festival.practice.answers"), STRONG, 3 * answers[1].width)])
    rows = flow.take(min(flow.room - 0.5, 30 * len(asked))).rows(len(asked))
    for row, question in zip(rows, asked, strict=True):
        flow.add(_row(kit, row, question))
    fold = answers[0].x - 3
    flow.add([line(fold, over.y, fold, rows[-1].bottom, Pen(INK, 0.4, (2, 1.5)))])
    title = say("festival.practice.title")
    return framed(kit, "rehearsal", flow.pages, headings=title, one_sided=[0])
