"""What somebody does with only the printed pack: type its score sheet, or reprint a label."""

import json
import re

import pytest

from menace_kit.choosing.ready_made import ready_made
from menace_kit.kit import Kit
from menace_kit.page.shapes import Text
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.festival.plan import kit_options
from menace_kit.verify import printed_code
from menace_kit.words import Wording, languages

# The last entries would be a whole game, if they were taken for moves.
GAMES = [("5 2 1 3 9", "→ 4 → 107"), ("1 2 5 3 9", "2 7"), ("2 1 5 3 8", "2 15 38")]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("separator", [" ", ","], ids=["one cell", "a cell for each"])
def test_typed_entries_do_no_harm(cli, tmp_path, language, separator):
    say = Wording(language)
    heading = ",".join(
        say(f"log.heading.{name}") for name in ("game", "moves", "result", "entries")
    )
    rows = [
        f"{n},{moves},{say('log.mark.win')},{separator.join(entries.replace('→ ', '→').split())}"
        for n, (moves, entries) in enumerate(GAMES, 1)
    ]
    (log := tmp_path / "day.csv").write_text("\n".join([heading, *rows]), "utf-8")
    result = cli("replay", log, "--json")
    assert (result.exit_code, json.loads(result.stdout)["wins"]) == (0, 3)
    assert say("log.heading.entries") not in result.stderr


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({"rules": "quick", "paper": "letter"}, "--machine=menace --rules=quick"),
        ({"machine": "menace-centre", "language": "pl"}, "--machine=menace-centre --language=pl"),
        ({"win": 2}, "--config=kit.toml"),
        ({"first": "x"}, "--config=kit.toml"),
    ],
)
def test_the_plans_commands_name_this_very_kit(kit_with, settings, options):
    assert kit_options(kit_with(**settings)) == options


def test_a_ready_made_label_is_reprinted_as_the_refusal_says(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refusal = " ".join(cli("build", "--boxes", "7").stderr.split())
    advice = {
        name: options.split()
        for options, names in re.findall(r"(--machine [^;(]+) \(([^)]+)\)", refusal)
        for name in names.split(", ")
    }
    for each in (each for each in ready_made() if each.file == f"{each.name}-a4"):
        if each.settings.box != "sheet":  # which has no labels
            folder = tmp_path / each.name
            assert cli("build", "--boxes", "7", *advice[each.name], "-o", folder).exit_code == 0
            assert printed_code(next(folder.rglob("*.pdf"))) == Kit(each.settings).code


@pytest.mark.parametrize(("machine", "has_lesson"), [("menace", False), ("hexapawn", True)])
def test_only_a_small_machine_gets_a_lesson_plan(kit_with, machine, has_lesson):
    plans = sheet_pages(kit_with(machine=machine, games=10), "workshop")[0]
    words = [shape.text for shape in plans.shapes if isinstance(shape, Text)]
    assert "A festival stall" in words
    assert any(line.startswith("A lesson of") for line in words) == has_lesson
