"""Tell apart the groups of a class that share one score sheet, each with its own machine."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import zip_longest

from menace_kit.errors import KitError, listed, quoted
from menace_kit.event.log.accents import spellings
from menace_kit.event.log.cells import game_number, is_error
from menace_kit.event.log.table import WHOLE, TypedRow

MOST_NAMED = 40  # groups in one message
UNKNOWN_NUMBER = "?"  # for a row of no known group, which must not take a number in this one
DITTO = ('"', "''", "”", "〃")


def _key(name: str) -> str:
    return "".join(WHOLE.sub("", name).casefold().split())


def _is_played(row: TypedRow) -> bool:
    return bool(row.moves or row.result or row.winner or row.fault)


def _captions_as_groups(rows: Sequence[TypedRow]) -> Sequence[TypedRow]:
    """Different captions over the games name groups as a column does. A lone one is a title."""
    if len({_key(row.caption) for row in rows if row.caption and _is_played(row)}) < 2:
        return rows
    return [row._replace(group=(row.caption, *row.group)) for row in rows]


def _names(rows: Sequence[TypedRow]) -> list[str]:
    """Name each row's group. An empty cell carries on from above, as a merged one does."""
    names, above = [], list[str]()
    for row in rows:
        typed = ["" if cell in DITTO or is_error(cell) else cell for cell in row.group]
        above = [cell or earlier for cell, earlier in zip_longest(typed, above[: len(typed)])]
        names.append(" / ".join(WHOLE.sub("", part) for part in above if part))
    return names


class Groups:
    """The rows of a score sheet, by group. A sheet that names none is all one machine's."""

    def __init__(self, rows: Sequence[TypedRow]) -> None:
        self._rows = rows = _captions_as_groups(rows)
        names = _names(rows)
        self._keys = [_key(name) for name in names]
        self._names: dict[str, str] = {}  # as first typed, by key
        for row, key, name in zip(rows, self._keys, names, strict=True):
            if key and _is_played(row):
                self._names.setdefault(key, name)

    @property
    def names(self) -> list[str]:
        return list(self._names.values())

    def rows_of(self, group: str | None) -> list[TypedRow]:
        """Return one group's rows. A game that might be any group's is among them, with a fault."""
        if group is None and not self._names:
            return list(self._rows)
        chosen = self._chosen(group)
        blanks_carry_on = self._blanks_carry_on()
        own, others = [], []
        for row, key in zip(self._rows, self._keys, strict=True):
            is_unclear = not key or not (any(row.group) or blanks_carry_on)
            if any(map(is_error, row.group)):
                own.append(TypedRow(row.line, UNKNOWN_NUMBER, fault=row.fault))
            elif is_unclear and (_is_played(row) or row.corrections):
                own.append(TypedRow(row.line, UNKNOWN_NUMBER, fault=KitError("log.whose_game")))
            elif key == chosen:
                own.append(row)
            else:
                others.append(row)
        return _numbered_alone(own, others)

    def _chosen(self, group: str | None) -> str:
        names = listed(map(quoted, self.names[:MOST_NAMED]))
        if len(self._names) > MOST_NAMED:
            names += ", …"
        if group is None:
            if len(self._names) > 1:
                raise KitError("log.several_groups", groups=names)
            return next(iter(self._names))
        if not self._names:
            raise KitError("log.no_groups")
        if _key(group) in self._names:
            return _key(group)
        alike = {_key(spelling) for spelling in spellings(group)} & self._names.keys()
        if len(alike) != 1:
            raise KitError("log.no_group", group=quoted(group), groups=names)
        return alike.pop()

    def _blanks_carry_on(self) -> bool:
        """Where most games name their group, one that does not may simply have been forgotten."""
        pairs = zip(self._rows, self._keys, strict=True)
        games = [(any(row.group), key) for row, key in pairs if _is_played(row)]
        named = [key for is_named, key in games if is_named]
        each_named_once = len(named) == len(set(named))
        return len(self._names) == 1 or each_named_once or len(named) <= len(games) / 2


def _numbers(rows: Sequence[TypedRow]) -> set[int]:
    return {number for row in rows if (number := game_number(row.game))}


def _numbered_alone(own: list[TypedRow], others: Sequence[TypedRow]) -> list[TypedRow]:
    """Close up numbers that run through all the groups. One that no group has is still a gap."""
    ours, theirs = _numbers(own), _numbers(others)
    if not ours or ours & theirs:
        return own
    # A later sheet may carry on from each group's own last number, so its first one stands.
    start = 1 if 1 in theirs else min(ours)
    taken = sorted(number for number in theirs if number >= start)
    renumbered = []
    for row in own:
        if number := game_number(row.game):
            row = row._replace(game=str(number - bisect_left(taken, number)))
        renumbered.append(row)
    return renumbered
