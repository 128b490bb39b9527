"""Read a table like a kit's `beads.csv`, with a row for each colour of each box."""

from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.choosing.owned.sheets import Sheet
from menace_kit.choosing.owned.squares import count_in
from menace_kit.errors import KitError, Problems, listed, quoted, within
from menace_kit.event.log.cells import game_number
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.words import languages

HEADINGS = (("box", "box number"), ("colour", "color"), ("count", "beads"))
MOST_NAMED = 5  # faults, since a table for another kit has one in nearly every row


class CountRow(NamedTuple):
    line: int
    box: str
    colour: str
    beads: str


def _columns(row: Sequence[str]) -> list[int] | None:
    """Give the places of the box, the colour and the count, if this row is the heading."""
    cells = [cell.casefold() for cell in row]
    places = [[at for at, cell in enumerate(cells) if cell in names] for names in HEADINGS]
    return [found[0] for found in places] if all(places) else None


def count_rows(sheets: Sequence[Sheet]) -> list[CountRow]:
    """Give the rows under the headings. There are none if the file is not such a table."""
    rows = []
    for sheet in sheets:
        columns = None
        for line, row in enumerate(sheet, 1):
            if heading := _columns(row):
                columns = heading
            elif columns:
                box, colour, beads = (row[at] if at < len(row) else "" for at in columns)
                # A note or a total has neither a box's number nor a colour with its count.
                if game_number(box) is not None or (colour and beads):
                    rows.append(CountRow(line, box, colour, beads))
    return rows


def _colours_by_name(kit: Kit) -> dict[str, int]:
    """A colour may be given by its mark, or by its name in any language. The kit's own wins."""
    names = {colour.mark.casefold(): n for n, colour in enumerate(kit.palette)}
    for language in (*languages(), kit.settings.language):
        palette = kit.in_language(language).palette
        names |= {colour.name.casefold(): n for n, colour in enumerate(palette)}
    return names


def _read_row(kit: Kit, row: CountRow, colours: dict[str, int]) -> tuple[int, int, int]:
    box, beads = game_number(row.box), count_in(row.beads)
    colour = colours.get(row.colour.casefold().lstrip("'"))
    if box is None or box not in kit.machine.numbers:
        raise KitError("counts.no_box", found=quoted(row.box))
    if colour is None or colour not in kit.machine.box(box).moves:
        choices = listed(kit.palette[each].name for each in sorted(kit.machine.box(box).moves))
        raise KitError("counts.no_colour", box=box, found=quoted(row.colour), choices=choices)
    if beads is None:
        raise KitError("counts.not_a_count", found=quoted(row.beads))
    return box, colour, beads


def beads_in(rows: Sequence[CountRow], kit: Kit) -> Beads:
    """Read the rows as boxes and colours of this kit. A colour with no row has no beads."""
    machine, colours = kit.machine, _colours_by_name(kit)
    problems, counted = Problems(), dict[tuple[int, int], int]()
    for row in rows:
        with problems.noting(), within("", row.line):
            box, colour, beads = _read_row(kit, row, colours)
            if (box, colour) in counted:
                raise KitError("counts.twice", box=box, colour=kit.palette[colour].name)
            counted[box, colour] = beads
        if len(problems) == MOST_NAMED:
            break
    absent = set(machine.numbers) - {box for box, _ in counted}
    lacking = sorted(box for box in absent if not kit.rules.may_stay_empty(machine, box))
    if lacking and not problems:
        problems.add("counts.missing", boxes=listed(lacking))
    if problems:
        problems.add("counts.read_as", machine=machine.spec.name, code=kit.code)
    problems.refuse()
    return tuple(
        tuple(counted.get((box, colour), 0) for colour in range(machine.colours))
        for box in machine.numbers
    )
