"""Kits that start from a saved machine."""

from pathlib import Path
from typing import NamedTuple

from menace_kit.errors import KitError, quoted
from menace_kit.jobs.choosing import Options, chosen_settings
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.machine.enumeration import carried_over
from menace_kit.settings import Settings, changed
from menace_kit.settings.trained import read_trained
from menace_kit.simulate.fitting import Fitted, fit_beads, restocked

MOST_IN_A_BOX = 999  # what a label has room to say


class Stocked(NamedTuple):
    kit: Kit
    beads: Beads
    refilled: int  # empty boxes that were given untrained beads, since the rules leave none empty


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


def open_trained(path: Path, options: Options, base: Settings | None = None) -> Stocked:
    """The `config` file, then the saved machine, then the other options.

    A `config` that names the same machine takes only the beads, moved to its own layout.
    Without one, a `base` design for the same machine serves, and keeps its own rules.
    """
    trained, config = read_trained(path), options.get("config")
    same = True
    if config or not base or base.machine != trained.machine:
        base = chosen_settings({"config": config})
        same = "machine" in base.model_fields_set and base.machine == trained.machine
    saved = {"keep_symmetric": trained.keep_symmetric} if same else trained.settings()
    if not (same and config):
        saved |= {} if base.layout or base.first != "o" else trained.own_boxes()
        saved |= {} if base.palette or base.colours else trained.own_colours()
    base = changed(base, {**saved, "start": None})
    settings = chosen_settings({**options, "config": None}, base)
    for name in ("machine", "keep_symmetric"):
        if getattr(settings, name) != getattr(base, name):
            raise KitError("settings.saved_machine", name, value=quoted(getattr(base, name)))
    kit = Kit(settings)
    return stocked(kit, carried_over(trained.beads, trained.built, kit.machine))


def fit_trained(trained: Stocked) -> Scaled:
    """Scale the beads down to fit the kit's matchbox."""
    kit, beads, refilled = trained
    capacity = min(kit.capacity, MOST_IN_A_BOX)
    fitted = fit_beads(kit.machine, beads, capacity, kit.rules.keep_each_colour)
    started = Kit(changed(kit.settings, {"start": fitted.beads}))
    return Scaled(started, fitted, capacity, _differing(beads, fitted.beads), refilled)
