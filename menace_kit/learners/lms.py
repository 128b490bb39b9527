"""LMS, the "least mean squares" learner of Tom Mitchell's *Machine Learning* (1997).

It has no boxes. It scores a position by counting a few things and multiplying each count by a
weight. When a score turns out wrong, each weight moves a little to make it less wrong.
"""

from functools import cache
from operator import mul

from menace_kit.games import Game, Move, Outcome, Player, Position
from menace_kit.games.tree import game_tree
from menace_kit.learners.features import features_of
from menace_kit.machine import Machine
from menace_kit.simulate.policy import Odds, best_of, evenly
from menace_kit.simulate.runs.plain import Luck, Mover, pick, play_game

RATE = 0.01  # at 0.1 every correction overshoots, and the weights explode
PRIZE = 100  # the true score of a won game
SLIPS = 0.25  # of its moves as its own opponent are random, or it would repeat one game for ever

Terms = tuple[int, ...]


@cache
def terms(game: Game, position: Position, player: Player) -> Terms:
    return tuple(int(count(position, player)) for count in features_of(game).terms.values())


@cache
def _options(game: Game, position: Position, player: Player) -> dict[Move, Terms]:
    """Give each legal move the terms of the position that it makes."""
    moves = game_tree(game)[player][position].moves
    return {move: terms(game, made, player) for move, made in moves.items()}


class LMS:
    def __init__(self, machine: Machine, luck: Luck, rate: float = RATE) -> None:
        self.machine, self.game, self.luck, self.rate = machine, machine.game, luck, rate
        self.weights = [0.0] * len(features_of(self.game).terms)
        self.size = len(self.weights)

    def value(self, counts: Terms) -> float:
        return float(sum(map(mul, self.weights, counts)))

    def update(self, counts: Terms, target: float) -> None:
        """The whole of the learning: each weight moves by rate x error x term."""
        error = target - self.value(counts)
        for n, count in enumerate(counts):
            self.weights[n] += self.rate * error * count

    def odds(self, position: Position, player: Player | None = None) -> Odds:
        """It plays the move that makes the position with the highest score."""
        player = self.machine.spec.player if player is None else player
        options = _options(self.game, position, player)
        return best_of({move: self.value(counts) for move, counts in options.items()})

    def learn(self, made: list[Terms], outcome: Outcome) -> None:
        """Train the last position toward the result, and each other toward the one after it."""
        target = float(PRIZE * outcome)
        for counts in reversed(made):
            self.update(counts, target)
            target = self.value(counts)

    def practise(self, opponent: Mover | None) -> None:
        """Play one game and learn from it. With no opponent, it plays and learns both sides."""
        us, made = self.machine.spec.player, list[Terms]()
        them, their_made = 1 - us, list[Terms]()
        opponent = opponent or self._mover(them, their_made)
        outcome = play_game(self.game, us, self._mover(us, made), opponent)
        self.learn(their_made, Outcome(-outcome))
        self.learn(made, outcome)

    def _mover(self, player: Player, made: list[Terms]) -> Mover:
        is_opponent = player != self.machine.spec.player

        def move(position: Position) -> Move:
            odds = self.odds(position, player)
            if is_opponent and self.luck() < SLIPS:
                odds = evenly(self.game.moves(position, player))
            elif not is_opponent and position in self.machine.forced:
                odds = {self.machine.forced[position]: 1}
            chosen = pick(odds, self.luck)
            made.append(terms(self.game, self.game.play(position, player, chosen), player))
            return chosen

        return move
