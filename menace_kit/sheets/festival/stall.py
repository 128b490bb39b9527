"""The stall as it looks from above: what goes where, and who stands by it."""

from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Circle, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, BOLD, INK, SHADE, TINT, WHITE, Type
from menace_kit.page.text import centred, fitted_paragraph, paragraph, paragraph_height
from menace_kit.sheets.parts.artwork import YELLOW

# Everything is placed in hundredths of the picture's width and height.
TABLE = Area(0.5, 35, 84, 43)
THINGS = {
    "festival.names.poster": (Area(24, 2, 36, 8), SHADE),
    "festival.names.chart": (Area(88, 45, 11.5, 53), SHADE),
    "festival.stall.boxes": (Area(2.5, 57, 29, 18), YELLOW),
    "shopping.reserve": (Area(2.5, 38, 12, 16), WHITE),
    "festival.mat.title": (Area(16.5, 38, 15, 16), WHITE),
    "playbook.title": (Area(35, 38, 21, 16), WHITE),
    "festival.board.title": (Area(37.5, 57, 16, 18), WHITE),
    "workshop.scores.title": (Area(62, 38, 18, 16), WHITE),
    "festival.take_home.title": (Area(62, 59, 18, 16), WHITE),
}
PEOPLE = {
    "festival.roles.picker.name": (17, 28),
    "festival.roles.finder.name": (45.5, 28),
    "festival.roles.scorer.name": (71, 28),
    "festival.stall.visitor": (45.5, 85),
    "festival.roles.host.name": (71, 85),
}


def _named(area: Area, name: str, fill: str) -> list[Shape]:
    inside = area.inset(0.8)
    type = fitted_paragraph(name, Type(BOLD, 9), inside.width, inside.height)
    top = inside.centre[1] - paragraph_height(name, type, inside.width) / 2
    words = paragraph(inside.x, top, name, type, inside.width, "centre")
    return [Rect(area, fill, EDGE, radius=1), *words]


def stall_picture(kit: Kit, area: Area) -> list[Shape]:
    across, down = area.width / 100, area.height / 100

    def placed(part: Area) -> Area:
        x, y = area.x + part.x * across, area.y + part.y * down
        return Area(x, y, part.width * across, part.height * down)

    shapes: list[Shape] = [Rect(placed(TABLE), TINT, Pen(INK, 0.7), radius=2)]
    for key, (part, fill) in THINGS.items():
        shapes += _named(placed(part), kit.say(key), fill)
    for key, spot in PEOPLE.items():
        x, y = placed(Area(*spot, 0, 0)).centre
        is_behind = spot[1] < TABLE.y
        shapes += [
            Rect(Area(x - 7.5, y - 2.6, 15, 5.2), ACCENT, EDGE, radius=2.6),
            Circle((x, y), 3.4, WHITE, Pen(INK, 0.5)),
            centred((x, y + (-7.5 if is_behind else 7.5)), kit.say(key), Type(BLACK, 11), 38),
        ]
    return shapes
