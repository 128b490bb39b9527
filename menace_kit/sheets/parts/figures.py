"""Refuse to print a user's wording of a rule if its figure is not the rule's.

The check is made as a sentence is worded for print, and not when settings are read. A stored kit
with such wording can therefore still be replayed and operated.
"""

import re
from collections.abc import Collection

from menace_kit.errors import KitError, Problems, listed
from menace_kit.kit import Kit
from menace_kit.kit.wording import placeholders, shipped_entry, texts
from menace_kit.words import ENGLISH, Wording

# These values may hold digits that state no rule, as in the title "Class 7".
NO_NAMES = dict.fromkeys(("title", "game", "how_to_play", "machine_side", "visitor_side"), "")
# No one figure can stand for these values, since they change from one use to the next.
VARYING = {"box", "transform", "move", "number", "before", "after", "first", "last"}
COUNTED = {"labels.beads", "lookup.marks", "reset.reserve"}  # Their {count} changes too.
FIXED = {"common.opening"}  # Its {move} is always the same, and is checked as a rule.


def _in_digits(sentence: str) -> set[int]:
    return {int(digits) for digits in re.findall(r"\d+", sentence)}


def _in_words(sentence: str, language: str) -> set[int]:
    words = set(re.findall(r"\w+", sentence.casefold()))
    return {
        number
        for each in {language, ENGLISH}
        for number, names in enumerate(Wording(each).each("rules.number_words"), 1)
        if words & set(names.split())
    }


def _wrong_figures(sentence: str, language: str, right: Collection[int]) -> set[int]:
    digits, words = _in_digits(sentence), _in_words(sentence, language)
    # "One" is also a pronoun or an article. It is a figure only where it stands in for a larger.
    if max(right) <= 1 or (digits | words) & set(right):
        words.discard(1)
    return (digits | words) - set(right)


def check_varying_figures(kit: Kit) -> None:
    """Refuse wording that has a fixed figure in place of one that differs from box to box."""
    problems = Problems()
    for key, entry in kit.names.reworded.items():
        original = shipped_entry(key)
        varying = VARYING | {"count"} if key in COUNTED else VARYING
        dropped = (placeholders(original) - placeholders(entry)) & varying
        added = _in_digits(" ".join(texts(entry))) - _in_digits(" ".join(texts(original)))
        if dropped and added and key not in FIXED:
            field, name = f"templates.wording.{key}", f"{{{min(dropped)}}}"
            problems.add("sheets.fixed_figure", field, found=min(added), name=name)
    problems.refuse()


def rule_sentence(kit: Kit, key: str, right: Collection[int], /, **values: object) -> str:
    """Word a rule, in which only the `right` figures may be stated."""
    if key in kit.names.reworded:
        stated = kit.say(key, **NO_NAMES, **values)
        if wrong := _wrong_figures(stated, kit.settings.language, right):
            field, figures = f"templates.wording.{key}", listed(sorted(right))
            raise KitError("sheets.wrong_figure", field, found=min(wrong), right=figures)
    return kit.say(key, **values)
