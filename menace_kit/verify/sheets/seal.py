"""The check code at the end of a page's top line, worked out again from what can be seen."""

import re
import zlib
from collections.abc import Iterator

import numpy as np

from ..ink.lettering import Lettering
from .stamp import STAMP, Stamp

LOOKUP_ROWS = re.compile(r"[.OX\d]{11,}")
# Baselines that are closer than some distance count as one line. It is between these, in mm.
ALWAYS_ONE_LINE, NEVER_ONE_LINE = 0.03, 0.35


def _checksum(stamp: Stamp, characters: str) -> str:
    """A lookup's rows are left out. They are proved, and one may rightly take another transform."""
    sealed = LOOKUP_ROWS.sub("", characters) if stamp.sheet == "lookup" else characters
    return f"{zlib.crc32(sealed.encode()):08X}"[-len(stamp.seal) :]


def _reading_orders(lettering: Lettering) -> Iterator[str]:
    """The characters line by line, for each way of grouping nearly level baselines into lines.

    The generator chose one way, but a page that was scaled or saved again no longer shows which.
    """
    downwards = np.argsort(lettering.ys)
    gaps = np.diff(lettering.ys[downwards], prepend=-np.inf)
    doubtful = gaps[(gaps > ALWAYS_ONE_LINE) & (gaps < NEVER_ONE_LINE)]
    lines = np.empty(len(gaps), int)
    for widest in (ALWAYS_ONE_LINE, *sorted(set(doubtful.tolist()))):
        lines[downwards] = np.cumsum(gaps > widest)
        yield lettering.only(np.lexsort((lettering.xs, lines))).text


def is_as_sealed(stamp: Stamp, text: str, lettering: Lettering) -> bool:
    """Whether a page's characters match its check code. Release 0.1.0 printed none."""
    if stamp.seals_order:
        orders = (order.replace(f"§{stamp.seal}", "", 1) for order in _reading_orders(lettering))
        return any(_checksum(stamp, order) == stamp.seal for order in orders)
    # Release 0.2.0 sealed the characters as they were painted, wherever they stood.
    top_line = "".join(match[0].split()) if (match := STAMP.search(text)) else ""
    return not stamp.seal or _checksum(stamp, lettering.text.replace(top_line, "", 1)) == stamp.seal
