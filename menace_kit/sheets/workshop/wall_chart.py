"""The wall chart: a row of towers for each group, which grow taller as its machine learns."""

import math

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Circle, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, INK, STRONG, TINT, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.lesson import ROUND, by_draws, sheet_games
from menace_kit.sheets.workshop.pupil import caption

MOST_ROWS = 8
INTRO, HEAD, TOTALS, NAMES, TALLEST = 22, 8, 17, 30, 45  # mm


def _cells(kit: Kit, row: Area) -> list[tuple[range, Area]]:
    games = range(1, sheet_games(kit) + 1)
    rounds = [games[at : at + ROUND] for at in range(0, len(games), ROUND)]
    cells = row._replace(x=row.x + NAMES, width=row.width - NAMES).columns(len(rounds))
    return list(zip(rounds, cells, strict=True))


def _towers(kit: Kit, row: Area, group: int) -> list[Shape]:
    name, ground = kit.say("class.group", number=group), row.bottom - 1
    shapes = cartoons.tag((row.x + NAMES / 2 - 1, row.centre[1]), name, ACCENT, 15, NAMES - 2)
    for games, cell in _cells(kit, row):
        width, brick = min(cell.width - 6, 20), (row.height - 5) / ROUND
        shapes += [
            Rect(
                Area(cell.centre[0] - width / 2, ground - n * brick, width, brick), WHITE, EDGE, 0.7
            )
            for n in range(1, len(games) + 1)
        ]
    return [*shapes, line(row.x, ground, row.right, ground, Pen(INK, 0.7))]


def _page(kit: Kit, groups: range, with_totals: bool) -> list[Shape]:
    free, say = body(kit), kit.say
    intro = Area(free.x + INTRO + 2, free.y, free.width - INTRO - 2, INTRO)
    head = free._replace(y=intro.bottom + 2, height=HEAD)
    height = min(free.bottom - head.bottom - TOTALS - 2, TALLEST * len(groups))
    rows = free._replace(y=head.bottom, height=height).rows(len(groups))
    shapes = cartoons.robot((free.x + INTRO / 2, intro.centre[1]), INTRO - 3, Outcome.WIN)
    shapes += caption(intro, by_draws(kit, "class.chart.how"), 14, "left")
    shapes.append(Rect(head, TINT, EDGE, 2))
    shapes.append(
        centred((head.x + NAMES / 2, head.centre[1]), say("common.games"), STRONG, NAMES - 3)
    )
    for games, cell in _cells(kit, head):
        span = "–".join(map(str, sorted({games[0], games[-1]})))
        shapes.append(centred(cell.centre, span, Type(BLACK, 14), cell.width - 2))
    for group, row in zip(groups, rows, strict=True):
        shapes += _towers(kit, row, group)
    if with_totals:
        totals = free._replace(y=rows[-1].bottom + 1.5, height=TOTALS)
        shapes += caption(totals._replace(width=NAMES - 2), say("class.chart.total"), 11)
        shapes += [
            Circle(cell.centre, TOTALS / 2 - 1, WHITE, Pen(ACCENT, 0.7))
            for _, cell in _cells(kit, totals)
        ]
    return shapes


def wall_chart(kit: Kit) -> list[list[Shape]]:
    groups = range(1, kit.settings.groups + 1)
    each = math.ceil(len(groups) / math.ceil(len(groups) / MOST_ROWS))
    starts = range(0, len(groups), each)
    return [_page(kit, groups[at : at + each], at == starts[-1]) for at in starts]
