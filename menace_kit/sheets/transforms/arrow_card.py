"""For games with moving pieces: each bead's arrow, the rules in brief, a board and its pieces."""

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import Area, Page, line
from menace_kit.page.style import BODY, CAPTION
from menace_kit.page.text import centred
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.looks.board_mat import pieces_to_cut, playing_board
from menace_kit.sheets.parts.brief import add_large_key, rules_in_brief
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.proof import rule_strip

RULES_HEIGHT, STRIP_HEIGHT = 50, 15


def arrow_card(kit: Kit) -> list[Page]:
    flow, look = Flow(body(kit), BODY.sized(9.5)), board_look(kit.game)
    flow.paragraph(kit.say("transforms.arrows"))
    add_large_key(kit, flow)
    flow.add(rules_in_brief(kit, flow.take(RULES_HEIGHT, after=2)))
    flow.add(rule_strip(kit, flow.take(STRIP_HEIGHT, after=2)))
    flow.paragraph(kit.say("transforms.game"))

    flow.keep(100)
    area = flow.take(flow.room)
    side = min(area.height - 18, 126)
    picture = Area(area.x, area.y + 10, side, side)
    spare = Area(picture.right + 6, picture.y, area.right - picture.right - 6, side)
    flow.add([line(area.x, area.y + 1.5, area.right, area.y + 1.5, DASHED_SCISSORS)])
    flow.add(playing_board(kit, look, picture))
    over = spare.centre[0], spare.y - 3.5
    flow.add([centred(over, kit.say("transforms.pieces"), CAPTION.sized(9), spare.width)])
    flow.add(pieces_to_cut(look, spare, side))
    return framed(kit, "transforms", flow.pages, headings=kit.say("transforms.arrows_title"))
