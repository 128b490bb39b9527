"""One side of a game, as a world for the solver. Mirror images share a state."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from scipy.sparse import coo_array

from menace_kit.games import Game, Move, Player, Position
from menace_kit.games.symmetry import box_picture, real_move, transform_between
from menace_kit.games.tree import folded_tree
from menace_kit.learners.features import features_of
from menace_kit.learners.solver import World
from menace_kit.simulate.arrays import Floats
from menace_kit.simulate.policy import Odds

DISCOUNT = 0.9

Choice = tuple[Position, Move]


class GameWorld:
    """The player weighs `horizon` moves of its own, and expects replies to be made at random."""

    def __init__(self, game: Game, player: Player, horizon: int) -> None:
        self.game = game
        features, tree = features_of(game).of_moves, folded_tree(game)
        self.names = tuple(features)
        self._moves = {picture: node.moves for picture, node in tree[player].items() if node.moves}
        self._states = {picture: state for state, picture in enumerate(self._moves)}
        self.place = cache(self._place)

        states, widest = len(self._moves), max(map(len, self._moves.values()))
        table, legal = np.zeros((states, widest, len(features))), np.zeros((states, widest), bool)
        links = []
        for picture, state in self._states.items():
            for nth, (move, after) in enumerate(self._moves[picture].items()):
                legal[state, nth] = True
                table[state, nth] = [count(picture, player, move) for count in features.values()]
                replies = tree[1 - player][after].moves.values()
                links += [
                    (1 / len(replies), state * widest + nth, self._states[reply])
                    for reply in replies
                    if reply in self._states
                ]
        # In the shortest games, nobody moves twice.
        odds, sources, targets = zip(*links, strict=True) if links else ((), (), ())
        leads_to = coo_array((odds, (sources, targets)), (states * widest, states)).tocsr()
        self.world = World(table, legal, leads_to, DISCOUNT, horizon)

    def _place(self, position: Position) -> tuple[int, list[Move]]:
        """A position's state, and its real moves in that state's order."""
        picture = box_picture(self.game, position)
        transform = transform_between(self.game, picture, position)
        symmetry = self.game.symmetries[transform - 1]
        return self._states[picture], [real_move(move, symmetry) for move in self._moves[picture]]

    def tally(self, choices: Iterable[Choice]) -> Floats:
        seen = np.zeros(self.world.legal.shape)
        for position, move in choices:
            state, moves = self.place(position)
            seen[state, moves.index(move)] += 1
        return seen

    def odds(self, table: Floats, position: Position) -> Odds:
        """One position's part of a plan's odds."""
        state, moves = self.place(position)
        return dict(zip(moves, table[state].tolist(), strict=False))


game_world = cache(GameWorld)
