"""The wall chart: a tower for every ten games, and a brick for each game.

Losses are coloured from the top and the rest from the bottom. So the edge between the colours is
the learning curve, and nobody has to add anything up.
"""

import math

from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Page, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, INK, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.workshop.cartoons import pointer

TOWER, TOWERS = 10, 5  # games in a tower, and towers on a page
MOST_GAMES = 500  # that get a brick and a numbered line; the plan says to copy pages for more
LOST, HELD = ACCENT, "#A9D6F5"
KEY, NUMBERS = 17, 11  # mm, the heights of a key and of the games' numbers


def games_on_paper(kit: Kit) -> int:
    """Return how many games the wall chart and the numbered score sheets have room for."""
    return min(max(kit.settings.games, 1), MOST_GAMES)


def _key(kit: Kit, area: Area, name: str, fill: str, downwards: bool) -> list[Shape]:
    ink, (_, y) = WHITE if downwards else INK, area.centre
    reach = 5.5 if downwards else -5.5
    what, how = (kit.say(f"festival.chart.{name}.{key}") for key in ("what", "how"))
    left, width = area.x + 18, area.width - 22
    return [
        Rect(area, fill, EDGE, radius=2),
        pointer((area.x + 9, y - reach), (area.x + 9, y + reach), ink, 2.6),
        text(left, y + 0.6, what, Type(BLACK, 21, ink), width=width),
        text(left, y + 6.2, how, Type(BLACK, 11, ink), width=width),
    ]


def _page(kit: Kit, first_game: int) -> list[Shape]:
    free = body(kit).inset(0.5)
    top, foot = free._replace(height=KEY), free.below(free.bottom - KEY)
    towers = free.below(top.bottom, 3)._replace(height=free.height - 2 * KEY - NUMBERS - 3)
    shapes = _key(kit, top, "lost", LOST, True) + _key(kit, foot, "held", HELD, False)
    for nth, tower in enumerate(towers.columns(TOWERS, 3)):
        shapes += [Rect(brick, WHITE, Pen(INK, 0.6), 1.5) for brick in tower.rows(TOWER, 1)]
        first = first_game + nth * TOWER
        middle = tower.centre[0], tower.bottom + NUMBERS / 2
        shapes.append(centred(middle, f"{first}–{first + TOWER - 1}", Type(BLACK, 20), tower.width))
    return shapes


def wall_chart(kit: Kit) -> list[Page]:
    pages = range(math.ceil(games_on_paper(kit) / (TOWER * TOWERS)))
    bodies = [_page(kit, page * TOWER * TOWERS + 1) for page in pages]
    return framed(kit, "chart", bodies, headings=kit.say("workshop.graph.title"), one_sided=pages)
