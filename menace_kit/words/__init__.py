"""Sentences from `templates/`, with the plurals, numbers, dates and lists of their language."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from typing import Any, Literal

from babel import Locale, dates, lists, numbers

from menace_kit.resources import Table, merged, shipped, templates_folder

ENGLISH = "en"
EMPHASIS = "\x01"  # switches bold on and off inside a paragraph
PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(\w+))?\}")  # {name}, or {name.form}
BASE = "base"  # the form of an inflected entry that is used unless another is asked for
FOR_GAME = "for_game"  # the folder of sentences that one game has in place of the usual ones
SPACES = re.compile(r"[ \t\n]+")  # but not those that must not break


@cache
def languages() -> tuple[str, ...]:
    """English, and each folder in `templates/languages/`."""
    found = (templates_folder() / "languages").glob("*/language.toml")
    return (ENGLISH, *sorted(file.parent.name for file in found))


def overlaid(base: Mapping[str, Any], changes: Mapping[str, Any]) -> Table:
    """An entry's forms are replaced as one, so that languages never mix in it."""
    return merged(base, changes, whole_if_it_has={BASE, "other"})


@cache
def _file(language: str, name: str) -> Table:
    """Each is read when first needed. What a language lacks stays English."""
    found: Table = {}
    for folder in ["wording"] if language == ENGLISH else ["wording", f"languages/{language}"]:
        with suppress(FileNotFoundError):
            found = overlaid(found, shipped(f"{folder}/{name}"))
    return found


class Inflected(str):
    """Words that also know their other cases."""

    forms: Mapping[str, str]


def in_form(value: object, form: str) -> str:
    """A value that lacks the form is used as it is."""
    return str(getattr(value, "forms", {}).get(form, value))


class Wording:
    """Looks up "sheet.key". `**` marks bold, and `{name}` takes a value.

    For a `game`, the sentences in `for_game/<game>.toml` replace the usual ones. Where an entry
    has a form for each kind of play, as `common.turn` has, `kind_of_play` chooses among them.
    """

    def __init__(
        self,
        language: str = ENGLISH,
        changes: Mapping[str, Any] | None = None,
        common: Mapping[str, object] | None = None,
        game: str = "",
        kind_of_play: str = "",
    ) -> None:
        self.language, self._kind_of_play = language, kind_of_play
        changes = changes or {}
        if game:
            for_games = overlaid(_file(language, FOR_GAME), changes.get(FOR_GAME, {}))
            changes = overlaid(for_games.get(game, {}), changes)
        self._changed = {
            name: overlaid(_file(language, name), own) for name, own in changes.items()
        }
        self._common = common or {}
        self.locale = Locale.parse(self._find("language.locale"))

    def __call__(self, key: str, /, **values: object) -> str:
        """An entry that has plural forms is chosen by the value `count`."""
        return self._entry(self._find(key), values)

    def __contains__(self, key: str) -> bool:
        try:
            self._find(key)
        except KeyError:
            return False
        return True

    def get(self, key: str, otherwise: str = "") -> str:
        return self(key) if key in self else otherwise

    def count(self, key: str, number: float, /, **values: object) -> str:
        return self(key, count=number, **values)

    def each(self, key: str, /, **values: object) -> list[str]:
        return [self._entry(entry, values) for entry in self._find(key)]

    def number(self, value: float, places: int | None = None, signed: bool = False) -> str:
        """With exactly so many `places`, or else as many as it needs, up to three."""
        digits = "#,##0" + (".###" if places is None else f".{'0' * places}".rstrip("."))
        value = round(value, 3 if places is None else places) + 0
        return self._formatted(value or 0, f"{'+' * signed}{digits};−{digits}")

    def percent(self, share: float, places: int = 0) -> str:
        pattern = self.locale.percent_formats[None].pattern
        return self._formatted(share, pattern.replace("0", f"0.{'0' * places}".rstrip("."), 1))

    def listed(
        self, items: Sequence[object], joiner: Literal["standard", "or"] = "standard"
    ) -> str:
        """`a, b and c`."""
        return lists.format_list(list(map(str, items)), joiner, self.locale)

    def date(self, day: date) -> str:
        return _printable(dates.format_date(day, "long", self.locale))

    def time(self, moment: datetime) -> str:
        return _printable(dates.format_time(moment.time(), "short", locale=self.locale))

    def duration(self, hours: float) -> str:
        """Rounded as coarsely as an estimate deserves."""
        if hours < 1.5:
            return self.count("common.minutes", 5 * round(hours * 12) or round(hours * 60))
        return self.count("common.hours", round(hours * 2) / 2)

    def _formatted(self, value: float, pattern: str) -> str:
        return _printable(numbers.format_decimal(value, pattern, self.locale))

    def _find(self, key: str) -> Any:
        name, *steps = key.split(".")
        found: Any = self._changed.get(name) or _file(self.language, name)
        for step in steps:
            found = found[step]
        if isinstance(found, Mapping) and self._kind_of_play in found:
            return found[self._kind_of_play]
        return found

    def _entry(self, entry: Any, values: Mapping[str, Any]) -> str:
        if isinstance(entry, str):
            return self._filled(entry, values)
        if BASE in entry:
            words = Inflected(self._entry(entry[BASE], values))
            words.forms = {form: self._entry(each, values) for form, each in entry.items()}
            return words
        count = values["count"]
        form = self.locale.plural_form(int(count) if count == int(count) else count)
        return self._filled(entry.get(form, entry["other"]), values)

    def _filled(self, text: str, values: Mapping[str, object]) -> str:
        def value(match: re.Match[str]) -> str:
            found = values[match[1]] if match[1] in values else self._common[match[1]]
            # A box's number is its name, so it is never written as 1,234.
            if isinstance(found, int) and (0 <= found < 1000 or match[1] == "box"):
                return str(found)
            if isinstance(found, int | float):
                return self.number(found)
            return in_form(found, match[2])

        # Bold is resolved first, so that asterisks in a user's title stay asterisks.
        return PLACEHOLDER.sub(value, SPACES.sub(" ", text).strip(" ").replace("**", EMPHASIS))


def _printable(words: str) -> str:
    return words.replace("\N{NARROW NO-BREAK SPACE}", "\N{NO-BREAK SPACE}")
