"""The card that turns a bead into a move."""

import math
import re

from ..illustrations.reading import read_illustrations
from ..ink.page import Box, PrintedPage
from ..report import about_transform
from ..rules.base import Rules
from ..wording import Phrase
from .chips import chip_colour, colour_key
from .facts import Pointer, Reading, Region, Swatch
from .legibility import about_spot
from .numbers import whole_number
from .pictures import frames, read_picture, room_of, square_at

LISTED = re.compile(r"(\S+) (.+?) → (\d{1,2})(?: |$)")
OVERHANG = 4  # mm, by which the list for a large board may pass its picture


def _listed(page: PrintedPage, frame: Box, where: Phrase, reading: Reading) -> dict[str, int]:
    """The lines of "mark name → square" on a board's right."""
    squares = {}
    beside = Box(frame.right, frame.top - OVERHANG, frame.right + 9, frame.bottom + OVERHANG)
    for word in page.words_in(beside):
        line = page.line_at(word.y, word.left)
        match = LISTED.match(" ".join(w.text for w in line))
        if match and (rgb := chip_colour(page, word)):
            squares[match[1]] = int(match[3])
            reading.swatches.append(Swatch(match[1], rgb, match[2], where))
    return squares


def _pointers(page: PrintedPage, rules: Rules, frame: Box) -> set[Pointer]:
    pointers, side = set(), frame.width / rules.shape[1]
    for box, corners, fill, _ in page.figures:
        if fill and len(corners) == 3 and not page.is_blank(box):
            (x, y), (x1, y1), (x2, y2) = corners
            across, down = x - (x1 + x2) / 2, y - (y1 + y2) / 2
            step = side / (math.hypot(across, down) or 1)
            first, second = (
                square_at(rules, frame, (x + n * step * across, y + n * step * down))
                for n in (0.5, 1.5)
            )
            if first:
                pointers.add(Pointer(first, second, dark=sum(fill) < 384))
    return pointers


def _read_rules_in_brief(page: PrintedPage, reading: Reading) -> None:
    """On a card of release 0.1.0: the two columns of the widest panel, without their headings."""
    panels = [figure.box for figure in page.figures if figure.fill and not figure.corners]
    panel = max(panels, key=lambda box: box.width, default=Box(0, 0, 0, 0))
    for left, right in ((panel.left, panel.middle[0]), (panel.middle[0], panel.right)):
        column = Box(left, panel.top, right, panel.bottom)
        lines = [" ".join(w.text for w in line if column.holds(w.x, w.y)) for line in page.lines]
        reading.rules_in_brief.append(" ".join(list(filter(None, lines))[1:]))
    if not all(reading.rules_in_brief):
        reading.problem("verdict.unreadable", about_spot(panel.left, panel.top))


def read_card(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    if reading.stamp and reading.stamp.worded:
        _read_rules_in_brief(page, reading)
    if not rules.kind.has_transforms:
        reading.swatches += colour_key(page)
        read_illustrations(page, rules, reading)
        return
    for frame in frames(page):
        room = room_of(page, frame)
        beside = page.words_in(room._replace(left=room.left - 14, right=room.left))
        numbers = [number for word in beside if (number := whole_number(word)) is not None]
        if len(numbers) != 1:
            reading.problem("verdict.picture.no_number", about_spot(frame.left, frame.top))
            continue
        where, picture = about_transform(numbers[0]), read_picture(page, rules, frame)
        drawn = {mark: move[0] for mark, move in picture.moves.items()}
        listed = _listed(page, room, where, reading)
        picture.record(reading, where)
        for mark in sorted({*drawn, *listed}):
            if drawn.get(mark) != listed.get(mark):
                squares = {"drawn": drawn.get(mark, "?"), "listed": listed.get(mark, "?")}
                reading.problem("verdict.card.list", where, mark=mark, **squares)
        if pointers := _pointers(page, rules, frame):
            reading.pointers[numbers[0]] = pointers
        reading.regions.append(Region(frame, "transform", str(numbers[0])))
        reading.transforms.append((numbers[0], listed | drawn))
