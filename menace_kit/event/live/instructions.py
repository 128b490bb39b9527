"""What the operator must be told, worked out from what the bead rules did."""

from typing import NamedTuple

from menace_kit.event.live.event import Event
from menace_kit.event.records import Recount
from menace_kit.games import Move
from menace_kit.games.base import Button
from menace_kit.machine import Counts


class MachineMove(NamedTuple):
    move: Move
    colour: int | None  # None for a move that needs no box


class Contents(NamedTuple):
    """What one real box must be made to hold."""

    box: int
    counts: Counts
    was: Counts = ()
    out: int | None = None  # the colour of the one among them that is to lie in front of it


def machine_move(event: Event) -> MachineMove | None:
    """The move that the operator has yet to make on the real board, if there is one."""
    machine, table = event.kit.machine, event.table
    if not table.moves or (len(table.moves) - 1) % 2 != machine.spec.player:
        return None
    position, move = table.positions[-2], table.moves[-1]
    return MachineMove(
        move, machine.colour_of(position, move) if position in machine.rows else None
    )


class Buttons(NamedTuple):
    """What the operator can tap to enter the visitor's move."""

    on_picture: list[list[Button | None]]  # by rows
    beside_picture: list[Button]
    holding: bool  # a move has been begun


def buttons(event: Event, held: int, usable: bool) -> Buttons:
    """Return the game's buttons. `held` is the number of one that has begun a move, or 0."""
    game = event.kit.game
    legal = list(event.legal_moves) if usable and event.phase == "visitor" else []
    return Buttons(
        game.buttons_on_picture(event.table.position, legal, held),
        game.buttons_beside_picture(legal),
        holding=any(move[0] == held and len(move) > 1 for move in legal),
    )


def to_check(event: Event) -> list[Contents]:
    """After an undo has changed beads. It gives totals, which are right whatever has been done."""
    if not event.unchecked:
        return []
    held, out = event.replay.held, event.beads_out
    return [
        Contents(box, held(box), event.unchecked.get(box, ()), out.get(box))
        for box in sorted((event.unchecked.keys() | event.loose) - event.replay.in_doubt())
    ]


def to_leave(event: Event) -> list[int]:
    """List the boxes that an undo has touched but that are in doubt, so must not be changed."""
    return sorted((event.unchecked.keys() | event.loose) & event.replay.in_doubt())


def just_counted(event: Event) -> Contents | None:
    if not event.last_step or event.last_step.kind != "recount":
        return None
    entry, before, *_ = event.replay.history[-1]
    assert isinstance(entry, Recount)
    return Contents(entry.box, entry.counts, before[entry.box])


def changeover(last: Event, coming: Event) -> list[Contents]:
    """What turns the boxes, as one event left them, into those of another."""
    was, held, out = last.replay.held, coming.replay.held, coming.beads_out
    disturbed = {*last.unchecked, *last.loose, *dict(last.draws(last.table)), *out}
    disturbed |= last.replay.in_doubt()
    return [
        Contents(box, held(box), was(box), out.get(box))
        for box in coming.kit.machine.numbers
        if box in disturbed or held(box) != was(box)
    ]
