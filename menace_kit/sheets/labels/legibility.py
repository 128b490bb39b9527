"""Which sizes of label can be read."""

import math
from collections.abc import Callable
from itertools import combinations

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.shapes import Area, Circle, Shape, Text, moved
from menace_kit.page.style import SMALLEST_TYPE
from menace_kit.sheets.labels.face import label_face, split_label
from menace_kit.sheets.looks import look_of

SIZE_STEP = 0.5  # mm, in the search for a size that works

Face = Callable[[Box, Area], list[Shape]]


def is_legible(shapes: list[Shape]) -> bool:
    tags = [shape for shape in shapes if isinstance(shape, Circle) and shape.fill and shape.pen]
    return all(
        shape.type.size >= SMALLEST_TYPE for shape in shapes if isinstance(shape, Text)
    ) and all(
        math.dist(a.centre, b.centre) >= a.radius + b.radius - 1e-6
        for a, b in combinations(tags, 2)
    )


def _faces(kit: Kit, width: float, height: float) -> dict[int, list[Shape]] | None:
    """Every box's label at this size, centred on the origin, if they can all be read."""
    area, faces = Area(-width / 2, -height / 2, width, height), {}
    if split_label(kit, area)[1].width < look_of(kit.game).smallest_side:
        return None
    for box in kit.machine.boxes:
        faces[box.number] = label_face(kit, box, area)
        if not is_legible(faces[box.number]):
            return None
    return faces


def smallest_size(kit: Kit) -> tuple[float, float] | None:
    """A low label that works, and would not if it were any lower or narrower."""
    heights = (step * SIZE_STEP for step in range(16, 100))
    height = next((h for h in heights if _faces(kit, h * 4, h)), None)
    if height is None:
        return None
    while True:
        widths = (step * SIZE_STEP for step in range(int(height / SIZE_STEP), 400))
        width = next(w for w in widths if _faces(kit, w, height))
        # A narrow label has slimmer margins than a wide one, so it may be lower still.
        if not _faces(kit, width, height - SIZE_STEP):
            return width, height
        height -= SIZE_STEP


def _squeezed(kit: Kit, width: float, height: float, setting: str) -> dict[int, list[Shape]]:
    """On a narrow label a tall picture squeezes the words, so only part of the height is used."""
    least = smallest_size(kit)
    if not least:
        raise KitError("sheets.long_label", "templates.wording.labels")
    if width < least[0] or height < least[1]:
        key = "sheets.small_front" if setting == "box" else "sheets.small_label"
        raise KitError(
            key, setting, width=width, height=height, least_width=least[0], least_height=least[1]
        )
    lower = [(width, step * SIZE_STEP) for step in range(int(height / SIZE_STEP), 0, -1)]
    return next(filter(None, (_faces(kit, *size) for size in (*lower, least))))


def face_for(kit: Kit, width: float, height: float, setting: str) -> Face:
    """How to draw labels of this size. If it is too small, the message names `setting`."""
    faces = _faces(kit, width, height) or _squeezed(kit, width, height, setting)
    return lambda box, place: moved(faces[box.number], *place.centre)
