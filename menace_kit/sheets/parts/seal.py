"""A page's check code, which covers its characters and the order in which they are read."""

import re
import zlib
from collections.abc import Iterable
from itertools import accumulate, pairwise

from menace_kit.page.shapes import Shape, Text

DIGITS = 6
LOOKUP_ROWS = re.compile(r"[.OX\d]{11,}")
ONE_LINE = (0.05, 0.1, 0.15, 0.2, 0.25)  # mm; baselines closer than one of these make one line


def _lines(texts: Iterable[Text]) -> dict[float, int]:
    """The line that each baseline belongs to.

    The limit is the one furthest from any gap on this page, so that rounding cannot cross it.
    """
    baselines = sorted({each.y for each in texts})
    gaps = [lower - upper for upper, lower in pairwise(baselines)]
    limit = max(ONE_LINE, key=lambda limit: min((abs(gap - limit) for gap in gaps), default=0))
    return dict(zip(baselines, accumulate((gap > limit for gap in gaps), initial=0), strict=True))


def seal(sheet: str, shapes: Iterable[Shape]) -> str:
    """The checksum leaves out a lookup's rows, since they are proved."""
    texts = [shape for shape in shapes if isinstance(shape, Text) and shape.text.strip()]
    lines = _lines(texts)
    texts.sort(key=lambda each: (lines[each.y], each.x))
    characters = "".join("".join([each.text for each in texts]).split())
    sealed = LOOKUP_ROWS.sub("", characters) if sheet == "lookup" else characters
    return f"{zlib.crc32(sealed.encode()):08X}"[-DIGITS:]
