"""Read every picture of the board on a page, and check those that are there to be played on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from ..ink.page import NO_GRID, Box, Figure, PrintedPage, Word
from ..rules.base import Rules
from ..sheets.chips import chip_colour
from ..sheets.facts import Reading
from ..sheets.labels import REACH
from ..sheets.numbers import numbers_joined, whole_number
from ..sheets.pictures import cell_of, frames, read_picture, room_of, square_at
from ..sheets.sticks import sticks_on
from ..wording import phrase
from .facts import Diagram

CAPTION_DEPTH = 5  # mm under a picture
LARGE_NUMBER = 4.2  # mm; sentences beside a picture are in smaller type than this
PLAYING_BOARD = 55  # mm; a picture that is wider than this is played on
PIECE_TO_CUT = 6  # mm, the smallest type of a piece that is cut out


def _has_grid(frame: Box, lines: Iterable[Figure]) -> bool:
    """The squares are ruled by one line that fills the frame."""
    return any(
        max(abs(a - b) for a, b in zip(line.box, frame, strict=True)) < 1.5 for line in lines
    )


def _is_a_token(page: PrintedPage, frame: Box) -> bool:
    """One bead nearly fills a token. The pale patch behind its mark could pass for a grid."""
    behind = page.painted_at(*frame.middle)
    return any(not f.corners and 0.7 < f.box.width / frame.width < 1 for f in behind)


def _pile_frames(page: PrintedPage) -> list[Box]:
    """A pile's frame is the smallest around its sticks, or around the lone 0 of an empty pile."""
    smallest_first = sorted(frames(page), key=lambda frame: frame.width)
    found = [f for f in smallest_first if [word.text for word in page.words_in(f)] == ["0"]]
    for stick in sticks_on(page):
        found += [frame for frame in smallest_first if frame.holds(*stick.box.middle)][:1]
    return list(dict.fromkeys(found))


def board_frames(page: PrintedPage) -> list[Box]:
    """The frames of a page's positions, from the top down and then from left to right."""
    if page.picture_shape == NO_GRID:
        found = _pile_frames(page)
    else:
        lines = [f for f in page.figures if f.outlined and not f.fill and f.box.width > 5]
        lines = [line for line in lines if len(line.corners) not in (2, 4)]
        ruled = (frame for frame in frames(page) if _has_grid(frame, lines))
        found = [frame for frame in ruled if not _is_a_token(page, frame)]
    return sorted(found, key=lambda frame: (round(frame.top + 0.123), frame.left))


def _take_square_numbers(page: PrintedPage, rules: Rules, frame: Box) -> dict[int | None, str]:
    """The numbers that are printed in the squares. They are set aside, since they are no beads."""
    words = [w for w in page.words_in(frame) if w.text.isdecimal() and not chip_colour(page, w)]
    page.set_aside(words)
    return {square_at(rules, frame, (word.x, word.y)): word.text for word in words}


def ringed_squares(
    page: PrintedPage, rules: Rules, frame: Box, with_beads: Sequence[int]
) -> list[int]:
    """A ring is a rounded outline as large as its square, and is not a bead's chip."""
    squares = []
    for box, corners, fill, outlined in page.figures:
        if corners or not outlined or not (square := square_at(rules, frame, box.middle)):
            continue
        cell = cell_of(rules, frame, square)
        fits = 0.99 < box.width / cell.width < 1.4 and 0.99 < box.height / cell.height < 1.4
        if fits and not (fill and square in with_beads):
            squares.append(square)
    return sorted(squares)


def is_on_a_disc(page: PrintedPage, word: Word) -> bool:
    behind = page.painted_at(word.x, word.y)
    return bool(behind) and not behind[-1].corners and behind[-1].box.width < 3 * word.size


def _numbers_beside(
    page: PrintedPage, frame: Box, others: Sequence[Box]
) -> tuple[int | None, int | None]:
    """The large number on a picture's left, and the number in a disc there."""
    y = frame.middle[1]
    before = [o.right for o in others if o.top < y < o.bottom and o.right < frame.left]
    left = max([frame.left - REACH * frame.width, *before])
    words = page.words_in(Box(left, frame.top, frame.left, frame.bottom))
    badges = [whole_number(word) for word in words if is_on_a_disc(page, word)]
    large = [word for word in words if word.size > LARGE_NUMBER and not is_on_a_disc(page, word)]
    large = numbers_joined([word for word in large if word.text != "→"])
    largest = max(large, key=lambda word: word.size, default=None)
    number = whole_number(largest) if largest else None
    return number, badges[-1] if badges else None


def _check_square_numbers(
    diagram: Diagram, numbers: dict[int | None, str], reading: Reading
) -> None:
    """A square with a piece on it may go without its number, but not on a board to play on."""
    is_played_on = diagram.frame.width > PLAYING_BOARD
    if not (numbers or is_played_on):
        return
    for square, held in enumerate(diagram.board, 1):
        is_needed = is_played_on or held == "." or square in numbers
        if is_needed and numbers.get(square) != str(square):
            found = numbers.get(square, "?")
            reading.problem("verdict.example.square", diagram.about, square=square, found=found)


def _check_playing_set(page: PrintedPage, rules: Rules, diagram: Diagram, reading: Reading) -> None:
    """The board must show how to set up, and its page must have pieces enough for any game."""
    if diagram.board != rules.start:
        shown = {"found": rules.show(diagram.board), "expected": rules.show(rules.start)}
        reading.problem("verdict.found", diagram.about, **shown)
    loose = (word for word in page.words if not diagram.frame.holds(word.x, word.y))
    pieces = Counter(word.text for word in loose if word.size > PIECE_TO_CUT)
    for glyph, letter in rules.pieces.items():
        needed = max(board.count(letter) for board, _ in rules.positions)
        if pieces[glyph] < needed:
            found, expected = f"{glyph} ×{pieces[glyph]}", f"{glyph} ×{needed}"
            about = phrase("verdict.about.pieces")
            reading.problem("verdict.found", about, found=found, expected=expected)


def read_diagrams(
    page: PrintedPage, rules: Rules, boards: Sequence[Box], reading: Reading
) -> list[Diagram]:
    diagrams = []
    for frame in boards:
        numbers = _take_square_numbers(page, rules, frame) if rules.grid else {}
        room = room_of(page, frame)
        picture = read_picture(page, rules, frame)
        below = Box(room.left - 2, room.bottom, room.right + 2, room.bottom + CAPTION_DEPTH)
        number, badge = _numbers_beside(page, room, boards)
        diagram = Diagram(
            frame=room,
            board=picture.board,
            beads=picture.moves,
            arrows=picture.unmarked,
            ringed=ringed_squares(page, rules, frame, list(chain(*picture.moves.values()))),
            number=number,
            badge=badge,
            caption=" ".join(word.text for word in numbers_joined(page.words_in(below))),
        )
        # An illustration may rightly have a number or a star in a square that is empty.
        problems = [each for each in picture.problems if each.key != "verdict.picture.smudge"]
        picture._replace(problems=problems).record(reading, diagram.about)
        _check_square_numbers(diagram, numbers, reading)
        if room.width > PLAYING_BOARD:
            _check_playing_set(page, rules, diagram, reading)
            reading.illustrations.playing_boards += 1
        diagrams.append(diagram)
    reading.illustrations.diagrams += diagrams
    return diagrams
