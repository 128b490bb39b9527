"""Replay one set's steps from a journal."""

from menace_kit.errors import within
from menace_kit.event.live.event import Event
from menace_kit.event.live.journal import Journal
from menace_kit.event.live.sets import SetRecord, kit_of


def loaded(journal: Journal, record: SetRecord) -> Event:
    with within(f"{journal.path} #{record.id}"):
        event = Event(kit_of(record), record.origin)
        for step in journal.steps(record.id):
            event.take(step)
    return event
