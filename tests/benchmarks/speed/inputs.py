"""Make the files that the timed work starts from. The same seeds always give the same files."""

from contextlib import closing
from random import Random

import numpy as np

from menace_kit import make_kit
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.games import written
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.runs.plain import Learner, follower, play_game
from tests.benchmarks import devices
from tests.support.operating import play_until

MANY_GAMES = 10_000


def photograph(pdf, index, path):
    """Print one page, and take a 12-megapixel photo of it."""
    rng = np.random.default_rng(1)
    paper = devices.inked(devices.printed(pdf, index, rng), rng, grey=False)
    return devices.saved(devices.photographed(paper, rng), path, rng)


def write_log(path, games):
    """Log the games of a new MENACE against visitors who sometimes err."""
    kit, luck, moves = make_kit(), Random(1).random, []
    machine = Learner(kit.machine, kit.rules, kit.start, luck)
    visitor = follower(opponent_of(kit.machine, "erring"), luck)

    def logged(mover):
        def move(position):
            moves.append(mover(position))
            return moves[-1]

        return move

    rows = ["game,moves"]
    for number in range(1, games + 1):
        moves.clear()
        machine.learn(play_game(kit.game, 0, logged(machine.move), logged(visitor)))
        rows.append(f"{number},{' '.join(map(written, moves))}")
    path.write_text("\n".join(rows))
    return path


def write_journal(path, games):
    """Operate a new MENACE step by step, against visitors who move at random."""
    with closing(Journal(path)) as journal:
        journal._db.execute("PRAGMA synchronous = OFF")  # only while it is being filled
        play_until(Desk(journal, make_kit().settings), lambda event: event.game_number > games)
    return path
