"""Bead rules and bead counts from a file, checked."""

from dataclasses import MISSING, fields
from typing import Any

from menace_kit.errors import KitError
from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.settings.schema import Settings, make_settings

RULE_SETTINGS = tuple(field.name for field in fields(BeadRules))


def bead_rules(table: Any, where: str, changes: Settings | None = None) -> BeadRules:
    named = make_settings(table, where)
    if foreign := named.model_fields_set - set(RULE_SETTINGS):
        raise KitError("settings.not_a_rule", f"{where}.{min(foreign)}")
    values = {
        name: value
        for source in (named, changes)
        for name in RULE_SETTINGS
        if (value := getattr(source, name, None)) is not None
    }
    if missing := {f.name for f in fields(BeadRules) if f.default is MISSING} - values.keys():
        raise KitError("settings.missing", f"{where}.{min(missing)}")
    return BeadRules(**values)


def check_beads(machine: Machine, beads: Beads, where: str) -> None:
    boxes, colours = len(machine.boxes), machine.colours
    if [len(counts) for counts in beads] != [colours] * boxes:
        name = machine.spec.name
        raise KitError("settings.start_size", where, machine=name, boxes=boxes, colours=colours)
    for box, counts in zip(machine.boxes, beads, strict=True):
        if any(count and colour not in box.moves for colour, count in enumerate(counts)):
            raise KitError("settings.start_stray", where, box=box.number)


def chosen_start(settings: Settings, machine: Machine, rules: BeadRules) -> Beads:
    if (start := settings.start) is None:
        return rules.starting_beads(machine)
    check_beads(machine, start, "start")
    for box, counts in zip(machine.boxes, start, strict=True):
        if not any(counts) and not rules.may_stay_empty(machine, box.number):
            raise KitError("settings.start_empty", "start", box=box.number)
    return start
