"""Decide from a picture of the page which of its characters can really be read.

Each glyph's patch of the picture is compared with the same glyph drawn from the kit's own font.
That catches covered, clipped, faint and overprinted text, even when every copy shares the fault.
"""

import math
from functools import lru_cache
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .lettering import PIECES, Lettering
from .page import LEAST_CONTRAST, Box
from .typefaces import advance, face_names, typeface

Pixels = NDArray[np.uint8]
Spot = tuple[int, int, int]  # a character's origin in the picture, and its index

MOST_WRONG = 0.05  # ink that is missing or extra, as a share of the glyph's own
MOST_MISSING_FROM_PIECE = 0.15  # an arrow's letter may overlap a game's piece
SHAFT = 0.1  # of a piece's size: ink this near makes up for what an arrow's shaft hides
SPECK = 1.5  # pixels of ink that any glyph may have wrong
BLUR = 0.3  # of full ink in one pixel: differences that smoothing alone can make
# PDFium puts small glyphs on whole pixels, but large ones between them, which shifts their edges.
LARGE, BLUR_OF_LARGE = 48, 0.55
OVERHANG = 0.06  # of the type size: how far a letter may lean into the next one's space
LOWER = (0, -1, 1)  # pixels, since a renderer rounds a glyph's place
SHIFTS = 3  # across: a pixel to the left, none, and a pixel to the right
REMEMBERED = 20_000  # bytes of sound patches, for each glyph in each size
PAPER = bytes(range(256 - LEAST_CONTRAST, 256))  # the greys that are not ink
SMALLEST, LARGEST = 4, 900  # pixels to the em


class Template(NamedTuple):
    left: int  # from the glyph's origin
    top: int
    width: int
    height: int
    ink: NDArray[np.float32]  # 0 to 1, row after row
    own: NDArray[np.float32]  # -1 where no neighbour's ink can stray, else 0
    fit: NDArray[np.float32]  # pixels @ fit is the paper's grey, and the ink's difference from it
    blur: float
    most_wrong: float
    shaft: int  # pixels, for a piece; otherwise 0
    sound: set[bytes]  # patches that were found to show it


@lru_cache(maxsize=2000)
def _template(face: str, character: str, size: float, stretch: float) -> Template | None:
    """The glyph in the space that it should have to itself: its width by a capital's height."""
    if not (
        SMALLEST <= size <= LARGEST and 0.85 < stretch < 1.18 and typeface(face).has(character)
    ):
        return None
    drawn, x, y = typeface(face).draw(character, size, stretch)
    inked = drawn > 0
    rows, columns = (np.logical_or.reduce(inked, axis).nonzero()[0].tolist() for axis in (1, 0))
    if not rows:
        return None
    width, bearing = advance(face, character) * size * stretch, max(1.0, OVERHANG * size)
    left = min(columns[0] + x, 1)
    right = max(columns[-1] + 1 + x, int(width - 1))
    top, bottom = min(rows[0] + y, math.floor(-0.7 * size)), max(rows[-1] + 1 + y, 0)
    patch = drawn[top - y : bottom - y, left - x : right - x]
    across = np.arange(patch.size) % (right - left) + left
    ink, own = patch.ravel(), (across >= bearing) & (across + 1 <= width - bearing)
    # A least-squares line through the pixels that no neighbour can touch, or that are inked anyway.
    # A small or narrow glyph has too little paper of its own for that, and uses its whole width.
    trusted = own | (ink > 0.5)
    if np.count_nonzero(ink[own] < 0.1) < 2.5 * (bottom - top):
        trusted |= (across >= 0) & (across + 0.5 <= width)
    weights = trusted / np.float32(np.count_nonzero(trusted))
    mean = ink @ weights
    centred = (ink - mean) * trusted
    slope = centred / max(float(centred @ centred), 1e-6)
    fit = np.array([weights - slope * mean, slope], np.float32).T
    is_piece = character in PIECES
    share = MOST_MISSING_FROM_PIECE if is_piece else MOST_WRONG
    allowed = max(float(ink.sum()) * share, SPECK)
    guarded = own * np.float32(0 if is_piece else -1)
    blur = BLUR_OF_LARGE if size > LARGE and not is_piece else BLUR
    shaft = round(SHAFT * size) * is_piece
    return Template(
        left, top, right - left, bottom - top, ink, guarded, fit, blur, allowed, shaft, set()
    )


def _show(patches: Pixels, template: Template) -> NDArray[np.bool_]:
    """Whether each patch shows the glyph, at any of its shifts across."""
    pixels = np.empty((SHIFTS, len(patches), template.height, template.width), np.float32)
    for shift in range(SHIFTS):
        pixels[shift] = patches[:, :, shift : shift + template.width]
    flat = pixels.reshape(SHIFTS * len(patches), -1)
    fitted = flat @ template.fit
    paper, contrast = fitted[:, :1], fitted[:, 1:]
    clear = abs(contrast) >= LEAST_CONTRAST
    flat -= paper
    flat /= np.where(clear, contrast, 1)
    if step := template.shaft:
        before = pixels.copy()
        for near, far in ((np.s_[step:], np.s_[:-step]), (np.s_[:-step], np.s_[step:])):
            np.maximum(pixels[..., near], before[..., far], out=pixels[..., near])
    missing = np.subtract(template.ink, flat, out=flat)
    wrong = np.maximum(missing, missing * template.own, out=flat)
    blur = template.blur
    beyond_blur = np.maximum(wrong, blur, out=flat).sum(axis=1) - blur * flat.shape[1]
    good = clear[:, 0] & (beyond_blur <= template.most_wrong)
    return np.asarray(good.reshape(SHIFTS, -1).any(axis=0))


def _unmatched(picture: Pixels, places: list[Spot], template: Template, lower: int) -> list[Spot]:
    """Most patches are alike to the last pixel, so each look is judged once."""
    left, top = template.left - 1, template.top + lower
    height, width = template.height, template.width + SHIFTS - 1
    right, bottom = left + width, top + height
    looks = [picture[y + top : y + bottom, x + left : x + right].tobytes() for x, y, _ in places]
    if not (new := set(looks) - template.sound):
        return []
    # A patch that runs off the page comes out too small.
    if whole := [look for look in new if len(look) == height * width]:
        patches = np.frombuffer(b"".join(whole), np.uint8).reshape(-1, height, width)
        sound = list(compress(whole, _show(patches, template).tolist()))
        template.sound.update(sound[: max(REMEMBERED // (height * width) - len(template.sound), 0)])
        new.difference_update(sound)
    return [place for place, look in zip(places, looks, strict=True) if look in new] if new else []


def readable(
    lettering: Lettering, picture: Pixels, scale: float, stretch: float = 1
) -> NDArray[np.bool_]:
    """Which characters the grey picture shows. It has `scale` pixels to the millimetre."""
    xs, ys = np.rint(lettering.xs * scale), np.rint(lettering.ys * scale)
    seen: NDArray[np.bool_] = (
        (xs >= 0) & (xs < picture.shape[1]) & (ys >= 0) & (ys < picture.shape[0])
    )
    tenths = np.rint(np.minimum(lettering.sizes * scale, 2 * LARGEST) * 10).astype(np.int64)
    kinds = (tenths << 24) + (lettering.faces << 16) + lettering.codes
    order = np.flatnonzero(seen)
    order = order[np.argsort(kinds[order])]
    kinds, columns = kinds[order], (xs[order].astype(int), ys[order].astype(int), order)
    spots = list(zip(*(column.tolist() for column in columns), strict=True))
    for start, end in pairwise(np.flatnonzero(np.diff(kinds, prepend=-1, append=-1)).tolist()):
        kind, unseen = int(kinds[start]), spots[start:end]
        face, character, size = face_names()[kind >> 16 & 0xFF], chr(kind & 0xFFFF), kind >> 24
        if template := _template(face, character, size / 10, stretch):
            for lower in LOWER:
                unseen = unseen and _unmatched(picture, unseen, template, lower)
        for _, _, index in unseen:
            seen[index] = False
    return seen


def is_blank(picture: Pixels, scale: float, box: Box) -> bool:
    left, top, right, bottom = [round(edge * scale) if edge > 0 else 0 for edge in box]
    return not picture[top:bottom, left:right].tobytes().translate(None, PAPER)
