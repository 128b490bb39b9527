"""What the wall shows of each box: its label, and the beads in its tray."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from menace_kit.jobs.play.reach import boxes_out_of_reach
from menace_kit.kit import Kit
from menace_kit.machine import Box, Counts, Reward
from menace_kit.web.pictures import choices_picture, position_picture

MOST_WITH_COLOURS = 60  # on a wall of more boxes, a label is too small to show its colours
BOXES_IN_STRIP = 5
TRAY_WIDTH, TRAY_HEIGHT = 60, 24
GRIDS = ((4, 1), (5, 2), (7, 3), (10, 4), (15, 6))  # columns and rows, as a tray fills up
MOST_DOTS = GRIDS[-1][0] * GRIDS[-1][1]


class Heap(NamedTuple):
    """These are beads of one colour, which are drawn as one shape."""

    colour: int
    fate: str  # "come" or "go" if the last game added them or took them, and otherwise ""
    centres: tuple[tuple[int, int], ...]
    radius: float
    outline: str  # as an SVG path


class Tray(NamedTuple):
    """This is the part of a box that changes."""

    box: int
    counts: Counts
    is_open: bool = False  # in the game on the board
    reward: Reward | None = None  # once that game has ended
    is_out_of_reach: bool = False  # no bead is left that leads to it

    @property
    def heaps(self) -> tuple[Heap, ...]:
        before = list(self.counts)
        if self.reward and self.reward.refilled:
            before = [0] * len(before)
        elif self.reward:
            before[self.reward.colour] -= self.reward.change
        return _heaps(self.counts, tuple(before))


def _in_proportion(counts: Counts) -> Counts:
    """Scale down a crowded box. A colour that is there at all keeps at least one dot."""
    if sum(counts) <= MOST_DOTS:
        return counts
    room = MOST_DOTS - len(counts)
    return tuple(-(-count * room // sum(counts)) for count in counts)


@lru_cache(maxsize=2000)
def _heaps(now: Counts, before: Counts) -> tuple[Heap, ...]:
    shown = _in_proportion(tuple(map(max, now, before)))
    columns, rows = next(grid for grid in GRIDS if grid[0] * grid[1] >= sum(shown))
    pitch = min(TRAY_WIDTH // columns, TRAY_HEIGHT // rows)
    left = (TRAY_WIDTH - pitch * (columns - 1)) // 2
    top = (TRAY_HEIGHT - pitch * (rows - 1)) // 2
    places = ((left + pitch * x, top + pitch * y) for y in range(rows) for x in range(columns))
    radius = round(pitch * 0.45, 1)
    circle = f"m0-{radius}a{radius} {radius} 0 1 0 .1 0z"

    def heap(colour: int, fate: str, beads: int) -> Heap:
        centres = tuple(islice(places, beads))
        return Heap(colour, fate, centres, radius, "".join(f"M{x} {y}{circle}" for x, y in centres))

    heaps = []
    for colour, beads in enumerate(shown):
        change = now[colour] - before[colour]
        moving = min(abs(change), beads)
        heaps.append(heap(colour, "", beads - moving))
        heaps.append(heap(colour, "come" if change > 0 else "go", moving))
    return tuple(each for each in heaps if each.centres)


def trays(
    kit: Kit, beads: Sequence[Counts], opened: Collection[int], rewards: Sequence[Reward]
) -> dict[int, Tray]:
    """Give every box's tray, by the box's number."""
    rewarded = {reward.box: reward for reward in rewards}
    out_of_reach = boxes_out_of_reach(kit.machine, tuple(beads))
    return {
        box: Tray(box, counts, box in opened, rewarded.get(box), box in out_of_reach)
        for box, counts in zip(kit.machine.numbers, beads, strict=True)
    }


def is_crowded(kit: Kit) -> bool:
    return len(kit.machine.boxes) > MOST_WITH_COLOURS


def busiest_boxes(kit: Kit) -> list[Box]:
    """Choose a few boxes to watch. Early ones that offer a choice are opened most often."""
    boxes = sorted(kit.machine.boxes, key=lambda box: (len(box.moves) == 1, box.turn))
    return boxes[:BOXES_IN_STRIP]


def front(kit: Kit, tray: Tray) -> str:
    """Draw a box's position, with the moves that it still has beads for if there is room."""
    held = () if is_crowded(kit) else tuple(min(count, 1) for count in tray.counts)
    return _front(kit, tray.box, held)


@lru_cache(maxsize=2000)
def _front(kit: Kit, number: int, held: Counts) -> str:
    box = kit.machine.box(number)
    if not held:
        return position_picture(kit.game, box.picture)
    return choices_picture(kit, box.picture, box.moves, held)
