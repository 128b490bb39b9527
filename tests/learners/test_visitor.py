import shlex
import subprocess
import sys
from math import exp
from pathlib import Path

import numpy as np
import pytest

from menace_kit.games import SPECS
from menace_kit.learners.game_world import game_world
from menace_kit.learners.imitation import HORIZON
from menace_kit.learners.solver import solve
from menace_kit.learners.visitor import visitor_of
from menace_kit.learners.visitor_file import read_visitor
from menace_kit.machine import build_machine
from menace_kit.settings.stored import LARGEST_FILE
from menace_kit.simulate.policy import bead_policy, exact_chances
from tests.support.pdfs import page_texts

FORMAT_1 = Path(__file__).with_name("visitor_format_1.toml")
SIMULATE = ("simulate", "--games", 0, "--runs", 1)


def test_a_format_1_file_still_plays_as_it_did():
    odds = visitor_of(build_machine("menace"), read_visitor(FORMAT_1).weights)["OO.X....."]
    worth = {3: 3 - 0.25, 5: 0.5 + 1, 6: 0.5, 7: -0.25, 8: 0, 9: -0.25}
    total = sum(map(exp, worth.values()))
    assert odds == pytest.approx({(square,): exp(w) / total for square, w in worth.items()})


@pytest.mark.parametrize("name", ["menace", "hexapawn", "minicheckers-first"])
def test_the_visitor_is_the_player_that_the_apprentice_fitted(name):
    side = game_world(SPECS[name].game, 1 - SPECS[name].player, HORIZON)
    weights = np.array([2, -1, 0.5, 1.5, -0.3])
    fitted = solve(side.world, weights).odds
    policy = visitor_of(build_machine(name), dict(zip(side.names, weights, strict=True)))
    for position, odds in policy.items():
        assert odds == pytest.approx(side.odds(fitted, position))


def test_simulate_and_compare_play_against_it(json_of, kit_with):
    kit = kit_with()
    visitor = visitor_of(kit.machine, read_visitor(FORMAT_1).weights)
    expected = exact_chances(kit.game, 0, bead_policy(kit.machine, kit.start), visitor)._asdict()
    simulated = json_of(*SIMULATE, "--visitor", FORMAT_1)
    compared = json_of("compare", *SIMULATE[1:], "--visitor", FORMAT_1)
    assert simulated["opponent"] == compared["opponent"] == "visitor"
    assert simulated["final"] == pytest.approx(expected)
    assert compared["learners"]["menace"]["final"] == pytest.approx(expected)


def test_the_next_event_is_planned_and_bought_for_from_the_last(cli, json_of, log_of):
    log = log_of("perfect", 60, "hexapawn")
    assert cli("imitate", log, "--machine", "hexapawn", "--save", "last year.toml").exit_code == 0
    plan = json_of("plan", "--visitor", "last year.toml", "--minutes", 30, "--rules", "workshop")
    assert {each["machine"] for each in plan["options"]} == {"hexapawn", "hexapawn-first"}
    assert cli(*shlex.split(plan["command"])[1:], "-o", "kit").exit_code == 0
    before = " / ".join(f"{100 * plan['best']['before'][end]:.0f}" for end in ("win", "loss"))
    assert f"Your visitors {before}" in " ".join(page_texts("kit/shopping.pdf"))
    assert "Random player" in page_texts("kit/shopping.pdf")[-1]

    Path("last year.toml").unlink()
    assert cli("build", "--config", "kit/kit.toml", "-o", "again").exit_code == 0
    assert Path("again/kit.pdf").read_bytes() == Path("kit/kit.pdf").read_bytes()
    rerun = json_of(*SIMULATE, "--config", "kit/kit.toml")
    assert rerun["final"] == pytest.approx(plan["best"]["before"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("visitor_format = 1", "visitor_format = 2", "Upgrade menace-kit"),
        ("visitor_format = 1", "", "not a saved visitor"),
        ("[weights]", "[weights", "is damaged"),
        ("noughts and crosses", "chess", "game: 'chess'"),
        ("blocks = 3.0", "", "a weight for each of"),
        ("blocks = 3.0", "blocks = nan", "weights.blocks"),
        ("blocks = 3.0", "blocks = 1e9", "weights.blocks"),
        ("games = 60", "games = 60\n" + "#" * LARGEST_FILE, "too large"),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_refused_with_the_reason(refused, old, new, message):
    Path("bad.toml").write_text(FORMAT_1.read_text().replace(old, new))
    told = refused(*SIMULATE, "--visitor", "bad.toml")
    assert "bad.toml" in told
    assert message in told


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("build --machine hexapawn", "played noughts and crosses"),
        ("plan --machine hexapawn", "played noughts and crosses"),
        ("plan --players experts", "leave out --players"),
        ("simulate --opponent perfect", "leave out --opponent"),
    ],
)
def test_a_visitor_that_does_not_fit_the_call_is_refused(refused, words, message):
    assert message in refused(*words.split(), "--visitor", FORMAT_1)


def test_a_kit_with_the_wrong_weights_is_refused(refused):
    Path("kit.toml").write_text("visitor = { wins = 1 }")
    assert "visitor: noughts and crosses needs" in refused("build", "--config", "kit.toml")


def test_a_build_loads_neither_scipy_nor_the_training_code(tmp_path):
    words = ["build", "--machine", "menace-centre", "--games", "1", "--visitor", FORMAT_1]
    command = [sys.executable, "-X", "importtime", "-m", "menace_kit", *words, "--no-verify"]
    imported = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "menace_kit.learners.visitor" in imported.stderr
    assert "scipy" not in imported.stderr
    assert "learners.lms" not in imported.stderr
