"""One set of boxes in use: the game on the table and the beads, as the steps so far leave them.

Journals keep steps for ever, so what a kind of step does to the beads must never change.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.history import first_entries
from menace_kit.event.live.steps import (
    CHECKED,
    HISTORY,
    LOGGED_KINDS,
    OPENED,
    TAKEN_IN,
    Step,
    logged_entry,
)
from menace_kit.event.records import (
    Entry,
    LoggedGame,
    Numbered,
    Origin,
    Recount,
    SheetNumber,
    Stray,
)
from menace_kit.event.replay import Applied, Replay
from menace_kit.games import Move, Position
from menace_kit.games.tree import game_tree
from menace_kit.kit import Kit
from menace_kit.machine import Counts, Draw, LookupRow

Phase = Literal["visitor", "draw", "over"]
MOST_OF_A_COLOUR = 999_999
# Journals of formats 1 and 2 hold "undo-game", which also took the game out of later counts.
TAKING_BACK = ("undo", "remove-game", "undo-game")


class Table(NamedTuple):
    """One game, so far."""

    positions: tuple[Position, ...]  # before each move, and now
    moves: tuple[Move, ...] = ()
    finished: Applied | None = None

    @property
    def position(self) -> Position:
        return self.positions[-1]


class Moment(NamedTuple):
    """How things stood before a step, for undoing it."""

    step: Step
    table: Table
    entries: int  # in the replay's history


class Event:
    def __init__(self, kit: Kit, origin: Origin | None = None) -> None:
        self.kit = kit
        self.replay = Replay(kit, origin, first_entries(kit))
        self.practice = self.replay.origin.practice
        self._tree = game_tree(kit.game)
        self._new_table = self.table = self._after_forced_move(Table((kit.game.start,)))
        self._past: list[Moment] = []
        # Real boxes that may differ from the record, and what it said of each before that.
        self.unchecked: dict[int, Counts] = {}
        self.loose: set[int] = set()  # boxes whose bead may be out, though its draw was undone

    @property
    def phase(self) -> Phase:
        if self.table.finished:
            return "over"
        return "draw" if self._machine_to_move(self.table) else "visitor"

    @property
    def game_number(self) -> int:
        return self.replay.last_game + (self.phase != "over")

    @property
    def row(self) -> LookupRow:
        """The box and transform to use, while a bead is to be drawn."""
        return self.kit.machine.rows[self.table.position]

    @property
    def legal_moves(self) -> Mapping[Move, Position]:
        return self._tree[len(self.table.moves) % 2][self.table.position].moves

    @property
    def last_step(self) -> Step | None:
        """What an undo would take back."""
        return self._past[-1].step if self._past else None

    @property
    def game_to_undo(self) -> int:
        """The game on the table, or the one before if this has not begun. 0 if there is none."""
        if self.table != self._new_table:
            return self.game_number
        return self.replay.last_game if self.replay.last_game > self.replay.filled_after else 0

    @property
    def can_undo(self) -> bool:
        """What came from a log was not tapped here, so one tap does not take it away."""
        return self.last_step is not None and self.last_step.kind not in (
            TAKEN_IN.kind,
            *LOGGED_KINDS,
        )

    @property
    def is_between_games(self) -> bool:
        return self.table == self._new_table and not self.unchecked

    @property
    def must_count(self) -> bool:
        """A box that is in doubt is counted before it is used, so that no instruction is wrong."""
        return self.phase == "draw" and self.row.box in self.replay.in_doubt()

    def counts_made_here(self) -> list[Recount]:
        steps = (moment.step for moment in self._past if moment.step.kind == "recount")
        return [Recount(step.numbers[0], step.numbers[1:]) for step in steps]

    def draws(self, table: Table) -> list[Draw]:
        machine, player = self.kit.machine, self.kit.machine.spec.player
        return [
            Draw(machine.rows[position].box, machine.colour_of(position, move))
            for position, move in list(zip(table.positions, table.moves, strict=False))[player::2]
            if position in machine.rows
        ]

    @property
    def beads_out(self) -> dict[int, int]:
        """The colour that lies in front of each open box, until the game ends."""
        return {} if self.table.finished else dict(self.draws(self.table))

    @property
    def can_count(self) -> bool:
        """While beads are being changed, nobody could tell whether a count includes the change."""
        return not self.unchecked and self.phase != "over"

    def take(self, step: Step) -> None:
        """Raises KitError, and changes nothing, for a step that cannot be taken now."""
        if step.kind in TAKING_BACK:
            self._take_back(step)
        elif step.kind == HISTORY:
            self._rewrite(step.entries)
        elif step not in (CHECKED, OPENED):
            self._advance(step)
        if step.kind in (*TAKING_BACK, "recount", OPENED.kind):
            self._come_back()
        else:
            self.unchecked, self.loose = {}, set()

    def _come_back(self) -> None:
        """When a finished game is shown again, its beads may or may not have been changed."""
        if self.table.finished:
            self._ask_to_check({box: self.replay.held(box) for box in self.table.finished.after})

    def _rewrite(self, entries: Iterable[Entry]) -> None:
        self.replay = Replay(self.kit, self.replay.origin, entries)
        self.table = self._new_table
        self._past = [Moment(TAKEN_IN, self.table, n) for n in range(len(self.replay.history))]

    def _ask_to_check(self, boxes: Mapping[int, Counts]) -> None:
        if not self.practice:
            self.unchecked = {**boxes, **self.unchecked}

    def _take_back(self, step: Step) -> None:
        beads, out, finished = list(self.replay.beads), self.beads_out, self.table.finished
        if step.kind == "undo":
            self._undo()
        else:
            self._remove_game(changes_counts=step.kind == "undo-game")
        boxes = zip(self.kit.machine.numbers, beads, self.replay.beads, strict=True)
        self._ask_to_check({box: old for box, old, new in boxes if old != new})
        if finished:
            self._ask_to_check(finished.after)
        if not self.practice:
            self.loose |= out.keys() - self.beads_out.keys()

    def _advance(self, step: Step) -> None:
        moment = Moment(step, self.table, len(self.replay.history))
        match step.kind, step.numbers, self.phase:
            case "move", move, "visitor" if move in self.legal_moves:
                self._play(move)
            case "draw", (colour,), "draw" if self._can_draw(colour):
                self._play(self.kit.machine.moves_at(self.table.position)[colour])
            case "resign", (), "draw" if not any(self.replay.held(self.row.box)):
                self._finish(self.table, resigned=True)
            case "next", (), "over":
                self.table = self._new_table
            case "stray", (colour,), "draw" if not self._can_draw(colour):
                self.replay.apply(Stray(self.row.box, colour))
            case "recount", (box, *counts), _:
                self._recount(box, tuple(counts))
            case kind, _, _ if kind in LOGGED_KINDS and self.table == self._new_table:
                self.replay.apply(logged_entry(step, self.kit.game))
            case _:
                raise KitError("live.not_now")
        self._past.append(moment)

    def _can_draw(self, colour: int) -> bool:
        counts = self.replay.held(self.row.box)
        return 0 <= colour < len(counts) and counts[colour] > 0

    def _recount(self, box: int, counts: Counts) -> None:
        if not all(0 <= count <= MOST_OF_A_COLOUR for count in counts):
            raise KitError("live.count_range", most=MOST_OF_A_COLOUR)
        if not any(counts) and not self.kit.rules.may_stay_empty(self.kit.machine, box):
            raise KitError("live.never_empty")
        self.replay.apply(Recount(box, counts))

    def _machine_to_move(self, table: Table) -> bool:
        return len(table.moves) % 2 == self.kit.machine.spec.player

    def _after(self, table: Table, move: Move) -> Table:
        position = self._tree[len(table.moves) % 2][table.position].moves[move]
        return Table((*table.positions, position), (*table.moves, move))

    def _after_forced_move(self, table: Table) -> Table:
        move = self.kit.machine.forced.get(table.position)
        return self._after(table, move) if move and self._machine_to_move(table) else table

    def _play(self, move: Move) -> None:
        self.table = self._after_forced_move(self._after(self.table, move))
        if not self.legal_moves:
            self._finish(self.table, resigned=False)

    def _finish(self, table: Table, resigned: bool) -> None:
        game = LoggedGame(self.replay.last_game + 1, 0, table.moves, resigned)
        self.table = table._replace(finished=self.replay.apply(game))

    def _undo(self) -> list[Applied]:
        if not self._past:
            raise KitError("live.nothing_to_undo")
        _, self.table, entries = self._past.pop()
        return self.replay.rewind(entries)

    def _remove_game(self, changes_counts: bool) -> None:
        """The game goes, but what was learnt about the real boxes meanwhile stays true."""
        number = self.game_to_undo
        if not number:
            raise KitError("live.no_game_to_undo")
        undone: list[tuple[Step, Applied]] = []
        while self.table != self._new_table or self.replay.last_game >= number:
            step = self._past[-1].step
            undone[:0] = [(step, applied) for applied in self._undo()]
        game: Applied | None = None
        for step, applied in undone:
            if isinstance(applied.entry, Numbered):
                game = applied if changes_counts else None
                continue
            if isinstance(applied.entry, SheetNumber):
                continue
            self._past.append(Moment(step, self.table, len(self.replay.history)))
            self.replay.apply(_without_reward(applied.entry, game))


def _without_reward(note: Entry, game: Applied | None) -> Entry:
    """Take a game's beads out of a count that followed it, as releases up to 0.2.0 did."""
    if not game or not isinstance(note, Recount) or note.box not in game.after:
        return note
    before, after = game.before[note.box], game.after[note.box]
    triples = zip(note.counts, before, after, strict=True)
    counts = tuple(max(counted + old - new, 0) for counted, old, new in triples)
    return replace(note, counts=counts if any(counts) else before)
