"""The class's chart: one tower for each round, in which all the pairs' results are pooled."""

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import PT, Area, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, BOLD, INK, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.lesson import by_draws, class_size
from menace_kit.sheets.workshop.pupil import caption

SCALE_WIDTH, TOTAL_HEIGHT, NAME_HEIGHT, INTRO = 11, 12, 13, 26  # mm
WIDEST_TOWER = 45  # mm


def towers(kit: Kit, area: Area) -> list[Shape]:
    """Draw a brick for each game that the class plays, and a place for each round's total."""
    timetable, say, size = kit.timetable, kit.say, kit.timetable.round_size
    top, ground = area.y + TOTAL_HEIGHT + 3, area.bottom - NAME_HEIGHT
    plot = Area(area.x + SCALE_WIDTH, top, area.width - SCALE_WIDTH, ground - top)
    layers = plot.rows(class_size(kit))[::-1]
    figures = Type(BOLD, round(min(12, layers[0].height * 0.85 / PT), 1))
    shapes: list[Shape] = []
    for nth, layer in enumerate(layers, 1):
        y = layer.centre[1] + figures.size * PT * 0.36
        shapes.append(text(plot.x - 1, y, str(nth * size), figures, "right"))
    for nth, column in enumerate(plot.columns(timetable.rounds)):
        x, width = column.centre[0], min(column.width * 0.8, WIDEST_TOWER)
        tower = column._replace(x=x - width / 2, width=width)
        bricks = (brick for row in tower.rows(len(layers)) for brick in row.columns(size))
        shapes += [Rect(brick, WHITE, EDGE) for brick in bricks]
        shapes.append(Rect(Area(x - 10, area.y, 20, TOTAL_HEIGHT), WHITE, Pen(ACCENT, 0.7), 3))
        games = "–".join(map(str, sorted({nth * size + 1, (nth + 1) * size})))
        shapes.append(centred((x, ground + 4), say("lesson.chart.games"), Type(BOLD, 11), width))
        shapes.append(centred((x, ground + 9.5), games, Type(BLACK, 16), width))
    return [*shapes, line(plot.x, ground, plot.right, ground, Pen(INK, 0.8))]


def chart_page(kit: Kit) -> list[list[Shape]]:
    free = body(kit)
    intro = Area(free.x + INTRO, free.y, free.width - INTRO, INTRO)
    return [
        [
            *cartoons.robot((free.x + INTRO / 2 - 2, intro.centre[1]), INTRO - 7, Outcome.WIN),
            *caption(intro, by_draws(kit, "lesson.chart.how"), 14, "left"),
            *towers(kit, free.below(intro.bottom, 3)),
        ]
    ]
