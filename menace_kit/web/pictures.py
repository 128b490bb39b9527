"""Boards and charts for the web pages, drawn from the same shapes as the printed kit."""

import base64
from collections.abc import Iterable, Sequence
from functools import lru_cache

from menace_kit.event.progress import Bands
from menace_kit.games import Move, Position
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import Area, Page, Paper, Shape
from menace_kit.render.svg import to_svg
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.positions import box_picture
from menace_kit.sheets.parts.score_chart import score_plot
from menace_kit.simulate.runs.outlook import Curve
from menace_kit.words import Wording

BOARD = Area(0, 0, 60, 60)  # mm
# Plots to suit the screen. They are small, so that their lettering comes out large.
PLOTS = {"wide": Area(10, 6, 82, 25), "square": Area(10, 6, 50, 31)}


def data_address(content: bytes, kind: str = "png") -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def _picture(area: Area, shapes: Iterable[Shape]) -> str:
    paper = Paper("Picture", area.right + area.x, area.bottom + area.y)
    return data_address(to_svg(Page(paper, tuple(shapes))), "svg+xml")


def table_picture(kit: Kit, position: Position, played: Move) -> str:
    """Draw the game in play, with the machine's latest move picked out."""
    return _picture(BOARD, look_of(kit.game).on_screen(BOARD, position, played))


def label_picture(kit: Kit, box: Box) -> str:
    """As it is printed, so without the colours that a trained box began with none of."""
    return _picture(BOARD, box_picture(kit, BOARD, box))


@lru_cache(maxsize=2)  # most steps end no game, and so leave the chart as it was
def _charts(say: Wording, scores: tuple[int, ...], *bands: tuple[str, Curve]) -> dict[str, str]:
    return {
        shape: _picture(
            Area(0, 0, plot.right + 5, plot.bottom + 9), score_plot(say, plot, scores, dict(bands))
        )
        for shape, plot in PLOTS.items()
    }


def chart_pictures(say: Wording, scores: Sequence[int], bands: Bands) -> dict[str, str]:
    return _charts(say, tuple(scores), *bands.items())
