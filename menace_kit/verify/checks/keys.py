"""A colour key on any page must give each mark its own name, and any count must be right."""

import re

from ..report import Place
from ..sheets.numbers import numbers_in
from ..wording import phrase
from .counts import starting_beads
from .printed_kit import PrintedKit
from .shares import beads_in_share, share_of


def _without(name: str, words: str) -> str | None:
    """The rest of some words, if they have a colour's name among them."""
    for each in (name, name.partition(" (")[0]):  # a shopping list adds a maker's code
        if each.replace(" ", "") == words.replace(" ", ""):  # a long name is cut across lines
            return ""
        rest, found = re.subn(rf"(?<!\w){re.escape(each)}(?!\w)", "", words, count=1)
        if found:
            return rest
    return None


def _check_entry(kit: PrintedKit, place: Place, mark: str, words: str, share: int) -> None:
    """A figure beside the name is how many of that colour one machine, or one share, takes."""
    rest = _without(kit.names[mark], words)
    if rest is None:
        # A user's wording for a count may leave the name out.
        names_another = any(_without(name, words) is not None for name in kit.names.values())
        if names_another or not numbers_in(words):
            called = {"mark": mark, "found": words, "expected": kit.names[mark]}
            kit.fault(place, "verdict.colour.name", None, (), **called)
            return
    figures = numbers_in(words if rest is None else rest)
    if len(figures) == 1 and kit.has_all_labels:
        about = phrase("verdict.about.colour", colour=kit.colour(mark))
        beads = beads_in_share(kit, share) if share else starting_beads(kit)
        kit.expect(place, about, figures[0], beads[mark])


def check_keys(kit: PrintedKit) -> None:
    for place, reading in kit.pages:
        for mark, words in reading.illustrations.keys:
            if mark in kit.names:
                _check_entry(kit, place, mark, words, share_of(reading))
