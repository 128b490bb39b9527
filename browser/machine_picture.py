"""The first screen's picture: some of MENACE's real boxes, with one drawer pulled out."""

from itertools import product

from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Circle, Page, Paper, Pen, Rect, Shape, polygon
from menace_kit.page.style import ACCENT, BLACK, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.render.svg import to_svg
from menace_kit.settings import make_settings
from menace_kit.sheets.parts.positions import box_picture

COLUMNS, ROWS = 4, 3
WIDTH, HEIGHT = 36, 20  # of one box, in mm
OPEN = (1, 1)  # the row and column of the open drawer
PULLED = (-7, 25)  # how far its front has come, across and down
TRAY, FLOOR, WOOD = "#E9C98F", "#F7E7C3", "#5B3A22"
EDGE = Pen(WOOD, 0.4)


def _front(kit: Kit, area: Area, number: int) -> list[Shape]:
    label = area.inset(1.2)
    board = Area(label.right - label.height + 1, label.y + 1, label.height - 2, label.height - 2)
    middle = ((label.x + board.x) / 2, label.centre[1])
    return [
        Rect(area, TRAY, EDGE, 0.6),
        Rect(label, WHITE, radius=0.6),
        centred(middle, str(number), Type(BLACK, 24, ACCENT)),
        *box_picture(kit, board, kit.machine.box(number)),
    ]


def _open_drawer(kit: Kit, area: Area, number: int) -> list[Shape]:
    front = area.moved(*PULLED)
    corners = [(area.x, area.y), (area.right, area.y), (front.right, front.y), (front.x, front.y)]
    side = [corners[1], (area.right, area.bottom), (front.right, front.bottom), corners[2]]
    shapes: list[Shape] = [polygon(side, TRAY, EDGE), polygon(corners, FLOOR, EDGE)]
    colours = [kit.palette[colour] for colour in kit.design.starts_with(number)]
    for row, column in product(range(3), range(4)):
        depth = 0.24 + 0.27 * row + 0.05 * (column % 2)
        centre = (area.x + 6 + 8 * column + PULLED[0] * depth, area.y + PULLED[1] * depth)
        shapes.append(Circle(centre, 3.3, colours[(column + 3 * row) % len(colours)].rgb, EDGE))
    return shapes + _front(kit, front, number)


def machine_picture() -> bytes:
    kit = Kit(make_settings({"machine": "menace"}))
    cabinet = Area(1, 1, COLUMNS * (WIDTH + 1.5) + 4.5, ROWS * (HEIGHT + 1.5) + 4.5)
    shut: list[Shape] = [Rect(cabinet, ACCENT, radius=2)]
    pulled: list[Shape] = []
    for number, (row, column) in enumerate(product(range(ROWS), range(COLUMNS)), 1):
        area = Area(4 + column * (WIDTH + 1.5), 4 + row * (HEIGHT + 1.5), WIDTH, HEIGHT)
        if (row, column) == OPEN:
            pulled = _open_drawer(kit, area, number)
        else:
            shut += _front(kit, area, number)
    paper = Paper("Picture", cabinet.right + 1, cabinet.bottom + 3)
    return to_svg(Page(paper, (*shut, *pulled)))
