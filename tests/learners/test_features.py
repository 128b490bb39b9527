import pytest

from menace_kit.games import SPECS
from menace_kit.games.nim import Nim
from menace_kit.games.noughts_and_crosses import NoughtsAndCrosses
from menace_kit.games.symmetry import picture_under, real_move
from menace_kit.games.tree import folded_tree
from menace_kit.learners.features import features_of
from menace_kit.learners.lms import terms
from menace_kit.resources import shipped
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import bead_policy, exact_chances

GAMES = list(dict.fromkeys(spec.game for spec in SPECS.values()))
GAMES += [NoughtsAndCrosses(first="x"), Nim(10, (1, 2, 3), "loses")]


def noticed(machine, position, player, move):
    features = features_of(SPECS[machine].game).of_moves
    return {name: n for name, count in features.items() if (n := count(position, player, move))}


@pytest.mark.parametrize(
    ("machine", "position", "player", "move", "expected"),
    [
        ("menace", "OO.XX....", 0, (3,), {"wins": 1, "corner": 1}),
        ("menace", "OO.XX....", 0, (6,), {"blocks": 1}),
        ("menace", "OO.XX..O.", 1, (3,), {"blocks": 1, "makes_two": 1, "corner": 1}),
        ("menace", "OXOX.....", 0, (5,), {"makes_two": 2, "centre": 1}),
        ("hexapawn", "XXX.O.O.O", 1, (3, 6), {"allows_win": 1, "offers": 1}),
        ("hexapawn", "XXX.O.O.O", 1, (1, 5), {"captures": 1, "offers": 1, "middle": 1}),
        ("hexapawn", "XX..OXO.O", 0, (5, 1), {"wins": 1, "captures": 1}),
        ("minicheckers", ".XO....O", 0, (3, 1), {"crowns": 1, "middle": 1}),
    ],
)
def test_what_the_apprentice_notices(machine, position, player, move, expected):
    assert noticed(machine, position, player, move) == expected


def test_what_lms_counts():
    noughts, hexapawn = SPECS["menace"].game, SPECS["hexapawn"].game
    assert terms(noughts, "OO.XO.X..", 0) == (1, 3, 2, 3, 0, 0, 0)
    assert terms(noughts, "OO.XO.X..", 1) == (1, 2, 3, 0, 3, 0, 0)
    assert terms(noughts, "OOOXX....", 0) == (1, 3, 2, 0, 1, 1, 0)
    assert terms(hexapawn, "XX..OXO.O", 1) == (1, 3, 3, 1, 1, 1, 0)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_mirror_images_look_alike(game):
    for player, nodes in enumerate(folded_tree(game)):
        for position, node in list(nodes.items())[::3]:
            for symmetry in game.symmetries:
                image = picture_under(position, symmetry)
                assert terms(game, image, 1 - player) == terms(game, position, 1 - player)
                for move in game.moves(image, player) if node.moves else ():
                    for count in features_of(game).of_moves.values():
                        real = real_move(move, symmetry)
                        assert count(image, player, move) == count(position, player, real)


def test_every_term_and_feature_has_words():
    words = shipped("wording")["learners"]
    assert {name for each in map(features_of, GAMES) for name in each.terms} == words["term"].keys()
    assert {name for each in map(features_of, GAMES) for name in each.of_moves} == words[
        "feature"
    ].keys()


@pytest.mark.parametrize("name", SPECS)
def test_scoring_by_symmetry_changes_nothing(kit_with, name):
    kit = kit_with(machine=name)
    ours, theirs = bead_policy(kit.machine, kit.start), opponent_of(kit.machine, "erring")
    match = (kit.game, kit.machine.spec.player, ours, theirs)
    assert exact_chances(*match, symmetric=True) == pytest.approx(exact_chances(*match))
