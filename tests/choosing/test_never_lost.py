"""Ordinary commands neither lose a machine's settings nor mistake it for another."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from menace_kit import make_kit
from tests.support.pdfs import page_texts

SMALL = ("--machine", "hexapawn", "--games", "10", "--no-verify")
CHERRY = ("--colours", "cherry=#C8102E, lemon=#FFE14D, sky=#51AEE4, snow=#FFF")


def hinted(result, start):
    [line] = [line for line in result.stderr.splitlines() if line.startswith(start)]
    return shlex.split(line.partition("menace-kit ")[2])


def test_a_replaced_kit_comes_back_however_many_builds_follow(cli):
    cli("build", *SMALL, *CHERRY)
    folder = Path("output/hexapawn")
    first = (folder / "kit.pdf").read_bytes()
    back = hinted(cli("build", *SMALL), "To have it back")
    for other in (("--rules", "brooks"), ("--title", "Mine"), (), CHERRY, ("--win", "1")):
        assert cli("build", *SMALL, *other).exit_code == 0
    assert cli(*back).exit_code == 0
    assert (folder / "kit.pdf").read_bytes() == first
    kept = [path.read_text() for path in (folder / "kept").iterdir()]
    assert len(kept) == len(set(kept)) == 5
    assert any("Mine" in text for text in kept)


def test_the_hint_keeps_the_kit(cli):
    hint = hinted(cli("build", *SMALL, *CHERRY, "-o", "my kits/a"), "For the workshop pack")
    code = make_kit("my kits/a/kit.toml").code
    assert cli(*hint, "--no-verify").exit_code == 0
    kit = make_kit("my kits/a/kit.toml")
    assert (kit.code, kit.palette[0].name, kit.settings.extras) == (code, "cherry", ("all",))
    assert not Path("my kits/a/kept").exists()


def test_settings_that_cannot_be_read_are_kept_too(cli):
    cli("build", *SMALL, "-o", "k")
    Path("k/kit.toml").write_text("format = 99\n")
    cli("build", *SMALL, "-o", "k")
    assert Path("k/kept/kit.toml").read_text() == "format = 99\n"


@pytest.mark.parametrize("options", [(), ("--offset-x", "1")])
def test_a_reprint_with_nothing_to_follow_names_the_kits_in_sight(cli, options):
    assert "none nearby" in cli("build", "--boxes", "6", *options).stderr
    cli("build", *SMALL, "-o", "fest")
    cli("build", *SMALL)
    result = cli("build", "--boxes", "6", *options)
    assert result.exit_code == 2
    assert f"{Path('output/hexapawn')}, fest" in result.stderr
    assert not Path("output/menace").exists()


def test_a_reprint_says_how_it_stands_to_its_kit(cli):
    def reprint(*options):
        return cli("build", "--boxes", "6", "--no-verify", *options).stderr

    assert "from your options alone" in reprint("--machine", "hexapawn")
    cli("build", *SMALL, *CHERRY, "-o", "k")
    assert "It follows the kit in k" in reprint("-o", "k", "--offset-x", "1")
    assert "fits the machine in k, but differs in: paper" in reprint("-o", "k", "--paper", "letter")
    assert re.search("NOT match.*colours", reprint("-o", "k", "--palette", "primary"))


def test_a_trained_reprint_follows_the_kit_in_its_folder(cli):
    cli("simulate", "--machine", "hexapawn", "--games", 20, "--runs", 1, "--save", "t.toml")
    cli("build", "--trained", "t.toml", "--games", 10, "--no-verify", "--win", 1, *CHERRY)
    result = cli("build", "--trained", "t.toml", "--boxes", "6")
    assert "It follows the kit" in result.stderr
    [page] = page_texts(Path("output/hexapawn/reprints/labels-6/labels-6.pdf"))
    assert make_kit("output/hexapawn/kit.toml").code in page


QUICK_RUN = "--machine hexapawn --games 2 --runs 1"
OUTPUTS = [
    (f"simulate {QUICK_RUN} --save", "a.toml"),
    *((f"simulate {QUICK_RUN} --plot", f"a.{ending}") for ending in ("pdf", "svg", "png")),
    (f"compare {QUICK_RUN} --learner menace --plot", "a.pdf"),
    (f"compare {QUICK_RUN} --learner menace --save", "a.toml"),
    ("compare --games 0 --runs 1 --learner menace --worksheet", "a.pdf"),
    ("puddles -o", "a.pdf"),
]


@pytest.mark.parametrize(("command", "name"), OUTPUTS)
def test_an_output_replaces_only_its_own_kind(cli, built, command, name):
    precious = built(machine="hexapawn") / ("kit.toml" if name == "a.toml" else "kit.pdf")
    Path(name).write_bytes(precious.read_bytes())
    refused = cli(*command.split(), name)
    assert (refused.exit_code, Path(name).read_bytes()) == (2, precious.read_bytes())
    assert "--force" in refused.stderr
    assert cli(*command.split(), name, "--force").exit_code == 0
    assert cli(*command.split(), name).exit_code == 0


def test_one_kind_of_chart_does_not_replace_another(cli):
    cli("puddles", "-o", "a.pdf")
    assert cli("simulate", *QUICK_RUN.split(), "--plot", "a.pdf").exit_code == 2


def test_what_a_killed_build_left_is_cleared_and_its_settings_saved(cli):
    cli("build", *SMALL, *CHERRY, "-o", "k")
    Path("k/.building-1/old").mkdir(parents=True)
    Path("k/kit.toml").replace("k/.building-1/old/kit.toml")
    cli("build", *SMALL, "-o", "k")
    assert not list(Path("k").glob(".building*"))
    assert any("cherry" in path.read_text() for path in Path("k/kept").iterdir())


def test_a_reprint_that_is_open_does_not_fail_the_build(cli, monkeypatch):
    cli("build", *SMALL, "-o", "k")
    cli("build", "-o", "k", "--boxes", "3")
    replace = Path.replace

    def as_on_windows(source, target):
        if source.name == "labels-3.pdf":
            raise PermissionError(13, "Open in another program", str(source))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    result = cli("build", *SMALL, *CHERRY, "-o", "k")
    assert result.exit_code == 0
    assert "labels-3 is for the earlier kit" in result.stderr


def test_no_folder_is_made_private_to_its_owner(cli, monkeypatch):
    """On Windows, files made in such a folder stay private wherever they are moved."""
    modes, mkdir = [], os.mkdir
    monkeypatch.setattr(
        os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode))
    )
    cli("build", *SMALL)
    cli("simulate", *QUICK_RUN.split(), "--save", "t.toml")
    assert set(modes) == {0o777}


@pytest.mark.parametrize("stop", ["kill", "ctrl-c"])
def test_a_stopped_build_is_quiet_and_leaves_no_process(tmp_path, stop):
    build = subprocess.Popen(
        [sys.executable, "-m", "menace_kit", "build", "--games", "5000"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert "Forecasting" in build.stderr.readline()
    time.sleep(0.1)
    build.kill() if stop == "kill" else os.killpg(build.pid, signal.SIGINT)
    _, said = build.communicate(timeout=60)  # ends only when the second process lets go too
    assert "Traceback" not in said


@pytest.mark.parametrize(
    "command", ["play --config k/kit.toml", "replay log.csv --config k/kit.toml", "verify żółw.csv"]
)
def test_a_terminal_that_lacks_polish_letters(cli, command):
    colours = "żółty=#FD0, różowy=#F9C, błękit=#5AE, śnieg=#FFF"
    cli("build", *SMALL, "-o", "k", "--colours", colours, "--title", "Żółw")
    Path("log.csv").write_text("game,moves\n1,8-5 1-5 9-5 3-5 7-5\n")
    Path("żółw.csv").write_text("position,box,transform\n.........,1,9\n")
    done = subprocess.run(
        [sys.executable, "-m", "menace_kit", *command.split()],
        input=b"8-5\nq\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert done.stdout and b"Traceback" not in done.stderr
    assert Path("k/beads.csv").read_text("utf-8").startswith("\ufeffbox,colour,count\n1,żółty")
