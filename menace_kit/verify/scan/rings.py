"""Make a picture of the faulty pages, side by side, with their faults ringed."""

from collections.abc import Sequence
from io import BytesIO

import cv2
import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from .files import RINGED
from .page_check import Checked
from .raster import SCALE, Raster, shrink

MOST_PAGES, ACROSS = 8, 4
SHOWN_SCALE = 6  # pixels to the millimetre
CLEARANCE = 2  # mm between a fault and its ring, and between pages
MAGENTA = (230, 0, 160)  # unlike the kit's own red


def ringed(checked: Checked) -> Raster:
    """Ring a page's faults. Those that are close together share a ring."""
    assert checked.flat is not None
    page = shrink(checked.flat, SCALE / SHOWN_SCALE)
    sound = np.full(page.shape[:2], 255, np.uint8)
    for finding in checked.findings:
        left, top, right, bottom = (round(edge * SHOWN_SCALE) for edge in finding.box)
        cv2.rectangle(sound, (left, top), (right, bottom), 0, cv2.FILLED)
    near = cv2.distanceTransform(sound, cv2.DIST_L2, 5) < CLEARANCE * SHOWN_SCALE
    rings, _ = cv2.findContours(near.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for colour, width in (((255, 255, 255), 7), (MAGENTA, 4)):
        cv2.drawContours(page, rings, -1, colour, width, cv2.LINE_AA)
    return page


def side_by_side(pages: Sequence[Raster], as_png: bool) -> bytes:
    """Set the pages side by side in one PNG or JPEG file."""
    gap = CLEARANCE * SHOWN_SCALE
    height, width = (max(page.shape[axis] for page in pages) + gap for axis in (0, 1))
    rows, columns = -(-len(pages) // ACROSS), min(len(pages), ACROSS)
    sheet = Image.new("RGB", (columns * width - gap, rows * height - gap), "grey")
    for number, page in enumerate(pages):
        sheet.paste(Image.fromarray(page), (number % ACROSS * width, number // ACROSS * height))
    about, file = PngInfo(), BytesIO()
    about.add_text("Description", RINGED)
    sheet.save(file, "PNG" if as_png else "JPEG", pnginfo=about, comment=RINGED, quality=85)
    return file.getvalue()
