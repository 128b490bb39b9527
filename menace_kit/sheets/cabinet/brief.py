"""Work out from a kit what its cabinet must hold."""

import math
from importlib.util import find_spec

from menace_kit.cabinet.brief import Brief, Material, Numbered
from menace_kit.cabinet.design import Cabinet, design
from menace_kit.cabinet.lettering import TurnName
from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.kit.forecast import crowded_boxes, forecast_of
from menace_kit.kit.materials import chosen_panel
from menace_kit.sheets.cabinet.taped import follows_turns
from menace_kit.sheets.parts.outlook import needs_reserve

LASER_LIBRARIES = ("shapely", "ezdxf")  # the static site has neither


def _material(kit: Kit) -> Material:
    settings = kit.settings
    for_laser = settings.cabinet == "laser"
    if for_laser and not all(map(find_spec, LASER_LIBRARIES)):
        raise KitError("cabinet.needs_program", "cabinet")
    kerf = settings.kerf if for_laser else 0
    return Material(for_laser, chosen_panel(settings), settings.thickness, kerf)


def most_in_a_bin(kit: Kit) -> int:
    """Return the most beads in one cup, or in one machine's share of the reserve of a colour."""
    forecast, machines = forecast_of(kit), kit.settings.groups or 1
    starts = map(sum, zip(*kit.start, strict=True))
    totals = (math.ceil(total / machines) for total in forecast.totals)
    reserves = (total - start for total, start in zip(totals, starts, strict=True))
    return max(*reserves, *forecast.peaks)


def cabinet_for(kit: Kit) -> Cabinet:
    """Design the cabinet of one machine. Each group of a class makes its own."""
    box, by_turn = kit.matchbox, follows_turns(kit.machine.boxes)
    brief = Brief(
        material=_material(kit),
        box=(box.length, box.width, box.height),
        boxes=tuple(Numbered(b.number, b.turn if by_turn else 0) for b in kit.machine.boxes),
        cups=tuple(crowded_boxes(kit)),
        reserve_bins=len(kit.colours_in_use) if needs_reserve(kit) else 1,
        fullest_bin=most_in_a_bin(kit) * kit.bead.room,
    )
    return design(brief)


def turn_namer(kit: Kit) -> TurnName:
    return lambda turn: kit.say("lookup.move", move=turn)
