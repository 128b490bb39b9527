"""One box of the machine: a turn that uses it, and what it then learns.

The board lies just as the box's label does, so that no piece ever seems to move.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.games import Outcome
from menace_kit.games.tree import Node, game_tree
from menace_kit.kit import Kit
from menace_kit.machine import Box, Counts
from menace_kit.page.shapes import Area, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BODY, INK, STRONG
from menace_kit.page.text import centred, text
from menace_kit.sheets.looks import look_of
from menace_kit.sheets.parts.artwork import CREAM, arrow
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.positions import box_picture, position_with_beads
from menace_kit.sheets.parts.proof import outcome_sign
from menace_kit.sheets.poster.wall import picked_box

BEST_COLOURS = 5  # in the example's box: a real choice, but few enough to take in
MOST_BEADS = 24  # in a tray, if their marks are to be read
BETWEEN_TRAYS = 13  # mm


class Example(NamedTuple):
    box: Box
    colour: int  # of the bead that is picked


def example_of(kit: Kit) -> Example:
    """Choose a box whose game is still open, and a bead that makes a sensible move."""
    player, tree = kit.machine.spec.player, game_tree(kit.game)

    def after(box: Box, colour: int) -> Node:
        return tree[1 - player][kit.game.play(box.picture, player, box.moves[colour])]

    def awkwardness(box: Box) -> tuple[bool, bool, bool, int, int]:
        held = kit.design.starts_with(box.number)
        is_crowded = sum(held.values()) > MOST_BEADS / 2
        can_end = any(not after(box, colour).moves for colour in held)
        off_middle = abs(kit.machine.place(box.number) - len(kit.machine.boxes) // 3)
        return len(held) < 2, is_crowded, can_end, abs(len(held) - BEST_COLOURS), off_middle

    box = min(kit.machine.boxes, key=awkwardness)
    colours = kit.design.starts_with(box.number) or box.moves
    return Example(box, min(colours, key=lambda colour: after(box, colour).value))


def turn_pictures(kit: Kit, example: Example, areas: Sequence[Area]) -> list[Shape]:
    """Draw the board, its box's beads, the bead that is picked, and the board afterwards."""
    (box, colour), look = example, look_of(kit.game)
    move = box.moves[colour]
    after = kit.game.play(box.picture, kit.machine.spec.player, move)
    return [
        *look.position(areas[0], box.picture),
        *box_picture(kit, areas[1], box),
        *position_with_beads(kit, areas[2], box.picture, {colour: move}),
        *look.result(areas[3], after, move),
    ]


def _tray(kit: Kit, area: Area, counts: Counts, picked: int, most: int) -> list[Shape]:
    """Draw a box's beads as large as `most` could be, and the chance of the `picked` colour."""
    inside = area.inset(1.3)

    def pitch_for(rows: int) -> float:
        return min(inside.height / rows, inside.width / math.ceil(most / rows))

    pitch = min(max(map(pitch_for, range(1, most + 1))), 9)
    colours = [colour for colour, count in enumerate(counts) for _ in range(count)]
    across = int(inside.width / pitch + 1e-6)
    rows = [colours[start : start + across] for start in range(0, len(colours), across)]
    shapes: list[Shape] = [Rect(area, CREAM, Pen(INK, 0.45), radius=1.5)]
    for down, row in enumerate(rows):
        y = inside.centre[1] + (down - (len(rows) - 1) / 2) * pitch
        for along, colour in enumerate(row):
            x = inside.centre[0] + (along - (len(row) - 1) / 2) * pitch
            shapes += disc((x, y), pitch * 0.92, kit.palette[colour])
    facts = {"colour": kit.palette[picked].name, "count": counts[picked], "all": sum(counts)}
    chance = kit.say("common.learning.chance", **facts)
    return [
        *shapes,
        centred((area.centre[0], area.bottom + 3.4), chance, BODY.sized(8), area.width),
    ]


def lessons(kit: Kit, example: Example, area: Area) -> list[Shape]:
    """Show the box before and after a win, and a loss. One that changes no chance is left out."""
    box, colour = example
    before = kit.start[kit.machine.place(box.number)]
    results = {
        outcome: kit.rules.rewarded(before, colour, kit.rules.reward(outcome, 0))
        for outcome in (Outcome.WIN, Outcome.LOSS)
    }
    shown = {
        outcome: after
        for outcome, after in results.items()
        if after != before and 0 < before[colour] < sum(before)
        if max(sum(before), sum(after)) <= MOST_BEADS
    }
    most = max(map(sum, (before, *shown.values())))
    shapes: list[Shape] = []
    for (outcome, after), half in zip(
        shown.items(), area.columns(len(shown) or 1, 11), strict=False
    ):
        title = kit.say(f"workshop.poster.{outcome.name.lower()}")
        shapes.append(text(half.x, half.y + 3.5, title, STRONG.sized(10.5), width=half.width))
        trays = half._replace(y=half.y + 6.5, height=half.height - 12)
        for tray, counts in zip(trays.columns(2, BETWEEN_TRAYS), (before, after), strict=True):
            shapes += _tray(kit, tray, counts, colour, most)
        x, y = trays.centre
        shapes += [
            *picked_box(Area(x - 5, y - 11, 10, 5.4), box),
            outcome_sign((x, y + 0.5), outcome),
            arrow((x, y + 8), 0.7, ACCENT),
        ]
    return shapes
