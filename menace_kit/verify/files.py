"""Read the pages of PDF and SVG files."""

import functools
import math
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2

from .checks.printed_kit import Page, PrintedKit, commonest
from .checks.whole_kit import check_kit
from .ink.likeness import Ink, ink_of, same_ink
from .ink.page import PrintedPage
from .ink.pdf import WHOLE, Part, opened, pdf_pages
from .ink.svg import svg_page
from .report import Place, Report, Unusable
from .sharing import ALONE, Crew
from .sheets.facts import Reading
from .sheets.legibility import SEVERAL_UP
from .sheets.reading import read_page
from .sheets.stamp import Stamp, read_stamp

MOST_PAGES = 500  # the longest kits, of fold-up boxes, have up to 350
PAGES_IN_A_PART = 7  # each part opens the file and loads its fonts again
LARGEST_FILE = 100_000_000  # bytes


class Seen(NamedTuple):
    digest: bytes  # of a PDF page
    reading: Reading


class Reader:
    """Reads files, but never the same page twice.

    A PDF page with the very objects of one already read says the same. So does an SVG page that
    paints the same letters and figures in the same places as a PDF page that had no problem.
    """

    def __init__(self, known: Mapping[bytes, Reading] | None = None) -> None:
        self._by_digest = known or {}
        self._by_text: dict[str, tuple[Ink, Reading]] = {}

    def _pdf_page(self, page: PrintedPage) -> Reading:
        reading = read_page(page)
        if reading.stamp and not reading.problems:
            self._by_text[page.lettering.text] = ink_of(page), reading
        return reading

    def _svg_page(self, page: PrintedPage) -> Reading:
        twin = None if page.unread.hidden else self._by_text.get(page.lettering.text)
        return twin[1] if twin and same_ink(twin[0], ink_of(page)) else read_page(page)

    def read(self, path: Path, part: Part = WHOLE) -> list[Seen]:
        """Read an SVG page, or the pages in one `part` of a PDF."""
        if path.stat().st_size > LARGEST_FILE:
            megabytes = LARGEST_FILE // 10**6
            raise Unusable("verdict.refused.too_large", Place(path.name), megabytes=megabytes)
        if path.suffix.lower() == ".svg":
            return [Seen(b"", self._svg_page(svg_page(path)))]
        return [
            Seen(digest, self._by_digest.get(digest) or self._pdf_page(read()))
            for digest, read in pdf_pages(path, MOST_PAGES, part)
        ]


def glimpsed_stamp(document: Any, index: int) -> Stamp | None:
    """Take a quick look for the stamp in a PDF page's text. Nothing is proved."""
    with closing(document[index]) as page, closing(page.get_textpage()) as text:
        return read_stamp("\n".join(text.get_text_range().splitlines()))


def first_stamp(path: Path) -> Stamp | None:
    """Glimpse the stamp of a PDF's first page, if it has one."""
    with suppress(OSError, pypdfium2.PdfiumError), closing(pypdfium2.PdfDocument(path)) as pdf:
        return glimpsed_stamp(pdf, 0)
    return None


def parts_of(path: Path) -> list[Part]:
    """Divide a long PDF, so that two processes can share it. Damage is found by reading it."""
    pages = 1
    if path.suffix.lower() != ".svg":
        with suppress(Unusable), opened(path) as document:
            pages = min(len(document), MOST_PAGES)
    count = max(math.ceil(pages / PAGES_IN_A_PART), 1)
    return [Part(place, count) for place in range(count)]


def _read_part(path: Path, part: Part) -> list[Seen]:
    return Reader().read(path, part)


def read_file(path: Path, crew: Crew = ALONE) -> list[Seen]:
    parts = crew.map(functools.partial(_read_part, path), parts_of(path))
    return [seen for part in parts for seen in part]


def placed(file: str, seen: Sequence[Seen]) -> list[Page]:
    pages = []
    for number, (digest, reading) in enumerate(seen, 1):
        stamp = reading.stamp
        detail = stamp.title if stamp else ""
        pages.append(
            Page(Place(file, stamp.number if stamp and not digest else number, detail), reading)
        )
    return pages


def refusal_of(pages: Sequence[Page], name: str) -> Unusable:
    """The commonest reason why its pages are not a kit's. Blank backs have no say."""
    readings = [page.reading for page in pages]
    inked = [reading for reading in readings if not reading.blank] or readings
    refusals = [reading.refusal for reading in inked if reading.refusal]
    cause = commonest([fault.key for fault in refusals] or ["verdict.refused.damaged"])
    return Unusable(cause, Place(name), next((f.notes for f in refusals if f.key == cause), ()))


def check_pages(pages: Sequence[Page], name: str, partial: bool) -> tuple[Report, PrintedKit]:
    if not any(page.reading.stamp for page in pages):
        raise refusal_of(pages, name)
    # An odd last page stands alone on its sheet, and so can be read.
    if shared := [p for p in pages if p.reading.refusal and p.reading.refusal.key == SEVERAL_UP]:
        raise refusal_of(shared, name)
    return check_kit(pages, partial)
