"""A user's changes to the wording, brought up to date and checked."""

from collections.abc import Collection, Iterator, Mapping
from functools import reduce
from operator import getitem
from typing import Any

from menace_kit.errors import KitError, Problems
from menace_kit.page.fonts import check_printable
from menace_kit.resources import Table, merged, shipped
from menace_kit.settings.validation import unknown
from menace_kit.words import BASE, PLACEHOLDER, SPACES

LONGEST = 1500  # characters in one piece of wording
PLURALS = {"zero", "one", "two", "few", "many", "other"}
# What any piece of wording may mention.
COMMON_WORDS = (
    *("title", "game", "how_to_play", "machine_side", "visitor_side"),
    *("boxes", "starting_beads", "games", "container", "bead"),
)
# The common values are made from these, so cannot be used in them.
NAMES = ("games", "colours", "things")


def is_section(value: Any) -> bool:
    """As opposed to one entry with its plural forms or cases."""
    if not isinstance(value, Mapping):
        return False
    return BASE not in value and not (value and value.keys() <= PLURALS)


def entries(table: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, Any]]:
    """Each entry by its dotted key."""
    for key, value in table.items():
        if is_section(value):
            yield from entries(value, f"{path}{key}.")
        else:
            yield path + key, value


def texts(entry: Any) -> list[Any]:
    """Of an entry, whether that is one text, a list or a table of forms."""
    parts = entry.values() if isinstance(entry, Mapping) else entry
    return (
        [t for part in parts for t in texts(part)] if isinstance(entry, Mapping | list) else [entry]
    )


def placeholders(entry: Any) -> set[str]:
    return {name for text in texts(entry) for name, _ in PLACEHOLDER.findall(text)}


def shipped_entry(key: str) -> Any:
    """Return the English entry that has this dotted key."""
    return reduce(getitem, key.split("."), shipped("wording"))


def _renamed(changes: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    """Follows `templates/wording_changes/`. An entry that is no longer printed is passed over."""
    moved = {old: new for file in shipped("wording_changes").values() for old, new in file.items()}
    for key, entry in entries(changes):
        if key := moved.get(key, key):
            yield key, entry


def _with_forms(entry: Any, original: Any) -> Any:
    """Plurals need `other`. Release 0.1.0 called it `many`, and let either form be left out."""
    if not isinstance(entry, Mapping) or BASE in entry or "other" in entry:
        return entry
    inherited = original if isinstance(original, Mapping) else {"other": original}
    return {**inherited, **entry} | ({"other": entry["many"]} if "many" in entry else {})


def _check(entry: Any, original: Any, field: str, common: Collection[str]) -> None:
    is_list = isinstance(original, list)
    if isinstance(entry, list) != is_list or not all(isinstance(t, str) for t in texts(entry)):
        raise KitError("settings.texts" if is_list else "settings.text", field)
    for text in texts(entry):
        if len(text) > LONGEST:
            raise KitError("settings.long_text", field, most=LONGEST)
        check_printable(SPACES.sub(" ", text), field)
    counted = {"count"} if isinstance(original, Mapping) else set()
    needed = placeholders(entry) | _counts(entry)
    if strangers := needed - placeholders(original) - counted - set(common):
        raise KitError("settings.placeholder", field, name=f"{{{min(strangers)}}}")


def _counts(entry: Any) -> set[str]:
    """Plural forms need a count to choose by."""
    if isinstance(entry, list) or (isinstance(entry, Mapping) and BASE in entry):
        forms = entry.values() if isinstance(entry, Mapping) else entry
        return {name for form in forms for name in _counts(form)}
    if isinstance(entry, Mapping) and "other" not in entry:
        raise KitError("settings.missing", "templates.wording.other")
    return {"count"} if isinstance(entry, Mapping) else set()


def own_wording(changes: Mapping[str, Any]) -> Table:
    table: Table = {}
    problems = Problems()
    for key, entry in _renamed(changes):
        field, original = "templates.wording", shipped("wording")
        with problems.noting():
            for step in key.split("."):
                field += f".{step}"
                if not is_section(original) or step not in original:
                    raise unknown("wording", field, original if is_section(original) else PLURALS)
                original = original[step]
            if is_section(original):
                raise KitError("settings.wording_table", field)
            entry = _with_forms(entry, original)
            _check(entry, original, field, () if key.startswith(NAMES) else COMMON_WORDS)
            for step in reversed(key.split(".")):
                entry = {step: entry}
            table = merged(table, entry)
    problems.refuse()
    return table
