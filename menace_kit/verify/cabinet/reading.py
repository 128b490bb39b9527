"""Read a page of cabinet.pdf: its statement, parts list, templates and maps."""

import re
from collections.abc import Iterator

from ..ink.page import Box, PrintedPage, Word
from .facts import NAME, CabinetPage, Listed, Number, Piece, Slots, Statement

LENGTH = r"(\d{1,4}(?:[.,]\d{1,6})?)"
NUMERAL = re.compile("[0-9]{1,6}")
ABOVE_MAP = 10  # mm
STATEMENT = re.compile(
    rf"cabinet=(laser|card)\spanel={LENGTH}x{LENGTH}\sthickness={LENGTH}\skerf={LENGTH}"
    rf"\sbox={LENGTH}x{LENGTH}x{LENGTH}\splaces=(\d{{1,5}})\scups=(\d{{1,5}})\sreserve=(\d{{1,3}})"
)
LISTED = re.compile(
    rf"^({NAME})(?:–({NAME}))? .+? (\d\d?) {LENGTH} × {LENGTH}"
    rf"(?: (\d\d?) {LENGTH} × {LENGTH} {LENGTH}(?: {LENGTH})?)?$",
    re.MULTILINE,
)


def _length(text: str) -> float:
    return float(text.replace(",", ".") or 0)


def _statement(text: str) -> Statement | None:
    if not (match := STATEMENT.search(text)):
        return None
    kind, *lengths, places, cups, reserve = match.groups()
    across, down, thickness, kerf, length, width, height = map(_length, lengths)
    box, counts = (length, width, height), map(int, (places, cups, reserve))
    return Statement(kind == "laser", (across, down), thickness, kerf, box, *counts)


def _listed(text: str) -> Iterator[Listed]:
    for first, last, count, width, height, many, *slot in LISTED.findall(text):
        names = [first] * int(count)
        if last:  # each of these parts has a name of its own
            names = [f"{first[0]}{int(first[1:]) + nth}" for nth in range(int(count))]
        slots = Slots(int(many), *map(_length, slot)) if many else None
        yield Listed(tuple(names), _length(width), _length(height), slots)


def _templates(page: PrintedPage) -> Iterator[Piece]:
    """A template is an empty outline with a part's name in it. Its slots are filled in."""
    outlines = [f.box for f in page.figures if f.outlined and not f.fill and len(f.corners) == 4]
    for outline in outlines:
        left, top, words = outline.left, outline.top, page.words_in(outline)
        names = [word.text for word in words if re.fullmatch(NAME, word.text)]
        if len(names) != 1:
            continue
        slots = [f.box for f in page.figures if f.fill and outline.holds(*f.box.middle)]
        gaps = [Box(s.left - left, s.top - top, s.right - left, s.bottom - top) for s in slots]
        numerals = (word for word in sorted(words) if NUMERAL.fullmatch(word.text))
        numbers = [Number(int(word.text), word.x - left, word.y - top) for word in numerals]
        yield Piece(names[0], outline.width, outline.height, gaps, numbers)


def _maps(page: PrintedPage) -> Iterator[tuple[str, list[list[int]]]]:
    """A map is a filled frame, with its module's letter just above its left corner."""
    frames = [f.box for f in page.figures if f.fill and f.outlined and len(f.corners) == 4]
    for letter in (word for word in page.words if re.fullmatch("[A-Z]", word.text)):
        for frame in frames:
            if abs(frame.left - letter.left) < 0.1 and 0 < frame.top - letter.y < ABOVE_MAP:
                numerals = [word for word in page.words_in(frame) if NUMERAL.fullmatch(word.text)]
                columns: list[list[Word]] = []
                for word in numerals:
                    if not columns or word.x - columns[-1][0].x > 1:
                        columns.append([])
                    columns[-1].append(word)
                if columns:
                    yield letter.text, [[int(w.text) for w in sorted(each)] for each in columns]


def read_cabinet_page(page: PrintedPage, text: str) -> CabinetPage:
    listed, templates = list(_listed(text)), list(_templates(page))
    return CabinetPage(_statement(text), listed, templates, dict(_maps(page)))
