"""The step that catches a wrong row of the lookup table, done with the card's printed arrows."""

from itertools import pairwise

import numpy as np
import pytest

from menace_kit.page.shapes import Path, Rect
from menace_kit.page.style import INK
from menace_kit.sheets.catalogue import sheet_pages
from tests.support.layouts import shuffled_layout


def reading_orders(kit):
    """For each board on the card, the squares that its arrows pass over, black arrow first."""
    [card] = sheet_pages(kit, "transforms")
    rects = [s.area for s in card.shapes if isinstance(s, Rect) and not (s.fill or s.radius)]
    triangles = [s for s in card.shapes if isinstance(s, Path) and len(s.points) == 3]
    orders = []
    for frame in rects:
        step, corner = frame.width / 3, np.array(frame[:2])
        own = [
            t for t in triangles if np.all(abs(t.points[0] - np.array(frame.centre)) < 1.51 * step)
        ]
        [black] = [t.points[0] for t in own if t.fill == INK]
        order = []
        for arrow in sorted(own, key=lambda t: np.hypot(*np.subtract(t.points[0], black))):
            tip, *back = np.array(arrow.points)
            heading = np.sign(np.round(tip - np.mean(back, axis=0), 6))
            cells = [(tip + heading * step * (n + 0.5) - corner) // step for n in range(3)]
            order += [int(3 * row + column) for column, row in cells]
        orders.append(order)
    return orders


def slips(machine):
    """Each board, with the row above or below its own."""
    for above, below in pairwise(machine.in_lookup_order(machine.rows)):
        if machine.turns[above] == machine.turns[below]:
            yield from ((above, machine.rows[below]), (below, machine.rows[above]))


@pytest.mark.parametrize(
    ("settings", "count"),
    [
        ({}, 4394),
        ({"machine": "menace-second"}, 4186),
        ({"machine": "menace-centre"}, 1234),
        ({"first": "x", "layout": shuffled_layout("menace", 3, first="x")}, 4394),
    ],
    ids=["menace", "second", "centre", "shuffled"],
)
def test_it_passes_every_right_row_and_catches_every_neighbour(kit_with, settings, count):
    kit = kit_with(**settings)
    machine, orders = kit.machine, reading_orders(kit)

    def passes(board, row):
        read = "".join(board[square] for square in orders[row.transform - 1])
        return read == machine.box(row.box).picture

    assert all(passes(board, row) for board, row in machine.rows.items())
    assert [passes(board, row) for board, row in slips(machine)] == [False] * count


def test_the_black_arrow_alone_catches_most_neighbours(kit_with):
    kit = kit_with()
    orders, box = reading_orders(kit), kit.machine.box
    caught = [
        "".join(board[square] for square in orders[row.transform - 1][:3])
        != box(row.box).picture[:3]
        for board, row in slips(kit.machine)
    ]
    assert np.mean(caught) == pytest.approx(0.63, abs=0.005)
