"""Which sheets there are. A module here declares one by naming it `SHEET`."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from menace_kit import sheets
from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.settings.validation import check_choice
from menace_kit.sheets.parts.figures import check_varying_figures


class Sheet(NamedTuple):
    name: str  # of its files
    order: int
    pages: Callable[[Kit], list[Page]]
    in_kit: bool = False  # bound into kit.pdf, and so built whenever it suits
    extra: bool = False  # the `extras` setting may ask for it
    needed: Callable[[Kit], bool] = lambda kit: False  # other settings call for it
    suits: Callable[[Kit], bool] = lambda kit: True
    print_on: Callable[[Kit], str] = lambda kit: kit.say("guide.print_on")
    forecast: bool = False  # it is drawn last, since another process may be working that out
    for_boxes: bool = True  # it serves a machine with real boxes and beads
    for_pencil: bool = False  # it serves a machine on a sheet

    def is_for(self, kit: Kit) -> bool:
        """Tell whether this kit can have the sheet."""
        serves = self.for_pencil if kit.settings.on_a_sheet else self.for_boxes
        return serves and self.suits(kit)


@cache
def all_sheets() -> dict[str, Sheet]:
    names = (f"{sheets.__name__}.{module.name}" for module in pkgutil.iter_modules(sheets.__path__))
    found = [m.SHEET for m in map(importlib.import_module, names) if hasattr(m, "SHEET")]
    return {sheet.name: sheet for sheet in sorted(found, key=lambda sheet: sheet.order)}


def extras() -> list[str]:
    return [sheet.name for sheet in all_sheets().values() if sheet.extra]


def sheet_named(kit: Kit, name: str, field: str = "sheet") -> Sheet:
    check_choice(field, name, extras() if field == "extras" else all_sheets())
    if not all_sheets()[name].is_for(kit):
        raise KitError("sheets.does_not_suit", field, sheet=name)
    return all_sheets()[name]


def sheets_of(kit: Kit) -> list[Sheet]:
    """Every sheet that a build of this kit writes, in order."""
    check_varying_figures(kit)
    if kit.settings.builders and not all_sheets()["festival"].is_for(kit):
        raise KitError("sheets.no_builders", "builders")
    wanted = kit.settings.extras
    asked = [sheet_named(kit, name, "extras") for name in wanted if name != "all"]
    possible = [sheet for sheet in all_sheets().values() if sheet.is_for(kit)]
    if "all" in wanted:
        asked = [sheet for sheet in possible if sheet.extra]
    return [sheet for sheet in possible if sheet.in_kit or sheet.needed(kit) or sheet in asked]


def sheet_pages(kit: Kit, name: str) -> list[Page]:
    check_varying_figures(kit)
    return sheet_named(kit, name).pages(kit)
