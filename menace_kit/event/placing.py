"""Where a log's games may belong in a history, and which of its games they then are.

A log can be placed by its numbers or by its moves. Neither is proof: sheets are numbered afresh,
and a small game recurs. So this gives every place that is believable, and the caller asks if there
is more than one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from math import comb
from typing import NamedTuple

from menace_kit.event.aligning import Link, aligned
from menace_kit.event.records import SheetNumber
from menace_kit.event.slots import Slot

COINCIDENCE = 1e-5  # games that are less likely than this to agree by chance are the same games
WORTH_ASKING = 0.01
WINDOW = 60  # games that are compared at once; a longer agreement would prove no more
FEWEST_TO_TELL = 3  # slips, before a log is taken for other games and not for a mended one
MOST_TRIED = 6  # places that are found by their moves, for each way of ranking them
MOST_OFFERED = 3


class Pair(NamedTuple):
    """A slot of the history and one of the log stand for one game. Either may be absent."""

    recorded: Slot | None
    logged: Slot | None


class Agreement(NamedTuple):
    same: int
    different: int  # games that differ, or that only one record has
    chance: float  # that unrelated games would agree as well

    @property
    def is_proof(self) -> bool:
        return self.same > self.different and self.chance < COINCIDENCE

    @property
    def is_likely(self) -> bool:
        return (self.same > 0 and not self.different) or self.chance < 0.1

    @property
    def is_possible(self) -> bool:
        """This is enough where the log's own numbers point to the place."""
        return self.different < FEWEST_TO_TELL or self.same >= self.different or self.is_likely


class Comparison:
    """A history beside a log. `logged` starts at the log's first game, which it numbers `first`."""

    def __init__(self, recorded: Sequence[Slot], logged: Sequence[Slot], first: int, boxes: int):
        self.recorded, self.logged, self.first, self._boxes = recorded, logged, first, boxes
        self.end = len(recorded)  # the number that a new game would take
        self._recorded_plays = [slot.play for slot in recorded]
        self._logged_plays = [slot.play for slot in logged]
        times = Counter(filter(None, self._recorded_plays))
        games = times.total()
        # A small machine has few games to play, and a trained one has favourites.
        self._chance = {play: max(1 / boxes, (n - 1) / games) for play, n in times.items()}
        self.agreement = cache(self._agreement)

    def _window(self, place: int, row: int) -> list[Link]:
        """Align the next games of both records, and give their real places."""
        ours = self._recorded_plays[place : place + WINDOW]
        theirs = self._logged_plays[row : row + WINDOW]
        both_end = place + WINDOW >= self.end and row + WINDOW >= len(self.logged)
        return [
            (None if our is None else place + our, None if their is None else row + their)
            for our, their in aligned(ours, theirs, both_end)
        ]

    def _agreement(self, place: int) -> Agreement:
        same, different, chance = 0, 0, 1.0
        for our, their in self._window(place, 0):
            recorded = None if our is None else self._recorded_plays[our]
            logged = None if their is None else self._logged_plays[their]
            if recorded and recorded == logged:
                same, chance = same + 1, chance * self._chance[recorded]
            elif (recorded and logged) or our is None or their is None:
                different += 1
        # The slips could have been any of the games, and each of any of three kinds.
        return Agreement(same, different, chance * comb(same + different, same) * 3**different)

    def _places_by_number(self) -> list[int]:
        """The log may share its numbers with the history, or with a sheet that is already in it."""
        shifts = {0} | {
            place - note.number
            for place, slot in enumerate(self.recorded)
            for note in slot.notes
            if isinstance(note, SheetNumber)
        }
        return sorted(self.first + shift for shift in shifts if self.first + shift >= 1)

    def _places_by_moves(self) -> list[int]:
        """Find where the most of the log's first games, and the largest share, stand in line."""
        rows = defaultdict(list)
        for row, play in enumerate(self._logged_plays[:WINDOW]):
            rows[play].append(row)
        votes = Counter(
            place - row
            for place, play in enumerate(self._recorded_plays)
            if play
            for row in rows.get(play, ())
        )

        def lead(place: int) -> tuple[int, int]:
            compared = min(self.end - place, len(self.logged), WINDOW)
            return 2 * votes[place] - compared, place

        found = [place for place, _ in votes.most_common(MOST_TRIED)]
        found += sorted(votes, key=lead)[-MOST_TRIED:]
        return sorted({max(place, 1) for place in found})

    def _is_later_in_log(self, place: int) -> bool:
        """Tell whether the history's games from here on are in the log, but some way down it."""
        following = self.recorded[place : place + WINDOW]
        other_way = Comparison([Slot(), *self.logged], following, 1, self._boxes)
        found = map(other_way.agreement, other_way._places_by_moves())
        return any(each.same > each.different and each.chance < WORTH_ASKING for each in found)

    def believable_places(self) -> list[int]:
        """List the numbers that the log's first game may have in the history."""
        by_number, by_moves = self._places_by_number(), self._places_by_moves()
        agreement, after_all = self.agreement, max(self.first, self.end)
        proved = [place for place in {*by_number, *by_moves} if agreement(place).is_proof]
        fewest = min((agreement(place).different for place in proved), default=0)
        best = sorted(place for place in proved if agreement(place).different == fewest)
        if stated := [place for place in best if place in by_number]:
            return stated
        places = {place for place in by_number if agreement(place).is_possible}
        if self.first == 1 and (fewest or not best):  # the top of its sheet may have been left off
            places.update(filter(self._is_later_in_log, {1, *by_number[-MOST_OFFERED:]}))
        if best:
            rivals = {place for place in places if agreement(place).same > 1 or fewest}
            # A trained machine can play one run of games twice, so that needs the user's word.
            is_plain = len(best) == 1 and self.first < self.end and not (fewest or rivals)
            return best if is_plain else sorted({*best[-MOST_OFFERED:], *rivals, after_all})
        repeats = [place for place in by_moves if agreement(place).is_likely][-MOST_OFFERED:]
        if self.first == 1:
            return sorted({*places, *repeats, after_all})
        # A log that does not start at 1 means its numbers, so it is new only if they do not fit.
        joined = sorted(place for place in places if place <= self.end or place == self.first)
        if any(not agreement(place).different for place in joined):
            return joined
        return sorted({*places, *repeats, self.first, self.end})

    def pairs(self, place: int) -> Iterator[Pair]:
        """Lay the whole log beside the history, from this place on."""
        row = 0
        while row < len(self.logged):
            links: Sequence[Link]
            if place >= self.end:
                links = [(None, row)]
            elif self._recorded_plays[place] == self._logged_plays[row]:
                links = [(place, row)]
            else:
                links = self._window(place, row)
                if len(links) >= WINDOW:  # its end was aligned without knowing what follows
                    links = links[: WINDOW // 2]
            for our, their in links:
                yield Pair(
                    None if our is None else self.recorded[our],
                    None if their is None else self.logged[their],
                )
                place, row = place + (our is not None), row + (their is not None)
