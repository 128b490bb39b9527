"""The beads that a machine should hold, game by game. `replay` and the web app both use this."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.records import (
    Doubt,
    Entry,
    Filled,
    LoggedGame,
    Missing,
    Numbered,
    Origin,
    Recount,
    SkippedRow,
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
    """The history of one set of boxes, with the beads that it leaves in them."""

    def __init__(
        self, kit: Kit, origin: Origin | None = None, entries: Iterable[Entry] = ()
    ) -> None:
        self.kit, self.machine, self.rules, self.start = kit, kit.machine, kit.rules, kit.start
        self.origin = origin or Origin()
        self.beads = list(kit.start)
        self.history: list[Applied] = []
        self.outcomes: list[Outcome] = []
        self.scores = [0]  # wins minus losses, after each number of games
        self.last_game = 0  # its number, which is more than `games` if some are missing
        self._doubts: list[int] = []  # the places in `history` where doubt arose
        self._fillings: list[int] = []  # the places in `history` where the boxes were filled
        for entry in entries:
            self.apply(entry)

    def __repr__(self) -> str:
        results = Counter(self.outcomes)
        lines = [
            f"The record of {self.kit.title}, kit {self.kit.code}",
            f"Games: {self.games:,}. Won: {results[Outcome.WIN]:,}. "
            f"Drawn: {results[Outcome.DRAW]:,}. Lost: {results[Outcome.LOSS]:,}.",
        ]
        if self.knows_beads:
            lines.append(
                f"Beads: {self.total_beads:,}. Boxes changed: {len(self.changed_boxes()):,}. "
                f"Boxes in doubt: {len(self.in_doubt()):,}. "
                f"Discrepancies: {len(self.discrepancies):,}."
            )
        return "\n".join(lines)

    @property
    def entries(self) -> list[Entry]:
        return [applied.entry for applied in self.history]

    @property
    def _since_filled(self) -> list[Applied]:
        """Earlier games were played with other beads, so only their results mean anything."""
        return self.history[self._fillings[-1] :] if self._fillings else self.history

    @property
    def filled_after(self) -> int:
        """The games up to this number were in the beads that the boxes were filled with."""
        filled = self.history[self._fillings[-1]].entry if self._fillings else None
        return filled.after if isinstance(filled, Filled) else 0

    @property
    def began(self) -> Beads:
        """The beads that the boxes were filled with."""
        if not self._fillings:
            return self.start
        return tuple(self.history[self._fillings[-1]].after.values())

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
        return [found for applied in self._since_filled for found in applied.discrepancies]

    @property
    def miscounts(self) -> list[Miscount]:
        return [
            Miscount(applied.follows, entry.box, applied.before[entry.box], entry.counts)
            for applied in self._since_filled
            if isinstance(entry := applied.entry, Recount) and applied.before != applied.after
        ]

    @property
    def gaps(self) -> list[range]:
        """The runs of games that were played, or may have been, but whose moves are not known."""
        runs: list[range] = []
        for applied in (self.history[place] for place in self._doubts):
            entry, first = applied.entry, applied.follows + 1
            if not isinstance(entry, Numbered):
                continue
            stop = entry.number + isinstance(entry, Missing)
            if runs and runs[-1].stop == first:
                first = runs.pop().start
            runs.append(range(first, stop))
        return runs

    def in_doubt(self) -> set[int]:
        """Name the boxes that may differ from the record, and have not been counted since."""
        if not self._doubts:
            return set()
        doubts, doubted = set(self._doubts), set[int]()
        for place in range(self._doubts[0], len(self.history)):
            applied = self.history[place]
            entry = applied.entry
            if isinstance(entry, Recount):
                doubted.discard(entry.box)
            elif isinstance(entry, Doubt) and entry.box is not None:
                doubted.add(entry.box)
            elif place in doubts:
                doubted = set(self.machine.numbers)
            elif doubted:
                doubted |= self.doubt_spread_by(applied, doubted)
        return doubted

    def doubt_spread_by(self, game: Applied, doubted: set[int]) -> set[int]:
        """Name the boxes whose reward in this game depends on what the `doubted` ones held."""
        if not self.rules.passes_back:
            return set()
        draws = [Draw(reward.box, reward.colour) for reward in game.rewards]
        held = [game.before[draw.box] for draw in draws]
        return self.rules.doubt_spreads_to(doubted, draws, held, game.outcome)

    def times_opened(self) -> Counter[int]:
        """Count how often a bead was drawn from each box."""
        return Counter(reward.box for applied in self.history for reward in applied.rewards)

    def changed_boxes(self) -> list[int]:
        boxes = zip(self.machine.numbers, self.beads, self.start, strict=True)
        return [number for number, now, first in boxes if now != first]

    def apply(self, entry: Entry) -> Applied:
        """Raise KitError, and change nothing, for what this machine cannot have done."""
        applied = self._effect(entry)._replace(follows=self.last_game)
        follows_a_gap = isinstance(entry, Numbered) and entry.number > self.last_game + 1
        if follows_a_gap or isinstance(entry, Missing | Doubt | SkippedRow):
            self._doubts.append(len(self.history))
        if isinstance(entry, Numbered):
            self.last_game = entry.number
        elif isinstance(entry, Filled):
            self.last_game = max(self.last_game, entry.after)
            self._fillings.append(len(self.history))
        self._fill(applied.after)
        self.history.append(applied)
        if applied.outcome is not None:
            self.outcomes.append(applied.outcome)
            self.scores.append(self.scores[-1] + applied.outcome)
        return applied

    def _effect(self, entry: Entry) -> Applied:
        if isinstance(entry, Numbered) and self.history and entry.number < self.last_game:
            raise KitError("history.out_of_order", number=entry.number)
        match entry:
            case LoggedGame():
                return self._game(entry)
            case Recount(box, counts):
                self._check_counts(box, counts)
                return Applied(entry, {box: self.held(box)}, {box: counts})
            case Stray():
                return self._stray(entry)
            case Filled():
                return self._filled(entry)
            case Doubt(box) if box is not None:
                self.held(box)  # refuses a box that the machine lacks
        return Applied(entry, {}, {})

    def rewind(self, length: int) -> list[Applied]:
        """Take back all but the first `length` entries, and return the rest."""
        undone = self.history[length:]
        del self.history[length:]
        for places in (self._doubts, self._fillings):
            del places[bisect_left(places, length) :]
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
        if last.move or bool(last.node.moves) != game.resigned:  # only a stored file could say so
            raise KitError("history.impossible", number=game.number)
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

    def _check_counts(self, box: int, counts: Counts) -> None:
        colours = len(self.held(box))
        if len(counts) != colours:
            raise KitError("log.counts", box=box, colours=colours)
        for colour, count in enumerate(counts):
            if count and colour not in self.machine.box(box).moves:
                raise KitError("log.no_move", colour=self.kit.palette[colour].name, box=box)

    def _filled(self, filled: Filled) -> Applied:
        for box, counts in filled.boxes:
            self._check_counts(box, counts)
        numbers = self.machine.numbers
        after = dict(zip(numbers, self.start, strict=True)) | dict(filled.boxes)
        return Applied(filled, dict(zip(numbers, self.beads, strict=True)), after)

    def _stray(self, stray: Stray) -> Applied:
        if not 0 <= stray.colour < len(self.held(stray.box)):
            raise KitError("log.no_colour", colour=stray.colour + 1)
        found = Discrepancy(self.last_game + 1, "stray", {"box": stray.box}, stray.colour)
        return Applied(stray, {}, {}, (found,))
