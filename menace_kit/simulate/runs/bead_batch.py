"""The beads of many copies of one machine, drawn and rewarded all at once."""

from typing import NamedTuple

import numpy as np

from menace_kit.errors import KitError
from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.simulate.arrays import Flags, Floats, Ints
from menace_kit.simulate.chain import first_rows
from menace_kit.simulate.policy import OUTCOMES


class Change(NamedTuple):
    """Beads put into boxes, or taken out if negative."""

    rows: Ints
    runs: Ints
    beads: Ints


class BeadBatch:
    """`counts` has a row for each colour of each box, and `totals` a row for each box.

    Row 0 of both is an idle box with one bead that never changes. A run with nothing to draw
    opens that, which is far quicker than leaving the run out.
    """

    def __init__(self, machine: Machine, rules: BeadRules, start: Beads, runs: int) -> None:
        self.machine, self.rules, self.runs = machine, rules, runs
        pairs = [
            (n, colour) for n, box in enumerate(machine.boxes, 1) for colour in sorted(box.moves)
        ]
        self.box_of, self.colour_of = np.array([(0, 0), *pairs]).T.copy()
        self.start = np.array([1, *(start[box - 1][colour] for box, colour in pairs)], np.int32)
        if self.start[1:].sum() != sum(map(sum, start)):
            raise KitError("terminal.stray_beads")
        self.first_row = np.array([-1, *first_rows(machine)]) + 1
        self._start_totals = np.add.reduceat(self.start, self.first_row[:-1], dtype=np.int32)

        # Spare rows let `draw` read a few rows past the last box.
        spare = np.pad(self.start, (0, machine.colours))
        self._cells = np.repeat(spare, runs)
        self._box_cells = np.repeat(self._start_totals, runs)
        self.counts = self._cells.reshape(-1, runs)[: len(self.start)]
        self.totals = self._box_cells.reshape(-1, runs)
        self._run = np.arange(runs)
        refills = [False, *(rules.refills(machine, number) for number in machine.numbers)]
        self._refills = np.array(refills) if any(refills) else None
        self._rewards: dict[int, Ints] = {}

    def draw(self, boxes: Ints, luck: Floats, widest: int) -> tuple[Ints, Flags]:
        """Which of its box's colours each run draws, and whether that box was empty."""
        total = self._box_cells.take(boxes * self.runs + self._run)
        ticket = (luck * total).astype(np.int32)
        cells = self.first_row.take(boxes) * self.runs + self._run
        nth = np.zeros(self.runs, np.int8)
        # The ticket is spent within the box, so reading on into the next one changes nothing.
        for colour in range(widest - 1):
            ticket -= self._cells[colour * self.runs :].take(cells)
            nth += (ticket >= 0).view(np.int8)
        return nth, total == 0

    def settle(self, rows: Ints, endings: Ints) -> list[Change]:
        """Apply `BeadRules.settle` to one game of every run; `rows` holds each step's draws."""
        rules = self.rules
        cells = rows * self.runs + self._run
        box_cells = self.box_of.take(rows) * self.runs + self._run
        held, total = self._cells.take(cells), self._box_cells.take(box_cells)
        change = self._reward(rows > 0, endings)
        if rules.passes_back:
            self._pass_back(change, rows > 0, (held == total) & (held <= rules.loss))
        if rules.cap:
            np.minimum(change, np.maximum(rules.cap - held, 0), out=change)
        spare = held
        if rules.keep_each_colour:
            spare = held - 1
        elif rules.keeps_last_bead:
            spare = held - (held == total)
        np.maximum(change, -spare, out=change)
        total += change
        self._cells[cells] = held + change
        self._box_cells[box_cells] = total
        changes = [Change(rows, self._run, change)]
        if self._refills is not None and not total.all():
            emptied = box_cells[total == 0]
            changes.append(self._refill(emptied[self._refills.take(emptied // self.runs)]))
        return changes

    def _reward(self, drawn: Flags, endings: Ints) -> Ints:
        steps = len(drawn)
        if steps not in self._rewards:
            table = [[self.rules.reward(end, after) for after in range(steps)] for end in OUTCOMES]
            self._rewards[steps] = np.array(table, np.int32).ravel()
        reward = np.empty(drawn.shape, np.int32)
        entry = endings * steps
        for step in reversed(range(steps)):
            reward[step] = self._rewards[steps].take(entry)
            entry += drawn[step]
        reward *= drawn
        return reward

    def _pass_back(self, change: Ints, drawn: Flags, would_empty: Flags) -> None:
        """Extend each loss in `change` to the draw before any box that it would empty."""
        passed_back = np.zeros(self.runs, bool)
        for step in reversed(range(len(change))):
            change[step, passed_back & drawn[step]] = -self.rules.loss
            passed_back = np.where(drawn[step], (change[step] < 0) & would_empty[step], passed_back)

    def _refill(self, box_cells: Ints) -> Change:
        boxes, runs = np.divmod(box_cells, self.runs)
        self._box_cells[box_cells] = self._start_totals[boxes]
        rows = self.first_row[boxes, None] + np.arange(self.machine.colours)
        emptied, colour = np.nonzero(rows < self.first_row[boxes + 1, None])
        refill = Change(rows[emptied, colour], runs[emptied], self.start[rows[emptied, colour]])
        self.counts[refill.rows, refill.runs] = refill.beads
        return refill

    def opening_totals(self) -> Ints:
        return self.totals[[self.machine.place(b.number) + 1 for b in self.machine.opening_boxes]]

    def died(self) -> Flags:
        emptiest: Ints = self.opening_totals().min(axis=0)
        return emptiest < 1

    def beads(self, run: int) -> Beads:
        table = np.zeros((len(self.totals), self.machine.colours), int)
        table[self.box_of, self.colour_of] = self.counts[:, run]
        return tuple(map(tuple, table[1:].tolist()))
