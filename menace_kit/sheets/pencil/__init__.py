"""The machine on a sheet: all that a pair needs, on one page or on two that lie side by side."""

from functools import lru_cache

from menace_kit.errors import KitError
from menace_kit.games.tree import has_draws
from menace_kit.kit import Kit
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Page, Shape, line
from menace_kit.page.style import STRONG
from menace_kit.page.text import text, words_in
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.contents import contents_lines, kit_contents
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.pencil.shelves import draw_shelves, least_height, shelves
from menace_kit.sheets.pencil.steps import game_band, learning_band, score_band, turn_band
from menace_kit.sheets.pencil.table import table

GAP = 2  # mm
TALLEST_ROW = 1.15  # times its least height
MOST_STRETCH = 1.4  # of the bands
TABLE_SHARE = 0.42  # of the page's width
NAMES_WIDTH = 62  # mm


def _playing_band(kit: Kit, area: Area) -> list[Shape]:
    place = area._replace(width=area.width * TABLE_SHARE)
    steps = area._replace(x=place.right + GAP, width=area.width - place.width - GAP)
    return table(kit, place) + turn_band(kit, steps)


def _least_heights(kit: Kit) -> list[float]:
    """Give the mm that each band of the first page needs, from the top down."""
    return [30, 67, 20, 23 + 6 * has_draws(kit.game)]


def _first_page(kit: Kit, area: Area) -> list[Shape]:
    heights = _least_heights(kit)
    stretch = min((area.height - GAP * len(heights)) / sum(heights), MOST_STRETCH)
    shapes, y = [], area.y
    bands = (game_band, _playing_band, learning_band, score_band)
    for draw, height in zip(bands, heights, strict=True):
        shapes += draw(kit, area._replace(y=y, height=height * stretch))
        y += height * stretch + GAP
    return shapes


@lru_cache(maxsize=1)
def _bodies(kit: Kit) -> list[list[Shape]]:
    """Lay out one page if that will do. Otherwise the second takes as many boxes as it can."""
    free, rows, least = body(kit), shelves(kit), least_height(kit)
    room = free.height - sum(height + GAP for height in _least_heights(kit))
    on_second = 0 if len(rows) * least <= room else min(int(free.height // least), len(rows))
    on_first = len(rows) - on_second
    if on_first * least > room:
        raise KitError("materials.sheet.too_large", "box", boxes=len(kit.machine.boxes))

    height = min(on_first * least * TALLEST_ROW, (on_first * least + room) / 2)
    first = _first_page(kit, free._replace(height=free.height - height + GAP))
    if on_first:
        first += draw_shelves(kit, free.below(free.bottom - height), rows[:on_first])
    if not on_second:
        return [first]
    second = free._replace(height=min(free.height, on_second * least * TALLEST_ROW))
    return [first, draw_shelves(kit, second, rows[on_first:])]


def pair_pages(kit: Kit, contents: str = "") -> list[Page]:
    """Draw the pages. The first lists the print's `contents`, if no other page of it does."""
    bodies = _bodies(kit)

    def aside(area: Area, index: int) -> list[Shape]:
        if index and len(kit.machine.rows) > len(kit.machine.boxes):
            room = area._replace(y=area.y - 0.6, height=area.height + 2.4)
            return words_in(room, kit.say("pencil.mirrors"), STRONG, "right")
        left, baseline = area.right - NAMES_WIDTH, area.bottom + 0.6
        names = text(left - 1, baseline, kit.say("pencil.names"), STRONG, "right", 22)
        shapes: list[Shape] = [names, line(left, baseline, area.right, baseline, RULED)]
        if contents and not index:
            shapes += contents_lines(contents, Area(left, area.y - 1, NAMES_WIDTH, 2.8))
        return shapes

    headings = [kit.say("pupil.title"), kit.say("pencil.second_page")][: len(bodies)]
    return framed(kit, "pencil", bodies, aside, headings, one_sided=range(len(bodies)))


SHEET = Sheet(
    "pencil",
    15,
    lambda kit: pair_pages(kit, kit_contents(kit)),
    in_kit=True,
    print_on=lambda kit: kit.say("pencil.print_on"),
    for_boxes=False,
    for_pencil=True,
)
