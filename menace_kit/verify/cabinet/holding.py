"""Check that a rack holds its boxes and gives them up, and that a caddy keeps its beads apart."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..report import Place
from .assembly import BACK, Module
from .facts import TOLERANCE, Statement, Unsound
from .joints import Wood
from .space import Blocks, Vector, X, Y, are_clear, are_filled, blocks

PLAY = 0.5  # mm that a box needs at each side, and above it
FINGER = 10.0  # mm beside a box, and along it, to pinch it by
WIDEST_GAP = 3.0  # mm that a box may slide open under the lid; the smallest bead is 5 mm
LEAST_TILT = 20  # degrees that a rack must lean before it falls
CUP = 65.0  # mm across, where a paper cup meets the rim of its bin


class Home(NamedTuple):
    """This is where a numbered box sits."""

    number: int
    place: Place
    corner: Vector  # its lowest


def _homes(rack: Module, stated: Statement) -> Iterator[Home]:
    """A box goes to the right of its number, on the shelf below it, and against the back."""
    thick = rack.thickness
    floors = [thick, *(y + thick / 2 for y in rack.shelves)]
    rights = [*(post.corner[X] for post in rack.posts[1:]), rack.width - thick]
    for post, right in zip(rack.posts, rights, strict=True):
        left = post.corner[X] + post.piece.width
        middle = (left + right) / 2
        for number in post.piece.numbers:
            height = post.corner[Y] + post.piece.height - number.y
            floor = floors[max(bisect(floors, height) - 1, 0)]
            yield Home(number.value, post.piece.place, (middle - stated.box[1] / 2, floor, thick))


def check_rack(rack: Module, wood: Wood, stated: Statement) -> list[Home]:
    homes, (length, width, height) = list(_homes(rack, stated)), stated.box
    corners = np.array([home.corner for home in homes]).reshape(-1, 1, 3)

    def by_each_box(low: Vector, high: Vector) -> Blocks:
        placed: Blocks = corners + blocks([(low, high)])
        return placed

    boxes = by_each_box((0, 0, 0), (width, height, length))
    way_out = by_each_box((-PLAY, 0, 0), (width + PLAY, height + PLAY, 2 * rack.depth))
    under = by_each_box((0, -rack.thickness, 0), (width, 0, length / 2 + PLAY))
    left = by_each_box((-FINGER, 0, length - FINGER), (0, height, 2 * rack.depth))
    right = left + np.array([FINGER + width, 0, 0])
    obstacles = np.concatenate([wood.case, boxes])
    lid_at = rack.depth - rack.thickness  # from the back of a box
    lid = by_each_box((0, 0, lid_at), (width, height, lid_at + rack.thickness))
    sharing = Counter(home.corner for home in homes)
    is_sound = {
        "shared_place": np.array([sharing[home.corner] == 1 for home in homes], bool),
        "no_fit": are_clear(way_out, wood.case) & are_clear(boxes, wood.lid),
        "no_floor": are_filled(under, wood.case),
        "no_grip": are_clear(left, obstacles) & are_clear(right, obstacles),
        "loose": are_filled(lid, wood.lid) & (lid_at - length <= WIDEST_GAP),
    }
    for key, results in is_sound.items():
        for home, result in zip(homes, results, strict=True):
            if not result:
                raise Unsound(home.place, key, box=str(home.number))
    # Its weight is taken to be at half its height, and over the middle of its boxes.
    weight_at = rack.thickness + length / 2
    reach = rack.toe + min(weight_at, rack.depth - weight_at)
    if math.degrees(math.atan2(reach, rack.height / 2)) < LEAST_TILT:
        raise Unsound(rack.place, "unsteady", module=rack.letter)
    return homes


def check_caddy(caddy: Module) -> tuple[int, list[int]]:
    """Return how many bins it has, and the numbers that are written in them."""
    thick, floor = caddy.thickness, caddy.part(BACK)
    walls = [
        [thick / 2, *middles, end - thick / 2]
        for middles, end in ((caddy.uprights, caddy.width), (caddy.shelves, caddy.height))
    ]
    narrowest = min(far - near - thick for each in walls for near, far in pairwise(each))
    if thick + caddy.divider_depth < caddy.depth - TOLERANCE or narrowest < CUP:
        raise Unsound(caddy.place, "bins", module=caddy.letter)
    marked = {}
    for number in floor.piece.numbers:
        x, y = floor.corner[X] + number.x, floor.corner[Y] + floor.piece.height - number.y
        marked[bisect(walls[X], x), bisect(walls[Y], y)] = number.value
    return (len(walls[X]) - 1) * (len(walls[Y]) - 1), list(marked.values())
