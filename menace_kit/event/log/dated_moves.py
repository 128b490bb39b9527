"""Get back the moves that a spreadsheet took for dates, as it does with `7-4` alone in a cell."""

import re
from functools import cache

from babel.dates import get_month_names

from menace_kit.errors import KitError, quoted
from menace_kit.games import Game, Move
from menace_kit.games.tree import game_tree
from menace_kit.words import Wording, languages

MOVE = re.compile(
    r"\d{4}-(?P<month>\d\d)-(?P<day>\d\d)(?: 00:00:00)?"
    r"|(?P<beside>\d\d?)[-. ]{1,2}(?P<name>[^\W\d_]{3,5})\.?"
    r"|(?P<origin>\d\d?)-(?P<target>\d\d?)"
)


@cache
def _months(start: str) -> set[int]:
    return {
        number
        for language in languages()
        for number, name in get_month_names("wide", locale=Wording(language).locale).items()
        if name.casefold().startswith(start)
    }


def _meanings(found: re.Match[str]) -> set[Move]:
    """A date does not say which square was typed first."""
    if found["origin"]:
        return {(int(found["origin"]), int(found["target"]))}
    day = int(found["day"] or found["beside"])
    months = _months(found["name"]) if found["name"] else {int(found["month"])}
    return {move for month in months for move in ((day, month), (month, day))}


def undated(game: Game, text: str) -> str:
    """Only one way round can be legal, since a move goes from one's own piece to no such piece."""
    found = list(MOVE.finditer(text))
    dates = [each[0] for each in found if not each["origin"] and _meanings(each)]
    if not dates or len(found) < 2 or MOVE.sub("", text).strip():
        return text
    tree, moves = game_tree(game), list[Move]()
    left = tree[0][game.start].moves
    for each in found:
        if len(legal := _meanings(each) & left.keys()) != 1:
            raise KitError("log.date", cell=quoted(dates[0]))
        moves += legal
        left = tree[len(moves) % 2][left[moves[-1]]].moves
    return " ".join(f"{origin}-{target}" for origin, target in moves)
