"""Carry out a training with whichever learner is quicker, and keep its strongest run."""

from random import Random
from typing import NamedTuple

from menace_kit.games import Outcome
from menace_kit.machine import Beads
from menace_kit.simulate.policy import Policy, bead_policy, exact_chances
from menace_kit.simulate.runs.experiment import Progress, Rival, Training, unwatched
from menace_kit.simulate.runs.observer import Observer
from menace_kit.simulate.runs.outlook import Outlook
from menace_kit.simulate.runs.plain import Learner, follower, play_game
from menace_kit.simulate.runs.samples import STRENGTH_POINTS, Samples


class Result(NamedTuple):
    outlook: Outlook
    strongest: Beads  # of the run whose chance of a win, less its chance of a loss, ended highest


def train(
    training: Training, points: int = STRENGTH_POINTS, progress: Progress = unwatched
) -> Result:
    """`points` is how often the strength is measured. `progress` counts games."""
    return (_train_alone if training.runs == 1 else _train_batches)(training, points, progress)


def _train_batches(training: Training, points: int, progress: Progress) -> Result:
    observer = Observer(training, points)
    champions = []
    for batch, games in training.batches():
        for _ in observer.watch(batch, games):
            progress(batch.runs)
        win, _, loss = observer.latest
        lead = win - loss
        champions.append((lead.max(), batch.sides[0].beads(int(lead.argmax()))))
    return Result(observer.samples.outlook(), max(champions)[1])


def _train_alone(training: Training, points: int, progress: Progress) -> Result:
    machine, opponent, random = training.machine, training.opponent, Random(training.seed)
    game, player = machine.game, machine.spec.player
    learner = Learner(machine, training.rules, training.start, random.random)
    other: Learner | Policy = (
        Learner(opponent.machine, training.rules, opponent.start, random.random)
        if isinstance(opponent, Rival)
        else opponent
    )
    reply = other.move if isinstance(other, Learner) else follower(other, random.random)

    def policy(of: Learner | Policy) -> Policy:
        return bead_policy(of.machine, tuple(of.beads)) if isinstance(of, Learner) else of

    samples, score = Samples(training.games, points), 0
    for number in range(training.games + 1):
        if number:
            outcome = play_game(game, player, learner.move, reply)
            learner.learn(outcome)
            if isinstance(other, Learner):
                other.learn(Outcome(-outcome))
            score += outcome
            progress(1)
        if number in samples.score_marks:
            samples.scores[number].append(score)
        if number in samples.strength_marks:
            chances = exact_chances(game, player, policy(learner), policy(other))
            samples.chances[number].append([[chance] for chance in chances])
            samples.opening_beads[number].append(sum(learner.opening_totals()))
    samples.beads.append(sum(map(sum, learner.beads)))
    samples.deaths = int(learner.died)
    return Result(samples.outlook(), tuple(learner.beads))
