"""The colours, arrows, beads and lettering of the pages that are made to be looked at."""

from menace_kit.kit import Colour
from menace_kit.page.shapes import Area, Circle, Pen, Point, Shape, polygon
from menace_kit.page.style import INK, Type
from menace_kit.page.text import Align, fitted_paragraph, paragraph, wrap

YELLOW = "#FFD24A"
DEEP_RED = "#6E130D"  # the shadow on a panel of the accent colour
CREAM = "#FFF8E6"
NARROWING = 0.97  # of a paragraph's width, at each try


def arrow(centre: Point, scale: float = 1, colour: str = INK) -> Shape:
    """Draw an arrow that is 8 mm long and points right, or left at a negative scale."""
    outline = ((-4, -1), (0, -1), (0, -3), (4, 0), (0, 3), (0, 1), (-4, 1))
    return polygon(((centre[0] + x * scale, centre[1] + y * scale) for x, y in outline), colour)


def ring_bead(centre: Point, diameter: float, colour: Colour, behind: str) -> list[Shape]:
    """Draw a bead with its hole. It has no mark, so it is only ever an ornament."""
    pen = Pen(INK, round(max(diameter / 28, 0.25), 2))
    return [
        Circle(centre, diameter / 2, colour.rgb, pen),
        Circle(centre, diameter * 0.19, behind, pen),
    ]


def balanced(area: Area, words: str, type: Type, align: Align = "left") -> list[Shape]:
    """Set a paragraph in lines of about equal length, so that no word is left alone on the last."""
    type = fitted_paragraph(words, type, area.width, area.height)
    lines, width = len(wrap(words, type, area.width)), area.width
    while lines > 1 and len(wrap(words, type, width * NARROWING)) == lines:
        width *= NARROWING
    left = {"left": area.x, "centre": area.centre[0] - width / 2, "right": area.right - width}
    return [*paragraph(left[align], area.y, words, type, width, align)]
