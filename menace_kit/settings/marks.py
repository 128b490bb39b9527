"""Choose the one or two letters that stand for a colour in print.

Marks are glued to people's boxes, so the choices that either scheme makes must never change.
"""

# ruff: noqa: RUF001 - letters that look alike are the subject of this file.

import string
import unicodedata
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from menace_kit.settings.colours import ColourSetting

PIECES = ("O", "X")  # A mark must not be taken for one of these.
LIKE_DIGITS = ("\N{CYRILLIC CAPITAL LETTER ZE}",)  # O, which is like 0, is a piece already.

# A language's marks can never change, so better ones are a new value of the setting `marks`. Each
# of these gives two letters to colours that share an initial, in a kit that has them all.
REVISED = {"de-2": {"yellow": "Ge", "green": "Gr"}}

# Each Latin letter, with the letters that pass for it in small type. Most are Greek or Cyrillic.
TWINS = {
    "A": "ΑАΛΔЛ", "B": "ΒВ", "C": "С", "D": "Ð", "E": "ΕЕЄ", "H": "ΗН", "I": "ΙІlıiιіӀ",
    "J": "Ј", "K": "ΚК", "M": "ΜМ", "N": "ΝИ", "O": "ΟОΘ", "P": "ΡР", "S": "Ѕ", "T": "ΤТ",
    "X": "ΧХ", "Y": "ΥУ", "Z": "Ζ", "Γ": "Г", "Π": "П", "Φ": "Ф", "Ш": "Щ", "Ь": "ЪБ",
    "a": "αа", "b": "ьъ", "c": "сς", "e": "еεє", "h": "ћђ", "j": "ј", "k": "κк", "m": "м",
    "n": "ηпπ", "o": "οоσ", "p": "ρр", "r": "г", "s": "ѕ", "t": "τт", "u": "υμи", "v": "ν",
    "w": "ωшщ", "x": "χх", "y": "γу", "φ": "ф",
}  # fmt: skip
SHAPES = {twin: letter for letter, twins in TWINS.items() for twin in twins}
# Any other letter is passed over, since we cannot say what it looks like.
KNOWN_CAPITALS = {
    *string.ascii_uppercase,
    *"ÆŒÞÐ",
    *"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    *"АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЈЅЉЊЋЂЏ",
}


class Scheme(Enum):
    """A scheme says when two marks are too alike to share a kit."""

    SPELLING = auto()  # They are the same letters. Releases up to 0.2.0 had only this scheme.
    LOOKS = auto()  # They look the same, once accents and alphabets are ignored.


def language_of(marks: str) -> str:
    """Name the language of a value of the setting `marks`."""
    return marks.partition("-")[0] if marks in REVISED else marks


def _bare(letter: str) -> str:
    """Return a letter without its accent, stroke or hook."""
    base = unicodedata.normalize("NFKD", letter)[0]
    try:
        return unicodedata.lookup(unicodedata.name(base).partition(" WITH ")[0])
    except (KeyError, ValueError):
        return base


def _shape(mark: str) -> str:
    return "".join(SHAPES.get(letter, letter) for letter in map(_bare, mark))


def _readings(mark: str, scheme: Scheme) -> set[str]:
    """Return what a mark could be taken for. Two marks clash if they share a reading."""
    if scheme is Scheme.SPELLING:
        return {mark.casefold()}
    return {_shape(mark), _shape(mark.upper())}


def _is_usable(letter: str, scheme: Scheme) -> bool:
    if scheme is Scheme.SPELLING:
        return letter.isalpha()
    return letter.isalpha() and _bare(letter).upper() in KNOWN_CAPITALS


def _candidates(name: str, short: bool, scheme: Scheme) -> Iterator[str]:
    """Yield the marks that would suggest this name, best first."""
    letters = [letter for letter in name if _is_usable(letter, scheme)] or ["C"]
    initial = letters[0].upper()[0]
    if short:
        yield from (letter.upper()[0] for letter in [*letters, *string.ascii_uppercase])
    later_initials = (word[0] for word in name.split()[1:] if _is_usable(word[0], scheme))
    yield from (initial + letter.upper()[0] for letter in later_initials)
    yield from (initial + letter.lower()[0] for letter in [*letters[1:], *string.ascii_lowercase])


def chosen_marks(
    colours: Sequence[ColourSetting], names: Sequence[str], letters: int, scheme: Scheme
) -> list[str]:
    """Return a mark for each name: its colour's own, or else one of so many `letters`.

    Colours beyond the names are not in use, but their own marks are still kept clear.
    """
    reserved = [*PIECES, *(colour.mark for colour in colours if colour.mark)]
    if scheme is Scheme.LOOKS:
        reserved += LIKE_DIGITS
    taken = {reading for mark in reserved for reading in _readings(mark, scheme)}
    marks = []
    for colour, name in zip(colours, names, strict=False):
        candidates = _candidates(name, letters == 1, scheme)
        free = (mark for mark in candidates if not _readings(mark, scheme) & taken)
        mark = colour.mark or next(free)
        taken |= _readings(mark, scheme)
        marks.append(mark)
    return marks


def without_long_marks(colours: Sequence[ColourSetting], letters: int) -> list[ColourSetting]:
    """Set aside those marks of a palette that have more letters than a game has room for."""
    return [
        colour.model_copy(update={"mark": None}) if len(colour.mark or "") > letters else colour
        for colour in colours
    ]
