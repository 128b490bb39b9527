"""Bring used boxes back to their starting state."""

import math

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.flow import Flow, tick_box
from menace_kit.page.pens import GRID
from menace_kit.page.shapes import Area, Page, Shape, line
from menace_kit.page.style import BLACK, BODY, Type
from menace_kit.page.text import text
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.filling import add_colour_key
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.shopping import purchases

LINE = 4.7  # mm


def _contents(kit: Kit, box: Box) -> str:
    held = {
        kit.palette[c].mark_in_text: count
        for c, count in kit.design.starts_with(box.number).items()
    }
    if len(set(held.values())) == 1:
        return f"{' '.join(held)}  ×{kit.say.number(max(held.values()))}"
    each = (f"{mark}×{kit.say.number(count)}" for mark, count in held.items())
    return "  ".join(each) or kit.say("reset.empty")


def _line(kit: Kit, area: Area, box: Box) -> list[Shape]:
    baseline = area.centre[1] + 1.1
    return [
        *tick_box(area),
        text(area.x + 10, baseline, str(box.number), Type(BLACK, 9), "right"),
        text(
            area.x + 11.5, baseline, _contents(kit, box), BODY.sized(8.5), width=area.width - 11.5
        ),
        line(area.x, area.bottom, area.right, area.bottom, GRID),
    ]


def pages(kit: Kit) -> list[Page]:
    flow = Flow(body(kit), BODY.sized(9.5))
    reserves = [
        kit.say("reset.reserve", count=p.reserve, colour=p.colour.name)
        for p in purchases(kit)
        if p.total
    ]
    flow.steps(kit.say.each("reset.steps", reserves=kit.say.listed(reserves)))
    add_colour_key(kit, flow)
    boxes, columns = list(kit.machine.boxes), 2 if kit.trained else 4
    while boxes:
        flow.keep(LINE)
        lines = min(int(flow.room / LINE), math.ceil(len(boxes) / columns))
        places = [
            row
            for column in flow.take(lines * LINE).columns(columns, 2.5)
            for row in column.rows(lines)
        ]
        for box, place in zip(boxes, places, strict=False):
            flow.add(_line(kit, place, box))
        boxes = boxes[len(places) :]
    return framed(kit, "reset", flow.pages)


SHEET = Sheet("reset", 130, pages, extra=True, forecast=True)
