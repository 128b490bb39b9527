"""Kits that start from a saved machine."""

from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.owned.sheets import LARGEST_FILE, TABLES
from menace_kit.choosing.resolver import Options, Sources, choose_kit
from menace_kit.errors import within
from menace_kit.event.history import history_before, stored_history
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.machine.enumeration import carried_over
from menace_kit.settings import Settings, changed
from menace_kit.settings.trained import KIND, Trained, read_trained
from menace_kit.simulate.fitting import Fitted, fit_beads, restocked

MOST_IN_A_BOX = 999  # what a label has room to say


class Stocked(NamedTuple):
    kit: Kit
    beads: Beads
    refilled: int  # empty boxes that were given untrained beads, since the rules leave none empty
    history: tuple[str, ...] | None = None  # the real games that the beads have learnt from


class Scaled(NamedTuple):
    kit: Kit  # starts with the fitted beads
    fitted: Fitted
    capacity: int
    boxes: int  # that had to be scaled down
    refilled: int


def _differing(old: Beads, new: Beads) -> int:
    return sum(before != after for before, after in zip(old, new, strict=True))


def stocked(kit: Kit, beads: Beads) -> Stocked:
    filled = restocked(kit.machine, kit.rules, beads)
    return Stocked(kit, filled, _differing(beads, filled))


def with_saved_beads(kit: Kit, saved: Trained) -> Stocked:
    """Move the saved beads into the kit's own boxes."""
    found = stocked(kit, carried_over(saved.beads, saved.built, kit.machine))
    if not saved.is_real:
        return found
    with within("history"):
        return found._replace(history=stored_history(history_before(saved, kit, kit.start)))


def _is_a_table(path: Path) -> bool:
    """A saved machine may have any name, such as the `.toml.txt` that Notepad gives it."""
    if path.suffix.lower() not in TABLES or ".toml" in path.name.lower():
        return False
    try:
        with path.open("rb") as file:
            return KIND.format_key.encode() not in file.read(LARGEST_FILE)
    except OSError:
        return False  # Reading it as a saved machine says what is wrong.


def read_saved(path: Path, options: Options, sources: Sources) -> Trained:
    """Read a saved machine, or a table of counts for the kit that the other arguments choose."""
    if not _is_a_table(path):
        return read_trained(path)
    from menace_kit.choosing.counts import counted_machine  # the verifier loads slowly

    return counted_machine(path, options, sources)


def open_trained(path: Path, options: Options, draft: Settings | None = None) -> Stocked:
    saved = read_saved(path, options, Sources(in_hand=draft))
    return with_saved_beads(choose_kit(options, Sources(saved=saved, draft=draft)).kit, saved)


def fit_trained(trained: Stocked) -> Scaled:
    """Scale the beads down to fit the kit's matchbox."""
    kit, beads, refilled, history = trained
    capacity = min(kit.capacity, MOST_IN_A_BOX)
    fitted = fit_beads(kit.machine, beads, capacity, kit.rules.keep_each_colour)
    started = Kit(changed(kit.settings, {"start": fitted.beads, "history": history}))
    return Scaled(started, fitted, capacity, _differing(beads, fitted.beads), refilled)
