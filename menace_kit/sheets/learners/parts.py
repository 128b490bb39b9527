"""What the learners' pages share."""

from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, WHITE, Type
from menace_kit.page.text import centred

ANSWER = Type(BLACK, 10.5, ACCENT)


def number(kit: Kit, value: float) -> str:
    """With no more places than it needs."""
    return kit.say.number(round(value, 2))


def blank(area: Area, answer: str = "") -> list[Shape]:
    """A box to write in."""
    box = Rect(area, WHITE, EDGE, radius=1)
    return [box, centred(area.centre, answer, ANSWER, area.width - 1.5)] if answer else [box]


def split(area: Area, width: float, gap: float) -> tuple[Area, Area]:
    """The left part, of this width, and the rest."""
    rest = area._replace(x=area.x + width + gap, width=area.width - width - gap)
    return area._replace(width=width), rest
