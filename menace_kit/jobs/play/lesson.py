"""Find the box that shows most clearly why a machine has become harder to beat."""

from functools import lru_cache
from typing import NamedTuple

from menace_kit.games import Outcome
from menace_kit.games.tree import game_tree
from menace_kit.machine import Beads, Box, Counts, Machine


class Lesson(NamedTuple):
    box: Box
    mistakes: tuple[int, ...]  # the colours after which a perfect player will win
    before: Counts
    now: Counts

    def bad_beads(self, counts: Counts) -> int:
        return sum(counts[colour] for colour in self.mistakes)

    @property
    def gain(self) -> float:
        """This is how far the chance of picking one of those colours has fallen."""
        before, now = (self.bad_beads(counts) / sum(counts) for counts in (self.before, self.now))
        return before - now


@lru_cache(maxsize=8)
def _mistakes(machine: Machine) -> list[tuple[int, ...]]:
    """List for each box the colours that throw the game away."""
    tree, player = game_tree(machine.game), machine.spec.player

    def in_box(box: Box) -> tuple[int, ...]:
        moves, value = tree[player][box.picture]
        if value == Outcome.LOSS:  # no move is to blame in a game that is already lost
            return ()
        left = {colour: tree[1 - player][moves[move]] for colour, move in box.moves.items()}
        return tuple(colour for colour in sorted(left) if left[colour].value == Outcome.WIN)

    return list(map(in_box, machine.boxes))


@lru_cache(maxsize=8)  # most moves end no game, and so change no bead
def clearest_lesson(machine: Machine, start: Beads, beads: Beads) -> Lesson | None:
    """Prefer an early box, which the visitor is more likely to have met."""
    boxes = map(Lesson, machine.boxes, _mistakes(machine), start, beads)
    learnt = [each for each in boxes if each.now != each.before and any(each.now) and each.gain > 0]
    return max(learnt, key=lambda lesson: lesson.gain / lesson.box.turn, default=None)
