"""The colour transform card: each transform as a coloured board, and as colour -> square."""

import math

from menace_kit.games import Symmetry
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, badge
from menace_kit.page.fonts import cap_height, text_width
from menace_kit.page.pens import GRID
from menace_kit.page.shapes import Area, Page, Shape, line
from menace_kit.page.style import BLACK, CAPTION, REGULAR, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.brief import rules_in_brief
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.positions import transform_board
from menace_kit.sheets.parts.proof import rule_strip
from menace_kit.sheets.transforms.check_arrows import REACH, check_arrows

RULES_HEIGHT, STRIP_HEIGHT = 60, 14
LOWEST_LINE = 3.5  # mm, in a list of colours


def _transform(kit: Kit, area: Area, number: int, symmetry: Symmetry) -> list[Shape]:
    # Long colour names take room from the board.
    longest = max(text_width(colour.name, Type(REGULAR, 8)) for colour in kit.palette)
    side = min(area.height, 42, max(area.width - 35 - longest, 32))
    picture = Area(area.x + 17.5, area.centre[1] - side / 2, side, side)
    shapes = [
        centred(
            (area.x + 7, picture.y + 1.5), kit.say("transforms.transform"), CAPTION.sized(7), 16
        ),
        *badge(area.x + 7, picture.y + 9.5, number, 5.4),
        *transform_board(kit, picture, symmetry),
        *check_arrows(kit.game, picture, symmetry),
    ]
    # A board with many squares needs a list that is taller than its picture.
    height = max(side, min(area.height, len(symmetry) * LOWEST_LINE, side + 10))
    listing = Area(picture.right + 4, picture.y, area.right - picture.right - 4, height)
    listing = listing.moved(0, (side - height) / 2)
    square_type = Type(BLACK, 9.5)
    for colour, square, row in zip(kit.palette, symmetry, listing.rows(len(symmetry)), strict=True):
        shapes += named_chip(row._replace(width=row.width - 6), colour, Type(REGULAR, 9))
        baseline = row.centre[1] + cap_height(square_type) / 2
        shapes.append(text(row.right, baseline, f"→ {square}", square_type, "right"))
        if row.y > listing.y:
            shapes.append(line(row.x + 6.5, row.y, row.right, row.y, GRID))
    return shapes


def square_card(kit: Kit) -> list[Page]:
    flow, symmetries = Flow(body(kit)), kit.game.symmetries
    flow.y += REACH
    grid = flow.take(flow.room - RULES_HEIGHT - STRIP_HEIGHT - REACH - 3.6, after=REACH + 1.5)
    cells = [
        cell
        for row in grid.rows(math.ceil(len(symmetries) / 2), REACH + 2.2)
        for cell in row.columns(2, 6)
    ]
    shapes = rules_in_brief(kit, flow.take(RULES_HEIGHT, after=2))
    shapes += rule_strip(kit, flow.take(STRIP_HEIGHT))
    for number, (cell, symmetry) in enumerate(zip(cells, symmetries, strict=False), 1):
        shapes += _transform(kit, cell, number, symmetry)
    return framed(kit, "transforms", [shapes])
