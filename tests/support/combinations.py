"""Seeded samples of every combination of settings, and whether they build."""

import tempfile
from random import Random

from menace_kit.errors import KitError
from menace_kit.games import SPECS
from menace_kit.jobs.build import build_kit
from menace_kit.kit import Kit
from menace_kit.resources import shipped
from menace_kit.settings import make_settings
from menace_kit.sheets.catalogue import extras
from menace_kit.words import languages
from tests.support.layouts import shuffled_layout

STOCKS = shipped("stocks")


def _sometimes(chance):
    """Each setting with the values to try. Most are left alone in any one kit."""
    return {
        "language": languages(),
        "marks": languages(),
        "title": ["Żółw", "The Worshipful Wednesday Matchbox Workshop of Wolverhampton"],
        "lookup": ["pictures"],
        "groups": [1, 2, 7],
        "extras": ["all", *extras()],
        "rules": list(shipped("rules")),
        "beads": ["1", "8,4,2,1", "99"],
        "win": [0, 1, 20],
        "draw": [0, 2, 20],
        "loss": [0, 2, 20],
        "when_empty": ["refill", "keep", "resign", "refill-opening", "pass-back"],
        "reach": ["all", "last", "last-on-loss"],
        "keep_each_colour": [True],
        "cap": [100, 999],
        "graded": [True],
        "keep_symmetric": [True],
        "palette": list(shipped("palettes")),
        "colours": [", ".join(f"tone {n}=#{chance.randrange(1 << 24):06X}" for n in "abcdefghi")],
        "bead": list(shipped("beads")),
        "box": [*shipped("boxes"), "70x45x22"],
        "card": [0.1, 1],
        "move_per_page": [True],
        "two_sided": [True],
        "offset_x": [-5, 0.7, 5],
        "offset_y": [-5, -1.2, 5],
        "scale_x": [98, 100.4, 102],
        "scale_y": [98, 99.5, 102],
    }


def combination(seed, machines=tuple(SPECS)):
    chance = Random(seed)
    machine, labels = chance.choice(machines), chance.choice(["plain", "top", "wrap", "nets", None])
    chosen = {
        "machine": machine,
        "games": chance.choice([0, 1, 30]),
        "paper": chance.choice(["a4", "letter"]),
        "labels": labels,
    }
    if not labels:
        stock = chance.choice(list(STOCKS))
        chosen |= {"labels": stock, "paper": STOCKS[stock]["paper"]}
        chosen |= {"first_place": chance.randint(1, 30), "skip_last_row": chance.random() < 0.3}
    for name, values in _sometimes(chance).items():
        if chance.random() < 0.25:
            chosen[name] = chance.choice(values)
    if machine.startswith("menace") and chance.random() < 0.4:
        chosen["first"] = first = chance.choice("ox")
        chosen["layout"] = shuffled_layout(machine, seed, 0, first)
        if machine != "menace-centre" and chance.random() < 0.5 and first == "o":
            chosen["layout"] = "scroggs"
    return chosen


def outcome(chosen):
    """ "built", "refused" with the keys of the reasons, or "faulty" with what `verify` found."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            report = build_kit(Kit(make_settings(chosen)), folder).report
    except KitError as error:
        keys = [problem.key for problem in error.problems]
        # Nobody changed the wording, so it is our fault if that does not fit.
        return "faulty" if any("long_" in key for key in keys) else "refused", [str(error), *keys]
    return "built" if report.ok else "faulty", [fault.message for fault in report.faults[:3]]
