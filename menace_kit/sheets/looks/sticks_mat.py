"""A mat with a numbered place for each stick, and the sticks to cut out.

Sticks go from the high end, so the number under the last one is the box to open. A child who
cannot yet count a long row can still read that.
"""

import math

from menace_kit.kit import Kit
from menace_kit.page.fonts import CAP_HEIGHT
from menace_kit.page.pens import DASHED_SCISSORS, SCISSORS
from menace_kit.page.shapes import PT, Area, Pen, Shape, line
from menace_kit.page.style import BLACK, BODY, CAPTION, MUTED, Type
from menace_kit.page.text import centred, text, words_in
from menace_kit.sheets.looks.stick_shapes import WOOD, places, stick

LONGEST_STICK = 80  # mm
PLACE = Pen(MUTED, 0.4)
CAPTION_HEIGHT = 7.5  # mm


def _sticks_across(pile: int) -> int:
    if pile <= 15:
        return pile
    return 10 if pile <= 20 else 15


def sticks_and_mat(kit: Kit, pile: int, area: Area) -> list[Shape]:
    across = _sticks_across(pile)
    rows = math.ceil(pile / across)
    words_height = min(area.height * 0.13, 18)
    figure = min(area.width / across * 0.6, area.height / rows * 0.1)  # the height of a number
    room = area.height - words_height - CAPTION_HEIGHT - rows * (figure + 4) - 1.5
    length = min(room / (2 * rows), LONGEST_STICK)

    words = kit.say("sticks.how")
    shapes = words_in(area._replace(height=words_height - 1), words, BODY.sized(13), "centre")
    mat = Area(area.x, area.y + words_height, area.width, rows * (length + figure + 2))
    type = Type(BLACK, round(figure * 0.8 / CAP_HEIGHT / PT, 1))
    for number, place in enumerate(places(mat, pile, across, 0), 1):
        shapes.append(stick(place._replace(height=length), None, PLACE))
        under = place.centre[0], place.y + length + figure / 2 + 0.8
        shapes.append(centred(under, str(number), type, place.width * 0.8))

    cut = mat.bottom + 1
    shapes.append(line(area.x, cut, area.right, cut, DASHED_SCISSORS))
    shapes.append(text(area.x, cut + 4, kit.say("sticks.cut"), CAPTION.sized(9), width=area.width))
    spare = Area(area.x, mat.bottom + CAPTION_HEIGHT, area.width, rows * (length + 2) - 2)
    return shapes + [stick(place, WOOD, SCISSORS) for place in places(spare, pile, across, 2)]
