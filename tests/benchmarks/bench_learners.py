"""The figures in docs/learners.md. Run it as a script: python tests/benchmarks/bench_learners.py

It takes a few minutes.
"""

import sys
from random import Random

import numpy as np

from menace_kit.kit import Kit
from menace_kit.learners.apprentice import fit
from menace_kit.learners.comparison import Comparison
from menace_kit.learners.game_world import game_world
from menace_kit.learners.imitation import choices_in, imitate
from menace_kit.learners.pupils import HORIZON, PUPILS, Lesson, as_beads
from menace_kit.learners.visitor import visitor_of
from menace_kit.settings import Settings
from menace_kit.simulate.forecast import forecast
from menace_kit.simulate.opponents import opponent_of, standard_policy
from menace_kit.simulate.policy import bead_policy, exact_chances
from menace_kit.simulate.runs.plain import Learner, follower, play_game

KIT = Kit(Settings())
UNTRAINED = bead_policy(KIT.machine, KIT.start)
HABITS = {"wins": 2.5, "blocks": 1.5, "makes_two": 0, "centre": 1, "corner": -1}


def percents(chances):
    return "/".join(f"{100 * share:.1f}" for share in chances)


def record(name, opponent, games, runs, self_play=False):
    lesson = Lesson(KIT.machine, KIT.rules, KIT.start, self_play)
    policy = opponent_of(KIT.machine, opponent)
    return Comparison(lesson, policy, games, runs, points=1).record(name)


def event(visitor, games, seed, first=None):
    """The moves of each game that a new MENACE, or else `first`, plays against the visitor."""
    luck, log = Random(seed).random, []
    machine = Learner(KIT.machine, KIT.rules, KIT.start, luck)

    def logged(mover):
        return lambda position: log[-1].append(mover(position)) or log[-1][-1]

    movers = (
        logged(follower(first, luck) if first else machine.move),
        logged(follower(visitor, luck)),
    )
    for _ in range(games):
        log.append([])
        machine.learn(play_game(KIT.game, 0, *movers))
    return log


def strength():
    for opponent in ("random", "erring", "perfect"):
        after = (percents(record(name, opponent, 500, 100).after) for name in PUPILS)
        print(f"100 runs of 500 games against {opponent}:", *map("{} {}".format, PUPILS, after))
    print("LMS after 70 games:", percents(record("lms", "random", 70, 100).after))
    print("LMS by self-play:", percents(record("lms", "random", 500, 100, True).after))
    for games in (500, 1000, 2000):
        lesson = Lesson(KIT.machine, KIT.rules, KIT.start)
        perfect = opponent_of(KIT.machine, "perfect")
        runs = (Comparison(lesson, perfect, games, 1, seed, 1) for seed in range(20))
        unbeaten = sum(run.record("q-learning").after.loss == 0 for run in runs)
        print(f"Q-learning never loses to perfect after {games} games: {unbeaten} runs of 20")


def rounding():
    for name in PUPILS:
        lesson = Lesson(KIT.machine, KIT.rules, KIT.start)
        fitted = as_beads(lesson, record(name, "random", 500, 10).strongest, 12)
        before, after = percents(fitted.before["random"]), percents(fitted.after["random"])
        print(f"{name} as 12 beads a box, against random: {before} to {after}")


def restarts():
    side, gaps = game_world(KIT.game, 0, HORIZON), []
    teacher, random = standard_policy("perfect", KIT.game, 0), opponent_of(KIT.machine, "random")
    for seed, games in enumerate((1, 3, 10, 100) * 5):
        log = event(random, games, seed, teacher)
        seen = side.tally(choice for moves in log for choice in choices_in(KIT.game, 0, moves))
        gaps.append(np.abs(fit(side.world, seen, 1) - fit(side.world, seen, 6)).max())
    print(f"Largest change in a weight from five more starts, in 20 fits: {max(gaps):.3f}")


def ranges():
    for games in (10, 50, 200):
        logs = (event(visitor_of(KIT.machine, HABITS), games, seed) for seed in range(40))
        found = [item for log in logs for item in imitate(KIT.game, 1, log).findings.items()]
        held = sum(each.low < HABITS[name] < each.high for name, each in found)
        width = np.median([each.high - each.low for _, each in found])
        print(
            f"{games} games: {held} of {len(found)} ranges hold the truth; median width {width:.1f}"
        )


def copies():
    def figures(policy):
        chances = exact_chances(KIT.game, 0, UNTRAINED, policy)
        ahead = forecast(KIT.machine, KIT.rules, KIT.start, 200, {"": policy})
        return percents(chances), percents(ahead.outlooks[""].after), ahead.totals

    for name in ("random", "rules", "erring", "perfect"):
        real = opponent_of(KIT.machine, name)
        copy = visitor_of(KIT.machine, imitate(KIT.game, 1, event(real, 200, 0)).weights)
        (*truth, needed), (*copied, bought) = figures(real), figures(copy)
        short = min(b / n for b, n in zip(bought, needed, strict=True))
        print(name, *truth, sum(needed), "copy:", *copied, sum(bought), f"worst colour {short:.0%}")


if __name__ == "__main__":
    for part in (strength, rounding, restarts, ranges, copies):
        if sys.argv[1:] in ([], [part.__name__]):
            part()
