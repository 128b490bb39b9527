"""Faces of a die, drawn with pips so that a child matches them by eye."""

import math
from collections.abc import Sequence
from random import Random

from menace_kit.kit import Kit
from menace_kit.kit.pencil import FACES
from menace_kit.page.shapes import Area, Circle, Pen, Point, Rect, Shape
from menace_kit.page.style import BODY, INK, RULE, WHITE
from menace_kit.page.text import words_in

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
PITCH = 1.1  # of a die's side, from one die to the next
ROLL_PITCH = 7  # mm, which a fingertip can pick out
WORDS_WIDTH, WORDS_HEIGHT = 36, 8.5  # mm for the sentence: beside the rolls, or else above them


def die(centre: Point, side: float, face: int) -> list[Shape]:
    x, y = centre
    pen = Pen(INK, round(max(0.3, side / 22), 2))
    pips = [(x + across * side * 0.26, y + down * side * 0.26) for across, down in PIPS[face]]
    return [
        Rect(Area(x - side / 2, y - side / 2, side, side), WHITE, pen, side * 0.16),
        *(Circle(pip, side * 0.092, INK) for pip in pips),
    ]


def dice_in(area: Area, faces: Sequence[int], largest: float) -> list[Shape]:
    """Draw some faces in the middle of an area, in as many rows as make them largest."""

    def pitch_with(rows: int) -> float:
        return min(area.width / math.ceil(len(faces) / rows), area.height / rows, largest * PITCH)

    rows = max(range(1, len(faces) + 1), key=pitch_with)
    across, pitch = math.ceil(len(faces) / rows), pitch_with(rows)
    shapes: list[Shape] = []
    for nth, face in enumerate(faces):
        x = area.centre[0] + (nth % across - (across - 1) / 2) * pitch
        y = area.centre[1] + (nth // across - (rows - 1) / 2) * pitch
        shapes += die((x, y), pitch / PITCH, face)
    return shapes


def printed_rolls(kit: Kit, area: Area) -> list[Shape]:
    """Draw a field of dice to point at blindly. Every face is there equally often.

    A list to be read in order would give every pair in the class the same luck.
    """
    inner = area.inset(1.8)
    if inner.width > 2.5 * WORDS_WIDTH:
        words = inner._replace(width=WORDS_WIDTH)
        field = inner._replace(x=words.right + 1, width=inner.width - WORDS_WIDTH - 1)
    else:
        words = inner._replace(height=WORDS_HEIGHT)
        field = inner.below(words.bottom)
    rows = 3 if field.height > 2.4 * ROLL_PITCH else 2
    across = round(field.width / ROLL_PITCH)
    faces = list(range(1, FACES + 1)) * (rows * across // FACES)
    Random(len(faces)).shuffle(faces)
    return [
        Rect(area, WHITE, Pen(RULE, 0.4, (1.6, 1)), 2.5),
        *words_in(words, kit.say("pencil.no_die"), BODY.sized(11)),
        *dice_in(field, faces, ROLL_PITCH),
    ]
