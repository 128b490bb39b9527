"""How many games a machine takes to learn, on a scale that is fair to every game."""

from menace_kit.games import Outcome
from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.simulate.chain import ENDINGS, Chain
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import OUTCOMES
from menace_kit.simulate.runs.experiment import Training
from menace_kit.simulate.runs.strength import Strength

OPPONENT = "erring"
SHARE_LEFT = 0.25  # of the avoidable losses
RUNS = 200
MOST_GAMES = 5000


def least_loss(chain: Chain) -> float:
    """The chance of losing that even the best choice of beads cannot avoid."""
    losses = [float(outcome == Outcome.LOSS) for outcome in OUTCOMES]
    for state in chain.states[ENDINGS:]:
        losses.append(min(sum(odds * losses[to] for to, odds in fan) for fan in state.fans))
    return sum(odds * losses[to] for to, odds in chain.opening)


def games_to_learn(
    machine: Machine, rules: BeadRules, start: Beads, most_games: int = MOST_GAMES
) -> int | None:
    """Games until the average run has shed three quarters of its avoidable losses, if it does."""
    training = Training(machine, rules, start, opponent_of(machine, OPPONENT), most_games, RUNS)
    strength, floor = Strength(training.chain), least_loss(training.chain)
    [(batch, games)] = training.batches()

    def avoidable() -> float:
        _, _, loss = strength.of(batch.sides, RUNS)
        return float(loss.mean()) - floor

    goal = SHARE_LEFT * avoidable()
    for game, _ in enumerate(games, 1):
        # Sampling error would make any finer answer a pretence.
        step = 1 if game < 20 else 5 if game < 100 else 10 if game < 300 else 50
        if game % step == 0 and avoidable() <= goal:
            return game
    return None
