"""What one box label shows: number, turn and counts on the left, the picture on the right."""

import math

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.fonts import CAP_HEIGHT, cap_height, text_width
from menace_kit.page.shapes import PT, Area, Shape, Text
from menace_kit.page.style import BLACK, BOLD, REGULAR, Type
from menace_kit.page.text import fitted, fitted_paragraph, paragraph, paragraph_height, text
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.looks.base import frame
from menace_kit.sheets.parts.beads import ringed_mark
from menace_kit.sheets.parts.positions import box_picture


def split_label(kit: Kit, area: Area) -> tuple[Area, Area]:
    """The column for words and the picture, kept clear of a cut that wanders."""
    inner = area.inset(min(max(min(area.height, area.width / 2.4) * 0.07, 0.7), 2))
    side = max(min(inner.height, inner.width * look_of(kit.game).label_share), 0.1)
    picture = Area(inner.right - side, inner.centre[1] - side / 2, side, side)
    width = min(inner.width - side * 1.1, side * 1.8)
    return Area(picture.x - side * 0.1 - width, picture.y, max(width, 0.1), side), picture


def _number(kit: Kit, box: Box, area: Area) -> Text:
    """As large as the machine's longest number can be, so that all labels match."""
    tallest = Type(BLACK, round(area.height / CAP_HEIGHT / PT, 1))
    type = fitted(str(max(len(kit.machine.boxes), kit.machine.numbers[-1])), tallest, area.width)
    return text(area.right, area.y + cap_height(type) * 1.03, str(box.number), type, "right")


def _turn_words(kit: Kit, box: Box) -> str:
    return kit.say("labels.move", move=box.turn) if look_of(kit.game).names_turns else ""


def _even_words(kit: Kit, box: Box, count: int, area: Area) -> list[Text]:
    move = _turn_words(kit, box)
    beads = kit.say("labels.beads", count=count, each=kit.say("labels.each")) if count else "×0"
    largest = Type(BOLD, round(min(area.height * 0.56, 12), 1))
    tallest = area.height * 0.55  # for the number
    baseline = area.bottom - area.height * 0.03
    if area.width < area.height * 0.9:
        type = fitted(
            max(move, beads, key=lambda words: text_width(words, largest)), largest, area.width
        )
        above = baseline - cap_height(type) * 1.8
        room = min(above - area.y - cap_height(type) * 1.6, tallest)
        return [
            _number(kit, box, area._replace(height=room)),
            text(area.right, above, move, type._replace(font=REGULAR), "right"),
            text(area.right, baseline, beads, type, "right"),
        ]
    type = fitted(f"{move}    {beads}", largest, area.width)
    return [
        _number(kit, box, area._replace(height=tallest)),
        text(area.x, baseline, move, type._replace(font=REGULAR)),
        text(area.right, baseline, beads, type, "right"),
    ]


def _uneven_words(kit: Kit, box: Box, counts: dict[int, int], area: Area) -> list[Shape]:
    """A trained box, which lists a count for each colour."""
    number = _number(kit, box, area._replace(height=area.height * 0.36))
    move = _turn_words(kit, box).replace(" ", "\N{NO-BREAK SPACE}")
    beads = [f"{kit.palette[colour].mark_in_text}×{count}" for colour, count in counts.items()]
    words, room = " ".join([move, *beads]).strip(), area.height * 0.6
    type = fitted_paragraph(words, Type(BOLD, round(min(area.height * 0.5, 11))), area.width, room)
    for word in (move, *beads):
        type = fitted(word, type, area.width)
    height = paragraph_height(words, type, area.width)
    if height > room:
        type = type.sized(type.size * room / height)
    return [
        number,
        *paragraph(area.x, area.bottom - min(height, room), words, type, area.width, "right"),
    ]


def shows_only_beads(kit: Kit) -> bool:
    """Tell whether the labels leave the arrows to the lookup, as they do for a class.

    Where mirror images share a box, the label's arrows would be legal on the wrong one too. A child
    who followed them would teach the wrong bead, and nobody would notice.
    """
    is_mirrored = len(kit.machine.rows) > len(kit.machine.boxes) and not kit.game.uses_transforms
    return is_mirrored and kit.settings.groups > 0 and not kit.settings.layout


def label_picture(kit: Kit, area: Area, box: Box) -> list[Shape]:
    if not shows_only_beads(kit):
        return box_picture(kit, area, box)
    area = look_of(kit.game).outline(area)  # `verify` knows a label by a frame of this shape
    across = math.ceil(math.sqrt(kit.machine.colours))
    places = [place for row in area.inset(0.5).rows(across) for place in row.columns(across)]
    shapes: list[Shape] = [frame(area)]
    for colour, place in zip(kit.design.starts_with(box.number), places, strict=False):
        diameter = min(place.width, place.height) * 0.86
        shapes += ringed_mark(place.centre, diameter, kit.palette[colour])
    return shapes


def label_face(kit: Kit, box: Box, area: Area) -> list[Shape]:
    counts = kit.design.starts_with(box.number)
    words, picture = split_label(kit, area)
    shapes = label_picture(kit, picture, box)
    if len(set(counts.values())) > 1:
        return shapes + _uneven_words(kit, box, counts, words)
    lines = _even_words(kit, box, max(counts.values(), default=0), words)
    return shapes + [line for line in lines if line.text]
