"""What to buy for a cabinet. The shopping list and cabinet.pdf both say it."""

import math

from menace_kit.kit import Kit
from menace_kit.sheets.cabinet.brief import cabinet_for

MODULES_TO_A_BOTTLE = 6
STRAPS = 2  # for each module


def cabinet_supplies(kit: Kit, cabinets: int = 1) -> list[tuple[str, int]]:
    say, cabinet = kit.say, cabinet_for(kit)
    material, modules = cabinet.brief.material, cabinets * len(cabinet.modules)
    size = " × ".join(map(say.number, (*material.panel, material.thickness)))
    panels = say(f"cabinet.buy.{kit.settings.cabinet}", size=size)
    # A laser needs one panel more, for the test piece and for any part that is spoilt.
    return [
        (panels, cabinets * len(cabinet.panels) + material.for_laser),
        (say("cabinet.buy.glue"), math.ceil(modules / MODULES_TO_A_BOTTLE)),
        (say("cabinet.buy.straps"), STRAPS * modules),
    ]
