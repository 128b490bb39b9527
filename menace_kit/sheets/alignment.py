"""A plain-paper trial, to measure a printer's errors before any stickers are spent."""

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow
from menace_kit.page.shapes import Area, Page, Pen, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, BODY, MUTED, REGULAR, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.labels.stickers import HEAD, slim_page
from menace_kit.sheets.parts.phrases import materials
from menace_kit.sheets.parts.stock import all_stickers, chosen_stock

ACROSS, DOWN = 120, 150  # mm between the crosses
FIRST = (45, 60)  # where cross A is, from the paper's left and top edges
FOR_STICKERS = ("first_place", "skip_last_row")
PANEL = Area(FIRST[0] - 9, FIRST[1] - 9, ACROSS + 18, DOWN + 18)


def _cross(x: float, y: float, name: str) -> list[Shape]:
    pen = Pen()
    arms = [line(x - 5, y, x + 5, y, pen), line(x, y - 5, x, y + 5, pen)]
    return [*arms, text(x - 1.5, y - 1.5, name, Type(BLACK, 11, ACCENT), "right")]


def _outlines(kit: Kit) -> list[Shape]:
    shapes: list[Shape] = []
    for place, area in enumerate(all_stickers(chosen_stock(kit)), 1):
        beside = area.right < PANEL.x or area.x > PANEL.right
        if area.y >= HEAD and (beside or area.bottom < PANEL.y or area.y > PANEL.bottom):
            shapes.append(Rect(area, pen=Pen(), radius=1.2))
            shapes.append(centred(area.centre, str(place), Type(REGULAR, 8, MUTED)))
    return shapes


def pages(kit: Kit) -> list[Page]:
    say, settings, (x, y) = kit.say, kit.settings, FIRST
    now = {name: getattr(settings, name) for name in ("scale_x", "scale_y", "offset_x", "offset_y")}
    labels = {f"{name}_label": say(f"web.settings.{name}.label") for name in (*now, *FOR_STICKERS)}
    flow = Flow(Area(x + 6, y + 6, ACROSS - 6, DOWN - 6), BODY.sized(9.5))
    flow.heading(say("alignment.title"))
    steps = say.each("alignment.steps", across=ACROSS, down=DOWN, left=x, top=y, **now, **labels)
    flow.steps(
        steps
        + (say.each("alignment.stickers", **materials(kit), **labels) if kit.on_stickers else [])
    )
    flow.paragraph(say("alignment.keep"))
    flow.paragraph(say("alignment.in_file", **labels))
    crosses = _cross(x, y, "A") + _cross(x + ACROSS, y, "B") + _cross(x, y + DOWN, "C")
    outlines = _outlines(kit) if kit.on_stickers else []
    return [slim_page(kit, "alignment", 1, 1, [*outlines, *crosses, *flow.only_page("alignment")])]


SHEET = Sheet(
    "alignment",
    80,
    pages,
    extra=True,
    needed=lambda kit: kit.on_stickers,
    print_on=lambda kit: kit.say("guide.print_true_on"),
)
