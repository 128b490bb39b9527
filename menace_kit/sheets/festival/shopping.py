"""The festival's shopping list: the kit's own, with this pack's paper and what a stall needs."""

from collections.abc import Iterator, Sequence

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets import shopping
from menace_kit.sheets.festival.shares import shares_of
from menace_kit.sheets.shopping.supplies import Item, special_paper
from menace_kit.sheets.workshop.pile import leaves

MARKERS = 2  # one of each of the wall chart's colours


def _items(kit: Kit, pile: Sequence[Page]) -> Iterator[Item]:
    say, special = kit.say, sum(page.special_stock for page in pile)
    yield say("festival.shopping.paper", paper=kit.paper.name), leaves(kit, pile) - special
    if special:
        yield special_paper(kit) or say("shopping.tokens.card"), special
    yield say("festival.shopping.binder"), 1
    yield say("festival.shopping.markers"), MARKERS
    yield say("festival.shopping.tools"), len(shares_of(kit))


def shopping_pages(kit: Kit, pile: Sequence[Page]) -> list[Page]:
    return shopping.list_with(kit, list(_items(kit, pile)))
