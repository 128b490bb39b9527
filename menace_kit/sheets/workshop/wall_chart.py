"""The wall chart: a row of towers for each group, which grow taller as its machine learns."""

import math
from collections.abc import Sequence
from typing import TypeVar

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Circle, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, INK, STRONG, TINT, WHITE, Type
from menace_kit.page.text import centred, fitted
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.workshop import cartoons
from menace_kit.sheets.workshop.lesson import by_draws, class_games, round_size
from menace_kit.sheets.workshop.pupil import caption

MOST_ROWS, MOST_ROUNDS = 8, 12  # on one page
INTRO, HEAD, TOTALS, NAMES, TALLEST = 22, 8, 17, 30, 45  # mm

Item = TypeVar("Item")


def _cells(rounds: Sequence[range], row: Area) -> list[tuple[range, Area]]:
    cells = row._replace(x=row.x + NAMES, width=row.width - NAMES).columns(len(rounds))
    return list(zip(rounds, cells, strict=True))


def _towers(kit: Kit, row: Area, group: int, rounds: Sequence[range]) -> list[Shape]:
    name, ground = kit.say("class.group", number=group), row.bottom - 1
    shapes = cartoons.tag((row.x + NAMES / 2 - 1, row.centre[1]), name, ACCENT, 15, NAMES - 2)
    for games, cell in _cells(rounds, row):
        width, brick = min(cell.width * 0.7, 20), (row.height - 5) / len(rounds[0])
        shapes += [
            Rect(
                Area(cell.centre[0] - width / 2, ground - n * brick, width, brick), WHITE, EDGE, 0.7
            )
            for n in range(1, len(games) + 1)
        ]
    return [*shapes, line(row.x, ground, row.right, ground, Pen(INK, 0.7))]


def _page(
    kit: Kit, groups: Sequence[int], rounds: Sequence[range], with_totals: bool
) -> list[Shape]:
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
    spans = {
        "–".join(map(str, sorted({games[0], games[-1]}))): cell
        for games, cell in _cells(rounds, head)
    }
    # The longest span decides the size of them all.
    longest = max(spans, key=len)
    type = fitted(longest, Type(BLACK, 14), spans[longest].width - 3)
    shapes += [centred(cell.centre, span, type) for span, cell in spans.items()]
    for group, row in zip(groups, rows, strict=True):
        shapes += _towers(kit, row, group, rounds)
    if with_totals:
        totals = free._replace(y=rows[-1].bottom + 1.5, height=TOTALS)
        shapes += caption(totals._replace(width=NAMES - 2), say("class.chart.total"), 11)
        shapes += [
            Circle(cell.centre, min(TOTALS, cell.width) / 2 - 1, WHITE, Pen(ACCENT, 0.7))
            for _, cell in _cells(rounds, totals)
        ]
    return shapes


def _in_even_parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    each = math.ceil(len(items) / math.ceil(len(items) / most))
    return [items[start : start + each] for start in range(0, len(items), each)]


def later_chart_pages(kit: Kit, groups: int) -> int:
    """Count the pages that a chart for so many groups needs after those of its first games."""
    stretches = math.ceil(class_games(kit) / (round_size(kit) * MOST_ROUNDS))
    return (stretches - 1) * math.ceil(groups / MOST_ROWS)


def wall_chart(kit: Kit) -> list[list[Shape]]:
    """Draw the chart's pages: down through the groups, and then on to the later games."""
    games = range(1, class_games(kit) + 1)
    size = round_size(kit)
    every_round = [games[start : start + size] for start in range(0, len(games), size)]
    bands = _in_even_parts(range(1, kit.settings.groups + 1), MOST_ROWS)
    return [
        _page(kit, groups, rounds, with_totals=groups == bands[-1])
        for rounds in _in_even_parts(every_round, MOST_ROUNDS)
        for groups in bands
    ]
