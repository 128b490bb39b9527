"""The manual's steps for adding a game, carried out in a copy of the package.

Both toys have twelve squares. One moves pieces on a wide board, and one marks a tall board.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT, TOYS = Path(__file__).parents[2], Path(__file__).with_name("toys")

# For each toy: its rules in words, a game that the machine wins, and its own extra sheet.
GAMES = {
    "widepawn": ("Play as in hexapawn.", "9-5 2-5 11-7 5-9", None),
    "elbows": ("No mark may touch another. Whoever cannot move loses.", "12 1 10 3", "playbook"),
}


def add_game(folder, name):
    """Copy the package, and add one file on each side of the verifier's wall, and the wording."""
    for part in ("menace_kit", "templates"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(TOYS / f"{name}_game.py.txt", folder / f"menace_kit/games/{name}.py")
    shutil.copy(TOYS / f"{name}_rules.py.txt", folder / f"menace_kit/verify/rules/{name}.py")
    wording = folder / "templates/wording/games.toml"
    words = wording.read_text("utf-8")
    words = words.replace("[title]\n", f'[title]\n{name} = "{name.title()}"\n')
    words = words.replace("[purpose]\n", f'[purpose]\n{name} = "A toy"\n')
    words += f'\n[{name}]\nname = "{name}"\nhow_to_play = "{GAMES[name][0]}"\n'
    wording.write_text(words, "utf-8")


@pytest.mark.parametrize("name", GAMES)
def test_a_new_game_is_built_verified_replayed_and_operated(tmp_path, name):
    def python(*words):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, *words], cwd=tmp_path, env=environment, capture_output=True
        )
        assert done.returncode == 0, (done.stdout + done.stderr).decode()
        return done.stdout

    def command(line):
        return json.loads(python("-m", "menace_kit", *line.split()) or "null")

    add_game(tmp_path, name)
    _, moves, own_sheet = GAMES[name]

    command(f"build --machine {name} --extras all --groups 1 --games 10 --no-verify -o kit")
    report = command("verify kit --json")
    assert report["ok"]
    assert {"games", "boards", "practice", "reset", "examples", own_sheet} - {None} <= {
        *report["proved"]
    }

    (tmp_path / "log.csv").write_text(f"game,moves\n1,{moves}\n")
    replayed = command("replay log.csv --config kit/kit.toml --json")
    assert (replayed["games"], replayed["wins"], replayed["discrepancies"]) == (1, 1, [])

    (tmp_path / "live.csv").write_bytes(python(str(TOYS / "operate.py"), name))
    replayed = command("replay live.csv --json")
    assert (replayed["games"], replayed["discrepancies"]) == (1, [])
