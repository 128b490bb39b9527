"""Read the boxes that are drawn on a page, with their pictures, tickets and dice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..illustrations.diagrams import board_frames
from ..illustrations.reading import read_illustrations
from ..ink.page import Box, Figure, PrintedPage, Word
from ..report import about_label
from ..rules.base import Rules
from ..sheets.bars import BLACK, count_beside
from ..sheets.chips import painted_behind
from ..sheets.facts import Reading, Region
from ..sheets.legibility import about_spot
from ..sheets.numbers import whole_number
from ..sheets.pictures import read_picture, square_at
from .facts import Card, Ticket

FEWEST_ROLLS = 12  # dice on one panel, for it to stand in for a die
ROLLED_DIE = 16  # mm; only the die of a worked game is larger than this
EDGE = 1.2  # mm from a card's top edge to the middle of its name
SMALLEST_PLACE = 6  # mm across; the sticks in a picture are thinner
UNDER_A_PLACE = 7  # mm, within which its number stands


def _rounded(page: PrintedPage) -> list[Box]:
    """List the outlined and filled shapes with round corners: panels, cards, tickets and dice."""
    return [f.box for f in page.figures if f.outlined and f.fill and not f.corners]


def _is_square(box: Box) -> bool:
    """PDFium adds an outline to the bounds of a round shape unevenly, so this is lenient."""
    return abs(box.width - box.height) < 0.1 * box.width


def _is_inside(inner: Box, outer: Box) -> bool:
    return inner.width < outer.width and outer.holds(*inner.middle)


def _is_inked(page: PrintedPage, shape: Box) -> bool:
    """Tell whether there is ink in the middle of a shape."""
    (x, y), reach = shape.middle, min(shape.width, shape.height) / 4
    return not page.is_blank(Box(x - reach, y - reach, x + reach, y + reach))


def _dice(page: PrintedPage) -> dict[Box, int]:
    """Find every square with pips on it, and count the pips that can be seen."""
    faces: Counter[Box] = Counter()
    for pip in page.figures:
        if pip.fill == BLACK and not (pip.outlined or pip.corners) and _is_square(pip.box):
            stack = page.painted_at(*pip.box.middle)
            under = stack[stack.index(pip) - 1].box
            if _is_square(under) and 5 < under.width / pip.box.width < 7:
                faces[under] += _is_inked(page, pip.box)
    return dict(faces)


def _ticket_behind(page: PrintedPage, word: Word) -> Box | None:
    """Return the ticket whose mark this word is, if it stands in a disc on one."""
    stack = painted_behind(page, word)
    if len(stack) < 3 or not _is_square(disc := stack[-1].box) or disc.width > 2.6 * word.size:
        return None
    return stack[-2].box


def _ticket(mark: str, box: Box, dice: dict[Box, int], strokes: Sequence[Figure]) -> Ticket:
    faces = sorted(face for die, face in dice.items() if _is_inside(die, box))
    corners = [len(stroke.corners) for stroke in strokes if _is_inside(stroke.box, box)]
    return Ticket(mark, tuple(faces), corners.count(2) == 2, 3 in corners)


def _named_cards(page: PrintedPage, frames: Sequence[Box]) -> Iterator[tuple[int, Box]]:
    """A card holds a picture, and has its box's number set into its top edge."""
    for box in _rounded(page):
        if any(_is_inside(frame, box) for frame in frames):
            edge = box._replace(top=box.top - EDGE, bottom=box.top + EDGE)
            numbers = [n for word in page.words_in(edge) if (n := whole_number(word)) is not None]
            if numbers:
                yield numbers[-1], box


def _read_cards(page: PrintedPage, rules: Rules, dice: dict[Box, int], reading: Reading) -> None:
    every_frame, usual = board_frames(page), page.numbered_beads
    strokes = [figure for figure in page.figures if figure.outlined and not figure.fill]
    understood: list[Word] = []
    for number, box in _named_cards(page, every_frame):
        frames = [frame for frame in every_frame if _is_inside(frame, box)]
        words = page.words_in(box._replace(top=box.top - EDGE))
        loose = (word for word in words if not any(f.holds(word.x, word.y) for f in frames))
        tickets = sorted(
            _ticket(word.text, place, dice, strokes)
            for word in loose
            if (place := _ticket_behind(page, word))
        )
        page.numbered_beads = all(ticket.mark.isdecimal() for ticket in tickets)
        pictures = {}
        for frame in frames:
            picture = read_picture(page, rules, frame)
            # Moves have no colours of their own here, so none are recorded.
            picture._replace(colours={}).record(reading, about_label(number))
            if rules.kind.has_lookup:
                pictures[picture.board] = picture.moves
            elif page.numbered_beads:  # A ticket's number is the move itself.
                pictures[picture.board] = {each.mark: (int(each.mark),) for each in tickets}
        reading.drawn.cards.append(Card(number, pictures, tickets, count_beside(page, box)))
        reading.regions.append(Region(box, "label", str(number)))
        understood += words
    page.numbered_beads = usual
    page.set_aside(set(understood))


def _read_loose_dice(page: PrintedPage, dice: dict[Box, int], reading: Reading) -> None:
    cards = [region.box for region in reading.regions]
    loose = {die: face for die, face in dice.items() if not any(_is_inside(die, c) for c in cards)}
    for panel in _rounded(page):
        faces = [face for die, face in loose.items() if _is_inside(die, panel)]
        if len(faces) >= FEWEST_ROLLS:
            reading.drawn.rolls.update(faces)
    if cards:
        large = (face for die, face in loose.items() if die.width > ROLLED_DIE)
        reading.drawn.rolled = next(large, None)


def _read_board(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    """The board to play on has numbers in its squares, and shows how to set up."""
    for frame in board_frames(page):
        if numbers := [word for word in page.words_in(frame) if word.text.isdecimal()]:
            about = about_spot(frame.left, frame.top)
            found = {square_at(rules, frame, (word.x, word.y)): word.text for word in numbers}
            for square in range(1, len(rules.start) + 1):
                if (number := found.get(square, "?")) != str(square):
                    reading.problem("verdict.example.square", about, square=square, found=number)
            page.set_aside(numbers)
            if (board := read_picture(page, rules, frame).board) != rules.start:
                shown = {"found": rules.show(board), "expected": rules.show(rules.start)}
                reading.problem("verdict.found", about, **shown)
            reading.regions.append(Region(frame, "entry", "0"))
            reading.drawn.tables += 1


def _read_places(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    """Each stick has an empty place, with its number under it."""
    numbers = []
    for place in _rounded(page):
        under = page.words_in(place._replace(top=place.bottom, bottom=place.bottom + UNDER_A_PLACE))
        is_empty = not _is_inked(page, place) and place.width > SMALLEST_PLACE
        if len(under) == 1 and under[0].text.isdecimal() and is_empty:
            numbers.append(under[0])
    if not numbers:
        return
    found, expected = " ".join(word.text for word in numbers), range(1, int(rules.start) + 1)
    if found != " ".join(map(str, expected)):
        about = about_spot(numbers[0].x, numbers[0].y)
        reading.problem("verdict.found", about, found=found, expected=f"1–{rules.start}")
    page.set_aside(numbers)
    reading.drawn.tables += 1


def read_drawn_boxes(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    """Read a page of the answer key, or a slide."""
    dice = _dice(page)
    _read_cards(page, rules, dice, reading)
    _read_loose_dice(page, dice, reading)
    read_illustrations(page, rules, reading)


def read_pair_page(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    dice = _dice(page)
    _read_cards(page, rules, dice, reading)
    _read_loose_dice(page, dice, reading)
    (_read_board if rules.grid else _read_places)(page, rules, reading)
    read_illustrations(page, rules, reading)
