"""A match as the boxes see it: draw a bead, and chance decides which box opens next.

The opponent's replies and the forced moves are folded into that chance. Positions that open the
same box and lead to the same futures become one state, so a symmetric opponent leaves one state
per box, and a lopsided one is still followed exactly.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from menace_kit.games import Move, Outcome, Player, Position
from menace_kit.games.tree import game_tree
from menace_kit.machine import Machine
from menace_kit.simulate.policy import OUTCOMES, Policy, SymmetricPolicy

Fan = tuple[tuple[int, float], ...]  # (state, probability) of each thing that can happen next
ENDINGS = len(OUTCOMES)  # the first states are the ends of the game, in the order of `OUTCOMES`


class State(NamedTuple):
    side: int  # 0 for the machine, 1 for a rival machine
    box: int  # counted from 1 in the machine's order, and 0 once the game has ended
    fans: tuple[Fan, ...]  # one for each of the box's colours, lowest first


@dataclass(frozen=True, eq=False)
class Chain:
    machines: tuple[Machine, ...]  # by side
    states: tuple[State, ...]  # each leads only to earlier ones
    opening: Fan

    def steps(self) -> list[set[int]]:
        """The states that a game can be in at its first draw, its second, and so on."""
        steps, fans = [], [self.opening]
        while step := {state for fan in fans for state, _ in fan if state >= ENDINGS}:
            steps.append(step)
            fans = [fan for state in step for fan in self.states[state].fans]
        return steps


def ending(outcome: int) -> int:
    return OUTCOMES.index(Outcome(outcome))


def first_rows(machine: Machine) -> list[int]:
    """Where each box begins, and the last one ends, in a list of every box's colours."""
    return list(accumulate((len(box.moves) for box in machine.boxes), initial=0))


@cache
def _real_moves(machine: Machine, position: Position) -> list[Move]:
    return [move for _, move in sorted(machine.moves_at(position).items())]


def fold(machine: Machine, opponent: Policy | Machine) -> Chain:
    machines = (machine, opponent) if isinstance(opponent, Machine) else (machine,)
    tree = game_tree(machine.game)
    numbers = {State(0, 0, (((end, 1.0),),)): end for end in range(ENDINGS)}
    certain_ending = {outcome.value: ((ending(outcome), 1.0),) for outcome in OUTCOMES}
    symmetric = isinstance(opponent, SymmetricPolicy)
    first_seen: dict[int, Position] = {}  # for each box

    @cache
    def fan(position: Position, player: Player) -> Fan:
        side = int(player != machine.spec.player)
        moves, value = tree[player][position]
        if not moves:
            return certain_ending[-value if side else value]
        mover = opponent if side else machine
        if isinstance(mover, Machine):
            if position in mover.forced:
                return fan(moves[mover.forced[position]], 1 - player)
            box = mover.rows[position].box
            if symmetric and first_seen.setdefault(box, position) != position:
                return fan(first_seen[box], player)
            fans = tuple([fan(moves[move], 1 - player) for move in _real_moves(mover, position)])
            state = State(side, mover.place(box) + 1, fans)
            return ((numbers.setdefault(state, len(numbers)), 1.0),)
        odds: dict[int, float] = defaultdict(float)
        for move, probability in mover[position].items():
            if probability:
                for number, share in fan(moves[move], 1 - player):
                    odds[number] += probability * share
        # Rounded, or sums taken in another order would keep equal states apart.
        rounded = tuple(sorted([(number, round(share, 14)) for number, share in odds.items()]))
        return rounded or certain_ending[Outcome.WIN]

    opening = fan(machine.game.start, 0)
    return Chain(machines, tuple(numbers), opening)
