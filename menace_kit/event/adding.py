"""Add a log to a history, so that every game counts once. The command and the app both use this."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.placing import Comparison, Pair
from menace_kit.event.records import (
    Doubt,
    Entry,
    Filled,
    Note,
    Numbered,
    Recount,
    SheetNumber,
    SkippedRow,
    Stray,
)
from menace_kit.event.replay import Replay
from menace_kit.event.slots import HIGHEST_NUMBER, Slot, entries_of, slots_of


class Answer(NamedTuple):
    """What a user can say about how a log fits a history. None leaves it to be worked out."""

    first_game: int | None = None  # the number, in the history, of the log's first game
    mended: bool | None = None  # games that differ are corrections, and not further games


@dataclass
class Addition:
    """One way to add a log. The lists hold game numbers, as the new history has them."""

    answer: Answer  # what to say in order to choose it
    entries: tuple[Entry, ...] = ()  # the whole new history
    new: list[int] = field(default_factory=list)
    counted: list[int] = field(default_factory=list)  # the history had these already
    replaced: list[int] = field(default_factory=list)
    missing: list[int] = field(default_factory=list)  # the log skips them, or cannot give them
    dropped: list[int] = field(default_factory=list)  # by their old numbers
    moved: int = 0  # games of the history that now come after some of the log's
    notes: int = 0  # counts and strays that are new
    later: int = 0  # games of the history that come after the end of the log
    doubted: list[int] = field(default_factory=list)  # boxes whose count may include new games

    @property
    def rewrites(self) -> bool:
        """Tell whether it overrules the history. Only the user can decide that."""
        return bool(self.replaced or self.dropped or self.moved)


class Uncertain(KitError):
    """The log fits in more than one way, or differs from the history, so the user must choose."""

    def __init__(self, choices: Sequence[Addition]) -> None:
        super().__init__("history.uncertain")
        self.choices = choices


class _Joining:
    """Builds one `Addition`, a pair of slots at a time."""

    def __init__(self, before: Sequence[Slot], filled_after: int, answer: Answer) -> None:
        self.slots, self.filled_after = list(before), filled_after
        self.addition = Addition(answer)
        self.displaced: list[Slot] = []  # of the history, waiting behind the log's extra games

    def add_notes(self, notes: Sequence[Note]) -> None:
        """Add to the latest slot those of the log's notes that it lacks."""
        slot, known = self.slots[-1], Counter(self.slots[-1].notes)
        kept = [n for n in slot.notes if n != SkippedRow() or n in notes or not self.is_mended]
        for note in notes:
            known[note] -= 1
            if known[note] < 0 and len(self.slots) > self.filled_after:
                kept.append(note)
                self.addition.notes += isinstance(note, Recount | Stray)
        self.slots[-1] = slot._replace(notes=tuple(kept))

    @property
    def is_mended(self) -> bool:
        return bool(self.addition.answer.mended)

    def _append(self, slot: Slot, logged: Slot, listing: list[int] | None) -> None:
        if listing is not None:
            listing.append(len(self.slots))
        self.slots.append(slot)
        self.add_notes(logged.notes)

    def _check_can_change(self) -> None:
        if len(self.slots) <= self.filled_after:
            raise KitError("history.in_starting_beads", last=self.filled_after)

    def _drop(self, recorded: Slot) -> None:
        """The game goes, but a count that followed it is still a fact."""
        self._check_can_change()
        self.addition.dropped.append(recorded.game.number if recorded.game else len(self.slots))
        self.slots[-1] = self.slots[-1]._replace(notes=self.slots[-1].notes + recorded.notes)

    def _insert(self, logged: Slot) -> None:
        self._check_can_change()
        self._append(
            Slot(logged.game), logged, self.addition.new if logged.play else self.addition.missing
        )

    def catch_up(self) -> None:
        self.addition.moved += len(self.displaced)
        self.slots += self.displaced
        self.displaced = []

    def take(self, pair: Pair) -> None:
        recorded, logged = pair
        addition = self.addition
        if recorded is None:
            assert logged is not None
            self._insert(logged)
        elif logged is None and self.is_mended:
            self._drop(recorded)
        elif logged is None:
            self.displaced.append(recorded)
        elif logged.play and logged.play == recorded.play:
            self.catch_up()
            # The log's own form is kept, since its result column may have been mended.
            self._append(recorded._replace(game=logged.game), logged, addition.counted)
        elif self.displaced or (logged.play and recorded.play and not self.is_mended):
            self.displaced.append(recorded)
            self._insert(logged)
        elif not logged.play:
            self._append(recorded, logged, None)
        elif not recorded.game and len(self.slots) <= self.filled_after:
            if self.is_mended:
                raise KitError("history.unlisted", last=self.filled_after)
            self._append(recorded, logged, addition.counted)  # in the beads, though never listed
        else:
            self._check_can_change()
            listing = addition.replaced if recorded.play else addition.new
            self._append(recorded._replace(game=logged.game), logged, listing)


def _joined(
    comparison: Comparison, opening: Sequence[Note], filled_after: int, answer: Answer
) -> Addition:
    """`opening` holds the notes that stand before the log's first game."""
    place, recorded = answer.first_game, comparison.recorded
    assert place is not None
    gap = [Slot()] * (place - len(recorded))
    joining = _Joining([*recorded[:place], *gap], filled_after, answer)
    joining.addition.missing += range(len(recorded), place)
    # A sheet that was typed over an export still has that export's opening counts.
    joining.add_notes([note for note in opening if place == 1 or note not in recorded[0].notes])
    compared = 0
    for row, pair in enumerate(comparison.pairs(place)):
        joining.take(pair)
        compared += pair.recorded is not None
        if row == 0 and place != comparison.first:
            joining.add_notes([SheetNumber(comparison.first)])
    joining.catch_up()
    later = recorded[place + compared :]
    joining.addition.later = sum(slot.game is not None for slot in later)
    joining.addition.entries = entries_of([*joining.slots, *later])
    return joining.addition


def _doubt_counts(
    history: Replay, log: Sequence[Entry], way: Addition, untimed: Collection[Recount]
) -> None:
    """Put a box in doubt if it may have been counted after the new games, and not before them.

    That may be so if its count differed from the record, and is `untimed` or is just what those
    games would have left.
    """
    miscounts = [found for found in history.miscounts if way.new and found.after == way.new[0] - 1]
    counts = {Recount(found.box, found.found) for found in miscounts} - set(log)
    if not counts:
        return
    without = Replay(history.kit, entries=(each for each in way.entries if each not in counts))
    doubted = set()
    for applied in without.history:
        if isinstance(applied.entry, Recount):
            doubted.discard(applied.entry.box)
        elif isinstance(applied.entry, Numbered) and applied.entry.number in way.new:
            doubted |= {
                count.box
                for count in counts
                if count.box in applied.after
                and (count in untimed or applied.after[count.box] == count.counts)
            }
            doubted |= without.doubt_spread_by(applied, doubted)
    way.doubted = sorted(doubted)
    way.entries += tuple(Doubt(box) for box in way.doubted)


def _only_notes(history: Replay, notes: Sequence[Entry], answer: Answer) -> Addition:
    """With no game to place it, a count that the history has anywhere is taken for a repeat."""
    new = [note for note in notes if answer.first_game or note not in history.entries]
    return Addition(answer, (*history.entries, *new), notes=len(new))


def _to_nothing(log: Sequence[Entry], answer: Answer) -> Addition:
    games = [entry for entry in log if isinstance(entry, Numbered)]
    new = [game.number for game in games if Slot(game).play]
    last = games[-1].number if games else 0
    filled_after = max((entry.after for entry in log if isinstance(entry, Filled)), default=0)
    known = {*new}
    numbers = range(filled_after + 1, min(last, HIGHEST_NUMBER) + 1)
    return Addition(
        answer,
        tuple(log),
        new=new,
        missing=[number for number in numbers if number not in known],
        notes=sum(isinstance(entry, Recount | Stray) for entry in log),
    )


def ways_to_add(
    history: Replay, log: Sequence[Entry], answer: Answer, untimed: Collection[Recount] = ()
) -> list[Addition]:
    """List every believable way to add the log that agrees with the answer.

    `untimed` counts were made in the app, and so at no known place among the games on paper.
    """
    if (answer.first_game or 0) + len(log) > HIGHEST_NUMBER:
        raise KitError("history.number_too_high", most=HIGHEST_NUMBER)
    numbers = [entry.number for entry in log if isinstance(entry, Numbered)]
    if not history.entries and answer.first_game in (None, *numbers[:1]):
        return [_to_nothing(log, answer)]
    log = [entry for entry in log if not isinstance(entry, Filled)]
    if not numbers:
        return [_only_notes(history, log, answer)]
    logged, first = slots_of(log, numbers[-1]), max(numbers[0], 1)
    if numbers[0] == 0:  # a sheet that counts its games from 0
        logged = [Slot(), *logged]
    recorded = slots_of(history.entries, history.last_game)
    comparison = Comparison(recorded, logged[first:], first, len(history.machine.boxes))
    places = [answer.first_game] if answer.first_game else comparison.believable_places()
    kinds = (False, True) if answer.mended is None else (answer.mended,)
    found: dict[tuple[Entry, ...], Addition] = {}
    refusal = None
    for place in places:
        ways = []
        for mended in kinds:
            try:
                way = _joined(
                    comparison, logged[0].notes, history.filled_after, Answer(place, mended)
                )
            except KitError as error:
                refusal = error
                continue
            ways.append(way)
            if not way.rewrites:  # nothing differs, so there is nothing to ask about mending
                way.answer = Answer(place, answer.mended)
                break
        for way in reversed(ways):
            _doubt_counts(history, log, way, untimed)
            found.setdefault(way.entries, way)
    if refusal and not found:
        raise refusal
    return list(found.values())


def add_log(history: Replay, log: Sequence[Entry], answer: Answer) -> Addition:
    """Raise `Uncertain`, with the choices, unless there is one way and it needs no consent."""
    ways = ways_to_add(history, log, answer)
    if len(ways) > 1 or (ways[0].rewrites and answer.mended is None):
        raise Uncertain(ways)
    return ways[0]
