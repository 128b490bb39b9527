"""Where a log's games may belong in a history, and which of its games they then are.

A log can be placed by its numbers or by its moves. Neither is proof: sheets are numbered afresh,
and a small game recurs. So this gives every place that is believable, and the caller asks if there
is more than one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from menace_kit.event.records import SheetNumber
from menace_kit.event.slots import Slot

COINCIDENCE = 1e-5  # games that are less likely than this to agree by chance are the same games
GAMES_COMPARED = 200  # a longer agreement would prove no more
FEWEST_TO_TELL = 3  # games that all differ, before a log is taken for other games and not a mend
GAMES_LOOKED_UP = 3  # from the start of a log, since one or two of them may have been mended
LONGEST_SKIP = 50  # rows that one record has and the other lacks
SHORT_SKIP = 3
MOST_OFFERED = 3


class Pair(NamedTuple):
    """A slot of the history and one of the log stand for one game. Either may be absent."""

    recorded: Slot | None
    logged: Slot | None


class Agreement(NamedTuple):
    same: int
    different: int
    chance: float  # that unrelated games would agree as well

    @property
    def is_proof(self) -> bool:
        return self.same > self.different and self.chance < COINCIDENCE

    @property
    def is_likely(self) -> bool:
        return self.same > self.different or (self.same == self.different and self.chance < 0.1)


class Comparison:
    """A history beside a log. `logged` starts at the log's first game, which it numbers `first`."""

    def __init__(self, recorded: Sequence[Slot], logged: Sequence[Slot], first: int, boxes: int):
        self.recorded, self.logged, self.first = recorded, logged, first
        self.end = len(recorded)  # the number that a new game would take
        self._recorded_plays = [slot.play for slot in recorded]
        self._logged_plays = [slot.play for slot in logged]
        times = Counter(filter(None, self._recorded_plays))
        # A small machine has few games to play, and a trained one has favourites.
        self._chance = {
            play: max(1 / boxes, (count - 1) / times.total()) for play, count in times.items()
        }

    def _known(self, place: int, row: int) -> Iterator[tuple[object, object]]:
        """Yield the games that both records know, from this place and this row of the log."""
        for step in range(min(self.end - place, len(self.logged) - row)):
            recorded, logged = self._recorded_plays[place + step], self._logged_plays[row + step]
            if recorded and logged:
                yield recorded, logged

    def agreement(self, place: int, row: int = 0) -> Agreement:
        """Compare the games until they have plainly parted."""
        same, different, chance = 0, 0, 1.0
        best = None
        for recorded, logged in islice(self._known(place, row), GAMES_COMPARED):
            if recorded == logged:
                same, chance = same + 1, chance * self._chance[recorded]
            else:
                different += 1
                chance *= (same + different) / different  # it could have been any of the games
            found = Agreement(same, different, chance)
            if found.is_proof:
                best = found
            if best or different - same >= FEWEST_TO_TELL:
                break
        return best or Agreement(same, different, chance)

    def _places_by_number(self) -> set[int]:
        """The log may share its numbers with the history, or with a sheet that is already in it."""
        shifts = {0} | {
            place - note.number
            for place, slot in enumerate(self.recorded)
            for note in slot.notes
            if isinstance(note, SheetNumber)
        }
        return {self.first + shift for shift in shifts if self.first + shift >= 1}

    def _places_by_moves(self) -> set[int]:
        rows = defaultdict(list)
        known = ((row, play) for row, play in enumerate(self._logged_plays) if play)
        for row, play in islice(known, GAMES_LOOKED_UP):
            rows[play].append(row)
        return {
            place - row
            for place, play in enumerate(self._recorded_plays)
            for row in rows.get(play, ())
            if place - row >= 1
        }

    def believable_places(self) -> list[int]:
        """List the numbers that the log's first game may have in the history."""
        by_number = {place: self.agreement(place) for place in sorted(self._places_by_number())}
        if proved := [place for place, found in by_number.items() if found.is_proof]:
            return proved
        by_moves = {place: self.agreement(place) for place in sorted(self._places_by_moves())}
        proved = [place for place, found in by_moves.items() if found.is_proof]
        after_all = max(self.first, self.end)
        if len(proved) == 1 and self.first < self.end:
            return proved
        if proved:  # a trained machine can play one run of games twice
            return [*proved[-MOST_OFFERED:], after_all]
        places = [
            place
            for place, (same, different, _) in by_number.items()
            if different < FEWEST_TO_TELL or same >= different
        ]
        repeats = [place for place, found in by_moves.items() if found.is_likely][-MOST_OFFERED:]
        if self.first == 1:
            return sorted({*places, *repeats, after_all})
        # A log that does not start at 1 means its numbers, so it is new only if they do not fit.
        joined = [place for place in places if place <= self.end or place == self.first]
        if any(not by_number[place].different for place in joined):
            return joined
        return sorted({*places, *repeats, self.first, self.end})

    def _skip(self, place: int, row: int, longest: int) -> tuple[int, int]:
        """After a difference, find how many rows one record has that the other lacks."""
        for rows in range(1, longest + 1):
            for skipped in ((rows, 0), (0, rows)):
                there = place + skipped[0], row + skipped[1]
                first = next(self._known(*there), None)
                if not first or first[0] != first[1]:
                    continue
                found = self.agreement(*there)
                end_together = self.end - there[0] == len(self.logged) - there[1]
                if found.is_proof or (end_together and found.same > 1 and not found.different):
                    return skipped
        return 0, 0

    def pairs(self, place: int) -> Iterator[Pair]:
        """Lay the log beside the history from this place, allowing for a row too many or few."""
        longest_skip = LONGEST_SKIP if self.agreement(place).is_proof else SHORT_SKIP
        row, were_same = 0, False
        while row < len(self.logged):
            recorded = self.recorded[place] if place < self.end else None
            logged = self.logged[row]
            both_known = bool(recorded and recorded.play and logged.play)
            are_same = both_known and self._recorded_plays[place] == logged.play
            if were_same and both_known and not are_same and not self._go_on(place, row):
                in_history, in_log = self._skip(place, row, longest_skip)
                yield from (Pair(slot, None) for slot in self.recorded[place : place + in_history])
                yield from (Pair(None, slot) for slot in self.logged[row : row + in_log])
                place, row, were_same = place + in_history, row + in_log, False
                continue
            yield Pair(recorded, logged)
            place, row = place + 1, row + 1
            were_same = are_same or (were_same and not both_known)

    def _go_on(self, place: int, row: int) -> bool:
        """Tell whether the games after this one agree as they stand, so that only it differs."""
        later = list(islice(self._known(place + 1, row + 1), FEWEST_TO_TELL))
        return bool(later) and all(recorded == logged for recorded, logged in later)
