"""The slides before and after the real game."""

from collections.abc import Sequence

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, WHITE, Type
from menace_kit.page.style import BODY as PLAIN
from menace_kit.page.text import centred, fitted_paragraph, paragraph
from menace_kit.sheets.parts.containers import matchbox_picture
from menace_kit.sheets.pencil.chart import towers
from menace_kit.sheets.pencil.dice import die
from menace_kit.sheets.pencil.steps import game_in_pictures, learning_words, panel, turn_steps
from menace_kit.sheets.slides.slide import BODY, Slide
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.lesson import by_draws
from menace_kit.sheets.workshop.pupil import GAME, LEARN, TURN, Band, caption
from menace_kit.sheets.workshop.questions import LETTERS, TICKET

MICHIE_BOXES, MICHIE_YEAR, GARDNER_YEAR = 304, "1961", "1962"


def _list_on_a_panel(area: Area, band: Band, title: str, items: Sequence[str]) -> list[Shape]:
    """Set a few sentences in one size of type, under a title."""
    inner = area.inset(5)
    rows = inner.below(inner.y + 12).rows(len(items), 3)
    sizes = (
        fitted_paragraph(item, PLAIN.sized(20), inner.width, rows[0].height).size for item in items
    )
    type = PLAIN.sized(min(sizes))
    heading = centred((inner.centre[0], inner.y + 4), title, Type(BLACK, 22, band.ink), inner.width)
    shapes: list[Shape] = [panel(area, band), heading]
    for item, row in zip(items, rows, strict=True):
        shapes += paragraph(row.x, row.y, item, type, row.width)
    return shapes


def question(kit: Kit) -> Slide:
    paper = Area(BODY.x + 8, BODY.y + 4, 68, 96)
    words = Area(paper.right + 18, BODY.y, BODY.right - paper.right - 18, 66)
    shapes: list[Shape] = [Rect(paper, WHITE, Pen(width=0.8), 1)]
    shapes += cartoons.robot((paper.centre[0], paper.y + 30), 46, Outcome.WIN)
    shapes += die((paper.x + 17, paper.bottom - 20), 14, 5)
    shapes += cartoons.pencil((paper.x + 32, paper.bottom - 9), 40)
    shapes += caption(words, kit.say("slides.question.words"), 26, "left")
    votes = kit.say.each("slides.question.votes")
    for vote, cell in zip(votes, words._replace(y=words.bottom + 8).columns(3, 4), strict=False):
        shapes += cartoons.tag((cell.centre[0], cell.y + 8), vote, ACCENT, 28, cell.width)
    return Slide(kit.say("slides.question.title"), shapes)


def game(kit: Kit) -> Slide:
    pictures = Area(BODY.x + 4, BODY.y + 8, BODY.width - 8, 76)
    foot = BODY.below(BODY.bottom - 15)
    shapes = [panel(BODY._replace(height=BODY.height - 17), GAME)]
    return Slide(
        kit.say("slides.rules.title"),
        [
            *shapes,
            *game_in_pictures(kit, pictures, 18, 26),
            *caption(foot, kit.say("slides.rules.sides"), 20),
        ],
    )


def your_turn(kit: Kit) -> Slide:
    steps = BODY._replace(height=74)
    foot = BODY.below(steps.bottom, 2)
    scoring = kit.say("pencil.tick"), kit.say.count("class.swap", kit.timetable.swap_every)
    shapes = [
        panel(steps, TURN),
        *turn_steps(kit, steps.inset(3), 17),
        panel(foot, LEARN),
        *caption(foot.inset(2), " ".join([*learning_words(kit), *scoring]), 17),
    ]
    games = kit.say.count("common.game_count", kit.timetable.games)
    return Slide(kit.say("slides.your_turn", lesson_games=games), shapes)


def chart(kit: Kit) -> Slide:
    words = BODY._replace(width=64)
    plot = BODY._replace(x=words.right + 4, width=BODY.width - words.width - 4)
    how = caption(words, by_draws(kit, "lesson.chart.how"), 19, "left")
    return Slide(kit.say("lesson.chart.title"), how + towers(kit, plot))


def discussion(kit: Kit) -> Slide:
    questions = kit.say.each("slides.discuss.questions")
    room = BODY._replace(x=BODY.x + 58, width=BODY.width - 58)
    shapes = cartoons.robot((BODY.x + 24, BODY.centre[1]), 44, Outcome.WIN)
    for words, row in zip(questions, room.rows(len(questions)), strict=True):
        shapes += caption(row, words, 26, "left")
    return Slide(kit.say("slides.discuss.title"), shapes)


def history(kit: Kit) -> Slide:
    say, (left, right) = kit.say, BODY.columns(2, 6)
    shapes: list[Shape] = [panel(left, TURN), panel(right, GAME)]
    stories = (
        (left, TURN, MICHIE_YEAR, say("slides.history.michie", number=MICHIE_BOXES), 3),
        (right, GAME, GARDNER_YEAR, say("slides.history.gardner"), 1),
    )
    for area, band, year, words, boxes in stories:
        shapes.append(centred((area.x + 22, area.y + 18), year, Type(BLACK, 40, band.ink)))
        for nth in range(boxes):
            shapes += matchbox_picture(Area(area.right - 27 - 22 * nth, area.y + 11, 21, 13))
        shapes += caption(area.inset(6).below(area.y + 34), words, 20, "left", drop=0)
    return Slide(say("slides.history.title"), shapes)


def today(kit: Kit) -> Slide:
    shapes: list[Shape] = []
    sides = zip(BODY.columns(2, 6), (LEARN, TURN), ("same", "different"), strict=True)
    for area, band, name in sides:
        title, items = kit.say(f"slides.today.{name}"), kit.say.each(f"slides.today.{name}_points")
        shapes += _list_on_a_panel(area, band, title, items)
    return Slide(kit.say("slides.today.title"), shapes)


def exit_ticket(kit: Kit) -> Slide:
    say, columns = kit.say, BODY.columns(len(TICKET), 4)
    shapes: list[Shape] = []
    for number, (name, area) in enumerate(zip(TICKET, columns, strict=True), 1):
        choices = zip(LETTERS, say.each(f"lesson.ticket.{name}.choices"), strict=False)
        ask, *rows = area.inset(4).rows(1 + len(LETTERS), 1)
        shapes.append(panel(area, GAME))
        shapes += caption(ask, f"{number}. {say(f'lesson.ticket.{name}.ask')}", 18, "left", 0)
        for (letter, choice), row in zip(choices, rows, strict=False):
            shapes.append(centred((row.x + 3, row.centre[1]), letter, Type(BLACK, 20, ACCENT)))
            shapes += caption(row._replace(x=row.x + 9, width=row.width - 9), choice, 17, "left")
    return Slide(say("lesson.ticket.title"), shapes)
