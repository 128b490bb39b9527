"""A machine with imaginary boxes, and the game that is on its board."""

from collections import Counter
from collections.abc import Mapping
from random import random
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.games import Move, Outcome, Position
from menace_kit.games.base import Button, Ending
from menace_kit.games.tree import game_tree
from menace_kit.kit import Kit
from menace_kit.machine import Beads, Counts, Draw, Reward
from menace_kit.simulate.losing import Point, chance_of_losing, is_plotted
from menace_kit.simulate.runs.plain import Learner, Luck


class Pick(NamedTuple):
    """This is a box that the machine has opened in the game on the board."""

    position: Position
    box: int
    held: Counts  # with the picked bead among them
    colour: int | None  # None if the box was empty


class ScreenMachine:
    """Every outcome here is the machine's own, so a loss is a win for the visitor."""

    def __init__(self, kit: Kit, beads: Beads | None = None, luck: Luck = random) -> None:
        self.kit, self.machine, self.luck = kit, kit.machine, luck
        self._tree = game_tree(kit.game)
        self._learner = Learner(kit.machine, kit.rules, kit.start, luck)
        self._learner.beads = list(beads or kit.start)
        self.rival_beads: Beads | None = None  # of the machine that it has trained against
        # These four leave out the game on the board, until that is cleared away.
        self.earlier_games = 0
        self.earlier_points: list[Point] = []
        self.earlier_score: Counter[Outcome] = Counter()  # against the visitor, since training
        self.was_beaten = False
        self.has_trained = False
        self._empty_the_board(is_training=False)

    def _empty_the_board(self, is_training: bool) -> None:
        self.is_training = is_training  # the game is against an opponent, and not the visitor
        self.began = self.beads
        self.position = self.kit.game.start
        self.previous = self.position  # before the latest move
        self.moves: list[Move] = []
        self.picks: list[Pick] = []
        self.outcome: Outcome | None = None
        self.rewards: list[Reward] = []
        self._learner.draws = []

    # What it has learnt.

    @property
    def beads(self) -> Beads:
        return tuple(self._learner.beads)

    @property
    def has_died(self) -> bool:
        return self._learner.died

    @property
    def games(self) -> int:
        return self.earlier_games + (self.outcome is not None)

    @property
    def curve(self) -> list[Point]:
        """This runs from the machine's first day to now."""
        points = list(self.earlier_points)
        if self.outcome is not None and is_plotted(self.earlier_games):
            points.append(Point(self.earlier_games, chance_of_losing(self.machine, self.began)))
        return [*points, Point(self.games, chance_of_losing(self.machine, self.beads))]

    @property
    def score(self) -> Counter[Outcome]:
        """These are its results against the visitor, since it was last trained."""
        if self.outcome is None or self.is_training:
            return self.earlier_score
        return self.earlier_score + Counter([self.outcome])

    @property
    def is_beaten(self) -> bool:
        """Tell whether the visitor has ever beaten it."""
        return self.was_beaten or self.score[Outcome.LOSS] > 0

    # The game on the board.

    @property
    def _mover(self) -> int:
        return len(self.moves) % 2

    @property
    def is_to_move(self) -> bool:
        return self.outcome is None and self._mover == self.machine.spec.player

    @property
    def moved_last(self) -> bool:
        return bool(self.moves) and self._mover != self.machine.spec.player

    @property
    def legal_moves(self) -> Mapping[Move, Position]:
        return self._tree[self._mover][self.position].moves

    @property
    def was_resigned(self) -> bool:
        return self.outcome is not None and bool(self.legal_moves)

    @property
    def ending(self) -> Ending | None:
        """This says why the game is over, unless it is still going on or was resigned."""
        return None if self.legal_moves else self.kit.game.ending(self.position, self._mover)

    def clear_board(self, is_training: bool) -> None:
        """Make ready for another game. An unfinished one is forgotten, and changes no bead."""
        if self.outcome is not None:
            self.was_beaten = self.is_beaten
            self.earlier_score = Counter() if self.is_training else self.score
            self.has_trained |= self.is_training
            if is_plotted(self.earlier_games):
                chance = chance_of_losing(self.machine, self.began)
                self.earlier_points.append(Point(self.earlier_games, chance))
            self.earlier_games += 1
        self._empty_the_board(is_training)

    def make(self, move: Move | None) -> None:
        """Make a move for whichever side is to move. None resigns."""
        if self.outcome is not None or (move is not None and move not in self.legal_moves):
            raise KitError("live.not_now")
        is_own = self.is_to_move
        if is_own and (row := self.machine.rows.get(self.position)):
            colour = None if move is None else self.machine.colour_of(self.position, move)
            held = self.began[self.machine.place(row.box)]
            self.picks.append(Pick(self.position, row.box, held, colour))
        if move is None:
            self._finish(Outcome.LOSS if is_own else Outcome.WIN)
            return
        self.previous, self.position = self.position, self.legal_moves[move]
        self.moves.append(move)
        if not self.legal_moves:
            for_next_mover = self._tree[self._mover][self.position].value
            self._finish(Outcome(-for_next_mover if is_own else for_next_mover))

    def _finish(self, outcome: Outcome) -> None:
        self.outcome = outcome
        # Taken from the picks, since a remembered game was not drawn by this learner.
        self._learner.draws = [Draw(p.box, p.colour) for p in self.picks if p.colour is not None]
        self.rewards = self._learner.learn(outcome)

    def take_turn(self) -> None:
        """Pick a bead and play it, if it is the machine's turn."""
        if self.is_to_move:
            self.make(self._learner.move(self.position))

    # Against the visitor.

    def new_game(self) -> None:
        self.clear_board(is_training=False)
        self.take_turn()

    def answer(self, move: Move) -> None:
        """Make the visitor's move, and then the machine's."""
        if self.is_training or self.is_to_move:
            raise KitError("live.not_now")
        self.make(move)
        self.take_turn()

    def buttons(self, held: int = 0) -> tuple[list[list[Button | None]], list[Button]]:
        """Give the visitor's buttons, on the picture and beside it.

        `held` is the number of a button that has begun a move. Until one has, a single tap on
        the place where a move ends will make it, unless another move ends there too.
        """
        is_waiting = self.outcome is None and not self.is_training
        legal, game = list(self.legal_moves) if is_waiting else [], self.kit.game

        def with_short_cut(button: Button | None) -> Button | None:
            if not button or button.move or held:
                return button
            ending_here = [move for move in legal if move[-1] == button.number]
            return button._replace(move=ending_here[0]) if len(ending_here) == 1 else button

        rows = game.buttons_on_picture(self.position, legal, held)
        return [list(map(with_short_cut, row)) for row in rows], game.buttons_beside_picture(legal)
