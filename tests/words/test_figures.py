"""A user's wording is not printed if its figure disagrees with the kit."""

from pathlib import Path

import pytest
import tomli_w

from menace_kit.errors import KitError
from menace_kit.resources import shipped
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.parts.phrases import limit_rules, no_box_rules, reward_rules
from menace_kit.words import languages

# A win adds 3 beads, a draw adds 3 as well, and a loss takes 1.
RULES = {"machine": "menace-centre", "rules": "workshop", "draw": 3, "games": 1}


def reworded(key, words, **settings):
    for step in reversed(key.split(".")):
        words = {step: words}
    return RULES | settings | {"templates": {"wording": words}}


def rules_of(kit):
    return " ".join(reward_rules(kit) + limit_rules(kit) + no_box_rules(kit))


@pytest.mark.parametrize(
    ("key", "words", "settings", "found"),
    [
        ("rules.add", "Put it back with **5 more**.", {}, 5),
        ("rules.add", "Put it back with Five more.", {}, 5),
        ("rules.add", "Put it back with one more.", {}, 1),
        ("rules.add", "Put it back with {count} more, so add 5.", {}, 5),
        ("rules.add", "Put it back with {boxes} more.", {}, 85),
        ("rules.add", "Put it back with 3 more.", {"draw": 1}, 3),
        ("rules.add", "Lege fünf dazu.", {"language": "de"}, 5),
        ("rules.win", "It won, so add 4.", {}, 4),
        ("rules.take", "Take 2 away.", {}, 2),
        ("rules.take_last", "Take two away.", {"last_only": True}, 2),
        ("rules.nothing", "Add 1.", {"draw": 0}, 1),
        ("rules.graded", "Add 4, then fewer.", {"graded": True}, 4),
        ("rules.cap", "Stop at 10.", {"cap": 12}, 10),
        ("rules.refill", "Refill it with 9 of each.", {}, 9),
        ("common.opening", "It opens on square 1.", {}, 1),
    ],
)
def test_a_wrong_figure_in_a_rule_is_named(kit_with, key, words, settings, found):
    kit = kit_with(**reworded(key, words, **settings))
    with pytest.raises(KitError, match=f"templates.wording.{key}: this wording says {found},"):
        rules_of(kit)


@pytest.mark.parametrize(
    ("key", "words", "settings"),
    [
        ("rules.add", "Put each one back with 3 more.", {}),
        ("rules.add", "Put it back with three more.", {}),
        ("rules.take", "Take 1 bead away.", {}),
        ("rules.nothing", "Put each one back.", {"draw": 0}),
        ("rules.graded", "Add 3, then 2, then 1.", {"graded": True}),
        ("rules.win", "{title} won! {action}", {"title": "Class 7"}),
        ("common.opening", "It opens on square 5.", {}),
    ],
)
def test_a_right_figure_is_printed(kit_with, key, words, settings):
    own_words = words.removeprefix("{title}").removesuffix("{action}")
    assert own_words in rules_of(kit_with(**reworded(key, words, **settings)))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    "rules",
    [{"rules": name} for name in shipped("rules")]
    + [{"graded": True, "cap": 9, "loss": 2, "when_empty": "refill-opening"}]
    + [{"keep_each_colour": True, "draw": 0}],
    ids=str,
)
def test_a_copy_of_our_own_wording_is_accepted(kit_with, language, rules):
    folder = "wording" if language == "en" else f"languages/{language}"
    usual = {"machine": "menace-centre", "language": language, **rules}
    copied = kit_with(**usual, templates={"wording": {"rules": shipped(f"{folder}/rules")}})
    assert rules_of(copied) == rules_of(kit_with(**usual))


@pytest.mark.parametrize(
    ("key", "words", "name"),
    [
        ("labels.move", "Turn 1", "move"),
        ("labels.beads", "×4 {each}", "count"),
        ("lookup.open_box", "Box 7", "box"),
    ],
)
def test_a_fixed_figure_cannot_stand_for_one_that_changes(kit_with, key, words, name):
    with pytest.raises(KitError, match=f"templates.wording.{key}: .* Write {{{name}}} instead"):
        sheet_pages(kit_with(**reworded(key, words)), key.partition(".")[0])


def test_a_stored_kit_with_a_wrong_figure_is_replayed_but_not_printed(cli):
    stored = {"format": 1} | reworded("rules.add", "Add 5.", machine="hexapawn")
    Path("kit.toml").write_text(tomli_w.dumps(stored), "utf-8")
    Path("log.csv").write_text("game,moves\n1,7-4 2-5 9-5 3-6 8-6 1-5 4-1\n", "utf-8")
    built = cli("build", "--config", "kit.toml", "-o", "kit")
    assert (built.exit_code, Path("kit").exists()) == (2, False)
    assert "templates.wording.rules.add" in built.stderr
    assert cli("replay", "log.csv", "--config", "kit.toml").exit_code == 0
