"""The poster, which explains the machine to somebody who is only walking past.

It is designed once, for the width of A4, and scaled to its paper.
"""

from menace_kit.kit import Kit
from menace_kit.page.flow import badge
from menace_kit.page.shapes import Area, Page, Paper, Pen, Rect, Shape, line, moved, scaled
from menace_kit.page.style import ACCENT, BLACK, BODY, INK, REGULAR, WHITE, Type
from menace_kit.page.text import fitted_paragraph, paragraph_height, text
from menace_kit.sheets.parts.artwork import YELLOW, arrow, balanced
from menace_kit.sheets.parts.frame import MARGIN, UNPRINTABLE_FOOT
from menace_kit.sheets.parts.proof import stamp
from menace_kit.sheets.poster.example import Example, example_of, lessons, turn_pictures
from menace_kit.sheets.poster.wall import wall_of_boxes

LARGE_PAPERS = {"a4": Paper("A3", 297, 420), "letter": Paper("Tabloid", 279.4, 431.8)}
WIDTH = 186  # mm, before scaling
PADDING = 8  # mm inside the red panel, which the rest lines up with
STEPS, LEARNING, HISTORY, GAP = 64, 53, 15, 7  # mm, the heights of the parts under that panel
BOARD = 34  # mm; at A3 this must stay too small for `verify` to take it for a board to play on
STEP = Type(BLACK, 15)


def _panel(kit: Kit, area: Area, example: Example) -> list[Shape]:
    """Draw the question, its answer in brief, and every box of the machine."""
    inside, title = area.inset(PADDING), kit.say("workshop.poster.title")
    type = fitted_paragraph(title, Type(BLACK, 47, YELLOW), inside.width, 25)
    top = inside._replace(y=inside.y - 3, height=paragraph_height(title, type, inside.width))
    intro = inside._replace(y=top.bottom + 0.8, height=18)
    words = kit.say("workshop.poster.intro")
    intro_type = fitted_paragraph(words, Type(REGULAR, 13, WHITE), intro.width, intro.height)
    wall = inside.below(intro.y + paragraph_height(words, intro_type, intro.width), 5)
    return [
        Rect(area, ACCENT),
        *balanced(top, title, type),
        *balanced(intro, words, intro_type),
        *wall_of_boxes(kit, wall, example.box),
    ]


def _step_title(x: float, y: float, number: int, name: str, width: float) -> list[Shape]:
    return [*badge(x + 3.2, y, number, 3.2), text(x + 8, y + 1.9, name, STEP, width=width - 8)]


def _steps(kit: Kit, area: Area, example: Example) -> list[Shape]:
    gap = (area.width - 4 * BOARD) / 3
    columns = area.columns(4, gap)
    boards = [column._replace(y=column.y + 9.5, height=BOARD) for column in columns]
    shapes = turn_pictures(kit, example, boards)
    colour = kit.palette[example.colour].name
    sentences = kit.say.each("workshop.poster.steps", box=example.box.number, colour=colour)
    spaces = [column.below(boards[0].bottom, 3) for column in columns]
    spaces[:-1] = [space._replace(width=BOARD + 4) for space in spaces[:-1]]
    type = min(
        fitted_paragraph(words, BODY.sized(10), space.width, space.height)
        for words, space in zip(sentences, spaces, strict=False)
    )
    steps = zip(kit.say.each("workshop.poster.names"), sentences, spaces, strict=False)
    for number, (name, words, space) in enumerate(steps, 1):
        shapes += _step_title(space.x, area.y + 3.2, number, name, space.width)
        shapes += balanced(space, words, type)
    between = ((board.right + gap / 2, board.centre[1]) for board in boards[:-1])
    return shapes + [arrow(centre, 0.7, ACCENT) for centre in between]


def _learning(kit: Kit, area: Area, example: Example) -> list[Shape]:
    indent = (area.width - BOARD) / 3  # which is where the second step starts
    words = Area(area.x + indent, area.y + 0.4, area.width - indent, 10)
    return [
        *_step_title(area.x, area.y + 3.2, 5, kit.say("workshop.poster.learn"), indent - 2),
        *balanced(words, kit.say("workshop.poster.learning"), BODY.sized(10)),
        *lessons(kit, example, area.below(words.bottom, 3)),
    ]


def _design(kit: Kit, height: float) -> list[Shape]:
    example = example_of(kit)
    panel = Area(0, 0, WIDTH, height - STEPS - LEARNING - HISTORY - 2.5 * GAP)
    steps = Area(PADDING, panel.bottom + GAP, WIDTH - 2 * PADDING, STEPS)
    learning = steps._replace(y=steps.bottom + GAP / 2, height=LEARNING)
    history = steps._replace(y=learning.bottom + GAP, height=HISTORY)
    return [
        *_panel(kit, panel, example),
        *_steps(kit, steps, example),
        *_learning(kit, learning, example),
        line(history.x, history.y - 2.5, history.right, history.y - 2.5, Pen(INK, 0.5)),
        *balanced(history, kit.say("workshop.poster.history"), Type(REGULAR, 9.5)),
    ]


def poster_page(kit: Kit, paper: Paper, sheet: str, number: int = 1, count: int = 1) -> Page:
    """Draw the poster on this paper, as page `number` of the `count` pages of a sheet."""
    scale = (paper.width - 2 * MARGIN) / WIDTH
    height = (paper.height - MARGIN - UNPRINTABLE_FOOT - 0.3) / scale
    shapes = moved(scaled(_design(kit, height), scale), MARGIN, MARGIN)
    stamped = moved([stamp(kit, sheet, number, count, shapes)], paper.width - kit.paper.width, 0)
    title, language = kit.say("workshop.poster.title"), kit.settings.language
    return Page(paper, (*stamped, *shapes), title, language=language, one_sided=True)
