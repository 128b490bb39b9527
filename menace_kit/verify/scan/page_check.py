"""Everything that one picture shows about one page."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from ..ink.lettering import Glyph
from .aligning import CELL
from .characters import check_characters
from .colours import check_colours
from .features import features_of
from .finding import Found, find_page
from .findings import Finding, Kind
from .marks import bare_edges, check_marks, outside_picture, printed_area
from .originals import Original
from .overlay import BLURS, Overlay, overlay_of
from .pictures import Picture
from .raster import Raster, blur, grey, shrink, without_ink
from .size import Size, measure_size

LEAST_DENSITY = 5.5  # pixels to the millimetre, or 140 dpi
MOST_BLUR = 1.8  # pixels of the overlay
LEAST_LIGHT = 50  # of 255, on bare paper
SHOW_THROUGH = 0.82  # of the paper; anything lighter may be printed on the other side
MANY = 0.05  # of a page's characters
OTHER_PAGE = 0.3  # of a page's characters

SMALL = "the page is too small in the picture"
BLURRED = "the picture is blurred"
DARK = "the picture is too dark"
GRAINY = "the picture is not clear enough to tell one figure from another"
OUTSIDE = "part of the page is outside the picture"


@dataclass
class Checked:
    """With no `original` and nothing else set, it is a clear picture of some other page."""

    original: Original | None = None
    blank: bool = False
    too_poor: str = ""  # why it cannot be judged
    findings: list[Finding] = field(default_factory=list)
    size: Size | None = None
    in_colour: bool = False
    flat: Raster | None = None  # the picture in the page's frame


def _unrecognised(picture: Raster) -> Checked:
    """A blank back, a poor picture or a foreign page, judged away from the paper's edges."""
    if min(picture.shape) < 200 * LEAST_DENSITY:
        return Checked(too_poor=SMALL)
    small = shrink(picture, max(picture.shape) / 2200).astype(np.float32)
    height, width = small.shape
    middle = np.s_[height // 7 : -height // 7, width // 7 : -width // 7]
    smooth = blur(small, 1.5)
    ground = without_ink(smooth, 61)[middle]
    if (light := np.median(ground)) < LEAST_LIGHT:
        return Checked(too_poor=DARK)
    inked = (smooth[middle] < SHOW_THROUGH * ground) & (ground > 0.75 * light)
    if inked.mean() < 0.001:
        return Checked(blank=True)
    fine, broad = (
        abs(blur(small, s) - blur(small, 2 * s))[middle][inked].mean() for s in (0.8, 3.2)
    )
    return Checked(too_poor=BLURRED if fine < 0.6 * broad else "")


def _poor_focus(overlay: Overlay, glyphs: Sequence[Glyph]) -> bool:
    cells = np.array([(glyph.y, glyph.x) for glyph in glyphs]).reshape(-1, 2) // CELL
    rows, columns = np.clip(cells, 0, np.array(overlay.focus.shape) - 1).astype(int).T
    blurred = np.take(BLURS, overlay.focus[rows, columns]) > MOST_BLUR
    return bool(blurred.sum() > MANY * len(glyphs))


def _compare(picture: Picture, found: Found) -> Checked:
    page, glyphs = found.original.drawn(), found.original.lettering.glyphs()
    overlay = overlay_of(picture.pixels, found.placing, page, found.original.size)
    checked = Checked(found.original, flat=overlay.flat)
    with ThreadPoolExecutor(1) as other_core:
        marks = other_core.submit(check_marks, overlay)
        hues = other_core.submit(check_colours, overlay)
        size = other_core.submit(measure_size, picture, found.placing, printed_area(page))
        characters = check_characters(overlay, glyphs)
    checked.size, colours = size.result(), hues.result()
    checked.in_colour = colours is not None
    unclear = sum(finding.kind is Kind.UNCLEAR for finding in characters)
    wrong = [finding for finding in characters if finding.kind is not Kind.UNCLEAR]
    lost = outside_picture(overlay)
    findings = [*lost, *bare_edges(overlay), *wrong, *(colours or []), *marks.result()]
    figures = sum(glyph.character.isdigit() for glyph in glyphs)
    mostly_wrong = len(wrong) > OTHER_PAGE * len(glyphs)
    if _poor_focus(overlay, glyphs):
        checked.too_poor = BLURRED
    elif mostly_wrong and found.likeness < 0.7:
        return Checked()
    # Damage makes its surroundings unclear too, and that is no fault of the picture.
    elif not mostly_wrong and unclear > (0.25 * figures if findings else 0):
        checked.too_poor = GRAINY
    elif lost and found.placing.flat_steps() is None:
        checked.too_poor = OUTSIDE
    else:
        checked.findings = findings
    return checked


def check_picture(picture: Picture, originals: Sequence[Original]) -> Checked:
    plain = grey(picture.pixels)
    found = find_page(plain, features_of(plain), originals) if min(plain.shape) > 200 else None
    if not found:
        return _unrecognised(plain)
    if found.placing.density < LEAST_DENSITY:
        return Checked(found.original, too_poor=SMALL)
    if np.quantile(found.placing.flatten(plain, 1), 0.8) < LEAST_LIGHT:
        return Checked(found.original, too_poor=DARK)
    return _compare(picture, found)
