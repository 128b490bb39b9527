"""The plain learner: one machine, worked on real positions as an operator would work it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate

from menace_kit.games import Game, Move, Outcome, Player, Position
from menace_kit.games.tree import game_tree
from menace_kit.machine import BeadRules, Beads, Draw, Machine, Reward
from menace_kit.simulate.policy import Odds, Policy

Mover = Callable[[Position], Move | None]  # None resigns
Luck = Callable[[], float]  # from 0 up to 1


class Learner:
    def __init__(self, machine: Machine, rules: BeadRules, start: Beads, luck: Luck) -> None:
        self.machine, self.rules, self.start, self.luck = machine, rules, start, luck
        self.beads = list(start)
        self.draws: list[Draw] = []  # in the game being played

    def opening_totals(self) -> list[int]:
        return [sum(self.beads[self.machine.place(b.number)]) for b in self.machine.opening_boxes]

    @property
    def died(self) -> bool:
        return not all(self.opening_totals())

    def move(self, position: Position) -> Move | None:
        if position in self.machine.forced:
            return self.machine.forced[position]
        box = self.machine.rows[position].box
        piled = list(accumulate(self.beads[self.machine.place(box)]))
        if not piled[-1]:
            return None
        colour = bisect_right(piled, self.luck() * piled[-1])
        self.draws.append(Draw(box, colour))
        return self.machine.moves_at(position)[colour]

    def learn(self, outcome: Outcome) -> list[Reward]:
        """End the game."""
        rewards = self.rules.settle(self.machine, self.beads, self.start, self.draws, outcome)
        for reward in rewards:
            self.beads[self.machine.place(reward.box)] = reward.counts
        self.draws = []
        return rewards


def pick(odds: Odds, luck: Luck) -> Move:
    limits = list(accumulate(odds.values()))
    return list(odds)[bisect_right(limits, luck() * limits[-1])]


def follower(policy: Policy, luck: Luck) -> Mover:
    """A player who follows a table."""

    @cache
    def piled(position: Position) -> tuple[list[Move], list[float]]:
        return list(policy[position]), list(accumulate(policy[position].values()))

    def move(position: Position) -> Move | None:
        moves, limits = piled(position)
        return moves[bisect_right(limits, luck() * limits[-1])] if moves else None

    return move


def play_game(game: Game, player: Player, mover: Mover, opponent: Mover) -> Outcome:
    """The outcome for `player`, whose moves `mover` makes."""
    tree = game_tree(game)
    movers: Sequence[Mover] = (opponent, mover) if player else (mover, opponent)
    position, turn = game.start, 0
    while moves := tree[turn][position].moves:
        move = movers[turn](position)
        if move is None:
            return Outcome.LOSS if turn == player else Outcome.WIN
        position, turn = moves[move], 1 - turn
    value = tree[turn][position].value
    return Outcome(value if turn == player else -value)
