"""What a cabinet of card needs besides its measurements: cutting plans and true-size templates."""

from collections.abc import Iterator

from menace_kit.cabinet.design import Cabinet
from menace_kit.cabinet.lettering import lettering
from menace_kit.cabinet.modules import Module
from menace_kit.cabinet.packing import Panel
from menace_kit.cabinet.parts import Part, Role
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.fonts import text_width
from menace_kit.page.pens import EDGE, RULED, SCISSORS
from menace_kit.page.shapes import Area, Rect, Shape, moved
from menace_kit.page.style import BOLD, MUTED, SHADE, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.cabinet.brief import turn_namer

PLAN_NAME = Type(BOLD, 6)
PLAN_SIZE = 90  # mm, of a panel's longer side
GAP = 2  # mm between two templates


def _plan(panel: Panel, whole: Area, scale: float) -> Iterator[Shape]:
    yield Rect(whole, SHADE, EDGE)
    for part, laid, _ in panel:
        area = Area(*(length * scale for length in laid)).moved(whole.x, whole.y)
        yield Rect(area, WHITE, RULED)
        has_room = text_width(part.name, PLAN_NAME) + 0.6 < area.width and area.height > 2.4
        if has_room and part.role != Role.POST:
            yield centred(area.centre, part.name, PLAN_NAME)


def add_cutting_plans(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    size = cabinet.brief.material.panel
    scale = PLAN_SIZE / max(size)
    width, height = (side * scale for side in size)
    flow.heading(kit.say("cabinet.plans"), keep=height + 12)
    flow.paragraph(kit.say("cabinet.plans_key"))
    cells = flow.cells(int((flow.area.width + 4) / (width + 4)), height, gap=4, after=4)
    for panel, cell in zip(cabinet.panels, cells, strict=False):
        flow.add(_plan(panel, cell._replace(width=width), scale))


def _template(kit: Kit, rack: Module, part: Part) -> list[Shape]:
    return [
        Rect(Area(0, 0, *part.size), None, SCISSORS),
        *(Rect(part.flat(slot), MUTED) for slot in part.sockets),
        *lettering(rack, part, turn_namer(kit)),
    ]


def add_templates(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    """Each rack has a template for its uprights, and one for each post."""
    flow.new_page()
    flow.paragraph(kit.say("cabinet.templates"))
    row = Area(0, 0, 0, 0)  # what is left of it
    for rack in cabinet.racks:
        for part in (rack.having(Role.UPRIGHT)[0], *rack.having(Role.POST)):
            width, height = part.size
            if width > row.width:
                row = flow.take(height, after=GAP)
            flow.add(moved(_template(kit, rack, part), row.x, row.y))
            row = row._replace(x=row.x + width + GAP, width=row.width - width - GAP)
