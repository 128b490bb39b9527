"""The beads that a machine should hold, game by game. `replay` and the web app both use this."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.records import (
    Entry,
    LoggedGame,
    Missing,
    Numbered,
    Origin,
    Recount,
    Stray,
)
from menace_kit.games import Outcome, Position, written
from menace_kit.games.tree import walk
from menace_kit.kit import Kit
from menace_kit.machine import Beads, Counts, Draw, Reward


class Discrepancy(NamedTuple):
    game: int
    key: str  # of its sentence, in `templates/wording/log.toml`
    values: Mapping[str, object]
    colour: int = 0

    def sentence(self, kit: Kit) -> str:
        colour = kit.palette[self.colour].name
        return kit.say(f"log.discrepancy.{self.key}", colour=colour, **self.values)


class Miscount(NamedTuple):
    """A box that was counted, and did not hold what the record said."""

    after: int  # the game, or 0
    box: int
    expected: Counts
    found: Counts


class Applied(NamedTuple):
    """One entry and what it did."""

    entry: Entry
    before: Mapping[int, Counts]  # by box number, for each box that it could change
    after: Mapping[int, Counts]
    discrepancies: tuple[Discrepancy, ...] = ()
    rewards: tuple[Reward, ...] = ()
    outcome: Outcome | None = None  # for a game
    follows: int = 0  # the number of the game before it


class Replay:
    def __init__(
        self,
        kit: Kit,
        origin: Origin | None = None,
        entries: Iterable[Entry] = (),
        began: Beads | None = None,
    ) -> None:
        """`began` is what the boxes held before the first game, if not the kit's starting beads."""
        self.kit, self.machine, self.rules, self.start = kit, kit.machine, kit.rules, kit.start
        self.origin, self.began = origin or Origin(), began or kit.start
        self.beads = list(self.began)
        self.history: list[Applied] = []
        self.outcomes: list[Outcome] = []
        self.scores = [0]  # wins minus losses, after each number of games
        self.last_game = 0  # its number, which is more than `games` if some are missing
        for entry in entries:
            self.apply(entry)

    @property
    def entries(self) -> list[Entry]:
        return [applied.entry for applied in self.history]

    @property
    def knows_beads(self) -> bool:
        """Results alone do not say which boxes were opened."""
        return not any(isinstance(e, LoggedGame) and e.result_only for e in self.entries)

    @property
    def games(self) -> int:
        return len(self.outcomes)

    @property
    def total_beads(self) -> int:
        return sum(map(sum, self.beads))

    @property
    def discrepancies(self) -> list[Discrepancy]:
        return [found for applied in self.history for found in applied.discrepancies]

    @property
    def miscounts(self) -> list[Miscount]:
        found, game = [], 0
        for entry, before, after, *_ in self.history:
            if isinstance(entry, LoggedGame):
                game = entry.number
            elif isinstance(entry, Recount) and before != after:
                found.append(Miscount(game, entry.box, before[entry.box], entry.counts))
        return found

    @property
    def gaps(self) -> list[range]:
        """The game numbers that are missing, other than those known to have been left out."""
        games = {
            e.number for e in self.entries if isinstance(e, Numbered) and type(e) is not Missing
        }
        games |= {0, *(left.game or 0 for left in self.origin.left_out)}
        return [range(a + 1, b) for a, b in pairwise(sorted(games)) if b > a + 1]

    def times_opened(self) -> Counter[int]:
        """How often a bead was drawn from each box."""
        return Counter(reward.box for applied in self.history for reward in applied.rewards)

    def changed_boxes(self) -> list[int]:
        boxes = zip(self.machine.numbers, self.beads, self.start, strict=True)
        return [number for number, now, first in boxes if now != first]

    def apply(self, entry: Entry) -> Applied:
        """Raises KitError, and changes nothing, for what this machine cannot have done."""
        match entry:
            case LoggedGame():
                applied = self._game(entry)
            case Recount():
                applied = self._recount(entry)
            case Stray():
                applied = self._stray(entry)
            case _:
                applied = Applied(entry, {}, {})
        applied = applied._replace(follows=self.last_game)
        if isinstance(entry, Numbered):
            self.last_game = entry.number
        self._fill(applied.after)
        self.history.append(applied)
        if applied.outcome is not None:
            self.outcomes.append(applied.outcome)
            self.scores.append(self.scores[-1] + applied.outcome)
        return applied

    def rewind(self, length: int) -> list[Applied]:
        """Take back all but the first `length` entries, and return the rest."""
        undone = self.history[length:]
        del self.history[length:]
        for applied in reversed(undone):
            self._fill(applied.before)
            self.last_game = applied.follows
            if applied.outcome is not None:
                del self.outcomes[-1], self.scores[-1]
        return undone

    def _fill(self, contents: Mapping[int, Counts]) -> None:
        for box, counts in contents.items():
            self.beads[self.machine.place(box)] = counts

    def _game(self, game: LoggedGame) -> Applied:
        if game.result_only:
            return Applied(game, {}, {}, outcome=game.stated)
        machine, player = self.machine, self.machine.spec.player
        *plies, last = walk(machine.game, game.moves)
        draws, found = [], []
        for ply, (mover, position, _, move) in enumerate(plies, 1):
            if mover == player and position in machine.rows:
                box, colour = machine.rows[position].box, machine.colour_of(position, move)
                draws.append(Draw(box, colour))
                if not self.held(box)[colour]:
                    values = {"move": written(move), "box": box}
                    found.append(Discrepancy(game.number, "no_bead", values, colour))
            elif mover == player and move != machine.forced[position]:
                forced = written(machine.forced[position])
                raise KitError("log.forced_move", forced=forced, number=ply, move=written(move))
        mover, position, (_, value), _ = last
        if not game.resigned:
            outcome = Outcome(value if mover == player else -value)
        elif mover != player:
            raise KitError("log.visitor_resigned")
        else:
            outcome = Outcome.LOSS
            found += self._needless_resignation(game.number, position)
        if game.stated is not None and game.stated != outcome:
            key = f"{game.stated.name}_but_{outcome.name}".lower()
            found.append(Discrepancy(game.number, key, {}))
        rewards = self.rules.settle(machine, self.beads, self.start, draws, outcome)
        after = {reward.box: reward.counts for reward in rewards}
        before = {box: self.held(box) for box in after}
        return Applied(game, before, after, tuple(found), tuple(rewards), outcome)

    def _needless_resignation(self, game: int, position: Position) -> list[Discrepancy]:
        if position in self.machine.forced:
            return [Discrepancy(game, "resigned_without_box", {})]
        box = self.machine.rows[position].box
        held = sum(self.held(box))
        return [Discrepancy(game, "resigned", {"box": box, "count": held})] if held else []

    def held(self, box: int) -> Counts:
        if box not in (numbers := self.machine.numbers):
            raise KitError("log.no_box", box=box, first=numbers[0], last=numbers[-1])
        return self.beads[self.machine.place(box)]

    def _recount(self, recount: Recount) -> Applied:
        box, counts = recount.box, recount.counts
        held = self.held(box)
        if len(counts) != len(held):
            raise KitError("log.counts", box=box, colours=len(held))
        for colour, count in enumerate(counts):
            if count and colour not in self.machine.box(box).moves:
                raise KitError("log.no_move", colour=self.kit.palette[colour].name, box=box)
        return Applied(recount, {box: held}, {box: counts})

    def _stray(self, stray: Stray) -> Applied:
        if not 0 <= stray.colour < len(self.held(stray.box)):
            raise KitError("log.no_colour", colour=stray.colour + 1)
        found = Discrepancy(self.last_game + 1, "stray", {"box": stray.box}, stray.colour)
        return Applied(stray, {}, {}, (found,))
