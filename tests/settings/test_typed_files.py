"""Settings files as people type and save them."""

import pytest

from menace_kit import KitError, make_kit
from menace_kit.kit.storing import as_trained


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("games = 9\ntitle = “Year 6”", "line 2: it has curly quotes"),
        ("paper = letter  # ours", 'line 1: type this line as: paper = "letter"'),
        ("title = Year 6", 'title = "Year 6"'),
        ("box = 50x35x15\n", 'box = "50x35x15"'),
        ("keep_symmetric = True", "keep_symmetric = true"),
        ("graded = no", "graded = false"),
        ("games = 9\ngames = 10\n", "line 2: games: this is given twice"),
        (
            '[templates.boxes.mine]\nlength = 50\nwidth = 35\nheight = 15\npaper = "letter"',
            "paper is a setting of the kit. Move its line above",
        ),
        ("[templates.beads.mine]\nrooom = 5", "Did you mean room?"),
        ("[templates.boxes]\ngames = 5", "games is a setting of the kit"),
    ],
)
def test_a_slip_gets_advice(tmp_path, typed, advice):
    (tmp_path / "kit.toml").write_text(typed, "utf-8")
    with pytest.raises(KitError, match=advice.replace("?", r"\?")):
        make_kit(tmp_path / "kit.toml")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le"])
def test_a_trained_file_saved_as_utf16(cli, tmp_path, encoding):
    kit = make_kit(machine="hexapawn")
    (tmp_path / "t.toml").write_text(as_trained(kit, kit.start, "random", 0).toml(), encoding)
    assert "set the encoding to UTF-8" in cli("play", "--trained", "t.toml").stderr


@pytest.mark.parametrize(
    ("option", "name"),
    [
        *((option, "kit.pdf") for option in ("--config", "--trained", "--visitor")),
        *((option, "beads.csv") for option in ("--config", "--visitor")),
    ],
)
def test_a_file_of_another_kind_is_not_to_be_saved_as_text(cli, built, option, name):
    assert "this is not a" in cli("build", option, built(machine="hexapawn") / name).stderr


def test_a_trained_file_given_as_settings(cli, tmp_path):
    kit = make_kit(machine="hexapawn")
    (tmp_path / "t.toml").write_text(as_trained(kit, kit.start, "random", 0).toml(), "utf-8")
    assert "not a kit's settings file" in cli("build", "--config", "t.toml").stderr


def test_the_files_that_macos_leaves_in_a_templates_folder(tmp_path):
    (tmp_path / "wording").mkdir()
    (tmp_path / "wording" / "labels.toml").write_text('each = "je"')
    for name in ("._rules.toml", "wording/._labels.toml"):
        (tmp_path / name).write_bytes(b"\0\5\26\7\xff")
    assert make_kit(templates=tmp_path).say("labels.each") == "je"


def test_several_problems_are_reported_at_once_each_with_its_field():
    with pytest.raises(KitError) as caught:
        make_kit(games=-1, paper="a5", cap="lots")
    found = {problem.field: problem.key for problem in caught.value.problems}
    assert found == {
        "paper": "settings.not_one_of",
        "games": "settings.greater_than_equal",
        "cap": "settings.whole",
    }
    assert len(str(caught.value).splitlines()) == 3
