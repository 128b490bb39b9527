"""Box numbers as people list them."""

import re
from collections.abc import Sequence

from menace_kit.errors import KitError, quoted


def box_numbers(text: str, boxes: Sequence[int]) -> list[int]:
    """`7,12-20` as numbers."""
    numbers: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", text).strip(",; ")):
        match = re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", part)
        run = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not run or run[0] < boxes[0] or run[-1] > boxes[-1]:
            limits = {"first": boxes[0], "last": boxes[-1]}
            raise KitError("web.box_numbers", "boxes", **limits, part=quoted(part))
        # Some machines skip a number, so a run may hold fewer boxes than numbers.
        if not (found := [number for number in boxes if number in run]):
            raise KitError("counts.no_box", "boxes", found=part)
        numbers.update(found)
    return sorted(numbers)
