"""A playbook page, read by its shapes and figures alone, so that any wording will do.

An entry is a rounded outline with a number on its top left corner. A picture is a square frame
inside it, with a box number underneath.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from ..illustrations.beads import loose_beads
from ..illustrations.diagrams import ringed_squares
from ..ink.page import Box, PrintedPage, Word
from ..rules.base import Move, Rules
from ..sheets.chips import chip_colour, colour_key
from ..sheets.facts import Reading, Region, Swatch
from ..sheets.legibility import about_spot
from ..sheets.pictures import cell_of, frames, middle_of, room_of
from ..wording import Phrase
from .facts import Entry, HowTo, PrintedReply, about_entry

CAPTION_DEPTH = 0.3  # of a picture's longer side
HEADING_SIZE = 4.2  # mm; nothing else above the entries is as large
EXAMPLE_NUMBER = 6.3  # mm; on the first page, only the example has numbers as large
EDGE = 190  # mm from the left; the range at the edge is beyond it
SMALLEST_CARD = 14  # mm high; no other rounded shape on these pages is


def _numbers(words: Sequence[Word]) -> list[int]:
    return [int(word.text) for word in words if word.text.isdecimal() and len(word.text) < 10]


def _picture(
    page: PrintedPage, rules: Rules, frame: Box, where: Phrase, reading: Reading
) -> PrintedReply:
    board, inside = "", page.words_in(frame)
    moves: dict[str, Move] = {}
    leads: dict[str, int] = {}
    for square in range(1, len(rules.start) + 1):
        cell = cell_of(rules, frame, square)
        words = sorted(word for word in inside if cell.holds(word.x, word.y))
        rgb = chip_colour(page, words[0]) if words else None
        if not rgb and len(words) == 1 and words[0].text in rules.pieces:
            board += rules.pieces[words[0].text]
            continue
        board += "."
        numbers = _numbers(words[1:])
        if rgb and len(words) == len(numbers) + 1 <= 2 and words[0].text not in moves:
            moves[words[0].text] = (square,)
            if numbers:
                leads[words[0].text] = numbers[0]
            reading.swatches.append(Swatch(words[0].text, rgb, None, where))
        elif words or not page.is_blank(middle_of(cell)):
            reading.problem("verdict.picture.smudge", where, square=square)
    side = max(frame.width, frame.height)
    below = Box(frame.left, frame.bottom, frame.right, frame.bottom + CAPTION_DEPTH * side)
    boxes = _numbers(page.words_in(below))
    return PrintedReply(board, boxes[0] if len(boxes) == 1 else None, moves, leads)


def _cards(page: PrintedPage, pictures: Sequence[Box]) -> dict[Box | None, list[Box]]:
    """The pictures in each card, and those in none."""
    outlines = [
        figure.box
        for figure in page.figures
        if figure.outlined and not figure.corners and figure.box.height > SMALLEST_CARD
    ]
    cards: dict[Box | None, list[Box]] = defaultdict(list)
    for frame in pictures:
        cards[next((card for card in outlines if card.holds(*frame.middle)), None)].append(frame)
    return cards


def _number_on(page: PrintedPage, card: Box, pictures: Sequence[Box]) -> list[int]:
    """An entry's number is on the left of its pictures. Release 0.2.0 put it on the top edge."""
    beside = card._replace(top=card.top + 1, right=min(frame.left for frame in pictures))
    astride = Box(card.left, card.top - 1, card.right, card.top + 1)
    return _numbers([*page.words_in(beside), *page.words_in(astride)])


def _check_ranges(page: PrintedPage, cards: Sequence[Box], reading: Reading) -> None:
    """An entry is only found if it is within the ranges that its page gives."""
    numbers = sorted(entry.number or 0 for entry in reading.entries)
    top, right = min(card.top for card in cards), max(EDGE, *(card.right for card in cards))
    left = min(card.left for card in cards)
    heading = " ".join(w.text for w in page.words if w.y < top - 2 and w.size > HEADING_SIZE)
    ranges = {
        "heading": [int(number) for number in re.findall(r"\d{1,9}", heading)],
        "edge": _numbers([w for w in page.words if not left < w.x < right and w.y > top]),
    }
    for where, found in ranges.items():
        if found != [numbers[0], numbers[-1]] and not (len(found) == 1 and found == numbers):
            shown, expected = "–".join(map(str, found)) or "?", f"{numbers[0]}–{numbers[-1]}"
            reading.problem(f"playbook_verdict.{where}", found=shown, expected=expected)


def _how_to(
    page: PrintedPage, rules: Rules, examples: dict[Box, PrintedReply], reading: Reading
) -> HowTo:
    """Its steps stand two by two. The last has the lowest picture, and the bead is before it."""
    last = max(examples, key=lambda frame: frame.top)
    room = room_of(page, last)
    equals = next((word for word in page.words if word.text == "="), None)
    level = [frame for frame in examples if equals and frame.top < equals.y < frame.bottom]
    level.sort(key=lambda frame: abs(frame.middle[0] - equals.x) if equals else 0)
    boards = [examples[frame].board for frame in level[:2]]
    beads = [
        b for b in loose_beads(page, list(examples)) if b.box.top < room.bottom + room.height / 4
    ]
    reading.swatches += [Swatch(b.mark.text, b.rgb, None, about_entry(None)) for b in beads]
    large = [word for word in page.words if word.size > EXAMPLE_NUMBER and word.y < room.bottom + 8]
    in_order = sorted(large, key=lambda word: (word.y > room.top - 8, word.x))
    with_beads = [square for move in examples[last].moves.values() for square in move]
    return HowTo(
        boards,
        beads[0].mark.text if len(beads) == 1 else None,
        examples[last],
        ringed_squares(page, rules, last, with_beads),
        _numbers(in_order),
    )


def _read_first_page(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    examples = {f: _picture(page, rules, f, about_entry(None), reading) for f in frames(page)}
    reading.entries.append(Entry(None, [picture for picture in examples.values() if picture.moves]))
    if any(picture.moves for picture in examples.values()):
        reading.how_to = _how_to(page, rules, examples, reading)
    # The key stands below the examples, whose chips can also start a line.
    reading.swatches += {swatch.mark: swatch for swatch in colour_key(page)}.values()


def read_playbook(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    if reading.stamp and reading.stamp.number == 1:
        _read_first_page(page, rules, reading)
        return
    pictures = _cards(page, frames(page))
    for frame in pictures.get(None, [])[:1]:
        reading.problem("playbook_verdict.outside", about_spot(frame.left, frame.top))
    cards = sorted(filter(None, pictures), key=lambda card: (round(card.top), card.left))
    for card in cards:
        tab = _number_on(page, card, pictures[card])
        if len(tab) != 1:
            reading.problem("playbook_verdict.no_number", about_spot(card.left, card.top))
            continue
        where = about_entry(tab[0])
        found = [_picture(page, rules, frame, where, reading) for frame in pictures[card]]
        reading.entries.append(Entry(tab[0], found))
        reading.regions.append(Region(card, "entry", str(tab[0])))
    if reading.entries:
        _check_ranges(page, cards, reading)
