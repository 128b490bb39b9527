"""`menace-kit simulate`, as a user calls it."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from menace_kit.games import SPECS
from menace_kit.machine import build_machine
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Path as Stroke
from menace_kit.page.shapes import Text
from menace_kit.settings.trained import read_trained
from menace_kit.sheets.learning_curve import learning_curve
from menace_kit.simulate.opponents import OPPONENTS, opponent_of, rivals_of
from menace_kit.simulate.policy import bead_policy, exact_chances
from menace_kit.simulate.runs.train import train
from tests.support.pdfs import page_texts

QUICK = "simulate --machine hexapawn --games 20 --runs 30"


def test_no_games_gives_the_untrained_machine(json_from):
    found = json_from("simulate --games 0 --runs 3 --opponent perfect")
    assert (found["runs"], found["games"], found["died"]) == (3, 0, 0)
    assert found["final"] == pytest.approx({"win": 0, "draw": 0.2359, "loss": 0.7641}, abs=1e-4)


@pytest.mark.parametrize("name", SPECS)
def test_every_machine_meets_every_opponent(json_from, name):
    for opponent in (*OPPONENTS, *rivals_of(build_machine(name))):
        found = json_from(f"simulate --machine {name} --opponent {opponent} --games 3 --runs 2")
        assert sum(found["final"].values()) == pytest.approx(1)


@pytest.mark.parametrize("runs", [1, 30])
def test_the_seed_decides_the_result(json_from, runs):
    first, again, other = (json_from(f"{QUICK} --runs {runs} --seed {n}") for n in (1, 1, 2))
    assert first == again
    assert first["curves"] != other["curves"]


def test_the_table_ends_with_the_final_chances(menace_kit, json_from):
    final = json_from(QUICK)["final"]
    last = next(line for line in menace_kit(QUICK).stdout.splitlines() if line.startswith("   20"))
    assert last.split()[1:4] == [f"{chance:.1%}" for chance in final.values()]


@pytest.mark.parametrize("runs", [9, 10])
def test_eight_runs_in_ten_are_spoken_of_only_if_there_are_ten(menace_kit, tmp_path, runs):
    table = menace_kit(f"{QUICK} --runs {runs} --plot", tmp_path / "curve.pdf").stdout
    [caption] = page_texts(tmp_path / "curve.pdf")
    assert ("of 10" in table) == ("8 machines in 10" in caption) == (runs == 10)


def test_progress_stays_out_of_the_json(menace_kit):
    result = menace_kit("simulate --machine hexapawn --games 10001 --runs 1 --json")
    assert json.loads(result.stdout)["games"] == 10_001
    assert not result.stderr  # which is not a terminal


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--games -1", "Games must be"),
        ("--games 1000000000000", "Games must be"),
        ("--runs 0", "Runs must be"),
        ("--games 1000000 --runs 100000", "games in all"),
        ("--seed -1", "seed"),
        ("--opponent hexapawn", "menace-second"),
        ("--opponent menace", "cannot play"),
        ("--rules nobody", "workshop"),
        ("--plot curve.jpg", ".png"),
        ("--plot a.png --save a.png", "different files"),
        ("--save no/such/folder.toml", "no folder"),
    ],
)
def test_bad_input_is_explained(menace_kit, arguments, message):
    result = menace_kit(f"simulate --json {arguments}", status=2)
    assert message in result.stderr
    assert not result.stdout


def test_the_saved_run_is_the_strongest(menace_kit, tmp_path):
    path = tmp_path / "trained.toml"
    wins = json.loads(menace_kit(f"{QUICK} --json --save", path).stdout)["curves"]["winning"]
    trained = read_trained(path)
    machine = trained.built
    policy = bead_policy(machine, trained.beads)
    assert (trained.games, trained.opponent) == (20, "random")
    found = exact_chances(machine.game, 1, policy, opponent_of(machine, "random"))
    assert found.win >= wins["high"][-1] - 1e-9 > wins["mean"][-1]


def test_a_full_disk_leaves_the_old_file_whole(menace_kit, tmp_path, monkeypatch):
    path = tmp_path / "trained.toml"
    path.write_text("last year's\ntrained_format = 1")

    def write_half(self, content):
        self.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)
    assert "No space" in menace_kit(f"{QUICK} --force --save", path, status=2).stderr
    assert path.read_text() == "last year's\ntrained_format = 1"
    assert list(tmp_path.iterdir()) == [path]


def test_the_plot_in_each_format(menace_kit, tmp_path):
    for name in ("curve.PNG", "curve.svg", "curve.pdf"):
        menace_kit(f"{QUICK} --plot", tmp_path / name)
    with Image.open(tmp_path / "curve.PNG") as picture:
        assert picture.convert("L").getextrema() == (0, 255)
    assert ElementTree.parse(tmp_path / "curve.svg").findall(".//{*}polyline")
    [page] = pypdfium2.PdfDocument((tmp_path / "curve.pdf").read_bytes())
    assert "Beads in boxes 1 and 2" in page.get_textpage().get_text_range()


@pytest.mark.parametrize(("games", "runs"), [(0, 1), (0, 5), (1, 5), (37, 1), (300, 50)])
def test_the_plot_stays_on_its_page(kit_with, training_of, games, runs):
    kit = kit_with(machine="minicheckers-first", rules="michie", title="Wide " * 15)
    outlook, _ = train(training_of(kit, "perfect", games, runs))
    page = learning_curve(kit, "perfect", outlook)
    strokes = [shape.points for shape in page.shapes if isinstance(shape, Stroke)]
    assert min(map(len, strokes)) > 1, "a PDF would join a lone point to the page's corner"
    points = [point for stroke in strokes for point in stroke]
    points += [(s.x + text_width(s.text, s.type), s.y) for s in page.shapes if isinstance(s, Text)]
    assert all(5 < x < page.paper.width - 5 and 5 < y < page.paper.height - 5 for x, y in points)


def test_several_rules_share_a_plot_and_a_table(json_from, tmp_path):
    plot, table = tmp_path / "both.pdf", tmp_path / "both.csv"
    found = json_from(f"{QUICK} --rules Gardner,quick,gardner --plot {plot} --csv {table}")
    assert list(found["compared"]) == ["gardner", "quick"]
    assert found["compared"]["quick"]["final"] == json_from(f"{QUICK} --rules quick")["final"]
    assert {"gardner", "quick"} <= set(page_texts(plot)[0].split())
    last_rows = {row["name"]: row for row in csv.DictReader(table.read_text().splitlines())}
    for name, result in found["compared"].items():
        row = last_rows[name]
        assert row["games"] == "20" and row["loss_low"] <= row["loss_high"]
        chances = {key: float(row[key]) for key in result["final"]}
        assert chances == pytest.approx(result["final"], abs=1e-4)
