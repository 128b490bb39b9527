"""Find the boxes that a machine has learnt to stay away from."""

from functools import lru_cache

from menace_kit.games import Player, Position
from menace_kit.games.tree import folded_tree
from menace_kit.machine import Beads, Machine
from menace_kit.simulate.policy import bead_odds


@lru_cache(maxsize=8)  # most moves end no game, and so change no bead
def boxes_out_of_reach(machine: Machine, beads: Beads) -> frozenset[int]:
    """Name the boxes that no game can open with these beads, whatever the other side plays."""
    tree = folded_tree(machine.game)
    seen: set[tuple[Position, Player]] = set()
    unopened = set(machine.numbers)

    def visit(position: Position, mover: Player) -> None:
        moves = tree[mover][position].moves
        if not moves or (position, mover) in seen:
            return
        seen.add((position, mover))
        if mover != machine.spec.player:
            possible = list(moves)
        elif position in machine.forced:
            possible = [machine.forced[position]]
        else:
            unopened.discard(machine.rows[position].box)
            possible = list(bead_odds(machine, beads, position))
        for move in possible:
            visit(moves[move], 1 - mover)

    visit(machine.game.start, 0)
    return frozenset(unopened)
