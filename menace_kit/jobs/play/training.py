"""Train machines on the screen a little at a time, so that a visitor can watch, or stop."""

from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.games import Outcome
from menace_kit.games.tree import walk
from menace_kit.jobs.play.screen_machine import ScreenMachine
from menace_kit.jobs.play.setup import RIVAL
from menace_kit.kit import Kit
from menace_kit.machine import Draw, Machine, build_machine
from menace_kit.simulate.opponents import opponent_of, rivals_of
from menace_kit.simulate.runs.plain import Learner, follower

LENGTHS = (10, 100, 1000)  # games
MOST_GAMES = 1_000_000  # in one machine's life
PACES = ("slow", "quick", "at_once")
MOVE_TIME = 1000  # ms for which each move is shown, at the slow pace
QUICK_TIME = 4000  # ms of pauses in a whole training, at the quick pace
QUICK_STAGES = 25


def rival_of(kit: Kit) -> Machine:
    """Build the machine that plays the other side of the same game."""
    name = rivals_of(kit.machine)[0]
    return build_machine(name, kit.settings.keep_symmetric, **kit.game.parameters)


class Trainer:
    """This plays the other side against one machine, and learns too if it is a rival machine."""

    def __init__(self, pupil: ScreenMachine, opponent: str) -> None:
        self.pupil, self._rival = pupil, None
        if opponent == RIVAL:
            machine, rules = rival_of(pupil.kit), pupil.kit.rules
            self._rival = Learner(machine, rules, rules.starting_beads(machine), pupil.luck)
            self._rival.beads = list(pupil.rival_beads or self._rival.start)
        self._choose = (
            self._rival.move
            if self._rival
            else follower(opponent_of(pupil.machine, opponent), pupil.luck)
        )

    def step(self) -> bool:
        """Set up the board, or else make one move. Tell whether that has ended a game."""
        pupil = self.pupil
        if pupil.outcome is not None or not pupil.is_training:
            pupil.clear_board(is_training=True)
        elif pupil.is_to_move:
            pupil.take_turn()
        else:
            pupil.make(self._choose(pupil.position))
        if self._rival and pupil.outcome is not None:
            self._teach(self._rival, Outcome(-pupil.outcome))
        return pupil.outcome is not None

    def play(self, games: int) -> None:
        while games:
            games -= self.step()

    def _teach(self, rival: Learner, outcome: Outcome) -> None:
        """Read its beads from the moves, since earlier requests may have made some of them."""
        machine = rival.machine
        rival.draws = [
            Draw(machine.rows[position].box, machine.colour_of(position, move))
            for player, position, _, move in walk(machine.game, self.pupil.moves)
            if move and player == machine.spec.player and position in machine.rows
        ]
        rival.learn(outcome)
        self.pupil.rival_beads = tuple(rival.beads)


class Course(NamedTuple):
    """This is a training that is under way."""

    pace: str
    length: int  # games
    played: int = 0

    @property
    def _stage(self) -> int:
        """This is how many games are played between two pictures."""
        return self.length if self.pace == "at_once" else max(1, self.length // QUICK_STAGES)

    @property
    def pause(self) -> int:
        """This is how long to show the screen before going on, in ms."""
        return MOVE_TIME if self.pace == "slow" else QUICK_TIME * self._stage // self.length

    def carry_on(self, trainers: Sequence[Trainer]) -> "Course | None":
        """Play the next stage, with the first trainer's machine on show. None means it is over."""
        if self.pace not in PACES or self.length not in LENGTHS or self.played > self.length:
            raise KitError("live.not_now")
        (shown, *others), left = trainers, self.length - self.played
        if any(trainer.pupil.games + left > MOST_GAMES for trainer in trainers):
            raise KitError("web.trained_enough", most=MOST_GAMES)
        if left and self.pace == "slow":
            games = int(shown.step())
        else:
            games = min(self._stage, left)
            shown.play(games)
        for trainer in others:
            trainer.play(games)
        if left and self.pace != "at_once":
            return self._replace(played=self.played + games)
        for trainer in trainers:
            trainer.pupil.new_game()
        return None
