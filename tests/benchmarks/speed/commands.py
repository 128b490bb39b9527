"""Time each command once, on a small input and on a large one."""

from tests.benchmarks.speed.inputs import MANY_GAMES, photograph, write_log
from tests.benchmarks.speed.timing import run, seconds, shown

COLUMNS = ("`menace-kit`", "Time")
# Each is followed by the folder that it builds in, which later commands read.
BUILDS = {
    "build --machine hexapawn": "hexapawn",
    "build --machine nim": "nim",
    "build": "menace",
    "build --no-verify": "unchecked",
    "build --machine hexapawn --groups 15": "class",
    "build --machine hexapawn --png": "pictures",
    "build --cabinet laser": "cabinet",
    "build --extras playbook,workshop,learners,practice,reset": "extras",
    "build --extras festival": "festival",
    "build --boxes 7,12-20": "menace",
}
OTHERS = (
    "verify hexapawn",
    "verify menace",
    "verify menace/kit.pdf",
    "verify photo.jpg --against menace --partial",
    "machines",
    "plan --minutes 90",
    "simulate",
    "simulate --games 10000",
    "simulate --rules quick,workshop --plot curves.png",
    "play",
    "replay 30-games.csv",
    f"replay {MANY_GAMES}-games.csv -o sheets",
    "compare",
    "imitate 30-games.csv",
    f"imitate {MANY_GAMES}-games.csv",
    "puddles -o puddles.pdf",
    "brooks",
    "--help",
)


def rows(folder):
    run("build --machine hexapawn -o compiled", folder)
    for words, output in BUILDS.items():
        yield f"`{words}`", shown(seconds(run, f"{words} -o {output}", folder))
    photograph(folder / "menace" / "lookup.pdf", 2, folder / "photo")
    for games in (30, MANY_GAMES):
        write_log(folder / f"{games}-games.csv", games)
    for words in OTHERS:
        yield f"`{words}`", shown(seconds(run, words, folder))
