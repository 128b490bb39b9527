"""Add another journal's sets to this one, losing no game and doubling none."""

import hashlib
import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.adding import Answer, ways_to_add
from menace_kit.event.live.journal import (
    MERGED,
    NOT_STEPS,
    OPEN,
    REPRINT,
    TAG,
    Journal,
    JournalRow,
    json_row,
    step_row,
    tag_row,
)
from menace_kit.event.live.loading import loaded
from menace_kit.event.live.sets import SetRecord, is_of, kit_of
from menace_kit.event.live.steps import HISTORY, Step
from menace_kit.event.records import Doubt, Entry, Numbered
from menace_kit.event.replay import Replay


class Restored(NamedTuple):
    changed: int  # sets that were new here, or had gone further
    diverged: int  # of those, the ones that both devices had played with


class _Copy:
    """This is one journal's copy of a set."""

    def __init__(self, journal: Journal, record: SetRecord) -> None:
        self.journal, self.record = journal, record
        self.rows = journal.rows(record.id)
        self.steps = [row for row in self.rows if row.kind not in NOT_STEPS]
        # Each digest stands for a step and all before it, and so for one state of the set.
        self.digests = [""]
        for row in self.steps:
            text = json.dumps([self.digests[-1], *row])
            self.digests.append(hashlib.sha256(text.encode()).hexdigest()[:16])
        self.states = set(self.digests)
        for row in self.rows:
            if row.kind == MERGED:
                self.states.update(json.loads(row.numbers))

    def includes(self, other: "_Copy") -> bool:
        return other.digests[-1] in self.states

    def was_played_without(self, other: "_Copy") -> bool:
        """Tell whether anything was tapped here that the other copy has not seen."""
        steps = zip(self.steps, self.digests[1:], strict=True)
        return any(row.kind != HISTORY and state not in other.states for row, state in steps)

    def replay(self) -> Replay:
        return loaded(self.journal, self.record).replay

    def latest_tag(self) -> JournalRow:
        unwritten = tag_row(self.record.tag, 0)._replace(time=self.record.started.isoformat())
        return [unwritten, *(row for row in self.rows if row.kind == TAG)][-1]


def _both_histories(ours: _Copy, theirs: _Copy) -> Sequence[Entry]:
    """Each device went on without the other, so the order of their games is not known."""
    own, other = ours.replay(), theirs.replay()
    if theirs.includes(ours):
        return other.entries
    first = next((entry.number for entry in other.entries if isinstance(entry, Numbered)), None)
    try:
        [way, *_] = ways_to_add(own, other.entries, Answer(first, mended=False))
    except KitError:
        return [*own.entries, Doubt()]
    for whole, behind, ahead in ((own, theirs, ours), (other, ours, theirs)):
        if list(way.entries) == whole.entries and not behind.was_played_without(ahead):
            return way.entries  # one device only took in a log of what the other has
    return [*way.entries, Doubt()]


def _rows_to_catch_up(ours: _Copy, theirs: _Copy) -> list[JournalRow]:
    if ours.includes(theirs):
        return []
    if ours.digests[-1] in theirs.digests:  # theirs carried on from ours
        rows = theirs.steps[len(ours.steps) :]
        known = ours.states | set(theirs.digests)
    else:
        replay = Replay(kit_of(ours.record), entries=_both_histories(ours, theirs))
        rows = [step_row(Step(HISTORY, entries=tuple(replay.entries)), replay.games)]
        known = ours.states
    if merged := sorted(theirs.states - known):
        rows.append(json_row(MERGED, merged, rows[-1].games))
    if theirs.record.settings != ours.record.settings:
        rows.append(json_row(REPRINT, theirs.record.settings, rows[-1].games))
    return rows


def _new_rows(ours: _Copy, theirs: _Copy) -> list[JournalRow]:
    if not is_of(theirs.record, kit_of(ours.record)):
        raise KitError("live.other_design", key=theirs.record.tag.key)
    rows, tag = _rows_to_catch_up(ours, theirs), theirs.latest_tag()
    is_later = datetime.fromisoformat(tag.time) > datetime.fromisoformat(ours.latest_tag().time)
    return [*rows, tag] if is_later and theirs.record.tag != ours.record.tag else rows


def _has_diverged(ours: _Copy, theirs: _Copy) -> bool:
    return ours.was_played_without(theirs) and theirs.was_played_without(ours)


def merge(ours: Journal, theirs: Journal) -> Restored:
    """Call this inside `ours.writing`."""
    by_key = {record.tag.key: record for record in ours.sets().values()}
    changed = diverged = 0
    for record in reversed(theirs.sets().values()):
        if not record.is_used:
            continue
        other = _Copy(theirs, record)
        if record.tag.key in by_key:
            own = _Copy(ours, by_key[record.tag.key])
            id, rows = own.record.id, _new_rows(own, other)
            diverged += _has_diverged(own, other) and not record.is_practice
        else:
            id = ours.add_set(record.began_with, record.is_practice, record.started.isoformat())
            rows = [row for row in other.rows if row.kind not in (OPEN, TAG)]
            rows.append(other.latest_tag())
        ours.add_rows(id, rows)
        changed += bool(rows)
    return Restored(changed, diverged)
