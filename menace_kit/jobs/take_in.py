"""Take a log or a saved machine into the journal: first say what that would do, then do it."""

import hashlib
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.resolver import Sources, choose_kit
from menace_kit.errors import KitError
from menace_kit.event.adding import Addition, Answer, ways_to_add
from menace_kit.event.history import first_entries, saved_history, stored_history
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.sets import SetRecord, is_of
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.reading import Reading, groups_in, named_kit, read_log, tabs_with_games
from menace_kit.event.records import BoxSet, Filled, Origin, set_key
from menace_kit.event.replay import Replay
from menace_kit.jobs.save_record import check_has_moves
from menace_kit.kit import Kit
from menace_kit.settings.trained import read_trained


class Choice(NamedTuple):
    """This is one thing that could be done with a log."""

    record: SetRecord | None  # the set that it joins, or None for a new one
    addition: Addition

    @property
    def token(self) -> str:
        """This names the outcome itself, so a choice can only ever do what it was shown to do."""
        facts = [self.record and self.record.tag.key, stored_history(self.addition.entries)]
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:20]


def _saved_machine(name: str, content: bytes) -> Replay:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "saved.toml")
        path.write_bytes(content)
        try:
            saved = read_trained(path)
        except KitError as error:
            raise error.within(name) from None
    log = saved_history(saved, choose_kit({}, Sources(saved=saved, keep_start=True)).kit)
    box_set = BoxSet(saved.box_set.key, saved.box_set.name) if saved.box_set else None
    log.origin = Origin(practice=not saved.is_real, box_set=box_set, log=name)
    return log


class GivenRecord:
    """This is a log or a saved machine. The open `design` serves unless it names its own."""

    def __init__(self, name: str, content: bytes, design: Kit | None, reading: Reading) -> None:
        self.name, self.content, self.design, self.reading = name, content, design, reading
        self.file = None if name.casefold().endswith(".toml") else LogFile(name, content)

    def _kit(self, file: LogFile) -> Kit:
        if named := named_kit(file, self.reading.tab):
            return named
        if not self.design:
            raise KitError("live.which_machine")
        return self.design

    def questions(self) -> Iterator[tuple[str, list[str]]]:
        """Yield what the reading must settle, with the options. Ask for one at a time."""
        if not self.file:
            return
        if len(tabs := tabs_with_games(self.file)) > 1:
            yield "tab", tabs
        if len(groups := groups_in(self.file, self._kit(self.file), self.reading)) > 1:
            yield "group", groups

    def read(self) -> Replay:
        if self.file:
            log = read_log(self.file, self._kit(self.file), self.reading)
        else:
            log = _saved_machine(self.name, self.content)
        check_has_moves(log)
        if log.origin.practice:
            raise KitError("live.practice_log")
        if not log.entries:
            raise KitError("live.empty_log")
        return log


def _kit_of_new_set(desk: Desk, log: Replay) -> Kit:
    """The open kit has its user's own wording, which no log carries."""
    is_same = desk.design and desk.design.identity == log.kit.identity
    return desk.design if desk.design and is_same and not log.origin.box_set else log.kit


def _choices(desk: Desk, log: Replay, answer: Answer) -> Iterator[Choice]:
    key = log.origin.box_set and log.origin.box_set.key
    own = [each for each in desk.sets.values() if each.tag.key == key and is_of(each, log.kit)]
    others = [each for each in desk.sets_of(log.kit) if each not in own]
    was_filled = any(isinstance(entry, Filled) for entry in log.entries)
    for record in own + others:
        event = desk.event_of(record)
        history = event.replay
        if was_filled and history.began != log.began:
            continue  # the log's games were played with other beads
        try:
            ways = ways_to_add(history, log.entries, answer, untimed=event.counts_made_here())
        except KitError:
            if record in own:
                raise
            continue  # it cannot be of this set, but may be of another
        yield from (Choice(record, way) for way in ways)
    kit = _kit_of_new_set(desk, log)
    fresh = Replay(kit, entries=() if was_filled else first_entries(kit))
    yield from (Choice(None, way) for way in ways_to_add(fresh, log.entries, answer))


def choices_for(desk: Desk, log: Replay, answer: Answer) -> list[Choice]:
    """List what could be done with a log: for its own set first, and for a new set last."""
    return list(_choices(desk, log, answer))


def evident_choice(log: Replay, choices: list[Choice]) -> Choice | None:
    """Give the choice that needs no thought, if the log names its set or there is no other."""
    key = log.origin.box_set and log.origin.box_set.key
    own = [choice for choice in choices if choice.record and choice.record.tag.key == key]
    [first, *others] = own or choices
    return None if others or first.addition.rewrites else first


def take_in(desk: Desk, log: Replay, choice: Choice, name: str = "") -> None:
    """Carry out a choice, and open its set. `name` is for a new one."""
    if record := choice.record:
        event = desk.event_of(record)
        if list(choice.addition.entries) == event.replay.entries:
            return
        if not event.is_between_games:
            raise KitError("live.game_on_table")
        desk.take_in(record, Replay(event.kit, entries=choice.addition.entries))
        return
    named, known = log.origin.box_set, {each.tag.key for each in desk.sets.values()}
    key = named.key if named and named.key not in known else set_key()
    history = Replay(_kit_of_new_set(desk, log), entries=choice.addition.entries)
    desk.take_in(BoxSet(key, name or history.kit.settings.title or ""), history)
