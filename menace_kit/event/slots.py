"""A history as a row of numbered places, which is how a log is laid beside it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.records import Abandoned, Entry, Filled, LoggedGame, Note, Numbered

HIGHEST_NUMBER = 1_000_000


class Slot(NamedTuple):
    """One game number holds its game, if any is listed, and the notes that followed it."""

    game: Numbered | None = None
    notes: tuple[Note, ...] = ()

    @property
    def play(self) -> object:
        """This is equal for two records of one game, and None if the game is not known."""
        if isinstance(self.game, LoggedGame):
            return self.game.moves, self.game.resigned
        return "abandoned" if isinstance(self.game, Abandoned) else None


def slots_of(entries: Iterable[Entry], last_game: int) -> list[Slot]:
    """Give each number its slot. Slot 0 holds the notes from before any game."""
    if last_game > HIGHEST_NUMBER:
        raise KitError("history.number_too_high", most=HIGHEST_NUMBER)
    slots, number = [Slot()] * (last_game + 1), 0
    for entry in entries:
        if isinstance(entry, Numbered):
            number = entry.number
            slots[number] = Slot(entry)
        else:
            if isinstance(entry, Filled):
                number = max(number, entry.after)
            slots[number] = slots[number]._replace(notes=(*slots[number].notes, entry))
    return slots


def entries_of(slots: Sequence[Slot]) -> tuple[Entry, ...]:
    """Number each game by its place."""
    entries: list[Entry] = []
    for number, (game, notes) in enumerate(slots):
        if game:
            entries.append(game if game.number == number else replace(game, number=number))
        entries += notes
    return tuple(entries)
