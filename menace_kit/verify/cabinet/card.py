"""The pieces that a careful person would cut from card, by the parts list and the templates."""

from collections.abc import Iterator, Mapping, Sequence

from ..ink.page import Box
from ..report import Place
from .assembly import FIRST_POST, SHELF, role_of
from .facts import Listed, Piece, Unsound


def _slots(line: Listed) -> Iterator[Box]:
    """A shelf's slots face the back, and an upright's face the front."""
    if not line.slots:
        return
    many, width, depth, first, step = line.slots
    for start in (first + nth * step for nth in range(many)):
        if role_of(line.names[0]) == SHELF:
            yield Box(start, 0, start + width, depth)
        else:
            yield Box(line.width - depth, start, line.width, start + width)


def card_pieces(
    listed: Sequence[tuple[Place, Listed]], templates: Mapping[str, Piece]
) -> Iterator[Piece]:
    for place, line in listed:
        for name in line.names:
            measured = Piece(name, line.width, line.height, list(_slots(line)), place=place)
            template = templates.get(name)
            if template and not template.has_shape_of(measured):
                raise Unsound(template.place, "template", part=name)
            if not template and role_of(name) >= FIRST_POST:
                raise Unsound(place, "no_template", part=name)
            yield template or measured
