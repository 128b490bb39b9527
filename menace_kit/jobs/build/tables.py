"""The kit's tables as CSV, for scripts and spreadsheets."""

from menace_kit.kit import Kit
from menace_kit.sheets.shopping import purchases
from menace_kit.spreadsheets import as_text, csv_file


def csv_files(kit: Kit) -> dict[str, bytes]:
    if kit.settings.on_a_sheet:
        return {}  # It has no beads to count or to buy, and no lookup.
    machine = kit.machine
    positions = machine.in_lookup_order(machine.rows)
    beads = (
        (box, as_text(colour.name), count)
        for box, counts in zip(machine.numbers, kit.start, strict=True)
        for colour, count in zip(kit.palette, counts, strict=True)
        if count
    )
    shopping = ((as_text(colour.name), *counts) for colour, *counts in purchases(kit))
    files = {
        "beads.csv": csv_file(("box", "colour", "count"), beads),
        "shopping.csv": csv_file(("colour", "start", "reserve", "total"), shopping),
    }
    if kit.game.needs_lookup:
        rows = ((position, *machine.rows[position]) for position in positions)
        files["lookup.csv"] = csv_file(("position", "box", "transform"), rows)
    return files
