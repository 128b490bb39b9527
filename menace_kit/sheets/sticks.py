"""The page to play from, in a game that needs no card: the rules in brief, and the mat."""

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import Page, line
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.brief import add_large_key, rules_in_brief
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.proof import rule_strip

RULES_HEIGHT, STRIP_HEIGHT = 46, 15  # mm


def pages(kit: Kit) -> list[Page]:
    flow = Flow(body(kit))
    add_large_key(kit, flow)
    flow.add(rules_in_brief(kit, flow.take(RULES_HEIGHT, after=2)))
    flow.add(rule_strip(kit, flow.take(STRIP_HEIGHT, after=6)))
    area = flow.take(flow.room - 0.5)
    flow.add([line(area.x, area.y - 3, area.right, area.y - 3, DASHED_SCISSORS)])
    flow.add(look_of(kit.game).mat(kit, area))
    return framed(kit, "sticks", flow.pages)


SHEET = Sheet(
    "sticks",
    60,
    pages,
    in_kit=True,
    suits=lambda kit: not kit.game.needs_card,
    print_on=lambda kit: kit.say("guide.print_card_on"),
)
