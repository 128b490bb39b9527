"""Pages that must be true to size: measure the ruler."""

from itertools import pairwise

from ..ink.page import PrintedPage
from .facts import Reading
from .numbers import whole_number
from .pictures import frames, room_of
from .stamp import Stamp

TRUE_TO_SIZE = ("labels", "sleeves", "alignment", "cabinet")
TOLERANCE = 0.002


def _measured_scale(page: PrintedPage) -> float | None:
    """The length of a line, over the length that is written after it."""
    for line in page.lines:
        for number, unit in pairwise(line):
            if unit.text == "mm" and (stated := whole_number(number)):
                for figure in page.figures:
                    box = figure.box
                    level = box.height < 0.1 and 0 < box.top - number.y < number.size
                    if level and box.width > 10 and 0 < number.left - box.right < 3:
                        return box.width / stated
    return None


def lines_to_follow(page: PrintedPage) -> int:
    """Straight lines, and outlines as large as a net."""
    drawn = (figure for figure in page.figures if figure.outlined and not figure.fill)
    return sum(len(f.corners) == 2 or min(f.box.width, f.box.height) > 40 for f in drawn)


def check_scale(page: PrintedPage, stamp: Stamp, reading: Reading) -> None:
    across = _measured_scale(page)
    if across is None:
        reading.problem("verdict.page.no_ruler")
        return
    # A picture's room is square, so it shows a stretch that the ruler cannot.
    pictures = [room_of(page, frame) for frame in frames(page)] if stamp.sheet == "labels" else []
    down = across * pictures[0].height / pictures[0].width if pictures else None
    across /= stamp.scale[0]
    down = down / stamp.scale[1] if down else across
    if max(abs(across - 1), abs(down - 1)) > TOLERANCE:
        key = "verdict.page.scale" if abs(across - down) <= TOLERANCE else "verdict.page.stretched"
        reading.problem(key, across=round(100 * across, 1), down=round(100 * down, 1))
