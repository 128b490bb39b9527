"""The cover is a giant matchbox, with its tray pushed out to show this kit's beads."""

import random
from itertools import cycle

from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Circle, Page, Pen, Rect, Shape, line, polygon
from menace_kit.page.style import ACCENT, BLACK, BOLD, INK, REGULAR, SHADE, WHITE, Type
from menace_kit.page.text import centred, fitted, fitted_paragraph, paragraph_height, text
from menace_kit.sheets.parts.artwork import CREAM, DEEP_RED, YELLOW, balanced, ring_bead
from menace_kit.sheets.parts.frame import MARGIN, body
from menace_kit.sheets.parts.proof import stamp

FOOT = 36  # mm under the picture, for the pack's name
BOX_WIDTH, STRIKER, BEAD = 122, 7, 12.5  # mm
SHADOW = 7  # mm to the right and down
OUTLINE = Pen(INK, 0.9)
# For a machine that moves first, and for one that moves second: a game that it has just won.
EMBLEMS = (("M V", " M ", "V M"), ("MV ", "VM ", " VM"))
SMALLEST_TITLE = 26  # pt on one line; a longer title takes several
SEED = 1961


def emblem(kit: Kit, area: Area) -> list[Shape]:
    """Draw a won game of noughts and crosses in bold strokes, with the machine in red."""
    side, player = area.width / 3, kit.machine.spec.player
    moves_first_with_o = kit.settings.first == "o"
    plays_o = moves_first_with_o == (player == 0)
    rule, reach = Pen(INK, round(side / 16, 2)), side * 0.25
    shapes: list[Shape] = []
    for step in (side, 2 * side):
        shapes.append(line(area.x + step, area.y, area.x + step, area.bottom, rule))
        shapes.append(line(area.x, area.y + step, area.right, area.y + step, rule))
    for marks, row in zip(EMBLEMS[player], area.rows(3), strict=True):
        for mark, square in zip(marks, row.columns(3), strict=True):
            (x, y), has_won = square.centre, mark == "M"
            pen = Pen(ACCENT if has_won else INK, round(side / 6.5, 2))
            if mark != " " and has_won == plays_o:
                shapes.append(Circle((x, y), reach * 1.08, None, pen))
            elif mark != " ":
                shapes += [line(x - reach, y - d, x + reach, y + d, pen) for d in (reach, -reach)]
    return shapes


def _tray(kit: Kit, area: Area) -> list[Shape]:
    """The lowest beads are partly hidden, since the sleeve is drawn over them."""
    chance, floor = random.Random(SEED), area.inset(3.5)
    shapes: list[Shape] = [Rect(area, WHITE, OUTLINE), Rect(floor, SHADE, Pen(INK, 0.4))]
    colours = kit.colours_in_use
    mixed = cycle([colour for _ in range(7) for colour in chance.sample(colours, len(colours))])
    across = int((floor.width - 2) / (BEAD * 1.08))
    pitch = (floor.width - 2) / across
    for row in range(int((floor.height - BEAD / 2) / (pitch * 0.9)) + 1):
        for place in range(across - row % 2):
            x = floor.x + 1 + (place + 0.5 + row % 2 / 2) * pitch + chance.uniform(-0.6, 0.6)
            y = floor.y + 1.5 + (row * 0.9 + 0.5) * pitch + chance.uniform(-0.6, 0.6)
            is_gap = row == 0 and place in (0, across - 3, across - 2)
            shapes += [] if is_gap else ring_bead((x, y), BEAD, next(mixed), SHADE)
    return shapes


def _striker(area: Area) -> list[Shape]:
    shapes: list[Shape] = [Rect(area, INK, OUTLINE)]
    for nth, row in enumerate(area.inset(1).rows(int(area.height / 2.2))):
        spots = (0.3, 0.7) if nth % 2 else (0.1, 0.5, 0.9)
        shapes += [Circle((row.x + row.width * x, row.centre[1]), 0.5, YELLOW) for x in spots]
    return shapes


def _title(kit: Kit, area: Area) -> list[Shape]:
    type = fitted(kit.title, Type(BLACK, 62), area.width)
    if type.size >= SMALLEST_TITLE:
        return [centred(area.centre, kit.title, type)]
    type = fitted_paragraph(kit.title, type.sized(SMALLEST_TITLE), area.width, area.height)
    spare = area.height - paragraph_height(kit.title, type, area.width)
    return balanced(area.moved(0, spare / 2), kit.title, type, "centre")


def _label(kit: Kit, area: Area) -> list[Shape]:
    """Letter the sleeve as old matchboxes were: a name, a slogan, an emblem and the contents."""
    border, x = area.inset(4.5), area.centre[0]
    inside, band = border.inset(6), border.below(border.bottom - 12)
    title = inside._replace(y=inside.y - 2, height=26)
    slogan = kit.say("festival.cover.slogan")
    middle = inside.below(title.bottom, 12)._replace(height=band.y - title.bottom - 18)
    radius = min(middle.height, middle.width) / 2
    side = radius * 1.34
    board = Area(x - side / 2, middle.centre[1] - side / 2, side, side)
    contents = kit.say("festival.cover.contents", beads=sum(map(sum, kit.start)))
    return [
        Rect(area, YELLOW, OUTLINE),
        Rect(band, INK),
        Rect(border, pen=Pen(INK, 0.7), radius=0.2),
        *_title(kit, title),
        centred((x, title.bottom + 2.5), slogan, Type(BLACK, 17, ACCENT), inside.width),
        Circle(middle.centre, radius, CREAM, OUTLINE),
        *emblem(kit, board),
        centred(band.centre, contents, Type(BOLD, 13, YELLOW), band.width - 8),
    ]


def _picture(kit: Kit, area: Area) -> list[Shape]:
    left = area.centre[0] - (BOX_WIDTH + SHADOW / 2) / 2
    whole = Area(left, area.y + 15, BOX_WIDTH, area.height - 32)
    sleeve = whole.below(whole.y + whole.height * 0.25)
    tray = Area(left + 2, whole.y, BOX_WIDTH - 4, sleeve.y - whole.y + BEAD / 2)
    face = sleeve._replace(x=sleeve.x + STRIKER, width=sleeve.width - 2 * STRIKER)
    shapes: list[Shape] = [Rect(area, ACCENT)]
    for part in (tray, sleeve):
        far = part.moved(SHADOW, SHADOW)
        corners = [(part.right, part.y), (far.right, far.y), (far.right, far.bottom)]
        shapes.append(polygon([*corners, (far.x, far.bottom), (part.x, part.bottom)], DEEP_RED))
    shapes += _tray(kit, tray)
    for x in (sleeve.x, face.right):
        shapes += _striker(sleeve._replace(x=x, width=STRIKER))
    return shapes + _label(kit, face)


def cover_page(kit: Kit) -> Page:
    free = body(kit)
    picture = Area(free.x, MARGIN, free.width, free.bottom - MARGIN - FOOT)
    title, about = kit.say("festival.title"), free.below(picture.bottom, 22)
    shapes = [
        *_picture(kit, picture),
        text(free.x, picture.bottom + 18, title, Type(BLACK, 38), width=free.width),
        *balanced(about, kit.say("festival.cover.about"), Type(REGULAR, 14)),
    ]
    stamped = (stamp(kit, "cover", 1, 1, shapes), *shapes)
    return Page(kit.paper, stamped, title, language=kit.settings.language)
