"""The bead rules. Every sheet, simulation, replay and web page takes them from here.

A rule answers three questions. How many beads does each result add or take? Which of the drawn
beads does it `reach`? And what happens when a loss would empty a box?
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from menace_kit.games import Outcome
from menace_kit.machine.boxes import Machine

Counts = tuple[int, ...]  # one box's beads, by colour
Beads = tuple[Counts, ...]  # a whole machine's; `Machine.place` says where a box is
WhenEmpty = Literal["refill", "keep", "resign", "refill-opening", "pass-back"]
Reach = Literal["all", "last", "last-on-loss"]


class Draw(NamedTuple):
    box: int
    colour: int


class Reward(NamedTuple):
    """What the end of a game does to one open box."""

    box: int
    colour: int
    change: int  # in the beads of that colour
    refilled: bool
    counts: Counts  # afterwards


@dataclass(frozen=True)
class BeadRules:
    beads: tuple[int, ...]  # per colour, by turn; the last also serves any later turns
    win: int  # beads added
    draw: int  # beads added
    loss: int  # beads taken
    when_empty: WhenEmpty
    reach: Reach = "all"
    keep_each_colour: bool = False
    cap: int = 0  # per colour; 0 for none
    graded: bool = False

    @property
    def resigns(self) -> bool:
        """Whether some box may be left empty."""
        return self.when_empty in ("resign", "refill-opening")

    @property
    def keeps_last_bead(self) -> bool:
        """Tell whether a box's last bead stays in it after a loss."""
        return self.when_empty in ("keep", "pass-back")

    @property
    def passes_back(self) -> bool:
        """Tell whether a loss that would empty a box can reach a bead that it otherwise spares."""
        spares_some = self.loss > 0 and self.reaches_last_only(Outcome.LOSS)
        return self.when_empty == "pass-back" and spares_some and not self.keep_each_colour

    @property
    def when_empty_in_effect(self) -> WhenEmpty:
        """Give `when_empty`, but "keep" for a "pass-back" that can never pass anything back."""
        return "keep" if self.keeps_last_bead and not self.passes_back else self.when_empty

    @property
    def can_die(self) -> bool:
        return self.can_empty_a_box and self.when_empty == "resign"

    def refills(self, machine: Machine, box: int) -> bool:
        if self.when_empty == "refill-opening":
            return machine.box(box) in machine.opening_boxes
        return self.when_empty == "refill"

    def may_stay_empty(self, machine: Machine, box: int) -> bool:
        return self.resigns and not self.refills(machine, box)

    @property
    def can_empty_a_box(self) -> bool:
        return self.resigns and self.loss > 0 and not self.keep_each_colour

    def starting_beads(self, machine: Machine) -> Beads:
        return tuple(
            tuple(
                self.beads[min(box.turn, len(self.beads)) - 1] if colour in box.moves else 0
                for colour in range(machine.colours)
            )
            for box in machine.boxes
        )

    def reaches_last_only(self, outcome: Outcome) -> bool:
        return self.reach == "last" or (self.reach == "last-on-loss" and outcome == Outcome.LOSS)

    def reward(self, outcome: Outcome, draws_after: int) -> int:
        """Beads to add (or take, if negative) for a draw that `draws_after` others followed."""
        if draws_after and self.reaches_last_only(outcome):
            return 0
        if outcome == Outcome.WIN:
            # Never below one bead, or a long win would teach less than a draw.
            return max(self.win - draws_after, min(self.win, 1)) if self.graded else self.win
        return self.draw if outcome == Outcome.DRAW else -self.loss

    def rewarded(self, counts: Counts, colour: int, reward: int) -> Counts:
        """One box after its reward, before any refill. `counts` includes the drawn bead."""
        held = counts[colour]
        if reward >= 0:
            left = min(held + reward, max(self.cap, held)) if self.cap else held + reward
        else:
            keeps_one = self.keep_each_colour or (self.keeps_last_bead and held == sum(counts))
            left = max(held + reward, min(held, 1) if keeps_one else 0)
        return (*counts[:colour], left, *counts[colour + 1 :])

    def _loss_would_empty(self, counts: Counts, colour: int) -> bool:
        return 0 < counts[colour] == sum(counts) <= self.loss

    def settle(
        self,
        machine: Machine,
        beads: Sequence[Counts],
        start: Beads,
        draws: Sequence[Draw],
        outcome: Outcome,
    ) -> list[Reward]:
        """What a finished game does to each box that it opened."""
        rewards = []
        passed_back = False
        for draws_after, (box, colour) in enumerate(reversed(draws)):
            place = machine.place(box)
            before = beads[place]
            reward = -self.loss if passed_back else self.reward(outcome, draws_after)
            after = self.rewarded(before, colour, reward)
            refilled = reward < 0 and not any(after) and self.refills(machine, box)
            after = start[place] if refilled else after
            rewards.append(Reward(box, colour, after[colour] - before[colour], refilled, after))
            passed_back = self.passes_back and reward < 0 and self._loss_would_empty(before, colour)
        return rewards[::-1]

    def doubt_spreads_to(
        self,
        doubted: Collection[int],
        draws: Sequence[Draw],
        held: Sequence[Counts],
        outcome: Outcome | None,
    ) -> set[int]:
        """Name the boxes whose reward in one game depends on what a `doubted` box really held.

        `held` is what the record says was in the box of each draw.
        """
        if not self.passes_back or outcome != Outcome.LOSS:
            return set()
        spread, is_certain = set(), True
        for (box, colour), counts in zip(reversed(draws), reversed(held), strict=True):
            if not is_certain:
                spread.add(box)
            if box in doubted:
                is_certain = False
            elif not self._loss_would_empty(counts, colour):
                break  # However far the loss came, it stops here.
        return spread
