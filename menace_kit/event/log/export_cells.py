"""Write and read the cells that an exported log has beyond its games.

No such cell starts with a user's words, so a spreadsheet finds no formula in it.
"""

import json
import re
from contextlib import suppress
from datetime import date
from typing import Any

from menace_kit.errors import KitError
from menace_kit.event.entry_text import read_note
from menace_kit.event.records import BoxSet, Note, Origin
from menace_kit.settings.trained import set_name

# Release 0.2.0 wrote "event 3" where there is now "set KDQF-BMXD".
RECORD = re.compile(
    r"(?:(?P<practice>practice)(?: \d{1,9})?|event(?: (?P<event>\d{1,9}))?"
    r"|set (?P<key>[a-z]{4}-[a-z]{4}))"
    r"(?: of (?P<day>\d{4}-\d\d-\d\d))?(?: named (?P<name>\".*\"))?(?![\w ])",
    re.IGNORECASE,
)


def _as_json(value: object) -> str:
    """A spreadsheet that expects semicolons would cut the cell at one, so they are escaped."""
    return json.dumps(value, ensure_ascii=False).replace(";", r"\u003b")


def corrections(cell: str, line: int) -> list[Note]:
    return [read_note(part, line) for part in cell.split("/")]


def kit_cell(settings: dict[str, Any]) -> str:
    """Leave out the wording, which changes no bead, and the history, which the rows give."""
    kept = {name: value for name, value in settings.items() if name != "history"}
    templates = {name: v for name, v in kept.pop("templates", {}).items() if name != "wording"}
    return _as_json(kept | ({"templates": templates} if templates else {}))


def kit_settings(cell: str) -> dict[str, Any]:
    """Give nothing, unless the cell has the JSON that an export writes."""
    if "{" not in cell:
        return {}
    try:
        text = cell.replace("\N{NO-BREAK SPACE}", " ")
        return dict(json.JSONDecoder().raw_decode(text, text.index("{"))[0])
    except (ValueError, RecursionError):
        raise KitError("log.kit_cell") from None


def record_cell(origin: Origin) -> str:
    """The day is among words, since a spreadsheet would rewrite a date that stood alone."""
    box_set = origin.box_set
    if not box_set and not origin.practice:
        return ""
    words = [f"set {box_set.key}" if box_set else "practice"]
    if origin.day:
        words.append(f"of {origin.day:%Y-%m-%d}")
    if box_set and box_set.name:
        words.append(f"named {_as_json(box_set.name)}")
    return " ".join(words)


def origin(cell: str) -> Origin | None:
    """Read a cell of the `record` column, or give None if it holds something else."""
    with suppress(ValueError, KitError):
        if match := RECORD.match(cell):
            name = set_name(json.loads(match["name"] or '""'))
            return Origin(
                event=int(match["event"]) if match["event"] else None,
                day=date.fromisoformat(match["day"]) if match["day"] else None,
                practice=bool(match["practice"]),
                box_set=BoxSet(match["key"].upper(), name) if match["key"] else None,
            )
    return None
