"""Where a history begins: with a kit's own beads, or with beads that have already learnt."""

from collections.abc import Iterable, Iterator, Sequence

from menace_kit.errors import KitError, within
from menace_kit.event.entry_text import entry_text, read_entry
from menace_kit.event.records import Doubt, Entry, Filled, Numbered, Recount, Stray
from menace_kit.event.replay import Replay
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.machine.enumeration import carried_over
from menace_kit.settings.trained import Trained


def stored_history(entries: Iterable[Entry]) -> tuple[str, ...]:
    return tuple(map(entry_text, entries))


def first_entries(kit: Kit) -> list[Entry]:
    """A kit that was built from a real machine knows which games its starting beads include."""
    with within("history"):
        return [read_entry(line) for line in kit.settings.history or () if kit.trained]


def _games_so_far(saved: Trained, entries: Sequence[Entry]) -> int:
    if not saved.box_set:  # a file of format 1 gives only their number
        return saved.games if saved.is_real else 0
    numbered = (entry.number for entry in entries if isinstance(entry, Numbered))
    filled = (entry.after for entry in entries if isinstance(entry, Filled))
    return max([0, *numbered, *filled])


def _saved_entries(saved: Trained) -> list[Entry]:
    return [read_entry(line) for line in saved.box_set.history] if saved.box_set else []


def _without_box_numbers(entries: Iterable[Entry]) -> Iterator[Entry]:
    for entry in entries:
        if isinstance(entry, Filled):
            yield Filled(entry.after)
        elif isinstance(entry, Doubt):
            yield Doubt()
        elif not isinstance(entry, Recount | Stray):
            yield entry


def history_before(saved: Trained, kit: Kit, beads: Beads) -> list[Entry]:
    """Give the saved machine's games, and then say that the kit's boxes held these beads."""
    entries = _saved_entries(saved)
    after = _games_so_far(saved, entries)
    if saved.built.boxes != kit.machine.boxes:  # its box numbers mean nothing in this kit
        entries = list(_without_box_numbers(entries))
    boxes = zip(kit.machine.numbers, beads, kit.start, strict=True)
    changed = tuple((box, counts) for box, counts, start in boxes if counts != start)
    return [*entries, Filled(after, changed)]


def saved_history(saved: Trained, kit: Kit) -> Replay:
    """Replay a saved machine's history on this kit. It always ends with the saved beads."""
    beads = carried_over(saved.beads, saved.built, kit.machine)
    if saved.box_set and saved.built.boxes == kit.machine.boxes:
        replay = Replay(kit, entries=_saved_entries(saved))
        if tuple(replay.beads) == beads:
            return replay
    # The file lists no games, or its beads were edited, or this kit has other rules.
    return Replay(kit, entries=history_before(saved, kit, beads))


def is_whole_history(log: Replay, history: Replay) -> bool:
    """Tell whether a log holds the very games that gave beads whose games were never listed."""
    if len(history.entries) != 1 or not 0 < history.filled_after <= log.games:
        return False
    replay = Replay(history.kit)
    try:
        for entry in log.entries:
            if isinstance(entry, Numbered) and replay.games == history.filled_after:
                break
            replay.apply(entry)
    except KitError:
        return False
    return replay.beads == history.beads
