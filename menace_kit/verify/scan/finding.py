"""Find which of the kit's pages a picture shows, and exactly where.

Pages that are almost the same, such as those of a class's groups, are called twins.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from .aligning import CELL, Placing, detail, first_placing, reduced, refined
from .features import FEWEST_MATCHES, Features, evened, matches, view_of
from .originals import SKETCH_SCALE, Original
from .raster import Raster, blur, shrink

MOST_GUESSED = 2  # pages that are tried before all the others are studied
MOST_MATCHED = 10  # pages that get a full comparison of features
MOST_VIEWS = 6
MOST_TRIED = 3
LEAST_LIKENESS = 0.4
SURE_LIKENESS = 0.85
TWIN_LIKENESS = 0.8
SLIDE = 12  # pixels of a sketch, either way along a line
TILE, MOST_TILES = 8, 60  # pixels of a sketch, and how many of them two twins are compared on


class Found(NamedTuple):
    original: Original
    placing: Placing
    likeness: float


def _likeness(first: Raster, second: Raster) -> float:
    product = np.vdot(first, second)
    return float(product / (np.linalg.norm(first) * np.linalg.norm(second) + 1e-6))


def _flat(picture: Raster, placing: Placing, scale: int) -> Raster:
    small, factor = reduced(picture, placing.density, scale)
    return evened(placing.flatten(small, scale, factor), 10 * scale + 1)


def _tried(picture: Raster, original: Original, placing: Placing) -> Found:
    page = shrink(original.sketch(), 2)
    placing = refined(placing, picture, original.thumbnail, 1, 4)
    placing = refined(placing, picture, page, 2, 4)
    wanted = detail(evened(page, 21))
    # Only where the page has something, so that the desk and the paper's edges do not count.
    found = detail(_flat(picture, placing, 2)) * (blur(abs(wanted), 2) > 0.02)
    return Found(original, placing, _likeness(found, wanted))


def _fit(seen: Raster, sketch: Raster, tiles: Raster) -> float:
    """Score a sketch on some tiles. Each may slide, since a twin's lines may be shifted."""
    total = 0.0
    for row, column in tiles.tolist():
        middle = ((column + 0.5) * TILE, (row + 0.5) * TILE)
        around, tile = (
            cv2.resize(cv2.getRectSubPix(p, size, middle), None, None, 4, 4, cv2.INTER_CUBIC)
            for p, size in ((seen, (TILE + 2 * SLIDE, TILE + 6)), (sketch, (TILE + 4, TILE + 2)))
        )
        if tile.std() > 2:
            total += (cv2.matchTemplate(around, tile, cv2.TM_CCOEFF_NORMED).max() - 1) * tile.std()
        else:
            total -= around.std() / 2
    return total


def _best_twin(picture: Raster, found: Found, originals: Sequence[Original]) -> Original:
    """Choose among twins by comparing them only where they differ, which may be one figure."""
    best, outline = found.original, detail(found.original.model.thumbnail)
    twins = [
        other
        for other in originals
        if other is not best and other.model.size == best.size
        if _likeness(detail(other.model.thumbnail), outline) > TWIN_LIKENESS
    ]
    if not twins:
        return best
    seen = blur(_flat(picture, found.placing, SKETCH_SCALE), 0.5)
    held = blur(best.sketch(), 0.7)
    for twin in twins:
        rival = blur(twin.sketch(), 0.7)
        change = shrink(cv2.absdiff(held, rival), TILE)
        tiles = np.argwhere(change > 2)[np.argsort(change[change > 2])[-MOST_TILES:]]
        if _fit(seen, rival, tiles) > _fit(seen, held, tiles):
            best, held = twin, rival
    return best


def _guesses(features: Features, originals: Sequence[Original]) -> Sequence[Original]:
    """Choose a few pages by their rough features, which spares studying the rest."""

    def promise(original: Original) -> float:
        rough = original.rough_features
        return len(matches(rough, features)[0]) / math.sqrt(len(rough.points) + 1)

    models = dict.fromkeys(original.model for original in originals)
    return sorted(models, key=promise, reverse=True)[:MOST_GUESSED]


def _shortlist(features: Features, originals: Sequence[Original]) -> Sequence[Original]:
    if len(originals) <= MOST_MATCHED:
        return originals

    def promise(original: Original) -> float:
        step = len(original.features.points) // 100 + 1
        sample = Features(*(part[::step] for part in original.features))
        return len(matches(sample, features)[0]) / (len(sample.points) + 1)

    return sorted(originals, key=promise, reverse=True)[:MOST_MATCHED]


def _likeliest(picture: Raster, features: Features, originals: Sequence[Original]) -> Found | None:
    """Find a page that the picture is like, and align the two. The page may have closer twins."""
    paired = [(page, matches(page.features, features)) for page in _shortlist(features, originals)]
    paired.sort(key=lambda pair: -len(pair[1][0]) / np.sqrt(len(pair[0].features.points) + 1))
    views = [
        (page, pairs, view)
        for page, pairs in paired[:MOST_VIEWS]
        if (view := view_of(*pairs, page.size))
    ]
    views.sort(key=lambda entry: -len(entry[2].on_page))
    tried = []
    for page, pairs, view in views[:MOST_TRIED]:
        rows, columns = (side // CELL for side in page.thumbnail.shape)
        tried.append(_tried(picture, page, first_placing(view, pairs, (rows, columns))))
        if tried[-1].likeness > SURE_LIKENESS:
            break
    found = max(tried, key=lambda attempt: attempt.likeness, default=None)
    if not found or found.likeness < LEAST_LIKENESS:
        return None
    placing = refined(found.placing, picture, found.original.sketch(), SKETCH_SCALE, 3)
    return found._replace(placing=placing)


def find_page(picture: Raster, features: Features, originals: Sequence[Original]) -> Found | None:
    """Find which page a grey picture shows, given the picture's own `features`."""
    if len(features.points) < FEWEST_MATCHES:  # such as a blank back
        return None
    guesses = _guesses(features, originals)
    found = _likeliest(picture, features, guesses)
    if not (found and found.likeness > SURE_LIKENESS) and len(guesses) < len(originals):
        found = _likeliest(picture, features, originals)
    if not found or (twin := _best_twin(picture, found, originals)) is found.original:
        return found
    # The alignment has bent the picture to fit the wrong twin, whose lines of text may start a
    # letter or two further along. Refining cannot undo so large a bend, so it starts again.
    return _likeliest(picture, features, [twin]) or found._replace(original=twin)
