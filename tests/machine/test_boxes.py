import hashlib
from collections import Counter
from functools import cache

import pytest

from menace_kit.games import SPECS, Outcome
from menace_kit.games.symmetry import picture_under
from menace_kit.machine import build_machine
from menace_kit.verify.rules import player_of

# Rodney Brooks, "Machine Learning Explained" (2017): box/transform for moves one and two, with the
# positions in sorted order.
BROOKS = """
1/1 13/3 8/3 9/6 8/6 9/3 13/6 13/8 2/8 4/8 8/8 2/3 11/6 6/3 7/3 6/4 7/2 10/3 3/3 10/4 3/2 4/4
2/4 13/4 5/4 3/4 11/3 2/6 8/4 5/2 7/4 9/2 11/2 12/2 8/2 10/2 11/5 9/8 4/3 12/4 13/2 6/2 4/7 4/5
5/1 4/1 2/5 3/1 2/1 13/5 11/8 5/3 11/4 2/2 7/1 2/7 8/5 12/1 11/7 9/7 11/1 10/1 8/7 9/1 8/1 12/3
4/6 9/4 4/2 6/1 13/7 9/5 13/1
"""


def outcomes(machine):
    """Every starting bead against every legal reply."""
    game, own = machine.game, machine.spec.player

    @cache
    def count(position, player):
        if (outcome := game.outcome(position, player)) is not None:
            return Counter([outcome if player == own else Outcome(-outcome)])
        if player != own:
            moves = game.moves(position, player)
        elif position in machine.forced:
            moves = [machine.forced[position]]
        else:
            moves = machine.moves_at(position).values()
        return sum((count(game.play(position, player, m), 1 - player) for m in moves), Counter())

    return count(game.start, 0)


@pytest.mark.parametrize(
    ("settings", "by_move", "rows", "pairs", "beads", "games"),
    [
        ({}, [1, 12, 108, 183], 2201, 1087, 1720, 61514),
        ({"keep_symmetric": True}, [1, 12, 108, 183], 2201, 1182, 1917, 255168),
        ({"rules": "scroggs"}, [1, 12, 108, 183], 2201, 1087, 1798, 61514),
        ({"machine": "menace-second"}, [3, 38, 153, 95], 2097, 975, 1991, 131791),
        ({"machine": "menace-centre"}, [2, 24, 59], 620, 286, 410, 14088),
        ({"machine": "hexapawn"}, [2, 10, 7], 37, 45, 45, 101),
    ],
)
def test_the_known_counts(kit_with, settings, by_move, rows, pairs, beads, games):
    kit = kit_with(**settings)
    machine = kit.machine
    assert list(Counter(box.turn for box in machine.boxes).values()) == by_move
    assert len(machine.rows) == rows
    assert sum(len(box.moves) for box in machine.boxes) == pairs
    assert sum(map(sum, kit.start)) == beads
    assert outcomes(machine).total() == games


def test_how_menace_games_end():
    assert outcomes(build_machine("menace")) == {
        Outcome.WIN: 32527,
        Outcome.DRAW: 11002,
        Outcome.LOSS: 17985,
    }


def test_hexapawn_first():
    machine = build_machine("hexapawn-first")
    assert list(Counter(box.turn for box in machine.boxes).values()) == [1, 5, 10, 2]
    assert len(machine.rows) == 33


def test_minicheckers():
    second, first = build_machine("minicheckers"), build_machine("minicheckers-first")
    assert (len(second.turns), len(second.boxes), len(first.turns), len(first.boxes)) == (
        50,
        22,
        49,
        24,
    )
    assert outcomes(second) == {Outcome.WIN: 4, Outcome.DRAW: 52, Outcome.LOSS: 6}
    assert second.colours == first.colours == 3


def test_moves_one_and_two_are_as_brooks_published_them():
    machine = build_machine("menace")
    rows = [row for position, row in sorted(machine.rows.items()) if machine.turns[position] <= 2]
    assert [f"{box}/{transform}" for box, transform in rows] == BROOKS.split()


def test_brooks_worked_example():
    machine = build_machine("menace")
    assert machine.rows["....OX..."] == (7, 2)
    assert machine.box(7).picture == ".X..O...."
    assert machine.moves_at("....OX...") == {0: (3,), 3: (2,), 6: (1,), 7: (4,)}


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("hexapawn", "16f63f303027e8d2"),
        ("hexapawn-first", "ad2f27c890e42e91"),
        ("minicheckers", "3056b403fe45972c"),
        ("minicheckers-first", "745bb27f3e054435"),
        ("menace", "2fc472be46d5de20"),
        ("menace-centre", "7f9e1e215a647b39"),
        ("menace-second", "a619a508bed76fa7"),
        ("nim", "10d1fa6c98fe5562"),
        ("nim-first", "bfe1b9e1452931ac"),
    ],
)
def test_box_numbers_and_bead_colours_never_change(name, digest):
    """People have glued these to their matchboxes. A new machine adds a line; none is edited."""
    boxes = [
        (box.number, box.picture, sorted(box.moves.items())) for box in build_machine(name).boxes
    ]
    assert hashlib.sha256(repr(boxes).encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("name", SPECS)
class TestEveryMachine:
    def test_each_row_gives_the_lowest_transform_that_fits(self, name):
        machine = build_machine(name)
        for position, (box, transform) in machine.rows.items():
            pictures = [picture_under(position, symmetry) for symmetry in machine.game.symmetries]
            assert pictures.index(machine.box(box).picture) + 1 == transform

    def test_every_legal_move_counts_as_a_bead_with_the_same_effect(self, name):
        machine, player = build_machine(name), SPECS[name].player
        game = machine.game
        for position in machine.rows:
            for move in game.moves(position, player):
                played = machine.moves_at(position)[machine.colour_of(position, move)]
                after = game.play(position, player, played)
                images = {picture_under(after, symmetry) for symmetry in game.symmetries}
                assert game.play(position, player, move) in images

    def test_the_verifier_has_the_same_game(self, name):
        machine, player = build_machine(name), SPECS[name].player
        faced = player_of(name, machine.game.variant).faced
        assert {board: entry.turn for board, entry in faced.items()} == machine.turns
        for position in machine.rows:
            moves = machine.game.moves(position, player)
            assert faced[position].options == {
                m: machine.game.play(position, player, m) for m in moves
            }
