"""The machine on the screen, without any page."""

import json
from random import Random

import pytest

from menace_kit import make_kit
from menace_kit.errors import KitError
from menace_kit.event.progress import losing_curve
from menace_kit.event.records import LoggedGame
from menace_kit.event.replay import Replay
from menace_kit.games import SPECS, Outcome
from menace_kit.jobs.play.lesson import clearest_lesson
from menace_kit.jobs.play.memory import new_machine, recall, remember
from menace_kit.jobs.play.screen_machine import ScreenMachine
from menace_kit.jobs.play.setup import opponents_for, read_address, written_address
from menace_kit.jobs.play.training import MOST_GAMES, PACES, Course, Trainer
from menace_kit.resources import shipped
from menace_kit.simulate.losing import chance_of_losing, is_plotted, is_unbeatable
from menace_kit.simulate.opponents import OPPONENTS, opponent_of
from menace_kit.simulate.policy import bead_policy, exact_chances


def trained(kit, games, opponent="erring", seed=1):
    played = ScreenMachine(kit, luck=Random(seed).random)
    Trainer(played, opponent).play(games)
    return played


def state(played):
    board = played.moves, played.picks, played.rewards, played.outcome
    return played.beads, played.curve, played.score, played.is_beaten, played.rival_beads, board


@pytest.mark.parametrize(
    "settings",
    [
        *({"machine": name} for name in SPECS),
        *({"machine": "hexapawn", "rules": name} for name in shipped("rules")),
        {"machine": "menace-centre", "keep_symmetric": True},
        {"machine": "nim-first", "pile": 12, "take": "1,3,4", "last": "loses"},
    ],
    ids=str,
)
def test_it_learns_as_real_boxes_would_though_it_is_stored_after_every_move(settings):
    kit, luck = make_kit(**settings), Random(2)
    played, real = ScreenMachine(kit, luck=luck.random), Replay(kit)
    for number in range(1, 19):
        played.new_game()
        while played.outcome is None:
            played.answer(luck.choice(list(played.legal_moves)))
            assert state(recall(kit, remember(played))) == state(played)
        game = real.apply(
            LoggedGame(
                number=number, line=0, moves=tuple(played.moves), resigned=played.was_resigned
            )
        )
        assert (played.outcome, played.beads) == (game.outcome, tuple(real.beads))
    assert real.discrepancies == []
    assert played.curve == losing_curve(real)
    assert played.score.total() == played.games == 18


@pytest.mark.parametrize(
    "settings",
    [*({"machine": name} for name in SPECS), {"machine": "menace-centre", "keep_symmetric": True}],
    ids=str,
)
def test_the_chance_of_losing_is_that_of_every_game_with_no_short_cut(settings):
    kit = make_kit(**settings)
    machine, beads = kit.machine, trained(kit, 7).beads
    for name in OPPONENTS:
        sides = bead_policy(machine, beads), opponent_of(machine, name)
        in_full = exact_chances(kit.game, machine.spec.player, *sides)
        assert chance_of_losing(machine, beads, name) == pytest.approx(in_full.loss)


def test_the_first_machine_can_be_beaten_until_it_is_trained():
    [setup] = read_address({}, "en")
    assert not is_unbeatable(setup.kit.machine, setup.kit.start)
    for seed in range(10):
        played = trained(setup.kit, 1000, setup.opponent, seed)
        assert is_unbeatable(played.machine, played.beads)
        lesson = clearest_lesson(played.machine, setup.kit.start, played.beads)
        assert lesson.bad_beads(lesson.before) > lesson.bad_beads(lesson.now) == 0


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("opponent", ["random", "rival"])
def test_a_course_gives_both_machines_just_the_games_asked_for(pace, opponent):
    kit, course = make_kit(machine="hexapawn"), Course(pace, 10)
    machines = [new_machine(kit), new_machine(kit)]
    while course:
        course = course.carry_on([Trainer(played, opponent) for played in machines])
        machines = [recall(kit, remember(played)) for played in machines]
    for played in machines:
        assert (played.games, played.has_trained, played.is_training) == (10, True, False)
        assert played.score.total() == 0


@pytest.mark.parametrize("name", SPECS)
def test_every_machine_trains_against_every_opponent(name):
    kit = make_kit(machine=name)
    for opponent in opponents_for(kit):
        assert trained(kit, 20, opponent).games == 20


def test_a_rival_learns_too():
    # Against perfect play this side always loses, and the rival comes to play perfectly.
    played = trained(make_kit(machine="hexapawn-first", rules="workshop"), 500, "rival")
    rival = make_kit(machine="hexapawn", rules="workshop")
    before, after = (chance_of_losing(rival.machine, b) for b in (rival.start, played.rival_beads))
    assert after < before / 2


def test_a_game_that_is_stopped_changes_no_bead():
    played = new_machine(kit := make_kit())
    trainer = Trainer(played, "random")
    for _ in range(4):
        trainer.step()
    played.new_game()
    assert (played.beads, played.games, played.has_trained) == (kit.start, 0, False)


def test_a_machine_that_has_died_resigns_at_once():
    played = trained(make_kit(machine="hexapawn-first", rules="gardner"), 300, "perfect")
    played.new_game()
    assert (played.has_died, played.outcome, played.moves) == (True, Outcome.LOSS, [])
    assert played.curve[-1].chance == 1


def test_one_tap_makes_a_move_unless_two_pieces_could_land_there():
    played = ScreenMachine(make_kit(machine="hexapawn"))

    def taps(held=0):
        return {b.number: b.move for row in played.buttons(held)[0] for b in row if b.move}

    assert taps() == {4: (7, 4), 5: (8, 5), 6: (9, 6), 7: (7,), 8: (8,), 9: (9,)}
    for move in ((8, 5), (1, 5)):
        played.make(move)
    assert 5 not in taps()
    assert taps(held=9) == {5: (9, 5), 6: (9, 6), 7: (7,), 9: (9,)}


def test_the_curve_of_the_longest_life_is_short_and_training_stops_there():
    assert sum(map(is_plotted, range(2**12))) == 80
    played = new_machine(make_kit(machine="hexapawn"))
    played.earlier_games = MOST_GAMES - 5
    with pytest.raises(KitError, match="1,000,000 games at most"):
        Course("at_once", 10).carry_on([Trainer(played, "random")])


@pytest.mark.parametrize(
    "damage",
    [{"beads": [[1]]}, {"moves": [[1, 9]]}, {"moves": [None, None]}, {"games": -1}, {"score": 3}],
)
def test_a_damaged_memory_is_refused(damage):
    kit = make_kit(machine="hexapawn")
    memory = json.loads(remember(new_machine(kit))) | damage
    with pytest.raises(KitError, match="could not be read"):
        recall(kit, json.dumps(memory))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ({"utm_source": "mail", "win": ""}, {"machine": "hexapawn"}),
        (
            {"machine": "MENACE-Center", "rules": "workshop", "win": "3", "loss": "2"},
            {"machine": "menace-centre", "loss": "2"},
        ),
        (
            {"rules": "michie", "beads": "2, 1", "graded": "yes", "opponent": "Perfect"},
            {"machine": "hexapawn", "rules": "michie", "beads": "2,1", "graded": "true"}
            | {"opponent": "perfect"},
        ),
        (
            {"machine": "nim", "pile": "12", "take": "2 1", "last": "wins"},
            {"machine": "nim", "pile": "12", "take": "1,2"},
        ),
        ({"win2": "1"}, {"machine": "hexapawn", "win2": "1", "opponent2": "erring"}),
    ],
)
def test_an_address_is_written_in_one_way_and_reads_back(typed, written):
    setups = read_address(typed, "en")
    assert written_address(setups) == written
    again = read_address(written, "de")
    assert [(s.kit.design, s.opponent, s.key) for s in again] == [
        (s.kit.design, s.opponent, s.key) for s in setups
    ]


def test_twin_machines_are_remembered_apart():
    first, second = read_address({"opponent2": "random"}, "en")
    assert first.kit == second.kit
    assert first.key != second.key
