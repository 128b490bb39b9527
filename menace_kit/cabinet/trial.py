"""The test piece, which is cut first: a window to try a box in, and a slot for each kerf."""

from typing import NamedTuple

from menace_kit.cabinet.brief import Brief
from menace_kit.page.shapes import Area

NAME = "T1"
KERFS = tuple(hundredths / 100 for hundredths in range(0, 45, 5))
PITCH = 13.0  # mm from one slot to the next
SLOT_DEPTH = 12.0
BORDER = 10.0


class Trial(NamedTuple):
    size: tuple[float, float]
    window: Area
    slots: dict[float, Area]  # by the kerf that makes each a snug fit


def trial_piece(brief: Brief) -> Trial:
    """Each slot is cut just as a joint would be, if its own kerf had been asked for."""
    window = Area(BORDER, SLOT_DEPTH + BORDER, *brief.opening)
    slots = {}
    for nth, kerf in enumerate(KERFS, 1):
        width = brief.material.thickness - kerf + brief.material.kerf
        slots[kerf] = Area(nth * PITCH - width / 2, 0, width, SLOT_DEPTH)
    width = max((len(KERFS) + 1) * PITCH, window.right + BORDER)
    return Trial((width, window.bottom + BORDER), window, slots)
