"""Paper tokens, to cut out and use as beads."""

from collections.abc import Sequence
from functools import lru_cache

from menace_kit.kit import Colour, Kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.kit.materials import TOKEN
from menace_kit.page.flow import Flow
from menace_kit.page.pens import SCISSORS
from menace_kit.page.shapes import Area, Page, Rect, Shape, on_special_stock
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.outlook import needs_reserve

SIDE = 11  # mm
MAT_TOKENS = 5 * SIDE, 9 * SIDE  # the room beside a group's board


def _tokens(kit: Kit, counts: Sequence[int]) -> list[Colour]:
    return [colour for colour, count in zip(kit.palette, counts, strict=True) for _ in range(count)]


def _is_needed(kit: Kit) -> bool:
    return kit.bead.kind == TOKEN


def on_the_mat(kit: Kit) -> list[Colour]:
    """One group's tokens, if they fit beside its board and the class needs no reserve."""
    if not _is_needed(kit):
        return []
    tokens = _tokens(kit, list(map(sum, zip(*kit.start, strict=True))))
    across, down = (side // SIDE for side in MAT_TOKENS)
    return tokens if len(tokens) <= across * down and not needs_reserve(kit) else []


def token_grid(area: Area, tokens: Sequence[Colour]) -> list[Shape]:
    """Squares that share their edges, so that straight cuts make them all feel alike."""
    across = int(area.width / SIDE)
    shapes: list[Shape] = []
    for nth, colour in enumerate(tokens):
        square = Area(area.x + nth % across * SIDE, area.y + nth // across * SIDE, SIDE, SIDE)
        shapes += [Rect(square, pen=SCISSORS), *disc(square.centre, SIDE - 2, colour)]
    return shapes


@lru_cache(maxsize=1)
def pages(kit: Kit) -> list[Page]:
    flow, tokens = Flow(body(kit)), _tokens(kit, forecast_of(kit).totals)
    flow.paragraph(kit.say("shopping.tokens.how"))
    across = int(flow.area.width / SIDE)
    for first in range(0, len(tokens), across):
        flow.add(token_grid(flow.take(SIDE), tokens[first : first + across]))
    title = kit.say("shopping.tokens.title")
    return on_special_stock(framed(kit, "tokens", flow.pages, headings=title))


SHEET = Sheet(
    "tokens",
    75,
    pages,
    needed=_is_needed,
    suits=_is_needed,
    print_on=lambda kit: kit.say("guide.print_card_on"),
    forecast=True,
)
