"""The objects of a PDF page, wherever another program has nested them, and its lines and shapes."""

from collections.abc import Iterator
from ctypes import addressof, c_float, c_int
from itertools import repeat
from typing import Any

import pypdfium2.raw as pdfium

from . import quick
from .page import Box, Figure, Point, box_between, box_round

MOST_SEGMENTS = 9  # frames, rulers and arrows have no more; rounded shapes do
DEEPEST = 12

Matrix = tuple[float, float, float, float, float, float]  # as in PDF


class Objects:
    """One walk over a page. `to_mm` takes its coordinates to those of a PrintedPage."""

    def __init__(self, page: Any, to_mm: Matrix) -> None:
        self.figures: list[Figure] = []
        self.text_order: dict[int, int] = {}  # by the object's address
        self.has_image = False
        # PDFium answers through pointers, and making those anew for each call is slow.
        self._floats, self._ints = (c_float * 6)(), (c_int * 4)()
        self._to_floats = [addressof(self._floats) + 4 * n for n in range(4)]
        self._to_ints = [addressof(self._ints) + 4 * n for n in range(4)]
        indices = range(pdfium.FPDFPage_CountObjects(page.raw))
        self._walk(map(quick.page_object, repeat(quick.address(page.raw)), indices), to_mm, 0)

    def _walk(self, items: Iterator[int], outer: Matrix, depth: int) -> None:
        for item in items:
            kind = quick.object_type(item)
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                self.text_order[item] = len(self.text_order)
            elif kind == pdfium.FPDF_PAGEOBJ_PATH:
                self.figures.append(self._figure(item, outer))
            elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                self.has_image = True
            elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < DEEPEST:
                inside = map(quick.form_object, repeat(item), range(quick.form_size(item)))
                self._walk(inside, self._placed(item, outer), depth + 1)

    def _placed(self, item: int, outer: Matrix) -> Matrix:
        quick.object_matrix(item, self._to_floats[0])
        (g, h, i, j, k, m), (a, b, c, d, e, f) = self._floats[:], outer
        return (
            g * a + h * c,
            g * b + h * d,
            i * a + j * c,
            i * b + j * d,
            k * a + m * c + e,
            k * b + m * d + f,
        )

    def _outline(self, path: int, outer: Matrix) -> tuple[Box, tuple[Point, ...]]:
        count, floats = quick.path_size(path), self._floats
        if not 0 < count <= MOST_SEGMENTS:
            quick.object_bounds(path, *self._to_floats)
            a, b, c, d, e, f = outer
            x, y, far_x, far_y = floats[:4]
            far = (a * far_x + c * far_y + e, b * far_x + d * far_y + f)
            return box_between(a * x + c * y + e, b * x + d * y + f, *far), ()
        a, b, c, d, e, f = self._placed(path, outer)
        to_x, to_y, points = self._to_floats[0], self._to_floats[1], {}
        for index in range(count):
            quick.segment_point(quick.path_segment(path, index), to_x, to_y)
            x, y = floats[:2]
            points[x, y] = a * x + c * y + e, b * x + d * y + f
        corners = tuple(points.values())
        return box_round(corners), corners

    def _figure(self, path: int, outer: Matrix) -> Figure:
        quick.path_mode(path, self._to_ints[0], self._to_ints[1])
        filled, stroked = self._ints[:2]
        fill = None
        if filled:
            quick.object_fill(path, *self._to_ints)
            red, green, blue, alpha = self._ints[:]
            fill = (red, green, blue) if alpha > 127 else None
        return Figure(*self._outline(path, outer), fill, bool(stroked))
