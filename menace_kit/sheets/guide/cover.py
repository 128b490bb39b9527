"""The picture at the head of the guide: this kit's own boxes, and a bead picked from one."""

from itertools import chain, zip_longest

from menace_kit.kit import Colour, Kit
from menace_kit.machine import Box
from menace_kit.page.flow import Drawing
from menace_kit.page.shapes import Area, Rect, Shape
from menace_kit.page.style import TINT
from menace_kit.sheets.labels import goes_on_top
from menace_kit.sheets.labels.face import label_face
from menace_kit.sheets.labels.legibility import is_legible
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.containers import container, numbered


def _by_turn(kit: Kit) -> list[Box]:
    return sorted(kit.machine.boxes, key=lambda box: box.turn)


def sample_box(kit: Kit) -> Box:
    """An early box with plenty of colours."""
    return max(
        _by_turn(kit)[1:14], key=lambda box: (len(kit.design.starts_with(box.number)), -box.number)
    )


def _face(kit: Kit, box: Box) -> Drawing:
    """Only the number, if the label would be too small or is not the one on the owner's box."""

    def face(area: Area) -> list[Shape]:
        shapes = label_face(kit, box, area.inset(0.3))
        is_ours = is_legible(shapes) and not kit.settings.layout
        return shapes if is_ours else list(numbered(box.number)(area))

    return face


def _mixed(kit: Kit, box: Box) -> list[Colour]:
    heaps = ([kit.palette[c]] * min(n, 12) for c, n in kit.design.starts_with(box.number).items())
    return list(filter(None, chain.from_iterable(zip_longest(*heaps))))


def cover_picture(kit: Kit, area: Area) -> list[Shape]:
    boxes, opened, top = _by_turn(kit), sample_box(kit), goes_on_top(kit)
    beads, size = _mixed(kit, opened), min(area.height / 8, area.width / 30)
    inner = area.inset(size / 2)
    *closed, last = inner._replace(height=inner.height - size * 1.15).columns(3, size / 2)
    shapes: list[Shape] = [Rect(area, TINT, radius=1.5)]
    for box, place in zip((boxes[0], boxes[-1]), closed, strict=True):
        shapes += container(kit, place, _face(kit, box), on_top=top)
    shapes += container(kit, last, _face(kit, opened), beads[1:], top)
    if beads:
        shapes += disc((last.centre[0], inner.bottom - size * 0.4), size, beads[0])
    return shapes
