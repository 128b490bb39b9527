"""Draw a PDF page as a printer would."""

import math
from contextlib import closing
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

MM = 25.4 / 72  # in a point
SLIGHT_SLANT = pypdfium2.PdfMatrix(1, 0, 0.001, 1, 0, 0)


def _outline_text(page: Any) -> None:
    """PDFium rounds each letter to a whole pixel unless it has an outline, even a clear one."""
    for text in page.get_objects([pdfium.FPDF_PAGEOBJ_TEXT]):
        if pdfium.FPDFTextObj_GetTextRenderMode(text) == pdfium.FPDF_TEXTRENDERMODE_FILL:
            pdfium.FPDFTextObj_SetTextRenderMode(text, pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE)
            pdfium.FPDFPageObj_SetStrokeColor(text, 0, 0, 0, 0)
            # It also widens a letter that is an upright rectangle, such as l, to whole pixels.
            text.set_matrix(SLIGHT_SLANT.multiply(text.get_matrix()))


def render(
    page: Any, scale: float, multiple: int = 1, exact_text: bool = True
) -> NDArray[np.uint8]:
    """Draw a page in RGB at `scale` pixels to the mm, and pad each side to a `multiple`.

    Without `exact_text` it is much quicker, but a letter may be half a pixel out of place.
    """
    if exact_text:
        _outline_text(page)
    width, height = (math.ceil(side * MM * scale / multiple) * multiple for side in page.get_size())
    with closing(pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pdfium.FPDF_RenderPageBitmapWithMatrix(
            bitmap,
            page,
            pdfium.FS_MATRIX(MM * scale, 0, 0, MM * scale, 0, 0),
            pdfium.FS_RECTF(0, 0, width, height),
            pdfium.FPDF_ANNOT | pdfium.FPDF_PRINTING | pdfium.FPDF_REVERSE_BYTE_ORDER,
        )
        return np.array(bitmap.to_numpy())
