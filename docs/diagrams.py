"""Draw the two pictures of docs/architecture.md. Run it from the top of the checkout."""

from pathlib import Path
from typing import NamedTuple

from menace_kit.page.shapes import Area, Page, Paper, Pen, Rect, Shape, line, polygon
from menace_kit.page.style import ACCENT, BLACK, BODY, INK, TINT, WHITE, Type
from menace_kit.page.text import centred, paragraph
from menace_kit.render.pdf import to_pdf
from menace_kit.render.png import to_pngs

WIDTH, HEIGHT, GAP, MARGIN = 44, 25, 10, 4  # mm


class Stage(NamedTuple):
    column: float
    row: int
    name: str
    about: str
    package: str

    @property
    def area(self) -> Area:
        x, y = MARGIN + self.column * (WIDTH + GAP), MARGIN + self.row * (HEIGHT + GAP)
        return Area(x, y, WIDTH, HEIGHT)


PRINT = [
    Stage(0, 0, "Settings", "Options, a kit.toml, the form or a saved machine", "choosing/"),
    Stage(1, 0, "Kit", "A design, with its colours, paper and words", "kit/"),
    Stage(2, 0, "Pages", "Each sheet lays out shapes in millimetres", "sheets/"),
    Stage(3, 0, "Files", "PDF, SVG and cut files, in a staging folder", "render/"),
    Stage(3, 1, "Readings", "Only what can be seen in the ink", "verify/"),
    Stage(2, 1, "Proof", "Every game is played, by the verifier's own rules", "verify/"),
    Stage(1, 1, "Verified print", "It moves into place only if it has no fault", "jobs/build/"),
]
PRINT_ARROWS = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)]
RECORD = [
    Stage(0, 0, "Score sheet", "A game on paper is typed into a log", "event/log/"),
    Stage(
        1, 0, "Addition", "Which games are new, already counted, or different", "event/adding.py"
    ),
    Stage(0, 1, "Taps", "A game in the app is one step for each tap", "web/"),
    Stage(1, 1, "Journal", "Every step is on the disk before it is shown", "event/live/"),
    Stage(2, 0, "History", "One set's games, counts and doubts, in order", "event/records.py"),
    Stage(3, 0, "Beads", "The bead rules are applied to each entry", "event/replay.py"),
    Stage(3, 1, "Record", "An audit, an exported log or a saved machine", "jobs/"),
]
RECORD_ARROWS = [(0, 1), (2, 3), (1, 4), (3, 4), (4, 5), (5, 6)]


def _box(stage: Stage) -> list[Shape]:
    area, middle = stage.area, stage.area.centre[0]
    return [
        Rect(area, TINT, Pen(INK, 0.3), radius=2),
        centred((middle, area.y + 5), stage.name, Type(BLACK, 12, ACCENT)),
        *paragraph(area.x + 2, area.y + 9, stage.about, BODY.sized(8.5), WIDTH - 4, "centre"),
        centred((middle, area.bottom - 3.2), stage.package, Type(BLACK, 8)),
    ]


def _arrow(origin: Area, target: Area) -> list[Shape]:
    """The arrow runs between the nearest edges, or the nearest corners, of two boxes."""
    start, end = complex(*origin.centre), complex(*target.centre)
    across, down = (end - start).real, (end - start).imag
    to_edge = complex(across * WIDTH / (WIDTH + GAP), down * HEIGHT / (HEIGHT + GAP)) / 2
    start, tip = start + to_edge, end - to_edge
    unit = (tip - start) / abs(tip - start)
    neck = tip - 3 * unit
    head = (tip, neck + 1.6j * unit, neck - 1.6j * unit)
    return [
        line(start.real, start.imag, neck.real, neck.imag, Pen(INK, 0.6)),
        polygon(((point.real, point.imag) for point in head), INK),
    ]


def draw(name: str, stages: list[Stage], arrows: list[tuple[int, int]]) -> None:
    paper = Paper("Diagram", 4 * WIDTH + 3 * GAP + 2 * MARGIN, 2 * HEIGHT + GAP + 2 * MARGIN)
    shapes: list[Shape] = [Rect(Area(0, 0, paper.width, paper.height), WHITE)]
    shapes += [shape for stage in stages for shape in _box(stage)]
    for origin, target in arrows:
        shapes += _arrow(stages[origin].area, stages[target].area)
    [png] = to_pngs(to_pdf([Page(paper, tuple(shapes))], name), dpi=130)
    Path(f"docs/images/{name}.png").write_bytes(png)


if __name__ == "__main__":
    draw("settings-to-print", PRINT, PRINT_ARROWS)
    draw("game-to-record", RECORD, RECORD_ARROWS)
