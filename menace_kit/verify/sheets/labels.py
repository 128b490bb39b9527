"""Box labels and number stickers: each picture, with the words on its left."""

import re
from collections import Counter
from collections.abc import Iterator

from ..ink.page import Box, PrintedPage, Word
from ..report import about_label
from ..rules.base import ARROWS, Rules
from ..wording import phrase
from .chips import chip_colour
from .facts import Label, Reading, Region
from .legibility import about_spot
from .numbers import NUMBER, value_of, whole_number
from .pictures import PrintedPosition, frames, read_picture, room_of

COUNT = re.compile(rf"\(?(\w*)\)?×({NUMBER})")  # "×4" for every colour, "Wh×4" or "(2)×4" for one
REACH = 2  # picture widths, to the left


def _beside(frame: Box, others: list[Box]) -> Box:
    y = frame.middle[1]
    before = [o.right for o in others if o.top < y < o.bottom and o.right < frame.left]
    left = max([frame.left - REACH * frame.width, *before])
    return Box(left, frame.top, frame.left, frame.bottom)


def _numbered(page: PrintedPage, reading: Reading) -> Iterator[tuple[int, Box, list[Word]]]:
    """Each picture's box number, its frame and the other words beside it."""
    found = frames(page)
    for frame in found:
        words = page.words_in(_beside(room_of(page, frame), found))
        largest = max(words, key=lambda word: word.size, default=None)
        # The box number is the one word that is much larger than the rest.
        rest = [word for word in words if word is not largest]
        alone = largest and all(word.size < largest.size * 0.8 for word in rest)
        box = whole_number(largest) if largest and alone else None
        if box is None:
            reading.problem("verdict.picture.no_number", about_spot(frame.left, frame.top))
            continue
        reading.regions.append(Region(frame._replace(left=words[0].left), "label", str(box)))
        yield box, frame, rest


def _counts(words: list[Word], picture: PrintedPosition) -> dict[str, int] | None:
    stated = [(m[1], value_of(m[2])) for word in words if (m := COUNT.fullmatch(word.text))]
    if len(stated) == 1 and not stated[0][0]:
        return dict.fromkeys(picture.moves, stated[0][1])
    marks = sorted(mark for mark, _ in stated)
    return dict(stated) if stated and marks == sorted(picture.moves) else None


def _read_face(page: PrintedPage, rules: Rules, frame: Box) -> PrintedPosition:
    """Read a label's picture. In a game of arrows, it may have only the beads to put in."""
    words = page.words_in(frame)
    if rules.kind != ARROWS or any(word.text in rules.pieces for word in words):
        return read_picture(page, rules, frame)
    colours = {word.text: chip_colour(page, word) for word in words}
    repeated = [mark for mark, count in Counter(word.text for word in words).items() if count > 1]
    problems = [phrase("verdict.picture.bead_twice", mark=mark) for mark in repeated]
    return PrintedPosition("", dict.fromkeys(colours, ()), colours, [], problems)


def read_labels(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    for box, frame, words in _numbered(page, reading):
        picture, about = _read_face(page, rules, frame), about_label(box)
        picture.record(reading, about)
        counts = _counts(words, picture)
        if counts is None:
            reading.problem("verdict.label.counts", about)
        if picture.unmarked:
            reading.problem("verdict.picture.no_letter", about)
        rest = " ".join(word.text for word in words if not COUNT.fullmatch(word.text))
        turns = re.findall(r"\d{1,4}", rest)
        turn = int(turns[0]) if len(turns) == 1 else None
        reading.labels.append(Label(box, turn, picture.board, picture.moves, counts or {}))


def read_stickers(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    """Numbers for boxes whose labels, made elsewhere, have none."""
    for box, frame, _ in _numbered(page, reading):
        picture = read_picture(page, rules, frame)
        picture.record(reading, about_label(box))
        reading.stickers.append((box, picture.board))
