"""Share the boxes among the builders, so that each has a run of numbers and about equal work."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.machine import Box

USUAL_HOURS = 2  # the most for one builder, if nobody says how many there are
BOX_IN_BEADS = 20  # an estimate: labelling a box takes as long as counting in this many beads


class Share(NamedTuple):
    number: int  # from 1
    builders: int
    boxes: Sequence[Box]
    hours: float


def shares_of(kit: Kit) -> list[Share]:
    boxes, hours = kit.machine.boxes, kit.pace.hours_to_build
    builders = min(kit.settings.builders or math.ceil(hours / USUAL_HOURS), len(boxes))
    work_before = [0, *accumulate(BOX_IN_BEADS + sum(beads) for beads in kit.start)]
    cuts = [0]
    for number in range(1, builders + 1):
        fair = work_before[-1] * number / builders
        leaving_one_each = range(cuts[-1] + 1, len(boxes) - (builders - number) + 1)
        cuts.append(min((abs(work_before[cut] - fair), cut) for cut in leaving_one_each)[1])
    hours_before = [hours * work / work_before[-1] for work in work_before]
    return [
        Share(number, builders, boxes[start:end], hours_before[end] - hours_before[start])
        for number, (start, end) in enumerate(pairwise(cuts), 1)
    ]
