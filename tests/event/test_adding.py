"""A slip anywhere in a sheet, once mended, never leaves a wrong history without a question."""

from dataclasses import replace
from random import Random

import pytest

from menace_kit import KitError, make_kit
from menace_kit.event.adding import Answer, ways_to_add
from menace_kit.event.records import LoggedGame, Recount
from menace_kit.event.replay import Replay
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.runs.plain import Learner, follower, play_game

KITS = {name: make_kit(machine=name) for name in ("hexapawn", "menace-centre")}
SLIPS = {
    "forgotten": lambda games, at: games[:at] + games[at + 1 :],
    "typed twice": lambda games, at: games[: at + 1] + games[at:],
    "mistyped": lambda games, at: [*games[:at], games[at - 3], *games[at + 1 :]],
    "top left off": lambda games, at: games[at:],
}


def played(kit, count, seed):
    luck = Random(seed).random
    learner = Learner(kit.machine, kit.rules, kit.start, luck)
    visitor, games = follower(opponent_of(kit.machine, "erring"), luck), []
    for _ in range(count):
        moves = []

        def noted(mover, moves=moves):
            return lambda position: moves.append(mover(position)) or moves[-1]

        player = kit.machine.spec.player
        learner.learn(play_game(kit.game, player, noted(learner.move), noted(visitor)))
        games.append(LoggedGame(0, 0, tuple(filter(None, moves)), resigned=not moves[-1]))
    return games


def numbered(games):
    return [replace(game, number=number) for number, game in enumerate(games, 1)]


def games_of(way):
    return [entry for entry in way.entries if isinstance(entry, LoggedGame)]


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("machine", KITS)
def test_the_mended_sheet_gives_the_true_history_or_offers_it(machine, slip):
    kit = KITS[machine]
    for seed in range(40):
        random = Random(seed)
        earlier, typed = random.choice([0, 12]), random.randint(8, 30)
        games = played(kit, earlier + typed + random.randint(1, 8), seed)
        history, sheet = Replay(kit, entries=numbered(games[:earlier])), games[earlier:]
        slipped = SLIPS[slip](sheet[:typed], random.randrange(typed - 5))
        [way] = ways_to_add(history, numbered(slipped), Answer(earlier + 1))
        ways = ways_to_add(Replay(kit, entries=way.entries), numbered(sheet), Answer())
        assert numbered(games) in map(games_of, ways), seed


def test_a_long_sheet_whose_end_was_typed_first_is_not_counted_twice():
    kit = KITS["menace-centre"]
    games = played(kit, 120, seed=1)
    ways = ways_to_add(Replay(kit, entries=numbered(games[100:])), numbered(games), Answer())
    assert numbered(games) in map(games_of, ways)


@pytest.mark.parametrize(("first_game", "slip"), [(None, 0), (11, 1)])
def test_a_count_that_may_include_the_new_games_is_put_in_doubt(first_game, slip):
    kit = KITS["menace-centre"]
    games = numbered(played(kit, 20, seed=2))
    true = Replay(kit, entries=games).held(1)
    count = Recount(1, tuple(beads + slip * bool(beads) for beads in true))
    history = Replay(kit, entries=[*games[:10], count])
    [way] = ways_to_add(history, games[10:], Answer(first_game), untimed=[count] * slip)
    assert Replay(kit, entries=way.entries).in_doubt() == {1}
    [way] = ways_to_add(history, [*games[:10], count, *games[10:]], Answer())
    assert not way.doubted  # this log itself says when the count was made


def test_a_first_game_beyond_the_limit_is_refused():
    kit = KITS["hexapawn"]
    with pytest.raises(KitError, match="up to 1,000,000"):
        ways_to_add(Replay(kit), numbered(played(kit, 2, seed=1)), Answer(2_000_000))
