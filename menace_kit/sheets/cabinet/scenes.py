"""Pictures of the finished cabinet, and of each step in making a rack."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from menace_kit.cabinet.blocks import Block, Vector, X, Y, Z
from menace_kit.cabinet.design import Cabinet
from menace_kit.cabinet.modules import Module
from menace_kit.cabinet.parts import Part, Role
from menace_kit.page.fonts import CAP_HEIGHT
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import PT, Area, Pen, Rect, Shape
from menace_kit.page.style import BOLD, WHITE, Type
from menace_kit.page.text import centred
from menace_kit.sheets.cabinet.view import LEFTWARDS, OUTLINE, Solid, View, drawn, view_of

WOOD = "#EFD9AE"
IN_PLACE = "#FAF7F0"
ADDED = "#F6B73C"
APART = 25.0  # mm between the modules on the table
SMALLEST_NUMBER = 6  # pt; a smaller picture leaves its boxes blank


class Step(NamedTuple):
    name: str  # of its sentence
    adds: tuple[Role, ...]


STEPS = (
    Step("dividers", (Role.SHELF, Role.UPRIGHT)),
    Step("sides", (Role.BACK, Role.SIDE)),
    Step("base", (Role.BASE,)),
    Step("posts", (Role.POST,)),
    Step("top", (Role.TOP,)),
    Step("lid", (Role.LID,)),
)


def _boxes(cabinet: Cabinet, rack: Module) -> Iterator[tuple[int, Block]]:
    """Yield each box's number, and as much of the box as stands out from the shelves."""
    length, width, height = cabinet.brief.box
    shelf_front = rack.having(Role.SHELF)[0].body.z[1]
    for column in rack.places:
        for room, number in column:
            if number is not None:
                left, floor = room.middle(X) - width / 2, room.y[0]
                front = room.z[0] + length
                yield (
                    number,
                    Block((left, left + width), (floor, floor + height), (shelf_front, front)),
                )


def _solids(parts: Sequence[Part], colour: str, by: Vector = (0, 0, 0)) -> Iterator[Solid]:
    """Draw parts that are joined to each other. A tab or slot shows only while it is free."""
    sockets = {socket for part in parts for socket in part.sockets}
    is_grid = {Role.SHELF, Role.UPRIGHT} <= {part.role for part in parts}
    for part in parts:
        holes = () if is_grid and part.role in (Role.SHELF, Role.UPRIGHT) else part.sockets
        yield Solid(part.body.moved(by), colour, tuple(hole.moved(by) for hole in holes))
        yield from (Solid(tab.moved(by), colour) for tab in part.tabs if tab not in sockets)


def _held_away(part: Part, rack: Module) -> Vector:
    """Return where a part is drawn, as it is about to be pushed home."""
    whole = rack.bounds
    step = 0.16 * max(whole.size(Y), whole.size(X) / 2)
    clear = whole.size(Z) + step
    if part.role == Role.SIDE:
        return 2 * step * (1 if part.body.middle(X) > whole.middle(X) else -1), 0, 0
    away: dict[Role, Vector] = {
        Role.SHELF: (0, 0, clear),
        Role.BACK: (0, 0, -clear),
        Role.BASE: (0, -1.5 * step, 0),
        Role.TOP: (0, step, 0),
        Role.LID: (0, 0, 2 * clear),
    }
    return away.get(part.role, (0, 0, 0))


def _tag(part: Part, by: Vector, view: View) -> list[Shape]:
    body = part.body.moved(by)
    x, y = view.at((body.middle(X), body.middle(Y), body.middle(Z)))
    if part.role == Role.BACK:  # only its top shows
        x, y = view.at((body.middle(X), body.y[1] - 3 / view.scale, body.z[1]))
    return [
        Rect(Area(x - 4, y - 2.2, 8, 4.4), WHITE, EDGE),
        centred((x, y), part.name, Type(BOLD, 9)),
    ]


def step_picture(cabinet: Cabinet, step: Step, area: Area) -> list[Shape]:
    """Show the first rack, with the parts that this step adds in colour."""
    rack = cabinet.racks[0]
    earlier = [role for each in STEPS[: STEPS.index(step)] for role in each.adds]
    solids = list(_solids([part for part in rack.parts if part.role in earlier], IN_PLACE))
    if Role.TOP in earlier:
        solids += [Solid(block, WHITE) for _, block in _boxes(cabinet, rack)]
    for part in (part for role in step.adds for part in rack.having(role)):
        by = _held_away(part, rack)
        # A part that is drawn in its place has its lower tabs in the base already.
        shown = (
            part
            if any(by) or not earlier
            else part._replace(tabs=tuple(t for t in part.tabs if t.y[0] > 0))
        )
        solids += _solids([shown], ADDED, by)
    view = view_of(solids, area.inset(2.5))
    named = (rack.having(role)[0] for role in step.adds)
    tags = [shape for part in named for shape in _tag(part, _held_away(part, rack), view)]
    return [*drawn(solids, view), *tags]


def _on_its_back(block: Block) -> Block:
    return Block(block.x, block.z, (-block.y[1], -block.y[0]))


def _on_the_table(module: Module, left: float) -> list[Solid]:
    """A rack stands, and a caddy lies on its back. Their lids are off."""
    parts = [part for part in module.parts if part.role != Role.LID]
    if module.is_rack:
        return list(_solids(parts, WOOD, (left, 0, 0)))
    # The caddy comes half its length nearer, and so must go right to keep clear of a rack.
    nearer = module.bounds.size(Y) / 2
    return [
        Solid(_on_its_back(block), colour, tuple(map(_on_its_back, holes)))
        for block, colour, holes in _solids(parts, WOOD, (left + LEFTWARDS * nearer, -nearer, 0))
    ]


def assembled(
    cabinet: Cabinet, modules: Sequence[Module], area: Area, pen: Pen = OUTLINE
) -> list[Shape]:
    """Show some modules in a row on the table, with their lids off and their boxes in."""
    solids: list[Solid] = []
    boxes: list[tuple[int, Block]] = []
    left = 0.0
    for module in modules:
        solids += _on_the_table(module, left)
        if module.is_rack:
            boxes += [(n, block.moved((left, 0, 0))) for n, block in _boxes(cabinet, module)]
        left += module.bounds.size(X) + APART
    solids += [Solid(block, WHITE) for _, block in boxes]
    view = view_of(solids, area)
    shapes = drawn(solids, view, pen)
    for number, box in boxes:
        size = 0.55 * min(box.size(Y), box.size(X) / len(str(number))) * view.scale
        if (points := round(size / CAP_HEIGHT / PT, 1)) >= SMALLEST_NUMBER:
            middle = view.at((box.middle(X), box.middle(Y), box.z[1]))
            shapes.append(centred(middle, str(number), Type(BOLD, points)))
    return shapes
