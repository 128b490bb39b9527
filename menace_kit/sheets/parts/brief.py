"""The operator's rules in brief: one turn on the left, the end of a game on the right."""

import math
from collections.abc import Sequence

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, fitted_flow, panel
from menace_kit.page.shapes import Area, Shape
from menace_kit.page.style import HEADING, STRONG
from menace_kit.page.text import text
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.phrases import limit_rules, no_box_rules, operating_steps, reward_rules
from menace_kit.words import EMPHASIS

MOST_COLOURS_ACROSS = 5


def fitted_list(
    area: Area, steps: Sequence[str], notes: Sequence[str], largest: int = 10
) -> list[Shape]:
    """Numbered steps and then bullets, in the largest type that fits."""
    sizes = (quarters / 4 for quarters in range(4 * largest, 23, -1))
    flow = fitted_flow(
        area, sizes, lambda flow: flow.steps(steps), lambda flow: flow.bullets(notes)
    )
    if flow.fits_one_page:
        return flow.pages[0]
    start = [*steps, *notes][0].replace(EMPHASIS, "")[:40]
    raise KitError("sheets.long_card", "templates.wording", start=start)


def titled_list(area: Area, title: str, steps: Sequence[str], notes: Sequence[str]) -> list[Shape]:
    heading = text(area.x, area.y + 3.8, title, HEADING.sized(11), width=area.width)
    return [
        heading,
        *fitted_list(Area(area.x, area.y + 6, area.width, area.height - 6), steps, notes),
    ]


def add_large_key(kit: Kit, flow: Flow) -> None:
    """Name each colour, in as few rows as leave room for the names."""
    rows = math.ceil(len(kit.palette) / MOST_COLOURS_ACROSS)
    cells = flow.cells(math.ceil(len(kit.palette) / rows), 9, gap=3, after=3)
    for colour, cell in zip(kit.palette, cells, strict=False):
        flow.add(named_chip(cell, colour, STRONG.sized(12)))


def rules_in_brief(kit: Kit, area: Area) -> list[Shape]:
    inside = area.inset(3)
    left = inside._replace(width=inside.width * 0.56)
    right = inside._replace(x=left.right + 5, width=inside.width - left.width - 5)
    return [
        panel(area),
        *titled_list(left, kit.say("common.each_turn"), operating_steps(kit), no_box_rules(kit)),
        *titled_list(right, kit.say("common.after_game"), [], reward_rules(kit) + limit_rules(kit)),
    ]
