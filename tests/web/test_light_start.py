"""What starts quickly does so because it leaves the large libraries alone."""

import subprocess
import sys

import pytest

from menace_kit.games import SPECS

LARGE = {
    *("numpy", "scipy", "reportlab", "fontTools", "svgwrite", "pypdfium2", "PIL"),
    *("python_calamine", "charset_normalizer", "coloraide"),
}
HELP = """
from menace_kit.cli import main
main(["--help"], standalone_mode=False)
"""
GAMES = """
import re, sys
from pathlib import Path
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.settings import make_settings
from menace_kit.web.app import create_app
from menace_kit.web.shared import Shared
from tests.support.playing import Visitor

folder, *machines = sys.argv[1:]
for machine in machines:
    desk = Desk(Journal(Path(folder, machine)), make_settings({"machine": machine}))
    client = create_app(Shared(desk, studio=None)).test_client()
    page = client.get("/operate").text
    while not desk.event.replay.games:
        steps = re.findall(r'name="step" value="((?:move|draw) [^"]+|resign|next)"', page)
        if not steps:  # A piece must first be picked up.
            page = client.get("/operate?" + re.search(r'data-show="(held=.*?)"', page)[1]).text
            continue
        taken = client.post("/operate", data={"step": steps[0], "revision": desk.revision})
        assert taken.status_code == 200, steps
        page = taken.text
    visitor = Visitor(client, f"machine={machine}&opponent2=rival").finish_game()
    visitor.step("train 10 0").step("resume")
    for address in ("projector", "projector?wall"):
        assert client.get(address).status_code == 200, address
    for address in ("operate?which", "operate?panel=count", "events", "events/journal.sqlite"):
        assert client.get(address).status_code == 200, address
"""


def loaded_by(program, *arguments):
    """Run the program in a new Python, and name the packages that it has imported."""
    command = [sys.executable, "-c", f"{program}\nimport sys; print(*sys.modules)", *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        pytest.fail(done.stderr)
    return {name.partition(".")[0] for name in done.stdout.splitlines()[-1].split()}


def test_a_game_with_every_machine_needs_no_large_library(tmp_path):
    loaded = loaded_by(GAMES, tmp_path, *SPECS)
    assert "flask" in loaded
    assert loaded & LARGE == set()


def test_the_list_of_commands_needs_only_click():
    loaded = loaded_by(HELP)
    assert "click" in loaded
    assert loaded & {*LARGE, "babel", "pydantic", "flask"} == set()
