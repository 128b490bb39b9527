"""The filling checklist: one person reads across a row, a class takes a column each."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.flow import Flow
from menace_kit.page.pens import GRID, RULED
from menace_kit.page.shapes import Area, Page, Pen, Point, Rect, Shape, line
from menace_kit.page.style import BLACK, BODY, BOLD, CAPTION, INK, MUTED, REGULAR, Type, paler
from menace_kit.page.text import centred
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.beads import chip, named_chip
from menace_kit.sheets.parts.containers import container, numbered
from menace_kit.sheets.parts.frame import body, framed

BLOCKS = 2  # side by side
LINE, ROOMY_LINE = 5.3, 8.0  # mm
KEY_LINE = 5.4
KEY_COLUMNS = 5
HEAVY = Pen(INK, 0.55)
PICTURE = 26  # mm across


def _block(kit: Kit, area: Area, boxes: Sequence[Box], height: float) -> list[Shape]:
    """A heading of colours, a line for each box, and the totals of each column."""
    scale = height / LINE
    tick, number, total = 4.4 * scale, 9 * scale, 9 * scale
    grid = Area(area.x + tick + number, area.y, area.width - tick - number - total, area.height)
    columns = grid.columns(len(kit.palette))
    counts = [kit.start[kit.machine.place(box.number)] for box in boxes]
    by_turn = all(a.turn <= b.turn for a, b in pairwise(kit.machine.boxes))
    written = cache(kit.say.number)
    bottom = area.y + (len(boxes) + 1) * height
    number_x, total_x = grid.x - number / 2, grid.right + total / 2
    middle = area.y + height / 2 - 0.3

    def caption(centre: Point, key: str, width: float) -> Shape:
        return centred(centre, kit.say(f"filling.{key}"), CAPTION, width - 1)

    shapes = [caption((number_x, middle), "box", number), caption((total_x, middle), "all", total)]
    for colour, column in zip(kit.palette, columns, strict=True):
        strip = Area(column.x + 0.2, area.y + height, column.width - 0.4, bottom - area.y - height)
        shapes.append(Rect(strip, paler(colour.rgb, 0.13)))
        shapes.append(line(column.x, strip.y, column.x, bottom, GRID))
        shapes += chip(Area(strip.x, area.y, strip.width, height - 0.6), colour)

    shapes.append(line(grid.right, area.y + height, grid.right, bottom, GRID))

    def numbers(y: float, values: Sequence[int], type: Type) -> list[Shape]:
        cells = zip(values, columns, strict=True)
        return [
            *(centred((c.centre[0], y), written(n), type, c.width - 1) for n, c in cells if n),
            centred(
                (total_x, y), written(sum(values)), Type(REGULAR, type.size, MUTED), total - 1.4
            ),
        ]

    for nth, (box, held) in enumerate(zip(boxes, counts, strict=True), 1):
        top = area.y + nth * height
        middle = top + height / 2
        new_turn = nth == 1 or (by_turn and box.turn != boxes[nth - 2].turn)
        shapes.append(line(area.x, top, area.right, top, HEAVY if new_turn else RULED))
        shapes.append(
            Rect(
                Area(area.x + 0.3, middle - 1.6 * scale, 3.2 * scale, 3.2 * scale),
                pen=Pen(MUTED),
                radius=0.5,
            )
        )
        shapes.append(centred((number_x, middle), str(box.number), Type(BLACK, round(9 * scale))))
        shapes += numbers(middle, held, Type(BOLD, round(9 * scale)))
    shapes.append(line(area.x, bottom, area.right, bottom, HEAVY))
    middle, totals = bottom + height / 2, list(map(sum, zip(*counts, strict=True)))
    shapes.append(caption((area.x + (tick + number) / 2, middle), "total", tick + number))
    return shapes + numbers(middle, totals, Type(REGULAR, round(7.5 * scale)))


def add_colour_key(kit: Kit, flow: Flow) -> None:
    for colour, cell in zip(kit.palette, flow.cells(KEY_COLUMNS, KEY_LINE), strict=False):
        flow.add(named_chip(cell, colour, BODY.sized(9)))
    flow.y += 2


def add_contents(kit: Kit, flow: Flow, boxes: Sequence[Box]) -> None:
    """Add a line for each of these boxes, with the beads that it starts with."""
    height = ROOMY_LINE if len(boxes) <= 40 else LINE
    while boxes:
        flow.keep(6 * height)
        lines = min(int(flow.room / height) - 2, math.ceil(len(boxes) / BLOCKS))
        for area in flow.take((lines + 2) * height, after=2).columns(BLOCKS, 7):
            if boxes:
                flow.add(_block(kit, area, boxes[:lines], height))
                boxes = boxes[lines:]


def _add_how(kit: Kit, flow: Flow) -> None:
    words = Flow(flow.area._replace(width=flow.area.width - PICTURE - 4), flow.body)
    words.bullets([kit.say(f"filling.in.{kit.matchbox.kind}"), *kit.say.each("filling.how")])
    area = flow.take(words.y - flow.y, after=1)
    picture = Area(area.right - PICTURE, area.y + 1, PICTURE, min(area.height - 3, PICTURE))
    flow.add(words.pages[0] + container(kit, picture, numbered(kit.machine.boxes[0].number)))


@lru_cache(maxsize=1)
def pages(kit: Kit) -> list[Page]:
    flow = Flow(body(kit), BODY.sized(9.5))
    _add_how(kit, flow)
    add_colour_key(kit, flow)
    add_contents(kit, flow, kit.machine.boxes)
    return framed(kit, "filling", flow.pages)


SHEET = Sheet("filling", 40, pages, in_kit=True)
