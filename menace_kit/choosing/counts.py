"""Make a saved machine from a table of bead counts."""

from dataclasses import replace
from pathlib import Path

from menace_kit.choosing.built_settings import built_settings
from menace_kit.choosing.kits import SETTINGS, is_kit
from menace_kit.choosing.owned.bead_table import beads_in, count_rows
from menace_kit.choosing.owned.layouts import SquareCounts, read_listing
from menace_kit.choosing.owned.sheets import read_sheets
from menace_kit.choosing.resolver import Options, Sources, choose_kit
from menace_kit.errors import KitError, listed, within
from menace_kit.kit.storing import as_trained
from menace_kit.machine import Beads, Machine
from menace_kit.settings import Settings
from menace_kit.settings.trained import Trained

OPPONENT = "unknown"  # A table does not say who was played, or how often.


def _beads_in_squares(machine: Machine, counts: SquareCounts) -> Beads:
    if machine.game.move_length > 1:
        raise KitError("counts.not_by_square", machine=machine.spec.name)
    if lacking := [box.number for box in machine.boxes if box.picture not in counts]:
        raise KitError("counts.missing", boxes=listed(lacking))
    beads = []
    for box in machine.boxes:
        held = {colour: counts[box.picture].get(move[0], 0) for colour, move in box.moves.items()}
        beads.append(tuple(held.get(colour, 0) for colour in range(machine.colours)))
    return tuple(beads)


def counted_machine(path: Path, options: Options, sources: Sources) -> Trained:
    """Read a table of boxes and colours, or a layout with a number in its empty squares.

    The first has a meaning only for some kit. Unless another is named, a table in a kit's folder
    is for that kit.
    """
    with within(path):
        rows = count_rows(read_sheets(path))
        counts = {} if rows else read_listing(path, Settings()).counts
        if not rows and not counts:
            raise KitError("counts.none")
    if counts:
        options = {**options, "layout": path}
    elif is_kit(path.parent) and not sources.named:
        sources = replace(sources, named=built_settings(path.with_name(SETTINGS)))
    kit = choose_kit(options, sources).kit
    with within(path):
        beads = _beads_in_squares(kit.machine, counts) if counts else beads_in(rows, kit)
    return as_trained(kit, beads, OPPONENT, games=0)
