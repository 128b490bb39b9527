"""`menace-kit play`, with a visitor who types at random."""

import re
from pathlib import Path
from random import Random

import pytest

from menace_kit.games import SPECS

STEP = re.compile(
    r"Your move .*: (?P<typed>.*)\n(?!That is not)"
    r"|Box (?P<box>\d+)(?:, transform (?P<transform>\d))?\. .*\n"
    r".* draws (?P<colour>\w+), .* (?P<drawn>.+)\."
    r"|needs no box here, and plays (?P<forced>.+)\."
)


def typing(game, lines=1500):
    random, squares = Random(0), range(1, len(game.notation("").names) + 1)
    moves = (random.sample(squares, game.move_length) for _ in range(lines))
    return "".join("-".join(map(str, move)) + "\n" for move in moves)


@pytest.mark.parametrize("name", SPECS)
def test_the_commentary_describes_a_legal_game_and_its_boxes(menace_kit, kit_with, name):
    kit = kit_with(machine=name)
    shown = menace_kit(f"play --machine {name} --seed 1", input=typing(kit.game)).stdout
    finished = re.split(r"\nGame \d+\n", shown)[1:-1]
    assert len(finished) > 3
    for text in finished:
        position, player = kit.game.start, 0
        for step in STEP.finditer(text):
            move = tuple(map(int, (step["typed"] or step["drawn"] or step["forced"]).split("-")))
            assert move in kit.game.moves(position, player)
            if step["box"]:
                assert kit.machine.rows[position] == (int(step["box"]), int(step["transform"] or 1))
                colour = [colour.name for colour in kit.palette].index(step["colour"])
                assert kit.machine.moves_at(position)[colour] == move
            position, player = kit.game.play(position, player, move), 1 - player
        result = -1 if "resigns" in text else kit.game.outcome(position, player)
        ours = result if player == kit.machine.spec.player else -result
        assert {1: f"{kit.title} wins.", 0: "It is a draw.", -1: "You win."}[ours] in text


@pytest.mark.parametrize("typed", ["", "q\n", "ten\n\n99\nQuit\n", b"\xff\n"])
def test_leaving_is_quiet(menace_kit, typed):
    assert not menace_kit("play", input=typed).stderr


def test_a_trained_machine_plays_with_its_own_beads(menace_kit, tmp_path):
    saved = Path(__file__).with_name("trained_format_1.toml").read_text(encoding="utf-8")
    path = tmp_path / "trained.toml"
    path.write_text(saved.replace('"1 1 0 0"', '"0 0 0 0"', 1), encoding="utf-8")
    shown = menace_kit("play --trained", path, input="8 5\n").stdout
    assert "resigns" in shown
    assert "has died" in shown
    assert "cannot change" in menace_kit("play --machine menace --trained", path, status=2).stderr


def test_a_refill_is_reported_even_if_the_box_does_not_grow(menace_kit):
    play = "play --machine hexapawn --rules workshop --beads 1 --loss 20 --seed 1"
    shown = menace_kit(play, input=typing(SPECS["hexapawn"].game, 8000)).stdout
    for game in re.split(r"\nGame \d+\n", shown):
        held = dict(re.findall(r"Box (\d+), transform .* holds (.*)\.", game))
        for box, note in re.findall(r"  Box (\d+): (.*?)\. ", game.partition("You win.")[2]):
            assert (note == "emptied and refilled") == ("," not in held[box])
    assert "emptied and refilled" in shown
