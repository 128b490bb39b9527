"""Work out everything that one picture shows about one page."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from ..ink.lettering import Glyph
from .aligning import CELL, Placing
from .characters import check_characters
from .colours import check_colours
from .features import features_of
from .finding import Found, find_page
from .findings import Finding, Kind
from .marks import bare_edges, check_marks, outside_picture, printed_area
from .originals import Original
from .overlay import BLURS, Overlay, overlay_of
from .pictures import ScanOrPhoto
from .raster import Raster, blur, grey, shrink, without_ink
from .retakes import Weakness
from .size import Size, measure_size

LEAST_DENSITY = 5.5  # pixels to the millimetre, or 140 dpi
MOST_BLUR = 1.8  # pixels of the overlay
LEAST_LIGHT = 50  # of 255, on bare paper
SHOW_THROUGH = 0.82  # of the paper; anything lighter may be printed on the other side
MANY = 0.05  # of a page's characters
OTHER_PAGE = 0.3  # of a page's characters
EXPORT_DENSITY = 11  # pixels to the millimetre; an export at 300 dpi has more
SQUARE = 0.0003  # radians; paper is seldom laid in a scanner as straight as this
HAIRLINE = 0.3  # mm, or two pixels at 200 dpi


@dataclass
class Checked:
    """This is the outcome of checking one picture."""

    original: Original | None = None
    blank: bool = False
    weakness: Weakness | None = None  # why it cannot be judged, whatever its findings
    findings: list[Finding] = field(default_factory=list)
    size: Size | None = None
    in_colour: bool = False
    flat: Raster | None = None  # the picture in the page's frame

    @property
    def is_foreign(self) -> bool:
        """Whether it is a clear picture of something that is not a page of the kit."""
        return not (self.original or self.blank or self.weakness)

    @property
    def is_faulty(self) -> bool:
        return bool(self.findings) and not self.weakness


def _unrecognised(picture: Raster) -> Checked:
    """Tell a blank back from a poor picture or a foreign page, away from the paper's edges."""
    if min(picture.shape) < 200 * LEAST_DENSITY:
        return Checked(weakness=Weakness.SMALL)
    small = shrink(picture, max(picture.shape) / 2200).astype(np.float32)
    height, width = small.shape
    middle = np.s_[height // 7 : -height // 7, width // 7 : -width // 7]
    smooth = blur(small, 1.5)
    ground = without_ink(smooth, 61)[middle]
    if (light := np.median(ground)) < LEAST_LIGHT:
        return Checked(weakness=Weakness.DARK)
    inked = (smooth[middle] < SHOW_THROUGH * ground) & (ground > 0.75 * light)
    if inked.mean() < 0.001:
        return Checked(blank=True)
    fine, broad = (
        abs(blur(small, s) - blur(small, 2 * s))[middle][inked].mean() for s in (0.8, 3.2)
    )
    return Checked(weakness=Weakness.BLURRED if fine < 0.6 * broad else None)


def _poor_focus(overlay: Overlay, glyphs: Sequence[Glyph]) -> bool:
    cells = np.array([(glyph.y, glyph.x) for glyph in glyphs]).reshape(-1, 2) // CELL
    rows, columns = np.clip(cells, 0, np.array(overlay.focus.shape) - 1).astype(int).T
    blurred = np.take(BLURS, overlay.focus[rows, columns]) > MOST_BLUR
    return bool(blurred.sum() > MANY * len(glyphs))


def _is_coarse_export(picture: ScanOrPhoto, placing: Placing) -> bool:
    """Say whether a program drew the page, exactly upright, with too few pixels for its strokes."""
    steps = placing.flat_steps()
    if steps is None or placing.density * picture.stored_share >= EXPORT_DENSITY:
        return False
    slant = abs(steps).min(axis=1).max() / placing.density
    return bool(slant < SQUARE)


def _is_fine_detail(finding: Finding) -> bool:
    """Say whether moving each stroke to the nearest whole pixel could have caused a finding."""
    is_hairline = min(finding.box.width, finding.box.height) < HAIRLINE
    is_line = finding.kind in (Kind.MISSING, Kind.STRAY)
    return finding.kind is Kind.DAMAGED or (is_line and is_hairline)


def _compare(picture: ScanOrPhoto, found: Found) -> Checked:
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
        checked.weakness = Weakness.BLURRED
    elif mostly_wrong and found.likeness < 0.7:
        return Checked()
    # Damage makes its surroundings unclear too, and that is no fault of the picture.
    elif not mostly_wrong and unclear > (0.25 * figures if findings else 0):
        checked.weakness = Weakness.GRAINY
    elif lost and found.placing.flat_steps() is None:
        checked.weakness = Weakness.OUTSIDE
    else:
        checked.findings = findings
        only_fine = findings and all(map(_is_fine_detail, findings))
        if only_fine and _is_coarse_export(picture, found.placing):
            checked.weakness = Weakness.COARSE_EXPORT
    return checked


def _taken_as_it_is(picture: ScanOrPhoto, originals: Sequence[Original]) -> Checked:
    plain = grey(picture.pixels)
    found = find_page(plain, features_of(plain), originals) if min(plain.shape) > 200 else None
    if not found:
        return _unrecognised(plain)
    if found.placing.density < LEAST_DENSITY:
        return Checked(found.original, weakness=Weakness.SMALL)
    if np.quantile(found.placing.flatten(plain, 1), 0.8) < LEAST_LIGHT:
        return Checked(found.original, weakness=Weakness.DARK)
    return _compare(picture, found)


def check_picture(picture: ScanOrPhoto, originals: Sequence[Original]) -> Checked:
    """Find which of the kit's pages a picture shows, and what is wrong with that page."""
    checked = _taken_as_it_is(picture, originals)
    is_unclear = checked.weakness in (Weakness.BLURRED, Weakness.GRAINY)
    # A scanner that sorts every pixel into ink or paper loses thin lines, fills in figures and
    # may even swap them. Such a scan can show that a page is sound, but not that it is faulty.
    if picture.simplified and (checked.is_faulty or checked.is_foreign or is_unclear):
        checked.weakness = picture.simplified
    return checked
