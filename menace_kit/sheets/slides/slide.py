"""The size of a slide, and its head."""

from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.page.shapes import Area, Page, Paper, Pen, Shape, line
from menace_kit.page.style import ACCENT, BLACK, Type
from menace_kit.page.text import text
from menace_kit.sheets.parts.proof import stamp

SCREEN = Paper("16:9", 256, 144)
MARGIN = 12  # mm
BODY = Area(MARGIN, 32, SCREEN.width - 2 * MARGIN, 104)


class Slide(NamedTuple):
    title: str
    shapes: list[Shape]


def as_page(kit: Kit, slide: Slide, number: int, count: int) -> Page:
    shapes = [
        text(MARGIN, 22.5, slide.title, Type(BLACK, 30), width=BODY.width),
        line(MARGIN, 27, BODY.right, 27, Pen(ACCENT, 0.8)),
        *slide.shapes,
    ]
    top_line = stamp(kit, "slides", number, count, shapes)
    top_line = top_line._replace(x=top_line.x + SCREEN.width - kit.paper.width)
    return Page(SCREEN, (top_line, *shapes), slide.title, language=kit.settings.language)
