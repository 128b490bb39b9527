"""A history's entries as lines of text, which saved machines, kits and journals all store.

The notes are also what a log's `corrections` column holds. People keep these files, so a form that
has been released must always be read in the same way.
"""

import re
from collections.abc import Iterable

from menace_kit.errors import KitError, quoted
from menace_kit.event.records import (
    Abandoned,
    Doubt,
    Entry,
    Filled,
    LoggedGame,
    Missing,
    Note,
    Recount,
    SheetNumber,
    SkippedRow,
    Stray,
)
from menace_kit.games import Outcome

NUMBER = r"(\d{1,9})"
NUMBERS = r"((?: \d{1,10})+)"
GAME = re.compile(rf"game {NUMBER}:((?: \d{{1,4}}(?:-\d{{1,4}})*)*)( resigned)?(?: as a (\w+))?")
UNPLAYED = re.compile(rf"game {NUMBER}: (abandoned|missing)")
RECOUNT = re.compile(rf"box {NUMBER} holds{NUMBERS}")
STRAY = re.compile(rf"box {NUMBER} had stray colou?r ([1-9]\d?)")
DOUBT = re.compile(rf"(?:box {NUMBER}|every box) is in doubt")
SHEET_NUMBER = re.compile(rf"numbered {NUMBER} on its sheet")
FILLED = re.compile(rf"filled after game {NUMBER}((?: box \d{{1,9}} with(?: \d{{1,10}})+)*)")
FILLED_BOX = re.compile(rf"box {NUMBER} with{NUMBERS}")
SKIPPED_ROW = "a row was left out"
STATED = {outcome.name.lower(): outcome for outcome in Outcome}


def _spaced(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _game_text(game: LoggedGame) -> str:
    words = [f"game {game.number}:", *("-".join(map(str, move)) for move in game.moves)]
    if game.resigned:
        words.append("resigned")
    if game.stated is not None:
        words.append(f"as a {game.stated.name.lower()}")
    return " ".join(words)


def entry_text(entry: Entry) -> str:
    match entry:
        case LoggedGame():
            return _game_text(entry)
        case Abandoned(number):
            return f"game {number}: abandoned"
        case Missing(number):
            return f"game {number}: missing"
        case Recount(box, counts):
            return f"box {box} holds {_spaced(counts)}"
        case Stray(box, colour):
            return f"box {box} had stray colour {colour + 1}"
        case Doubt(box):
            return "every box is in doubt" if box is None else f"box {box} is in doubt"
        case SkippedRow():
            return SKIPPED_ROW
        case SheetNumber(number):
            return f"numbered {number} on its sheet"
        case Filled(after, boxes):
            contents = (f" box {box} with {_spaced(counts)}" for box, counts in boxes)
            return f"filled after game {after}{''.join(contents)}"


def read_note(text: str, line: int = 0) -> Note:
    """Read a note in any letter case. `line` is its place in a log."""
    words = " ".join(text.casefold().split())
    if match := RECOUNT.fullmatch(words):
        return Recount(int(match[1]), _numbers(match[2]), line)
    if match := STRAY.fullmatch(words):
        return Stray(int(match[1]), int(match[2]) - 1, line)
    if match := DOUBT.fullmatch(words):
        return Doubt(int(match[1]) if match[1] else None, line)
    if words == SKIPPED_ROW:
        return SkippedRow(line)
    if match := SHEET_NUMBER.fullmatch(words):
        return SheetNumber(int(match[1]), line)
    if match := FILLED.fullmatch(words):
        boxes = ((int(box), _numbers(counts)) for box, counts in FILLED_BOX.findall(match[2]))
        return Filled(int(match[1]), tuple(boxes), line)
    raise KitError("log.correction", correction=quoted(text.strip()))


def read_entry(text: str) -> Entry:
    if match := UNPLAYED.fullmatch(text):
        number = int(match[1])
        return Abandoned(number) if match[2] == "abandoned" else Missing(number)
    match = GAME.fullmatch(text)
    if match and (match[2] or match[3]) and match[4] in (None, *STATED):
        moves = tuple(tuple(map(int, move.split("-"))) for move in match[2].split())
        return LoggedGame(int(match[1]), 0, moves, bool(match[3]), STATED.get(match[4]))
    try:
        return read_note(text)
    except KitError:
        raise KitError("history.unreadable", entry=quoted(text)) from None
