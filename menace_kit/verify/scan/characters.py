"""For each character of the page: is it there, and does any other character fit better?

A 3 and an 8 share most of their ink, so no measure of likeness can tell them apart. Instead,
what is left when the expected page is taken from the picture is measured along the difference
between the two. That gives 0 for a 3 and 1 for an 8. Its scatter among the characters nearby
says whether the picture is good enough to tell.
"""

import string
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from scipy.spatial import KDTree

from ..ink.lettering import Glyph
from ..ink.page import Box
from ..ink.typefaces import advance, typeface
from .aligning import CELL
from .findings import Finding, Kind
from .overlay import BLURS, Overlay
from .raster import SCALE, Raster, shrink

FAMILIES = (string.digits, "OX.", string.ascii_lowercase, string.ascii_uppercase, ".,:;+-−×=")
ASCENT, DESCENT, BEARING = 0.85, 0.25, 0.06  # of the type size: the patch round a character
NARROWEST = 0.5  # so that a wider rival shows its whole shape
LEAST_CONTRAST = 0.2
DRAWN_SIZE = 48  # pixels to the em
NEIGHBOURS = 60
MOTTLE_SIZE, MOTTLE_REMOVED = 1.2, 0.9  # pixels, and a share
FAINTEST = 0.35  # of the ink that the characters nearby have
FAINTEST_REVERSED = 0.2  # spreading ink eats into light letters
BETTER_FIGURE, BETTER_LETTER = 0.55, 0.65  # on the way from the right character to another
HABIT = 0.2  # of that way
LOOKALIKE = 0.2  # of its ink: a letter this near another, as i is to l, may print like it
BEYOND_CHANCE = 5  # standard deviations
CLEAR = 4.5  # standard deviations between a figure as it is seen and every other figure
MOST_MISFIT = 0.2  # of a character's own ink, by energy
SPECK = 0.6  # the misfit that a speck of dust makes


class Measures(NamedTuple):
    """Arrays with a row for each character, and in the last two a column for each rival."""

    ink: Raster  # as a share of what is expected
    strength: Raster  # of the character as the page has it; negative if it is light on dark
    misfit: Raster  # what nothing explains
    scatter: Raster  # of the leans, before habit is allowed for
    lean: Raster  # towards the rival
    distance: Raster  # to the rival, in the same unit


@cache
def _drawing(face: str, character: str) -> Raster:
    """In a square of two ems, with the origin half an em in and one and a half down."""
    fine = 4 * DRAWN_SIZE  # so that the renderer's rounding does not show
    ink, left, top = typeface(face).draw(character, fine)
    moved = np.array([(1, 0, fine // 2 + left), (0, 1, fine * 3 // 2 + top)], float)
    return shrink(cv2.warpAffine(ink, moved, (2 * fine, 2 * fine)), 4)


@cache
def _rivals(face: str, character: str) -> str:
    kin = {other for family in FAMILIES if character in family for other in family}
    return "".join(filter(typeface(face).has, sorted(kin - {character})))


def _shapes(glyph: Glyph, characters: str, xs: Raster, ys: Raster, sigma: float) -> Raster:
    """Each character's ink, blurred, at these pixels from its origin."""
    side = 2 * DRAWN_SIZE
    step = glyph.size * SCALE / DRAWN_SIZE
    sigma = float(np.hypot(sigma, 0.4))  # drawing the page and sampling it blur a little too

    def sampler(places: Raster, origin: float) -> Raster:
        apart = places[:, None] - (np.arange(side) + 0.5 - origin * side) * step
        weights = np.exp(-0.5 * (apart / max(sigma, step / 2)) ** 2)
        return np.asarray(weights / (weights.sum(axis=1, keepdims=True) + 1e-9), np.float32)

    drawings = np.array([_drawing(glyph.face, c) for c in characters])
    return np.asarray(sampler(ys, 0.75) @ drawings @ sampler(xs, 0.25).T)


def _cut(pictures: Sequence[Raster], origins: Raster, xs: Raster, ys: Raster) -> list[Raster]:
    across = np.tile((origins[:, :1] + xs - 0.5).astype(np.float32), len(ys))
    down = np.repeat((origins[:, 1:] + ys - 0.5).astype(np.float32), len(xs), axis=1)
    cuts = (cv2.remap(picture, across, down, cv2.INTER_LINEAR, None, 1) for picture in pictures)
    return [cut.reshape(len(origins), len(ys), len(xs)) for cut in cuts]


def _centred(patches: Raster) -> Raster:
    flat = patches.reshape(*patches.shape[:-2], -1)
    return np.asarray(flat - flat.mean(axis=-1, keepdims=True))


@cache
def _softening(length: int) -> Raster:
    weights = np.exp(-0.5 * (np.subtract.outer(*[np.arange(length)] * 2) / MOTTLE_SIZE) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def _strokes(patches: Raster) -> Raster:
    """Without most of what is broader than a stroke, such as mottle and show-through."""
    rows, columns = patches.shape[-2:]
    across = (patches.reshape(-1, columns) @ _softening(columns).T).reshape(patches.shape)
    return _centred(patches - MOTTLE_REMOVED * (_softening(rows) @ across))


def _unit_terms(terms: Raster) -> Raster:
    """Orthonormal rows that span much the same as each character's terms."""
    products = terms @ terms.transpose(0, 2, 1) + 1e-4 * np.eye(terms.shape[1])
    return np.asarray(np.linalg.inv(np.linalg.cholesky(products)).astype(np.float32) @ terms)


def _measure(overlay: Overlay, copies: Sequence[Glyph], sigma: float) -> Measures:
    glyph = copies[0]
    em, width = glyph.size * SCALE, advance(glyph.face, glyph.character)
    step = max(1, em / 48)
    xs = np.arange(-BEARING * em, (max(width, NARROWEST) + BEARING) * em + step / 2, step)
    ys = np.arange(-ASCENT * em, DESCENT * em, step)
    drawn = _shapes(glyph, glyph.character + _rivals(glyph.face, glyph.character), xs, ys, sigma)
    own = _centred(drawn[0])
    origins = np.array([(copy.x, copy.y) for copy in copies]) * SCALE
    expected, seen = _cut((overlay.expected, overlay.seen), origins, xs, ys)
    wanted, found = _centred(expected), _centred(seen)

    # The ink is weighed close to the character, away from its neighbours and its chip's edge.
    near = cv2.dilate(drawn[0], np.ones((5, 5), np.uint8)).ravel()
    probe = near * (own - near @ own / (near.sum() + 1e-6))
    contrast = wanted @ probe / (own @ probe + 1e-6)
    contrast = np.where(abs(contrast) < LEAST_CONTRAST, np.inf, contrast)
    ink = found @ probe / (own @ probe + 1e-6) / contrast
    contrast = np.nan_to_num(contrast, posinf=0)

    # Printing may move, thicken, darken or blur a character without changing it. It may also move
    # it apart from its neighbours.
    down, across = np.gradient(expected, axis=(1, 2))
    bends = [np.gradient(down, axis=1), np.gradient(across, axis=2)]
    alone = [np.broadcast_to(p, seen.shape) for p in (drawn[0], np.gradient(drawn[0], axis=1))]
    harmless = _strokes(np.stack([expected, expected**2, down, across, *bends, *alone], axis=1))
    found, shapes = _strokes(seen), _strokes(drawn)
    changes = shapes[1:] - shapes[0]
    terms = _unit_terms(harmless)
    left = found - (found[:, None] @ terms.transpose(0, 2, 1) @ terms)[:, 0]
    lengths = np.sqrt(np.maximum((changes**2).sum(1) - ((terms @ changes.T) ** 2).sum(1), 1e-6))
    lean = left @ changes.T / lengths * np.sign(contrast)[:, None]
    misfit = np.sqrt(left**2 @ (near / (near.max() + 1e-6)))
    distance = lengths * abs(contrast)[:, None]
    scatter = np.sqrt((lean**2).sum(axis=1) / max(len(changes), 1))
    if len(copies) > 4:  # what every copy shares is the printer's habit, up to a point
        lean -= np.clip(np.median(lean, axis=0), -HABIT * distance, HABIT * distance)
    return Measures(ink, -contrast * np.linalg.norm(shapes[0]), misfit, scatter, lean, distance)


def _measure_all(overlay: Overlay, glyphs: Sequence[Glyph]) -> Measures:
    groups = defaultdict(list)
    for index, glyph in enumerate(glyphs):
        focus = overlay.focus[int(glyph.y // CELL), int(glyph.x // CELL)]
        groups[glyph.face, glyph.character, round(glyph.size, 2), focus].append(index)
    most = max(len(_rivals(face, character)) for face, character, _, _ in groups) + 1
    whole = Measures(*np.zeros((4, len(glyphs))), *np.zeros((2, len(glyphs), most)))
    for (*_, focus), rows in groups.items():
        part = _measure(overlay, [glyphs[row] for row in rows], BLURS[focus])
        for into, values in zip(whole, part, strict=True):
            into[(rows, slice(values.shape[1])) if values.ndim > 1 else rows] = values
    return whole


def box_of(glyph: Glyph) -> Box:
    width = advance(glyph.face, glyph.character) * glyph.size
    return Box(glyph.x, glyph.y - 0.75 * glyph.size, glyph.x + width, glyph.y + 0.1 * glyph.size)


def check_characters(overlay: Overlay, glyphs: Sequence[Glyph]) -> list[Finding]:
    rows, columns = overlay.shown.shape
    glyphs = [
        glyph
        for glyph in glyphs
        if 0 <= glyph.x < columns and 0 <= glyph.y < rows
        if overlay.shown[int(glyph.y), int(glyph.x)]
    ]
    if len(glyphs) < 2:
        return []
    ink, strength, misfit, scatter, lean, distance = _measure_all(overlay, glyphs)
    places = np.array([(glyph.x, glyph.y) for glyph in glyphs])
    nearby = KDTree(places).query(places, min(NEIGHBOURS, len(glyphs)))[1]
    usual_ink = np.maximum(np.median(ink[nearby], axis=1), 0.6 * max(np.median(ink), 0.1))
    gain = np.clip(ink, 0.7 * usual_ink, 1.5 * usual_ink)
    noise = np.maximum(1.2 * np.median(scatter[nearby], axis=1), 0.003)
    distance = distance * gain[:, None]
    share = lean / np.maximum(distance, 1e-6)
    sure = lean > BEYOND_CHANCE * noise[:, None]
    figures = np.array([glyph.character.isdigit() for glyph in glyphs])
    distinct = distance > LOOKALIKE * (abs(strength) * gain)[:, None]
    better = np.where(figures[:, None], share > BETTER_FIGURE, distinct & (share > BETTER_LETTER))
    gained = np.where(sure & better, distance * (2 * lean - distance), 0)
    margin = np.where(distance > 0, distance - lean, np.inf).min(axis=1)
    unexplained = (misfit / np.maximum(abs(strength) * gain, 1e-6)) ** 2
    out_of_line = misfit > np.maximum(2.5 * np.median(misfit[nearby], axis=1), SPECK * gain)

    findings = []
    for n in np.flatnonzero(strength):
        glyph = glyphs[n]
        if ink[n] < usual_ink[n] * (FAINTEST if strength[n] > 0 else FAINTEST_REVERSED):
            findings.append(Finding(Kind.FAINT, box_of(glyph), glyph.character))
        elif (explained := gained[n].max() / (misfit[n] ** 2 + 1e-6)) > 0.4:
            rival = _rivals(glyph.face, glyph.character)[gained[n].argmax()]
            kind = Kind.CHANGED if explained > 0.7 else Kind.DAMAGED
            findings.append(Finding(kind, box_of(glyph), glyph.character, rival))
        elif unexplained[n] > MOST_MISFIT and out_of_line[n]:
            findings.append(Finding(Kind.DAMAGED, box_of(glyph), glyph.character))
        elif figures[n] and margin[n] < CLEAR * noise[n]:
            findings.append(Finding(Kind.UNCLEAR, box_of(glyph), glyph.character))
    return findings
