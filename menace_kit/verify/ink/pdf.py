"""Read PDF pages as a printer would put them on paper. PDFium is not thread-safe."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from ..report import Place, Unusable
from .lettering import Lettering
from .page import LARGEST_PAGE, Point, PrintedPage, Unread
from .pdf_figures import Matrix, Objects
from .pdf_text import MOST_ON_A_PAGE, PageText
from .typefaces import face_names, render
from .visibility import Pixels, is_blank, readable

MM = 25.4 / 72  # in a point
SCALE = 7  # pixels to the millimetre: about 180 dpi, enough for 4 pt type
SAMPLE = 40  # characters that are enough to tell a typeface by
USER_UNIT = re.compile(rb"/UserUnit\s+(\d*\.?\d+)(\s+0\s+R)?")
SAVED_AT = re.compile(rb"/CreationDate\([^)]*\)")
# Layers and form fields are shown or hidden by the file, and not by the page.
RULED_BY_FILE = re.compile(rb"/(Annots|Properties|XObject)\b")

Item = TypeVar("Item")


class Part(NamedTuple):
    """A part is one of several runs of pages, of about equal length, that make up a sheet."""

    place: int  # from 0
    parts: int

    def of(self, pages: Sequence[Item]) -> Sequence[Item]:
        start, stop = (len(pages) * edge // self.parts for edge in (self.place, self.place + 1))
        return pages[start:stop]


WHOLE = Part(0, 1)


def page_alone(document: Any, index: int) -> bytes:
    """The objects of one page and of all that it uses, as PDFium plainly writes them."""
    with closing(pypdfium2.PdfDocument.new()) as alone:
        alone.import_pages(document, [index])
        alone.save(file := BytesIO())
    return SAVED_AT.sub(b"", file.getvalue(), count=1).rpartition(b"trailer")[0]


def page_unit(objects: bytes) -> float:
    """Millimetres in one of a page's units. PDFium does not report UserUnit."""
    found = USER_UNIT.search(objects)
    if found and found[2]:
        found = re.search(rb"\b%b 0 obj\s+(\d*\.?\d+)" % found[1], objects)
    return MM * float(found[1]) if found else MM


def _picture(page: Any, unit: float, scale: float = SCALE) -> Pixels:
    width, height = (math.ceil(side * unit * scale) for side in page.get_size())
    return render(page, width, height, (unit * scale, unit * scale))


def _to_mm(page: Any, turn: int, unit: float) -> Matrix:
    left, bottom, right, top = (edge * unit for edge in page.get_bbox())
    return {
        0: (unit, 0, 0, -unit, -left, top),
        90: (0, unit, unit, 0, -bottom, -left),
        180: (-unit, 0, 0, unit, right, -bottom),
        270: (0, -unit, -unit, 0, top, right),
    }[turn]


def _face(name: str, lettering: Lettering, picture: Pixels, stretch: float) -> int:
    """The kit's face that a font is, or -1. A font that was renamed is known by its looks."""
    if name in face_names():
        return face_names().index(name)

    def share(some: Lettering, face: int) -> float:
        return float(
            readable(some._replace(faces=some.faces + face), picture, SCALE, stretch).mean()
        )

    sample = lettering.only(np.unique(lettering.codes, return_index=True)[1][:SAMPLE])
    likely = [face for face in range(len(face_names())) if share(sample, face) > 0.9]
    return max(likely, key=partial(share, lettering), default=-1)


def _is_printed(annotation: Any, area: Any) -> bool:
    flags = pdfium.FPDFAnnot_GetFlags(annotation)
    if not flags & pdfium.FPDF_ANNOT_FLAG_PRINT or flags & pdfium.FPDF_ANNOT_FLAG_HIDDEN:
        return False
    if area.left == area.right or area.top == area.bottom:  # such as an invisible signature
        return False
    is_link = pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_LINK
    return not is_link or bool(pdfium.FPDFAnnot_HasKey(annotation, b"AP"))


def _annotations(page: Any, to_mm: Matrix) -> list[Point]:
    """The place of each annotation that a printer would put on the paper."""
    places, (a, b, c, d, e, f) = [], to_mm
    for index in range(pdfium.FPDFPage_GetAnnotCount(page.raw)):
        annotation, area = pdfium.FPDFPage_GetAnnot(page.raw, index), pdfium.FS_RECTF()
        pdfium.FPDFAnnot_GetRect(annotation, area)
        if _is_printed(annotation, area):
            places.append((a * area.left + c * area.top + e, b * area.left + d * area.top + f))
        pdfium.FPDFPage_CloseAnnot(annotation)
    return places


def _read(document: Any, index: int, unit: float, place: Place) -> PrintedPage:
    with _refusing(place), closing(document[index]) as page:
        if not all(10 < side * unit <= LARGEST_PAGE for side in page.get_size()):
            raise Unusable("verdict.refused.page_size", place)
        if pdfium.FPDFPage_CountObjects(page.raw) > MOST_ON_A_PAGE:
            raise Unusable("verdict.refused.crowded", place)
        return _printed(page, unit)


def _printed(page: Any, unit: float) -> PrintedPage:
    page.set_rotation(0)  # how a viewer turns the sheet changes nothing on it
    text = PageText(page)
    page.set_rotation(turn := text.turn())
    picture, to_mm = _picture(page, unit), _to_mm(page, turn, unit)
    (lettering, stretch), objects = text.lettering(to_mm), Objects(page, to_mm)
    fonts = enumerate(text.fonts)
    by_font = [
        _face(name, lettering.only(text.font_of == n), picture, stretch) for n, name in fonts
    ]
    faces = np.array(by_font, np.intp)[text.font_of]
    ours, lettering = faces >= 0, lettering._replace(faces=faces.clip(0))
    seen = np.zeros(len(ours), bool)
    seen[ours] = readable(lettering.only(ours), picture, SCALE, stretch)
    if (doubtful := ours & ~seen).any():  # at whole pixels, narrow letters can run together
        closer = _picture(page, unit, 2 * SCALE)
        seen[doubtful] = readable(lettering.only(doubtful), closer, 2 * SCALE, stretch)
    unpainted, order = text.unpainted(~seen), text.paint_order(objects.text_order)

    def those(chosen: NDArray[np.bool_]) -> Lettering:
        return lettering.only(order[chosen[order]])

    unread = Unread(
        hidden=those(ours & ~seen & ~unpainted).glyphs(),
        invisible=those(ours & unpainted).glyphs(),
        foreign=those(~ours & ~unpainted).glyphs(),
        has_image=objects.has_image,
        written=lettering.only(order).text,
        annotations=_annotations(page, to_mm),
    )
    return PrintedPage(those(seen), unread, objects.figures, partial(is_blank, picture, SCALE))


@contextmanager
def _refusing(place: Place) -> Iterator[None]:
    try:
        yield
    except pypdfium2.PdfiumError as error:
        locked = error.err_code == pdfium.FPDF_ERR_PASSWORD
        raise Unusable(f"verdict.refused.{'locked' if locked else 'damaged'}", place) from None


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    """Open a PDF. Any damage that is met in the block raises Unusable."""
    with _refusing(Place(path.name)), closing(pypdfium2.PdfDocument(path)) as document:
        yield document


def pdf_page(path: Path, index: int) -> PrintedPage:
    with opened(path) as document:
        return _read(document, index, page_unit(page_alone(document, index)), Place(path.name))


def pdf_pages(
    path: Path, most_pages: int, part: Part = WHOLE
) -> Iterator[tuple[bytes, Callable[[], PrintedPage]]]:
    """For each page, a digest of all that decides its look, and a way to read it meanwhile."""
    data, place = path.read_bytes(), Place(path.name)
    whole = sha256(data).digest()
    with _refusing(place), closing(pypdfium2.PdfDocument(data)) as document:
        if (pages := len(document)) > most_pages:
            raise Unusable("verdict.refused.too_long", place, pages=pages, limit=most_pages)
        for index in part.of(range(pages)):
            objects = page_alone(document, index)
            digest = sha256(objects).digest() + (whole if RULED_BY_FILE.search(objects) else b"")
            yield digest, partial(_read, document, index, page_unit(objects), place)
