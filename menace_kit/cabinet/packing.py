"""Lay parts out on panels. Every cut between parts runs right across what is left of a panel."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from menace_kit.cabinet.brief import MARGIN, Material
from menace_kit.cabinet.parts import Part
from menace_kit.page.shapes import Area

LASER_GAP = 1.5  # mm of waste between two cuts. Parts of card share their cuts.

Size = tuple[float, float]
# Each of these orders is tried, with the largest part first.
ORDERS: tuple[Callable[[Size], tuple[float, float]], ...] = (
    lambda size: (size[0] * size[1], max(size)),
    lambda size: (max(size), min(size)),
    lambda size: (min(size), max(size)),
)


class Laid(NamedTuple):
    part: Part
    area: Area  # on the panel
    turned: bool  # by a quarter turn, clockwise


Panel = tuple[Laid, ...]


def _left_over(free: Area, width: float, height: float, keep_large: bool) -> list[Area]:
    """Divide what remains of an offcut, once a part is taken from its top left corner."""
    spare_across, spare_down = free.width - width, free.height - height
    cut_across = (free.width * spare_down >= free.height * spare_across) == keep_large
    return [
        Area(free.x + width, free.y, spare_across, height if cut_across else free.height),
        Area(free.x, free.y + height, free.width if cut_across else width, spare_down),
    ]


def _packed(
    parts: Sequence[tuple[Part, Size]], whole: Area, gap: float, keep_large: bool
) -> list[Panel]:
    """Put each part in the offcut that it fits most closely, or else on a new panel."""
    panels: list[list[Laid]] = []
    offcuts: list[tuple[int, Area]] = []
    narrowest = min(min(size) for _, size in parts)

    def fits(size: Size) -> list[tuple[float, int, bool]]:
        return [
            (spare, index, turned)
            for turned, (width, height) in ((False, size), (True, size[::-1]))
            for index, (_, free) in enumerate(offcuts)
            if (spare := min(free.width - width, free.height - height) - gap) > -1e-6
        ]

    for part, size in parts:
        if not (choices := fits(size)):
            offcuts.append((len(panels), whole))
            panels.append([])
            choices = fits(size)
        _, index, turned = min(choices)
        panel, free = offcuts.pop(index)
        width, height = size[::-1] if turned else size
        panels[panel].append(Laid(part, Area(free.x, free.y, width, height), turned))
        pieces = _left_over(free, width + gap, height + gap, keep_large)
        offcuts += [(panel, each) for each in pieces if min(each.width, each.height) >= narrowest]
    return list(map(tuple, panels))


def pack(parts: Sequence[Part], material: Material) -> list[Panel]:
    """Return the shortest of several layouts. Every part must fit a panel by itself."""
    gap = LASER_GAP + material.kerf if material.for_laser else 0
    whole = Area(0, 0, *material.panel).inset(MARGIN + material.kerf / 2)
    # The last part of a row needs no gap after it.
    whole = whole._replace(width=whole.width + gap, height=whole.height + gap)
    sized = [(part, part.size) for part in parts]
    layouts = (
        _packed(sorted(sized, key=lambda each: order(each[1]), reverse=True), whole, gap, large)
        for order, large in product(ORDERS, (True, False))
    )
    return min(layouts, key=len)
