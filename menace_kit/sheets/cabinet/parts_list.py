"""The table of parts. Card is marked out from it, and `verify` reads it."""

from collections.abc import Iterator, Sequence

from menace_kit.cabinet.design import Cabinet
from menace_kit.cabinet.modules import Module
from menace_kit.cabinet.parts import Part, Role
from menace_kit.kit import Kit
from menace_kit.page.flow import Column, Flow
from menace_kit.page.style import BODY, STRONG

ROW = BODY.sized(9)


def _size(kit: Kit, *lengths: float) -> str:
    return " × ".join(map(kit.say.number, lengths))


def _slots(kit: Kit, part: Part) -> list[str]:
    """Give the slots' count and size, how far along the first starts, and the step to the next."""
    if not part.sockets:
        return [""] * 4
    slots = [part.flat(socket) for socket in part.sockets]
    if part.role == Role.SHELF:
        size, starts = (slots[0].width, slots[0].height), sorted(slot.x for slot in slots)
    else:
        size, starts = (slots[0].height, slots[0].width), sorted(slot.y for slot in slots)
    step = kit.say.number(starts[1] - starts[0]) if len(starts) > 1 else ""
    return [str(len(slots)), _size(kit, *size), kit.say.number(starts[0]), step]


def _rows(kit: Kit, module: Module, with_slots: bool) -> Iterator[Sequence[str]]:
    for parts in filter(None, map(module.having, Role)):
        first = parts[0]
        names = "–".join(dict.fromkeys((first.name, parts[-1].name)))
        what = kit.say(f"cabinet.part.{first.role.name.lower()}")
        row = [names, what, str(len(parts)), _size(kit, *first.size)]
        yield row + _slots(kit, first) if with_slots else row


def add_parts_list(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    with_slots = not cabinet.brief.material.for_laser
    shares = {"name": 2, "what": 2.6, "count": 1.6, "size": 3}
    if with_slots:
        shares |= {"slots": 1.6, "slot_size": 2.6, "first": 2, "step": 2}
    columns = [
        Column(kit.say(f"cabinet.column.{key}"), share, type=ROW) for key, share in shares.items()
    ]
    columns[0] = columns[0]._replace(type=STRONG.sized(ROW.size))
    flow.heading(kit.say("cabinet.parts"), keep=50)
    flow.paragraph(kit.say("cabinet.parts_card" if with_slots else "cabinet.parts_laser"))
    for module in cabinet.modules:
        rows = list(_rows(kit, module, with_slots))
        flow.keep(5 + 4.6 * len(rows))
        flow.table(columns, rows, height=4.6)
