"""A machine as its printed pages have it, for `simulate --kit`."""

from pathlib import Path
from typing import Any

from menace_kit.choosing.resolver import Options, Sources, choose_kit
from menace_kit.choosing.trained import Stocked, stocked
from menace_kit.errors import KitError
from menace_kit.kit.design import chosen_machine
from menace_kit.machine import Beads, Machine
from menace_kit.machine.layout import Label, with_every_move
from menace_kit.resources import shipped
from menace_kit.settings import make_settings
from menace_kit.settings.schema import GAME_SETTINGS
from menace_kit.support.refusals import refusals
from menace_kit.verify import PrintedKit, read_kit


def _read(path: Path) -> PrintedKit:
    with refusals("kit"):
        report, printed = read_kit(path)
    if not report.ok and not (path.is_file() and read_kit(path, partial=True)[0].ok):
        raise KitError("terminal.faulty_print", "kit", path=path, fault=report.faults[0].message)
    if not (report.ok and printed and printed.stated_rules):
        raise KitError("terminal.only_a_part", "kit", path=path)
    return printed


def _boxes(printed: PrintedKit) -> dict[str, Any]:
    """The settings for boxes like those on the labels. A trained one may not show every colour."""
    labels = {number: label for number, (_, label) in sorted(printed.labels.items())}
    named = {"machine": printed.name, **printed.player.settings}
    for keep_symmetric in (False, True):
        usual = chosen_machine(make_settings(named | {"keep_symmetric": keep_symmetric}))
        if list(labels) == list(usual.numbers) and all(
            label.picture == box.picture and set(label.moves.values()) <= set(box.moves.values())
            for label, box in zip(labels.values(), usual.boxes, strict=True)
        ):
            return named | {"keep_symmetric": keep_symmetric}
    own = (
        Label(
            number, label.picture, with_every_move(usual.spec, label.picture, label.moves.values())
        )
        for number, label in labels.items()
    )
    return named | {"layout": [label.written() for label in own]}


def _beads(printed: PrintedKit, machine: Machine) -> Beads:
    beads = []
    for box in machine.boxes:
        label = printed.labels[box.number][1]
        counts = {label.moves[mark]: count for mark, count in label.counts.items()}
        beads.append(tuple(counts.get(box.moves.get(c, ()), 0) for c in range(machine.colours)))
    return tuple(beads)


def printed_kit(path: Path, options: Options) -> Stocked:
    """The boxes, beads and bead rules on the pages. Options may change the rules."""
    for name in ("config", "machine", "keep_symmetric", "beads", "layout", "first", *GAME_SETTINGS):
        if options.get(name) is not None:
            raise KitError("terminal.print_decides", name)
    printed = _read(path)
    stated = {**printed.stated_rules, **_boxes(printed)}
    if stated.get("rules") not in shipped("rules"):
        stated.pop("rules", None)  # somebody's own preset; its values are all there
    kit = choose_kit(options, Sources(named=make_settings(stated))).kit
    return stocked(kit, _beads(printed, kit.machine))
