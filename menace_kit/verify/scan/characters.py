"""Judge each character of a page: is it there, and does any other character fit better?

`character_measures` explains the measures. Light, focus and grain vary across a picture, so each
character is judged against what is usual among its neighbours. Their scatter also says whether
the picture is good enough to tell one figure from another.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..ink.lettering import Glyph
from ..ink.page import Box
from ..ink.typefaces import advance
from .character_measures import TINY, Measures, measure_characters
from .character_shapes import rivals_of
from .findings import Finding, Kind
from .overlay import Overlay
from .raster import Raster

NEIGHBOURS = 60  # characters
LEAST_NOISE = 0.003

FAINTEST = 0.35  # of the ink that the neighbours have
FAINTEST_REVERSED = 0.2  # the same for light letters, which spreading ink eats into

BETTER_FIGURE, BETTER_LETTER = 0.55, 0.65  # of the way from the right character to a rival
LOOKALIKE = 0.2  # of its ink: a letter this near another, as i is to l, may print like it
BEYOND_CHANCE = 5  # standard deviations
PARTLY_EXPLAINED, FULLY_EXPLAINED = 0.4, 0.7  # shares of the misfit, by energy, that a rival mends

MOST_MISFIT = 0.2  # of a character's own ink, by energy
OUT_OF_LINE = 2.5  # times the neighbours' misfit
SPECK = 0.6  # the misfit that a speck of dust makes

CLEAR = 4.5  # standard deviations between a figure as it is seen and every other figure


class Surroundings(NamedTuple):
    """Each array says, for each character, what is usual among its neighbours."""

    ink: Raster
    gain: Raster  # the character's own ink, held close to that, since damage changes its ink too
    noise: Raster  # the standard deviation of a lean
    misfit: Raster


def _surroundings(glyphs: Sequence[Glyph], measures: Measures) -> Surroundings:
    places = np.array([(glyph.x, glyph.y) for glyph in glyphs])
    _, neighbours = KDTree(places).query(places, min(NEIGHBOURS, len(glyphs)))

    def usual(values: Raster) -> Raster:
        return np.asarray(np.median(values[neighbours], axis=1))

    # Where all the neighbours are missing too, the rest of the page sets the standard.
    least_ink = 0.6 * max(np.median(measures.ink), 0.1)
    ink = np.maximum(usual(measures.ink), least_ink)
    return Surroundings(
        ink=ink,
        gain=np.clip(measures.ink, 0.7 * ink, 1.5 * ink),
        noise=np.maximum(1.2 * usual(measures.scatter), LEAST_NOISE),
        misfit=usual(measures.misfit),
    )


def _are_faint(measures: Measures, around: Surroundings) -> Raster:
    """Say which characters have too little of their ink."""
    least = np.where(measures.strength > 0, FAINTEST, FAINTEST_REVERSED)
    return np.asarray(measures.ink < around.ink * least)


def _mended_by_rivals(measures: Measures, around: Surroundings, are_figures: Raster) -> Raster:
    """Return the share of each misfit that each rival would mend, if it surely fits better."""
    lean, distance = measures.lean, measures.distance * around.gain[:, None]
    way_gone = lean / np.maximum(distance, TINY)
    is_distinct = distance > LOOKALIKE * (abs(measures.strength) * around.gain)[:, None]
    is_better = np.where(
        are_figures[:, None], way_gone > BETTER_FIGURE, is_distinct & (way_gone > BETTER_LETTER)
    )
    is_sure = lean > BEYOND_CHANCE * around.noise[:, None]
    # With the rival in its place, a misfit of lean² would become one of (lean - distance)².
    mended = np.where(is_sure & is_better, distance * (2 * lean - distance), 0)
    return np.asarray(mended / (measures.misfit[:, None] ** 2 + TINY))


def _are_misshapen(measures: Measures, around: Surroundings) -> Raster:
    """Say which characters fit badly, both for their size and beside their neighbours."""
    own_ink = np.maximum(abs(measures.strength) * around.gain, TINY)
    is_large = (measures.misfit / own_ink) ** 2 > MOST_MISFIT
    is_unusual = measures.misfit > np.maximum(OUT_OF_LINE * around.misfit, SPECK * around.gain)
    return np.asarray(is_large & is_unusual)


def _are_unclear(measures: Measures, around: Surroundings) -> Raster:
    """Say which characters are so near to a rival that noise could hide the difference."""
    distance = measures.distance * around.gain[:, None]
    margin = np.where(distance > 0, distance - measures.lean, np.inf).min(axis=1)
    return np.asarray(margin < CLEAR * around.noise)


def _box_of(glyph: Glyph) -> Box:
    width = advance(glyph.face, glyph.character) * glyph.size
    return Box(glyph.x, glyph.y - 0.75 * glyph.size, glyph.x + width, glyph.y + 0.1 * glyph.size)


def _is_in_picture(glyph: Glyph, overlay: Overlay) -> bool:
    rows, columns = overlay.shown.shape
    is_on_page = 0 <= glyph.x < columns and 0 <= glyph.y < rows
    return is_on_page and bool(overlay.shown[int(glyph.y), int(glyph.x)])


def check_characters(overlay: Overlay, glyphs: Sequence[Glyph]) -> list[Finding]:
    """Find the characters that are faint, changed or damaged, and the figures that are unclear."""
    glyphs = [glyph for glyph in glyphs if _is_in_picture(glyph, overlay)]
    if len(glyphs) < 2:
        return []
    measures = measure_characters(overlay, glyphs)
    around = _surroundings(glyphs, measures)
    are_figures = np.array([glyph.character.isdigit() for glyph in glyphs])
    are_faint = _are_faint(measures, around)
    mended = _mended_by_rivals(measures, around, are_figures)
    are_misshapen = _are_misshapen(measures, around)
    are_unclear = are_figures & _are_unclear(measures, around)

    findings = []
    for index in np.flatnonzero(measures.strength):
        glyph, rival = glyphs[index], ""
        if are_faint[index]:
            kind = Kind.FAINT
        elif (explained := mended[index].max()) > PARTLY_EXPLAINED:
            kind = Kind.CHANGED if explained > FULLY_EXPLAINED else Kind.DAMAGED
            rival = rivals_of(glyph.face, glyph.character)[mended[index].argmax()]
        elif are_misshapen[index]:
            kind = Kind.DAMAGED
        elif are_unclear[index]:
            kind = Kind.UNCLEAR
        else:
            continue
        findings.append(Finding(kind, _box_of(glyph), glyph.character, rival))
    return findings
