"""Releases 0.1.0 and 0.2.0 printed no list of contents. This is what all their prints held.

It records history, so no new sheet is ever added here.
"""

import re
from collections.abc import Sequence

from .rules import player_of
from .rules.base import ARROWS
from .sheets.contents import Contents
from .sheets.facts import Reading

KIT = ("guide", "shopping", "labels", "filling", "lookup", "transforms")
FOR_THE_LEADER = ("plan", "shopping", "questions", "chart")
FOR_EACH_GROUP = ("pupil", "labels", "lookup", "mat")
NAMED_IN_THE_GUIDE = re.compile(r"\b(numbers|sleeves|tokens|alignment)\.pdf")


def implied_contents(readings: Sequence[Reading]) -> Contents | None:
    """The least that these pages must come with, or None if no earlier release made any of them."""
    stamps = [reading.stamp for reading in readings if reading.stamp]
    if all(stamp.seals_order for stamp in stamps):
        return None
    groups = max(stamp.groups for stamp in stamps)
    if any(stamp.group or stamp.sheet == "plan" for stamp in stamps):
        arrows = player_of(stamps[0].machine, stamps[0].variant).rules.kind == ARROWS
        each_group = FOR_EACH_GROUP if arrows else (*FOR_EACH_GROUP, "transforms")
        return Contents("class", FOR_THE_LEADER, groups, each_group, is_printed=False)
    guide = " ".join(r.text for r in readings if r.stamp and r.stamp.sheet == "guide")
    files = dict.fromkeys([*NAMED_IN_THE_GUIDE.findall(guide), *["class"] * (groups > 1)])
    return Contents("kit", KIT, files=tuple(files), is_printed=False)
