"""What lies on the table during a game: the board with its pieces, and the mat for open boxes."""

import math
from collections.abc import Sequence

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, badge
from menace_kit.page.pens import DASHED_SCISSORS
from menace_kit.page.shapes import Area, Circle, Page, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BODY, INK, MUTED, STRONG, TINT, WHITE
from menace_kit.page.text import centred
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.looks.board_mat import playing_board
from menace_kit.sheets.parts.artwork import arrow
from menace_kit.sheets.parts.brief import titled_list
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.phrases import limit_rules, reward_rules
from menace_kit.sheets.parts.proof import STRIP_HEIGHT, rule_strip
from menace_kit.sheets.playbook.entries import Entry

PIECE_SHARE = 0.72  # of a square's side, which leaves its number in sight
RULES_HEIGHT = 44  # mm
BEAD_PLACE = 30  # mm across


def board_page(kit: Kit) -> list[Page]:
    free, look = body(kit), board_look(kit.game)
    each = math.ceil(len(kit.game.start) / 2)
    pitch = free.width / each
    pieces = free.below(free.bottom - 2 * pitch)
    side = min(pieces.y - free.y - 12, (pitch - 1.5) / PIECE_SHARE * look.longest)
    board = Area(free.centre[0] - side / 2, (free.y + pieces.y - 3 - side) / 2, side, side)
    shapes = playing_board(kit, look, board)
    shapes.append(line(free.x, pieces.y - 3, free.right, pieces.y - 3, DASHED_SCISSORS))
    diameter = side / look.longest * PIECE_SHARE
    for kind, row in zip(look.game.glyphs, pieces.rows(2), strict=False):
        for cell in row.columns(each):
            disc = Circle(cell.centre, diameter / 2, pen=DASHED_SCISSORS)
            shapes += [disc, look.piece(kind, disc.area)]
    return framed(kit, "board", [shapes], headings=kit.say("festival.board.title"))


def _place(kit: Kit, row: Area, number: int) -> list[Shape]:
    """Draw where the `number`th box of a game lies open, and its bead beside it."""
    y, radius = row.centre[1], min(BEAD_PLACE, row.height - 4) / 2
    bead = Circle((row.right - radius - 6, y), radius, WHITE, Pen(ACCENT, 1.2))
    box = Area(row.x + 20, row.y + 2, bead.area.x - row.x - 42, row.height - 4)
    caption = STRONG.sized(13).coloured(MUTED)
    return [
        *badge(row.x + 9, y, number, 6.5),
        Rect(box, TINT, Pen(INK, 0.6), radius=3),
        centred(box.centre, kit.say("festival.mat.box"), caption, box.width - 6),
        arrow((box.right + 11, y), 1.4),
        bead,
        centred(bead.centre, kit.say("festival.mat.bead"), caption.sized(11), 2 * radius - 5),
    ]


def mat_page(kit: Kit, book: Sequence[Entry]) -> list[Page]:
    flow, most_boxes = Flow(body(kit), BODY.sized(11)), len({entry.turn for entry in book})
    flow.paragraph(kit.say("festival.mat.how"))
    places = flow.take(flow.room - RULES_HEIGHT - STRIP_HEIGHT - 4, after=3)
    for number, row in enumerate(places.rows(most_boxes), 1):
        flow.add(_place(kit, row, number))
    rules = reward_rules(kit) + limit_rules(kit)
    flow.add(titled_list(flow.take(RULES_HEIGHT), kit.say("common.after_game"), [], rules))
    flow.add(rule_strip(kit, flow.take(STRIP_HEIGHT)))
    return framed(kit, "mat", flow.pages, headings=kit.say("festival.mat.title"), one_sided=[0])
