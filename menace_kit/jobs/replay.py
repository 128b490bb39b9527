"""What a game log says that the boxes should now hold."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from menace_kit.choosing.kits import kits_in
from menace_kit.choosing.resolver import Options, Sources, choose_kit
from menace_kit.choosing.trained import read_saved
from menace_kit.errors import KitError, within
from menace_kit.event.adding import Addition, Answer, add_log
from menace_kit.event.history import first_entries, is_whole_history, saved_history
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.reading import Reading, groups_in, named_kit, read_log
from menace_kit.event.records import BoxSet, Filled, KitSource, Numbered
from menace_kit.event.replay import Replay
from menace_kit.kit import Kit
from menace_kit.settings.trained import Trained
from menace_kit.support import PathLike


class Replayed(NamedTuple):
    replay: Replay  # the whole history of the boxes
    addition: Addition | None = None  # what the log added, if the boxes had played before


def _beads_only(history: Replay, log: Replay) -> list[Filled]:
    """Give the beads that a history left, and account for the numbers before a log's first game."""
    if not history.entries:
        return []
    first = next(entry.number for entry in log.entries if isinstance(entry, Numbered))
    boxes = tuple((box, history.held(box)) for box in history.changed_boxes())
    return [Filled(max(min(first - 1, history.last_game), 0), boxes)]


class OpenLog(NamedTuple):
    """This is a log whose kit has been chosen."""

    file: LogFile
    reading: Reading
    kit: Kit
    source: KitSource
    saved: Trained | None = None  # the machine that it carries on from
    saved_file: str = ""

    def by_group(self) -> dict[str, "OpenLog"]:
        """Give one log for each group of a class. A log of one machine has the name ""."""
        groups = [] if self.reading.group else groups_in(self.file, self.kit, self.reading)
        if len(groups) < 2:
            return {"": self}
        return {name: self._replace(reading=self.reading._replace(group=name)) for name in groups}

    def read(self) -> Replay:
        """Replay the log alone, as if its games were the boxes' first."""
        log = read_log(self.file, self.kit, self.reading)
        log.origin = log.origin._replace(kit=self.source, began_from=self.saved_file)
        return log

    def _history(self, log: Replay) -> Replay:
        """Give what had happened to the boxes before this log."""
        if not self.saved:
            return Replay(self.kit, entries=first_entries(self.kit))
        with within(self.saved_file):
            history = saved_history(self.saved, self.kit)
        return Replay(self.kit) if is_whole_history(log, history) else history

    def _box_set(self, log: Replay, answer: Answer) -> BoxSet | None:
        logged, saved = log.origin.box_set, self.saved and self.saved.box_set
        if not saved:
            return logged
        if logged and logged.key != saved.key and not answer.first_game:
            keys = {"logged": logged.key, "saved": saved.key, "path": self.saved_file}
            raise KitError("terminal_logs.other_set", **keys).within(self.file.name)
        return BoxSet(saved.key, saved.name)

    def replay(self, answer: Answer) -> Replayed:
        log = self.read()
        history = self._history(log)
        origin = log.origin._replace(box_set=self._box_set(log, answer))
        if origin.practice and self.saved and self.saved.is_real:
            raise KitError("live.practice_log").within(self.file.name)
        if not log.knows_beads:  # results alone cannot be matched with games
            return Replayed(Replay(self.kit, origin, [*_beads_only(history, log), *log.entries]))
        if not history.entries and not answer.first_game:
            return Replayed(log)
        addition = add_log(history, log.entries, answer)
        whole = Replay(self.kit, origin, addition.entries)
        return Replayed(whole, addition if history.last_game else None)


def open_log(log: PathLike, reading: Reading, options: Options, kit: Kit | None = None) -> OpenLog:
    """Besides settings, the options may name a `trained` file, which the games carry on from."""
    file, options = LogFile.at(Path(log)), dict(options)
    path = options.pop("trained", None)
    named = named_kit(file, reading.tab)
    sources = Sources(
        in_hand=kit.settings if kit else None,
        named=named.settings if named else None,
        built=kits_in(),
        keep_marks=True,
        keep_start=True,
    )
    saved = read_saved(Path(path), options, sources) if path else None
    chosen, source = choose_kit(options, replace(sources, saved=saved))
    if source.kind == "file" and not source.file:
        source = source._replace(file=str(path))
    if named and named.identity != chosen.identity:
        played, machine = named.settings.machine, chosen.settings.machine
        if played != machine:
            raise KitError("log.other_machine", played=played, machine=machine).within(file.name)
        if difference := Kit(named.settings).game.difference_from(chosen.game):
            name, value = difference
            raise KitError("log.other_game", name, value=value).within(file.name)
        source = source._replace(changed=True)
    return OpenLog(file, reading, chosen, source, saved, str(path or ""))


def replay_log(
    log: PathLike,
    kit: Kit | None = None,
    *,
    from_zero: bool = False,
    skip_bad_rows: bool = False,
    tab: str | None = None,
    group: str | None = None,
    first_game: int | None = None,
    mended: bool | None = None,
    **options: Any,
) -> Replay:
    """Without a `kit` it is the log's own, else the one in `output/`, else the standard one.

    Any settings that are given change it, and the result's `origin` says which was used.
    `trained` names a saved machine that the games carry on from. If it is not certain how they
    fit its history, `first_game` and `mended` must say.
    """
    reading = Reading(from_zero, skip_bad_rows, tab, group)
    return open_log(log, reading, options, kit).replay(Answer(first_game, mended)).replay
