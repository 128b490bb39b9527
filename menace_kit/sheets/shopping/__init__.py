"""The shopping list: beads that last the event, and everything else to gather."""

from collections.abc import Sequence
from functools import lru_cache

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.shapes import Page
from menace_kit.page.style import BODY
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.outlook import add_outlook
from menace_kit.sheets.parts.proof import STRIP_HEIGHT, rule_strip
from menace_kit.sheets.shopping.beads import add_beads, lookalike_warnings, purchases
from menace_kit.sheets.shopping.supplies import Item, add_supplies, paper_for_kit

__all__ = ["SHEET", "list_with", "lookalike_warnings", "pages", "purchases"]


def list_with(kit: Kit, stationery: Sequence[Item]) -> list[Page]:
    """Draw the list, with the `stationery` that the print it belongs to calls for."""
    flow, groups = Flow(body(kit), BODY.sized(9.5)), kit.settings.groups
    warnings = lookalike_warnings(kit)  # first, so that its library loads while the forecast runs
    add_beads(kit, flow)
    add_supplies(kit, flow, stationery)
    if warnings:
        flow.paragraph(" ".join([*warnings, kit.say("shopping.lookalikes.advice")]))
    if groups:  # A class's forecast is on its lesson plan.
        flow.heading(kit.say("common.after_game"), keep=STRIP_HEIGHT)
        flow.add(rule_strip(kit, flow.take(STRIP_HEIGHT)))
    elif kit.settings.games:
        add_outlook(kit, flow)
    title = kit.say.count("shopping.class_title", groups) if groups else kit.say("shopping.title")
    return framed(kit, "shopping", flow.pages, headings=title, groups=groups)


@lru_cache(maxsize=1)
def pages(kit: Kit) -> list[Page]:
    """A class's list counts its own pages among the sheets to print, so it needs a draft."""
    draft = list_with(kit, [*paper_for_kit(kit, [])])
    return list_with(kit, [*paper_for_kit(kit, draft)]) if kit.settings.groups else draft


SHEET = Sheet("shopping", 20, pages, in_kit=True, forecast=True)
