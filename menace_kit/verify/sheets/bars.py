"""The black bars that lead to a picture, by the number of pieces in it."""

from ..ink.page import Box, PrintedPage
from .numbers import whole_number

BLACK = (0, 0, 0)


def count_beside(page: PrintedPage, picture: Box) -> int | None:
    """Read the number on the nearest bar to the left of a picture or a card, if there is one."""
    bars = [
        bar
        for bar, _, fill, _ in page.figures
        if fill == BLACK and bar.height > picture.height * 0.9 and bar.right < picture.left + 0.5
        if bar.top < picture.middle[1] < bar.bottom
    ]
    words = page.words_in(max(bars, key=lambda bar: bar.left)) if bars else []
    return next((n for word in words if (n := whole_number(word)) is not None), None)
