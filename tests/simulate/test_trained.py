"""The file that holds a trained machine."""

import json
from pathlib import Path

import pytest

from menace_kit.errors import KitError
from menace_kit.games import SPECS
from menace_kit.kit.storing import as_trained
from menace_kit.settings.trained import read_trained

FORMAT_1 = Path(__file__).with_name("trained_format_1.toml")


@pytest.mark.parametrize("name", SPECS)
def test_round_trip(kit_with, ragged_beads, tmp_path, name):
    kit = kit_with(machine=name, rules="michie", cap=40, keep_symmetric=True)
    beads = ragged_beads(kit.machine)
    path = tmp_path / "trained.toml"
    path.write_text(as_trained(kit, beads, "erring", 12).toml(), encoding="utf-8")
    trained = read_trained(path)
    assert (trained.rules, trained.opponent, trained.games) == ("michie", "erring", 12)
    assert (trained.built, trained.beads) == (kit.machine, beads)
    again = kit_with(**trained.design())
    assert (again.machine, again.rules) == (kit.machine, kit.rules)


def test_rules_from_someone_elses_templates_travel_with_the_file(kit_with):
    kit = kit_with(win=7)
    trained = as_trained(kit, kit.start, "random", 0).model_copy(update={"rules": "our-school"})
    assert kit_with(**trained.design()).rules == kit.rules


def test_a_file_of_format_1_still_loads():
    trained = read_trained(FORMAT_1)
    assert (trained.machine, trained.rules, trained.games) == ("hexapawn", "gardner", 0)
    assert sum(map(sum, trained.beads)) == 45


def test_a_real_machine_of_format_2_loads_with_its_history():
    trained = read_trained(FORMAT_1.with_name("trained_format_2.toml"))
    assert (trained.box_set.key, trained.box_set.name) == ("PDNM-TFLD", "Class 5A")
    assert (trained.games, len(trained.box_set.history)) == (4, 5)
    assert trained.beads[:2] == ((0, 1, 0, 0), (1, 1, 2, 0))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("trained_format = 1", "trained_format = 3", "Upgrade"),
        ("trained_format = 1", "", "not a trained machine"),
        ('"hexapawn"', '"chess"', "'chess' is not one of"),
        ('"hexapawn"', '"menace"', "has no such box"),
        ("games = 0", "games = -1", "games"),
        ("win = 0", "", "bead_rules.win: this is missing"),
        ("win = 0", "win = 'lots'", "bead_rules.win"),
        ("win = 0", "win = 0\npaper = 'a4'", "not a bead rule"),
        ('"1 1 0 0"', '"1 1 0"', "boxes.XXX.O.O.O: .* needs 4 counts"),
        ('"1 1 0 0"', '"1 -1 0 0"', "at least 0"),
        ('"1 1 0 0"', '"1 1 0 1"', "stands for no move"),
        ('"XXX.O.O.O"', '# "XXX.O.O.O"', "boxes.XXX.O.O.O: this is missing"),
        ("[bead_rules]", "[bead_rules", "damaged"),
    ],
)
def test_damage_is_named(tmp_path, old, new, message):
    path = tmp_path / "trained.toml"
    path.write_text(FORMAT_1.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(KitError, match=message):
        read_trained(path)


def test_a_file_cut_short_anywhere_is_refused(tmp_path):
    whole, path = FORMAT_1.read_bytes().rstrip(), tmp_path / "trained.toml"
    for length in range(0, len(whole), 7):
        path.write_bytes(whole[:length])
        with pytest.raises(KitError):
            read_trained(path)


@pytest.mark.parametrize("content", [b"%PDF-\xff\xfe", b"#" * 10_000_001], ids=["binary", "huge"])
def test_other_files_are_refused(tmp_path, content):
    (tmp_path / "other").write_bytes(content)
    with pytest.raises(KitError, match=r"not UTF-8|too large"):
        read_trained(tmp_path / "other")


def test_rules_that_leave_no_box_empty_refill_it_wherever_it_comes_from(menace_kit, tmp_path):
    path, dead, alive = tmp_path / "trained.toml", tmp_path / "dead", tmp_path / "alive"
    saved = FORMAT_1.read_text(encoding="utf-8")
    path.write_text(saved.replace('"1 1 0 0"', '"0 0 0 0"', 1), encoding="utf-8")
    played = menace_kit("play --rules workshop --trained", path, input="8 5\n")
    assert "resigns" not in played.stdout

    menace_kit("build --games 0 --no-verify --trained", path, "-o", dead)
    built = menace_kit("build --games 0 --no-verify --rules workshop --trained", path, "-o", alive)
    simulate = "simulate --games 0 --runs 1 --json"
    from_pages = menace_kit(f"{simulate} --rules workshop --kit", dead)
    from_settings = menace_kit(f"{simulate} --config", alive / "kit.toml")
    final = json.loads(from_settings.stdout)["final"]
    assert json.loads(from_pages.stdout)["final"] == pytest.approx(final)
    reported = next(line for line in built.stderr.splitlines() if "random" in line)
    assert reported.endswith("/".join(f"{100 * share:.1f}" for share in final.values()))
    assert all("1 of 19 boxes" in each.stderr for each in (played, built, from_pages))
