"""Pages as PNG: pictures of the PDF, so the two cannot differ.

PDFium is not thread-safe. A threaded caller must keep this and `verify` to one thread at a time.
Pillow is not used, because it does not run in a browser.
"""

import struct
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import numpy as np
import pypdfium2


def _chunk(name: bytes, content: bytes) -> bytes:
    body = name + content
    return struct.pack(">I", len(content)) + body + struct.pack(">I", zlib.crc32(body))


def _png(rgb: Any, dpi: int, about: str) -> bytes:
    height, width, _ = rgb.shape
    rows = np.pad(rgb.reshape(height, -1), ((0, 0), (1, 0)))  # each starts with its filter, 0
    per_metre = round(dpi / 0.0254)
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs": struct.pack(">IIB", per_metre, per_metre, 1),
        b"tEXt": b"Description\0" + about.encode("latin-1"),
        b"IDAT": zlib.compress(rows.tobytes(), 4),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*chunk) for chunk in chunks.items())


def _page_png(document: Any, index: int, dpi: int, about: str) -> bytes:
    with (
        closing(document[index]) as page,
        closing(page.render(scale=dpi / 72, rev_byteorder=True)) as bitmap,
    ):
        return _png(bitmap.to_numpy()[..., :3], dpi, about)


def to_png(pdf: bytes, index: int, dpi: int = 300) -> bytes:
    """Make a picture of one page, counted from 0."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return _page_png(document, index, dpi, "")


def to_pngs(pdf: bytes, dpi: int = 300, about: str = "") -> Iterator[bytes]:
    """One picture for each page."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index in range(len(document)):
            yield _page_png(document, index, dpi, about)
