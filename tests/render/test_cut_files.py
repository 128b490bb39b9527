"""A cutting machine follows every path that it is given."""

import math
from itertools import pairwise

import pytest

from menace_kit.page.pens import FOLD
from menace_kit.page.shapes import PAPERS, Page, line
from menace_kit.render.cut import for_cutter


@pytest.mark.parametrize("end", [(10, 16), (10, 24.3), (59.7, 10), (40, 50)])
def test_a_fold_becomes_slits_that_leave_most_of_the_card_and_both_ends_whole(end):
    start = (10, 10)
    slits = for_cutter(Page(PAPERS["a4"], (line(*start, *end, FOLD),))).shapes
    points = [start, *(point for slit in slits for point in slit.points), end]
    steps = [math.dist(*pair) for pair in pairwise(points)]
    assert sum(steps) == pytest.approx(math.dist(start, end))  # so all are in order on the fold
    assert slits and steps[1::2] == pytest.approx([1] * len(slits))
    assert round(min(steps[::2]), 6) >= 2
