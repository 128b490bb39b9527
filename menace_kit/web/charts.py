"""The projector's chart, which needs the libraries that forecast."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from menace_kit.event.progress import Bands
from menace_kit.page.shapes import Area, Page, Paper, Shape
from menace_kit.render.svg import to_svg
from menace_kit.sheets.parts.score_chart import score_plot
from menace_kit.simulate.runs.outlook import Curve
from menace_kit.web.pictures import data_address
from menace_kit.words import Wording

# Plots to suit the screen. They are small, so that their lettering comes out large.
PLOTS = {"wide": Area(10, 6, 82, 25), "square": Area(10, 6, 50, 31)}


def _picture(area: Area, shapes: Iterable[Shape]) -> str:
    paper = Paper("Picture", area.right + area.x, area.bottom + area.y)
    return data_address(to_svg(Page(paper, tuple(shapes))), "svg+xml")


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
