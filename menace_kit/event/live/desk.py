"""The operator's desk: the journal, and the set of boxes that it has open.

A design alone never says which boxes are on the table. Naming one opens an unused record, and if
the journal has sets of that design, the desk takes no step until somebody has said which it is.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from menace_kit.errors import KitError
from menace_kit.event.live.event import Event
from menace_kit.event.live.instructions import Contents, changeover
from menace_kit.event.live.journal import (
    REPRINT,
    Journal,
    Stale,
    json_row,
    open_row,
    step_row,
    tag_row,
)
from menace_kit.event.live.loading import loaded
from menace_kit.event.live.merging import Restored, merge
from menace_kit.event.live.sets import (
    SetRecord,
    Tag,
    is_of,
    kit_of,
    plain,
    real_sets,
    reprinted,
    sharing_boxes,
)
from menace_kit.event.live.steps import HISTORY, Step
from menace_kit.event.records import BoxSet, set_key
from menace_kit.event.replay import Replay
from menace_kit.kit import Kit
from menace_kit.settings import Settings


def _check_step(event: Event, step: Step) -> None:
    """Refuse what the screen does not offer. `Event` allows it, since older journals hold it."""
    if step.kind == "undo" and event.last_step and not event.can_undo:
        raise KitError("live.not_now")
    if step.kind in ("draw", "stray", "resign") and event.must_count:
        raise KitError("live.not_now")
    if step.kind == "recount" and step.numbers:
        box, *counts = step.numbers
        if not event.can_count:
            raise KitError("live.not_now")
        colour = event.beads_out.get(box)
        if colour is not None and counts[colour : colour + 1] == [0]:
            raise KitError("live.bead_is_out")


class Desk:
    """Use it only inside `held`, which also keeps the server's own drawing to one thread."""

    def __init__(self, journal: Journal, settings: Settings | None = None) -> None:
        self.journal = journal
        self._lock = threading.Lock()
        self.revision = -1
        self.sets: dict[int, SetRecord] = {}
        self._open: tuple[SetRecord, Event] | None = None
        self.must_ask = True  # nobody has said which boxes are on the table
        self._catch_up()
        if settings:
            self._resume(settings)

    @contextmanager
    def held(self) -> Iterator["Desk"]:
        with self._lock:
            self._catch_up()
            yield self

    def _catch_up(self) -> None:
        """Another server may share the file, so the journal is the truth and this is a copy."""
        revision = self.journal.revision()
        if revision == self.revision:
            return
        sets = self.journal.sets()
        record = next((sets[id] for id in self.journal.opened() if id in sets), None)
        if not record or record.is_placeholder:
            self._open = None
        elif not self._open or self._open[0] != record:
            self._open = record, loaded(self.journal, record)
        self.sets, self.revision = sets, revision
        self.must_ask = self._is_unsure()

    def _is_unsure(self) -> bool:
        if not self._open or self.record.tag.hidden:
            return True
        is_only_a_design = not self.record.is_used and not self.record.is_practice
        return is_only_a_design and bool(self.sets_of(self.event.kit))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self.journal.writing(self.revision):
                yield
        finally:
            self._catch_up()

    @property
    def design(self) -> Kit | None:
        """This is the kit that is open, if any is."""
        return self._open[1].kit if self._open else None

    def _opened(self) -> tuple[SetRecord, Event]:
        if not self._open:
            raise KitError("live.nothing_open")
        return self._open

    @property
    def record(self) -> SetRecord:
        return self._opened()[0]

    @property
    def event(self) -> Event:
        return self._opened()[1]

    @property
    def state(self) -> str:
        """This changes whenever a page would."""
        return f"{self.record.tag.key if self._open else ''}-{self.revision}"

    @property
    def last_real(self) -> SetRecord | None:
        """This is the open set or, during practice, the one that was open before."""
        records = (self.sets[id] for id in self.journal.opened() if id in self.sets)
        return next((record for record in records if not record.is_practice), None)

    def find(self, id: int) -> SetRecord:
        if id not in self.sets:
            raise KitError("live.no_event", event=id)
        return self.sets[id]

    def sets_of(self, kit: Kit) -> list[SetRecord]:
        return [record for record in real_sets(self.sets.values()) if is_of(record, kit)]

    def event_of(self, record: SetRecord) -> Event:
        is_open = self._open and record.id == self.record.id
        return self.event if is_open else loaded(self.journal, record)

    def take(self, revision: int, step: Step) -> None:
        """Take a step of the operator's. When this returns, it is on the disk."""
        if revision != self.revision or self.must_ask:
            raise Stale
        record, event = self._opened()
        _check_step(event, step)
        event.take(step)
        # If the write fails, the step is forgotten by reading the journal again.
        self.revision, self._open = -1, None
        try:
            with self.journal.writing(revision):
                self.journal.add_rows(record.id, [step_row(step, event.replay.games)])
                revision = self.journal.revision()
            record = record._replace(games=event.replay.games, has_steps=True, last_row=revision)
            self.sets = {record.id: record} | self.sets | {record.id: record}
            self.revision, self._open = revision, (record, event)
        finally:
            self._catch_up()

    def _add(self, settings: Settings, is_practice: bool = False, **tagged: Any) -> int:
        """Call this while writing. The record is not opened."""
        Kit(settings)  # refuses settings that clash, before they reach the journal
        key = tagged.get("key") or set_key()
        tag = Tag(key, settings.title or "", boxes=key)._replace(**tagged)
        id = self.journal.add_set(plain(settings), is_practice)
        self.journal.add_rows(id, [tag_row(tag, 0)])
        return id

    def _open_new(self, settings: Settings, is_practice: bool = False, **tagged: Any) -> None:
        self.journal.add_rows(self._add(settings, is_practice, **tagged), [open_row(0)])

    def _retag(self, record: SetRecord, **changes: Any) -> None:
        self.journal.add_rows(record.id, [tag_row(record.tag._replace(**changes), record.games)])

    def retag(self, record: SetRecord, **changes: Any) -> None:
        """Rename, hide or show a set."""
        with self._writing():
            self._retag(record, **changes, wanted=True)

    def hand_over(self, settings: Settings) -> None:
        """Say which design is on the table, and leave open which set of boxes it is."""
        is_only_a_design = self._open and not self.record.is_used and not self.record.is_practice
        if not is_only_a_design or self.record.settings != plain(settings):
            with self._writing():
                self._open_new(settings)

    def printed(self, settings: Settings) -> None:
        """Note a kit that has been downloaded. It only takes the place of an unused one."""
        if not self._open or not self.record.is_used:
            self.hand_over(settings)
        elif Kit(settings).code != self.event.kit.code:
            with self._writing():
                self._add(settings)

    @property
    def offered(self) -> SetRecord | None:
        """This is the kit that was downloaded since the last step, if another is being operated."""
        latest = next(iter(self.sets.values()), None)
        is_offer = latest and self._open and not latest.is_used and latest.id != self.record.id
        return latest if is_offer else None

    def _resume(self, settings: Settings) -> None:
        """On starting with a kit, go on unasked only if its one set has just these settings."""
        kit = Kit(settings)
        if self._open and self.record.is_practice and is_of(self.record, kit):
            return
        sets = self.sets_of(kit)
        if len(sets) == 1 and sets[0].settings == plain(settings):
            self.reopen(sets[0])
        else:
            self.hand_over(settings)

    def new_set(self, settings: Settings, name: str) -> None:
        """Open a further set of boxes, which hold their starting beads."""
        with self._writing():
            self._open_new(settings, name=name, wanted=True)

    def reopen(self, record: SetRecord, settings: Settings | None = None) -> None:
        """Any `settings` are those of another print of its design, whose words it then shows."""
        words = reprinted(record, settings) if settings else record.settings
        is_reprint = words != record.settings
        is_open = self._open and record.id == self.record.id and not record.tag.hidden
        if is_open and not is_reprint:
            return
        loaded(self.journal, record)  # first, so that a damaged one is never opened
        with self._writing():
            if is_reprint:
                self.journal.add_rows(record.id, [json_row(REPRINT, words, record.games)])
            if record.tag.hidden:
                self._retag(record, hidden=False)
            self._set_aside(record, keeping=record)
            self.journal.add_rows(record.id, [open_row(record.games)])

    def _set_aside(self, like: SetRecord, keeping: SetRecord | None = None) -> None:
        """Real boxes hold one history at a time, so their others are hidden."""
        for other in sharing_boxes(self.sets.values(), like) if like.tag.boxes else ():
            if other != keeping and not other.tag.hidden:
                self._retag(other, hidden=True)

    def switch_practice(self) -> None:
        """Practice has a record of its own, so it never touches that of the real boxes."""
        kit = self.event.kit
        if self.record.is_practice:
            real = self.last_real
            if real and is_of(real, kit) and not real.tag.hidden and not real.is_placeholder:
                self.reopen(real)
            else:
                self.hand_over(kit.settings)
            return
        practices = (each for each in self.sets.values() if each.is_practice and is_of(each, kit))
        if practice := next((each for each in practices if not each.tag.hidden), None):
            self.reopen(practice, kit.settings)
        else:
            with self._writing():
                self._open_new(kit.settings, is_practice=True)

    def changeover(self, record: SetRecord) -> tuple[SetRecord, list[Contents]]:
        """Find the history that last used these boxes, and what would ready them for this one."""
        last = sharing_boxes(self.sets.values(), record)[0]
        if last.id == record.id:
            return last, []
        return last, changeover(self.event_of(last), self.event_of(record))

    def to_refill(self, record: SetRecord) -> list[Contents]:
        """List the boxes to fill before starting again, whichever history last used them."""
        if record.is_practice:
            return []
        fresh, last = Event(kit_of(record)), sharing_boxes(self.sets.values(), record)[0]
        used = [self.event_of(each) for each in {record.id: record, last.id: last}.values()]
        boxes = {change.box for event in used for change in changeover(event, fresh)}
        return [Contents(box, fresh.replay.held(box)) for box in sorted(boxes)]

    def start_again(self, like: SetRecord) -> None:
        """Give the same boxes a new history. The old one is kept, and hidden."""
        boxes = like.tag.boxes or like.tag.key
        if self._open and self.record.tag.boxes == boxes and not self.record.has_steps:
            return  # that has just been done, as after a double tap
        with self._writing():
            self._set_aside(like, keeping=like)
            self._retag(like, hidden=True, boxes=boxes)
            settings = kit_of(like).settings
            self._open_new(settings, like.is_practice, name=like.tag.name, boxes=boxes, wanted=True)

    def take_in(self, into: SetRecord | BoxSet, history: Replay) -> None:
        """Give a set, or a new one, the history that adding a log has made. Then open it."""
        row = step_row(Step(HISTORY, entries=tuple(history.entries)), history.games)
        with self._writing():
            if isinstance(into, SetRecord):
                id = into.id
            else:
                id = self._add(history.kit.settings, key=into.key, name=into.name)
            self.journal.add_rows(id, [row, open_row(history.games)])

    def restore(self, other: Journal) -> Restored:
        """Add another journal's sets. One that is in use here stays open."""
        records = other.sets()
        for record in records.values():
            loaded(other, record)  # nothing is taken from a damaged journal
        was_open = real_sets(records[id] for id in other.opened() if id in records)
        with self._writing():
            restored = merge(self.journal, other)
            if restored.changed and was_open and not (self._open and self.record.is_used):
                by_key = {record.tag.key: record for record in self.journal.sets().values()}
                record = by_key[was_open[0].tag.key]
                self.journal.add_rows(record.id, [open_row(record.games)])
        return restored
