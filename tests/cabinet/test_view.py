"""Pictures of blocks hide what is behind."""

from itertools import combinations
from random import Random

import pytest

from menace_kit.cabinet.blocks import Block
from menace_kit.sheets.cabinet.view import DOWNWARDS, LEFTWARDS, Solid, far_to_near

TOWARDS_THE_EYE = (LEFTWARDS, DOWNWARDS, 1)


def hides(near, far):
    """Whether `far`, moved straight towards the eye, would pass through `near`."""
    axes = list(zip(near, far, TOWARDS_THE_EYE, strict=True))
    enters = max((a[0] - b[1]) / step for a, b, step in axes)
    leaves = min((a[1] - b[0]) / step for a, b, step in axes)
    return leaves > max(enters, 0) + 1e-9


@pytest.mark.parametrize("seed", range(10))
def test_no_block_is_painted_before_one_that_it_hides(seed):
    chance = Random(seed)
    blocks = [Block(*(tuple(sorted(chance.sample(range(12), 2))) for _ in "xyz")) for _ in range(8)]
    painted = [solid.block for solid in far_to_near([Solid(block, "") for block in blocks])]
    assert len(painted) >= 2
    assert not any(hides(earlier, later) for earlier, later in combinations(painted, 2))
