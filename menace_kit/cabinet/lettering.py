"""What is written on each part. A laser engraves it, and for card it is printed on paper."""

from collections.abc import Callable, Iterator

from menace_kit.cabinet.blocks import X
from menace_kit.cabinet.modules import Column, Module
from menace_kit.cabinet.parts import Part, Role
from menace_kit.page.shapes import Point, Text
from menace_kit.page.style import BOLD, Type
from menace_kit.page.text import centred

NUMBER = Type(BOLD, 16)
NAME = Type(BOLD, 9)
HEADING = Type(BOLD, 13)
POINTER = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"  # from a number to its place
FROM_FRONT = 7  # mm from the front of a rack's top to its headings

TurnName = Callable[[int], str]


def number_range(column: Column) -> str:
    return "–".join(dict.fromkeys(str(box.number) for box in (column[0], column[-1])))


def _name_spot(part: Part) -> Point:
    """The name keeps clear of the part's joints, and of its other lettering."""
    body = part.flat(part.body)
    if part.role == Role.POST:
        return body.centre[0], body.y + 2.2
    if part.role in (Role.SHELF, Role.UPRIGHT):
        return body.x + 6, body.y + 5
    if part.role == Role.SIDE:
        return body.right - 6, body.y + 5
    if part.role in (Role.BASE, Role.TOP):
        return body.x + 14, body.bottom - 3.5
    return body.x + 15, body.y + 6


def _post_numbers(module: Module, post: Part) -> Iterator[Text]:
    """A post numbers the places on its right, so the last post is bare."""
    index = module.having(Role.POST).index(post)
    for place in module.places[index] if index < len(module.places) else ():
        if place.number is not None:
            beside = post.flat(place.room.spanning(X, *post.body.x))
            x, y = beside.centre
            yield centred((x - 0.9, y + 0.8), str(place.number), NUMBER, beside.width - 3.4)
            yield centred((beside.right - 1.5, y + 0.6), POINTER, NUMBER.sized(12))


def _headings(module: Module, top: Part, turn_name: TurnName) -> Iterator[Text]:
    y = top.size[1] - FROM_FRONT
    for column, places in zip(module.columns, module.places, strict=True):
        if column:
            above = top.flat(places[0].room)
            turn = f"{turn_name(column[0].turn)}: " if column[0].turn else ""
            yield centred((above.centre[0], y), turn + number_range(column), HEADING, above.width)


def _cup_numbers(module: Module, floor: Part) -> Iterator[Text]:
    for column in module.places:
        for place in column:
            if place.number is not None:
                area = floor.flat(place.room)
                yield centred(area.centre, str(place.number), NUMBER.sized(40), area.width - 10)


def lettering(module: Module, part: Part, turn_name: TurnName) -> list[Text]:
    """Return a part's words, measured from the top left corner of its face."""
    words = [centred(_name_spot(part), part.name, NAME)]
    if part.role == Role.POST:
        words += _post_numbers(module, part)
    elif part.role == Role.TOP and module.is_rack:
        words += _headings(module, part, turn_name)
    elif part.role == Role.BACK and not module.is_rack:
        words += _cup_numbers(module, part)
    return words
