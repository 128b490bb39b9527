"""Time this code and release 0.2.0 by turns. It needs git, and the repository's history."""

import io
import statistics
import subprocess
import zipfile

from tests.benchmarks.speed.inputs import photograph
from tests.benchmarks.speed.timing import CHECKOUT, run, seconds

RELEASE = "3f4b678"
COLUMNS = ("`menace-kit`", "Release", "Now", "Ratio", "Goal")
GROUP_PAGE = 34  # the index of a page half way through the class pack
# Each command has its goal and its number of turns. Every build gets a new folder, in place of {}.
GOALS = {
    "verify photo.jpg --against class --partial": (0.35, 1),
    "build --extras playbook,workshop,learners,practice,reset -o {}": (0.6, 1),
    "--help": (0.4, 3),
    "build -o {}": (1, 5),
}


def rows(folder):
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=CHECKOUT)
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder / "release")
    sides = {folder / "release": folder / "old", CHECKOUT: folder / "new"}
    for code, place in sides.items():
        place.mkdir()
        run("build --machine hexapawn --groups 15 -o class", place, code)  # and it is compiled
        photograph(place / "class" / "class.pdf", GROUP_PAGE, place / "photo")
    for number, (words, (goal, turns)) in enumerate(GOALS.items()):
        pairs = [
            [
                seconds(run, words.format(f"kit-{number}-{turn}"), place, code)
                for code, place in sides.items()
            ]
            for turn in range(turns)
        ]
        old, new = map(statistics.median, zip(*pairs, strict=True))
        name = words.removesuffix(" -o {}")
        yield f"`{name}`", f"{old:.2f} s", f"{new:.2f} s", f"{new / old:.2f}", str(goal)
