"""What the kit's letters look like, so that a letter is known by its shape and not by its name."""

import logging
import math
import struct
from collections import defaultdict
from ctypes import c_uint8, c_uint32
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from fontTools.pens.basePen import BasePen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont
from numpy.typing import NDArray

from ..templates import templates_folder

logging.getLogger("fontTools").setLevel(logging.ERROR)

CODES = 0x10000  # no character of a kit is beyond these

Point = tuple[float, float]


class Drawing(NamedTuple):
    ink: NDArray[np.float32]  # 0 to 1
    left: int  # of its first pixel, from the glyph's origin
    top: int


@cache
def font_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted((templates_folder() / "fonts").glob("*.ttf"))}


@cache
def face_names() -> tuple[str, ...]:
    """Arrays of lettering give a face by its place here."""
    return tuple(font_files())


class _Points(BasePen):  # type: ignore[misc]
    """Collects an outline's points, on the curve and off it."""

    def __init__(self, glyphs: object = None) -> None:
        super().__init__(glyphs)
        self.points: set[Point] = set()

    def _add(self, *points: Point) -> None:
        self.points.update(points)

    _moveTo = _lineTo = _curveToOne = _qCurveToOne = _add

    def rounded(self) -> set[tuple[int, int]]:
        return {(round(10 * x), round(10 * y)) for x, y in self.points}


class Typeface:
    def __init__(self, path: Path) -> None:
        self._bytes = path.read_bytes()
        self._font = TTFont(BytesIO(self._bytes))
        # Glyphs go by their numbers, because working out their names is slow.
        self._font.setGlyphOrder(list(map(str, range(self._font["maxp"].numGlyphs))))
        self._names = {c: name for c, name in self._font.getBestCmap().items() if c < CODES}
        self.em: int = self._font["head"].unitsPerEm
        metrics = self._font["hmtx"].metrics
        self.advances = np.zeros(CODES)  # in ems, by character code
        self.advances[list(self._names)] = [metrics[n][0] / self.em for n in self._names.values()]

    def has(self, character: str) -> bool:
        return ord(character) in self._names

    @cached_property
    def _easel(self) -> tuple[Any, Any, Any]:
        """A page that holds one piece of text in this face, with its origin at the top left."""
        document = pypdfium2.PdfDocument.new()
        page = document.new_page(1, 1)
        data = (c_uint8 * len(self._bytes)).from_buffer_copy(self._bytes)
        font = pdfium.FPDFText_LoadFont(document, data, len(data), pdfium.FPDF_FONT_TRUETYPE, True)
        text = pdfium.FPDFPageObj_CreateTextObj(document, font, 1)
        pdfium.FPDFFont_Close(font)
        pdfium.FPDFPageObj_Transform(text, 1, 0, 0, 1, 0, 1)
        pdfium.FPDFPage_InsertObject(page, text)
        return document, page, text

    def draw(self, character: str, size: float, stretch: float = 1) -> Drawing:
        """A glyph with `size` pixels to the em, and paper all round it.

        It is `stretch` times as wide, and as many times less tall.
        """
        _, page, text = self._easel
        code = ord(character)
        pdfium.FPDFText_SetCharcodes(text, (c_uint32 * 1)(int(self._names[code])), 1)
        pdfium.FPDFPageObj_Transform(text, 1, 0, 0, 1, 0, 0)  # makes PDFium measure it afresh
        left, top = math.ceil(0.3 * size) + 2, math.ceil(1.1 * size) + 2
        width, height = 2 * left + math.ceil(self.advances[code] * size), top + left
        grey = render(page, width, height, (size * stretch, size / stretch), left, top)
        return Drawing(np.divide(~grey, 255, dtype=np.float32), -left, -top)

    @cached_property
    def _by_height(self) -> dict[tuple[int, int], list[str]]:
        """Characters by their lowest and highest point, read straight from the glyph headers."""
        found = defaultdict(list)
        table, offsets = self._font.reader["glyf"], self._font["loca"].locations
        for code, name in sorted(self._names.items()):
            if (start := offsets[int(name)]) < offsets[int(name) + 1]:
                found[struct.unpack_from(">4xh2xh", table, start)].append(chr(code))
        return found

    @cached_property
    def _glyphs(self) -> Any:
        return self._font.getGlyphSet()

    def likely(self, points: set[tuple[int, int]]) -> list[str]:
        heights = [y / 10 for _, y in points]
        return self._by_height.get((round(min(heights)), round(max(heights))), [])

    def path(self, character: str) -> str:
        """As SVG usually writes it, which saves parsing what is written."""
        pen = SVGPathPen(self._glyphs, ntos="{:g}".format)
        self._glyphs[self._names[ord(character)]].draw(pen)
        return str(pen.getCommands())

    def outline(self, character: str) -> set[tuple[int, int]]:
        pen = _Points(self._glyphs)
        self._glyphs[self._names[ord(character)]].draw(pen)
        return pen.rounded()


def render(
    page: Any, width: int, height: int, scale: tuple[float, float], left: int = 0, top: int = 0
) -> NDArray[np.uint8]:
    """In grey, with exactly `scale` pixels to the point, across and down."""
    picture = np.full((height, width), 255, np.uint8)
    bitmap = pdfium.FPDFBitmap_CreateEx(
        width, height, pdfium.FPDFBitmap_Gray, picture.ctypes.data, width
    )
    pdfium.FPDF_RenderPageBitmapWithMatrix(
        bitmap,
        page,
        pdfium.FS_MATRIX(scale[0], 0, 0, scale[1], left, top),
        pdfium.FS_RECTF(0, 0, width, height),
        pdfium.FPDF_ANNOT | pdfium.FPDF_PRINTING,
    )
    pdfium.FPDFBitmap_Destroy(bitmap)
    return picture


@cache
def typeface(name: str) -> Typeface:
    return Typeface(font_files()[name])


def advance(face: str, character: str) -> float:
    return float(typeface(face).advances[ord(character)])


@lru_cache(maxsize=2000)
def recognise(outline: str, guess: tuple[str, str] | None) -> tuple[str, str] | None:
    """The face and character that an SVG outline draws.

    The guess only goes first. It saves a search, and tells Latin O from its Cyrillic twin.
    """
    if guess and not (guess[0] in font_files() and typeface(guess[0]).has(guess[1])):
        guess = None
    if guess and typeface(guess[0]).path(guess[1]) == outline:
        return guess
    from fontTools.svgLib.path import parse_path  # slow to import, and seldom needed

    pen = _Points()
    parse_path(outline, pen)
    if not (points := pen.rounded()):
        return None
    if guess and typeface(guess[0]).outline(guess[1]) == points:
        return guess
    matches = (
        (name, character)
        for name in font_files()
        for character in typeface(name).likely(points)
        if typeface(name).outline(character) == points
    )
    return next(matches, None)
