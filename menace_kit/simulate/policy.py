"""Ways of playing, written as tables, and the exact chances when two of them meet."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from menace_kit.games import Game, Move, Outcome, Player, Position
from menace_kit.games.tree import folded_tree, game_tree
from menace_kit.machine import Beads, Counts, Machine

Odds = Mapping[Move, float]  # adds up to 1, or is empty to resign
Policy = Mapping[Position, Odds]


class SymmetricPolicy(Policy):
    """Plays every turned or mirrored position alike. Each is worked out when it is first met."""

    def __init__(self, positions: Collection[Position], odds: Callable[[Position], Odds]) -> None:
        self._positions, self._odds = positions, cache(odds)

    def __getitem__(self, position: Position) -> Odds:
        return self._odds(position)

    def __iter__(self) -> Iterator[Position]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)


class Chances(NamedTuple):
    win: float
    draw: float
    loss: float

    def __str__(self) -> str:
        return f"win {self.win:.1%}, draw {self.draw:.1%}, loss {self.loss:.1%}"


OUTCOMES = (Outcome.WIN, Outcome.DRAW, Outcome.LOSS)  # in the order of `Chances`

Triple = tuple[float, float, float]  # in that order too, and far quicker to make
CERTAIN: Mapping[int, Triple] = {
    Outcome.WIN: (1.0, 0.0, 0.0),
    Outcome.DRAW: (0.0, 1.0, 0.0),
    Outcome.LOSS: (0.0, 0.0, 1.0),
}


def evenly(moves: Sequence[Move]) -> Odds:
    return dict.fromkeys(moves, 1 / len(moves))


def best_of(scores: Mapping[Move, float]) -> Odds:
    """The moves with the highest score, equally likely."""
    highest = max(scores.values())
    return evenly([move for move, score in scores.items() if score == highest])


def bead_odds(machine: Machine, beads: Sequence[Counts], position: Position) -> Odds:
    """How a machine plays in a position that opens a box."""
    counts = beads[machine.place(machine.rows[position].box)]
    total = sum(counts)
    return {
        move: counts[colour] / total
        for colour, move in machine.moves_at(position).items()
        if counts[colour]
    }


def bead_policy(machine: Machine, beads: Beads) -> Policy:
    """How a machine plays while it holds these beads."""
    forced: dict[Position, Odds] = {p: {move: 1.0} for p, move in machine.forced.items()}
    return forced | {position: bead_odds(machine, beads, position) for position in machine.rows}


def exact_chances(
    game: Game, player: Player, policy: Policy, opponent: Policy, symmetric: bool = False
) -> Chances:
    """The chances for `player`, who follows `policy`, summed over every possible game.

    If both sides play mirror images alike, `symmetric` gives the same answer sooner, and the
    policies need hold only the positions of `folded_tree`.
    """
    tree = folded_tree(game) if symmetric else game_tree(game)

    known: tuple[dict[Position, Triple], ...] = ({}, {})  # by mover

    def chances(position: Position, mover: Player) -> Triple:
        """For `mover`. The other side's wins are this side's losses."""
        moves, value = tree[mover][position]
        odds = (policy if mover == player else opponent)[position] if moves else {}
        if not odds:
            return CERTAIN[Outcome.LOSS if moves else value]
        win = draw = loss = 0.0
        theirs = known[1 - mover]
        for move, probability in odds.items():
            if probability:
                if (after := moves[move]) not in theirs:
                    theirs[after] = chances(after, 1 - mover)
                their_win, their_draw, their_loss = theirs[after]
                win += probability * their_loss
                draw += probability * their_draw
                loss += probability * their_win
        return win, draw, loss

    first = chances(game.start, 0)
    return Chances(*first) if player == 0 else Chances(*reversed(first))


def chances_against(
    machine: Machine, policy: Policy, opponents: Mapping[str, Policy]
) -> dict[str, Chances]:
    """By opponent, for a policy on the machine's side."""
    game, player = machine.game, machine.spec.player
    return {name: exact_chances(game, player, policy, each) for name, each in opponents.items()}
