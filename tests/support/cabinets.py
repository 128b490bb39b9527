"""Seeded cabinets, and the quickest way to have one made and proved."""

from random import Random

from menace_kit.games import SPECS
from menace_kit.jobs.build import build_reprint
from menace_kit.kit import Kit
from menace_kit.settings import make_settings
from menace_kit.words import languages
from tests.support.layouts import shuffled_layout


def seeded_cabinet(seed, machines=tuple(SPECS)):
    chance = Random(seed)
    sides = chance.uniform(40, 90), chance.uniform(25, 60), chance.uniform(8, 30)
    chosen = {
        "machine": chance.choice(machines),
        "cabinet": ("laser", "card")[seed % 2],
        "box": chance.choice(
            ["craft", "slim", "deep", *["{:.1f}x{:.1f}x{:.1f}".format(*sides)] * 3]
        ),
        "thickness": chance.choice([2, 3, 7, *[round(chance.uniform(2, 7), 2)] * 3]),
        "kerf": chance.choice([0, 0.5, *[round(chance.uniform(0, 0.5), 3)] * 3]),
        "panel": chance.choice(["600x300", "300x600", "400x300", "304.8x508", "1200x900"]),
        "games": chance.choice([0, 30]),
        "bead": chance.choice(["fuse", "pony"]),
        "paper": chance.choice(["a4", "letter"]),
        "language": chance.choice(languages()),
    }
    if chosen["machine"].startswith("menace") and chance.random() < 0.5:
        chosen["layout"] = shuffled_layout(chosen["machine"], seed)
    return chosen


def cabinet_alone(folder, **settings):
    """Build only cabinet.pdf and its cut files, and return what `verify` said of them."""
    return build_reprint(Kit(make_settings(settings)), folder, "cabinet").report
