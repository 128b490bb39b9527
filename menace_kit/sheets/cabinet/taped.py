"""A wall of taped matchboxes, in order of number, with true-size headings for its columns."""

import math
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.kit.forecast import crowded_boxes
from menace_kit.machine import Box
from menace_kit.page.flow import Flow
from menace_kit.page.pens import EDGE, RULED
from menace_kit.page.shapes import PT, Area, Page, Rect, Shape, line
from menace_kit.page.style import (
    ACCENT,
    BLACK,
    BOLD,
    INK,
    SHADE,
    STRONG,
    WHITE,
    Type,
)
from menace_kit.page.text import centred, text
from menace_kit.sheets.labels import goes_on_top
from menace_kit.sheets.labels.plain import cut_lines
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.phrases import number_ranges
from menace_kit.sheets.parts.proof import ruler_aside

PROPORTION = 2.8  # width to height: low enough to stand firm, and for a child to see over
HEADING_HEIGHT = 15  # mm


class Wall(NamedTuple):
    columns: list[list[Box]]  # from the top down
    by_turn: bool  # the numbers follow the turns, so each column keeps to one
    box_width: float  # mm, as the operator sees a box's label
    box_height: float

    @property
    def rows(self) -> int:
        return max(map(len, self.columns))

    @property
    def size(self) -> tuple[float, float]:
        return len(self.columns) * self.box_width, self.rows * self.box_height


def follows_turns(boxes: Sequence[Box]) -> bool:
    """Say whether the boxes have several turns, and are numbered one turn after another."""
    in_order = all(box.turn <= after.turn for box, after in pairwise(boxes))
    return in_order and boxes[0].turn != boxes[-1].turn


def wall_for(kit: Kit) -> Wall:
    box, boxes = kit.matchbox, kit.machine.boxes
    width, height = (box.length, box.width) if goes_on_top(kit) else (box.width, box.height)
    rows = math.ceil(math.sqrt(len(boxes) * width / height / PROPORTION))
    by_turn = follows_turns(boxes)
    columns = []
    for _, same_turn in groupby(boxes, key=lambda box: by_turn and box.turn):
        members = list(same_turn)
        columns += [members[start : start + rows] for start in range(0, len(members), rows)]
    return Wall(columns, by_turn, width, height)


def _map(kit: Kit, cabinet: Wall, area: Area) -> list[Shape]:
    """Columns stand on the area's foot. The turns are named above it, and its size below."""
    cups = crowded_boxes(kit)
    width, height = area.width / len(cabinet.columns), area.height / cabinet.rows
    type = Type(BOLD, round(min(height * 0.7 / PT, 14), 1))
    shapes: list[Shape] = []
    strips = zip(cabinet.columns, area.columns(len(cabinet.columns)), strict=True)
    for turn, group in groupby(strips, key=lambda pair: cabinet.by_turn * pair[0][0].turn):
        columns, areas = zip(*group, strict=True)
        band = Area(areas[0].x + 0.3, area.y - 7, len(areas) * width - 0.6, 5.5)
        name = kit.say("lookup.move", move=turn) if band.width > 14 else str(turn)
        if turn:
            shapes.append(Rect(band, ACCENT, radius=0.8))
            shapes.append(centred(band.centre, name, Type(BLACK, 9, WHITE), band.width - 1))
        for column, strip in zip(columns, areas, strict=True):
            for below, box in enumerate(reversed(column), 1):
                cell = Area(strip.x, area.bottom - below * height, width, height)
                fill = INK if box.number in cups else SHADE if turn % 2 else WHITE
                ink = type.coloured(WHITE if fill == INK else INK)
                shapes += [
                    Rect(cell, fill, RULED),
                    centred(cell.centre, str(box.number), ink, width - 1.2),
                ]
    across, up = (kit.say("cabinet.length", mm=round(side)) for side in cabinet.size)
    x, y = area.right + 2.5, area.bottom + 2.5
    return [
        *shapes,
        line(area.x, y, area.right, y, EDGE),
        *(line(end, y - 1, end, y + 1, EDGE) for end in (area.x, area.right)),
        centred((area.centre[0], y + 3), across, STRONG.sized(9)),
        line(x, area.y, x, area.bottom, EDGE),
        *(line(x - 1, end, x + 1, end, EDGE) for end in (area.y, area.bottom)),
        text(x + 1.2, area.centre[1] + 1, up, STRONG.sized(9), width=13),
    ]


def _add_headings(kit: Kit, flow: Flow, cabinet: Wall) -> None:
    flow.heading(kit.say("cabinet.headings"), keep=HEADING_HEIGHT + 10)
    flow.paragraph(kit.say("cabinet.cut"))
    flow.y += 1.5
    width = min(cabinet.box_width, flow.area.width)
    per_line = int(flow.area.width / width)
    for start in range(0, len(cabinet.columns), per_line):
        strip, columns = flow.take(HEADING_HEIGHT), cabinet.columns[start : start + per_line]
        places = strip._replace(width=width * len(columns)).columns(len(columns))
        flow.add(cut_lines(kit, places))
        for column, place in zip(columns, places, strict=True):
            numbers = "–".join(dict.fromkeys(str(box.number) for box in (column[0], column[-1])))
            x, y = place.centre
            if cabinet.by_turn:
                turn = kit.say("lookup.move", move=column[0].turn)
                flow.add([centred((x, y - 3.7), turn, Type(BOLD, 9, ACCENT), width - 2)])
                y += 2.3
            flow.add([centred((x, y), numbers, Type(BLACK, 17), width - 2)])


def pages(kit: Kit) -> list[Page]:
    say, cabinet, flow = kit.say, wall_for(kit), Flow(body(kit))
    width, height = cabinet.size
    flow.paragraph(
        say(
            "cabinet.flat" if goes_on_top(kit) else "cabinet.stacked",
            count=len(cabinet.columns),  # for a language that needs plural forms here
            columns=len(cabinet.columns),
            width=round(width),
            height=round(height),
            depth=kit.matchbox.length,
        )
    )
    scale = min((flow.area.width - 17) / width, 110 / height, 1)
    area = flow.take(height * scale + 17)
    flow.add(_map(kit, cabinet, Area(area.x, area.y + 8, width * scale, height * scale)))
    if cups := crowded_boxes(kit):
        flow.paragraph(say("cabinet.cups", numbers=kit.say.listed(number_ranges(cups))))
    _add_headings(kit, flow, cabinet)
    return framed(kit, "cabinet", flow.pages, ruler_aside)
