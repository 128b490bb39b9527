from pathlib import Path

import pytest

from menace_kit.games import SPECS
from menace_kit.learners.features import FEATURES, features_of
from menace_kit.settings.trained import read_trained
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.policy import bead_policy, exact_chances
from tests.support.pdfs import page_texts

LEARNERS = ["menace", "lms", "q-learning", "apprentice"]
SMALL = ("compare", "--machine", "hexapawn", "--games", 5, "--runs", 2)


@pytest.mark.parametrize("machine", SPECS)
def test_every_machine_has_all_four_learners(json_of, machine):
    learners = json_of("compare", "--machine", machine, "--games", 2, "--runs", 1)["learners"]
    assert list(learners) == LEARNERS
    for result in learners.values():
        assert sum(result["final"].values()) == pytest.approx(1)
        assert result["curves"]["losing"]["mean"][-1] == pytest.approx(result["final"]["loss"])


def test_with_no_games_the_boxes_play_as_untrained_menace_and_the_rest_at_random(json_of):
    learners = json_of("compare", "--games", 0, "--runs", 1, "--plot", "none.svg")["learners"]
    wins = [learners[name]["final"]["win"] for name in LEARNERS]
    assert wins == pytest.approx([0.6068, 0.5849, 0.6068, 0.5849], abs=1e-4)


def test_its_matchboxes_learn_as_the_simulators_do(json_of):
    match = ("--machine", "hexapawn", "--rules", "workshop", "--games", 15, "--runs", 300)
    ours = json_of("compare", "--learner", "menace", *match)["learners"]["menace"]["final"]
    assert ours == pytest.approx(json_of("simulate", *match)["final"], abs=0.02)


def test_a_seed_repeats_a_learners_result_whoever_else_is_trained(json_of):
    together, alone, reseeded = (
        json_of(*SMALL, *more)["learners"]["q-learning"]
        for more in ([], ["--learner", "q-learning"], ["--seed", 1])
    )
    assert together == alone != reseeded


def test_the_table_and_the_page_give_the_same_figures_as_the_json(cli, json_of):
    result = cli(*SMALL, "--plot", "curves.pdf", "--worksheet", "lms.pdf")
    [page] = page_texts("curves.pdf")
    for name, found in json_of(*SMALL)["learners"].items():
        row = next(line for line in result.stdout.splitlines() if line.startswith(name))
        assert f"{found['final']['win']:.1%}" in row
        assert f"Wins {found['final']['win']:.0%}" in page
    assert len(page_texts("lms.pdf")) == 2


@pytest.mark.parametrize(
    ("learner", "machine"),
    [
        ("lms", "menace-centre"),
        ("apprentice", "hexapawn"),
        ("q-learning", "minicheckers"),
        ("menace", "hexapawn-first"),
    ],
)
def test_a_learner_becomes_beads_that_are_printed_and_verified(cli, json_of, learner, machine):
    match = ("--machine", machine, "--games", 30, "--runs", 1, "--per-box", 6)
    found = json_of("compare", "--learner", learner, *match, "--save", "beads.toml")
    assert found["saved"]["before"]["random"] == pytest.approx(found["learners"][learner]["final"])
    assert cli("build", "--trained", "beads.toml", "--games", 5, "-o", "kit").exit_code == 0
    printed = json_of("simulate", "--kit", "kit/kit.pdf", "--games", 0, "--runs", 1)["final"]
    assert printed == pytest.approx(found["saved"]["after"]["random"])


def test_the_strongest_run_is_saved_with_the_same_number_of_beads_in_each_box(json_of):
    found = json_of("compare", "--learner", "lms", "--games", 20, "--runs", 4, "--save", "lms.toml")
    saved, mean = read_trained(Path("lms.toml")), found["learners"]["lms"]["final"]
    policy, random = bead_policy(saved.built, saved.beads), opponent_of(saved.built, "random")
    win, _, loss = exact_chances(saved.built.game, 0, policy, random)
    assert {sum(counts) for counts in saved.beads} == {12}
    assert win - loss > mean["win"] - mean["loss"]


def test_a_game_with_no_features_still_compares_the_two_that_use_boxes(cli, refused, monkeypatch):
    monkeypatch.delitem(FEATURES, "hexapawn")
    features_of.cache_clear()
    result = cli(*SMALL)
    assert "no features for hexapawn" in result.stderr
    assert "q-learning" in result.stdout
    assert "apprentice" not in result.stdout
    assert "what to look for" in refused(*SMALL, "--learner", "lms")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--games -1", "from 0 to 200,000"),
        ("--runs 0", "from 1 to 1,000"),
        ("--games 200000 --runs 1000", "5,000,000 games in all"),
        ("--seed -1", "0 or more"),
        ("--opponent nobody", "Choose from"),
        ("--opponent visitor", "--visitor FILE"),
        ("--save a.toml", "one --learner"),
        ("--save a.toml --learner lms --per-box 500", "holds only"),
        ("--save a.toml --learner lms --per-box 3 --keep-each-colour", "at least 7"),
        ("--plot a.gif", "must end in"),
        ("--plot a.pdf --worksheet a.pdf", "different files"),
        ("--plot nowhere/a.pdf", "no folder"),
        ("--machine minicheckers --worksheet a.pdf", "no one update"),
    ],
)
def test_bad_input_is_refused_before_any_training(refused, words, message, monkeypatch):
    monkeypatch.delattr("menace_kit.learners.comparison.Comparison.record")
    told = refused("compare", *words.split())
    assert message in told
    assert not list(Path().iterdir())
