"""Share the boxes and bins among as few modules as the panels allow."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from menace_kit.cabinet.brief import Brief
from menace_kit.cabinet.modules import Column, Module, Run, caddy, caddy_run, rack, rack_runs
from menace_kit.cabinet.packing import Panel, pack
from menace_kit.cabinet.trial import trial_piece
from menace_kit.errors import KitError

LETTERS = "ABCDEFGHJKLMNPQRSUVWXYZ"  # I and O look like digits, and T is the test piece
WIDEST = 480.0  # mm, so that a module is easy to carry
TALLEST = 280.0  # mm, so that a child can see over a rack
LONGEST_TEMPLATE = 225.0  # mm, which A4 and Letter both hold. A card post is cut from one.
FEWEST = 2  # rows and columns, since dividers hold each other up
USUAL_PANELS = ((300, 200), (400, 300), (600, 300), (600, 400), (900, 600), (1200, 900))


class Cabinet(NamedTuple):
    brief: Brief
    modules: tuple[Module, ...]
    panels: tuple[Panel, ...]

    @property
    def racks(self) -> list[Module]:
        return [module for module in self.modules if module.is_rack]

    @property
    def caddies(self) -> list[Module]:
        return [module for module in self.modules if not module.is_rack]


class _Grid(NamedTuple):
    """Of two grids, the lesser has fewer modules, or as many but takes less material."""

    modules: int
    material: float
    rows: int
    columns: int  # in all the modules together


def _columns(brief: Brief, rows: int) -> list[Column]:
    """A column keeps to one turn."""
    turns = (tuple(boxes) for _, boxes in groupby(brief.boxes, key=lambda box: box.turn))
    return [turn[start : start + rows] for turn in turns for start in range(0, len(turn), rows)]


def _grids(
    brief: Brief, across: Run, up: Run, tallest: float, groups: Sequence[int]
) -> Iterator[_Grid]:
    """Yield each way to hold some groups of places, of which no two share a column."""
    most_rows = max(FEWEST, up.most_within(tallest))
    for wide, high in (brief.material.usable, brief.material.usable[::-1]):
        most_columns = min(across.most_within(wide), max(FEWEST, across.most_within(WIDEST)))
        if most_columns < FEWEST:
            continue
        for rows in range(FEWEST, min(most_rows, up.most_within(high)) + 1):
            needed = sum(math.ceil(group / rows) for group in groups)
            modules = math.ceil(needed / most_columns)
            columns = max(needed, FEWEST * modules)
            width, height = across.length(columns), up.length(rows)
            material = width * height + brief.box[0] * (width + modules * height)
            yield _Grid(modules, material, rows, columns)


def _shares(grid: _Grid) -> list[range]:
    """Return the columns that each module takes, as evenly as may be."""
    ends = [math.ceil(grid.columns * nth / grid.modules) for nth in range(grid.modules + 1)]
    return [range(start, end) for start, end in pairwise(ends)]


def _fits(size: tuple[float, float], brief: Brief) -> bool:
    longest, widest = brief.material.usable
    return max(size) <= longest + 1e-6 and min(size) <= widest + 1e-6


def _modules(brief: Brief) -> tuple[Module, ...] | None:
    """Return the racks and then the caddies, or None if the panel is too small for them."""
    material, bins = brief.material, caddy_run(brief)
    tallest = TALLEST if material.for_laser else LONGEST_TEMPLATE + 2 * material.thickness
    turns = [len(list(boxes)) for _, boxes in groupby(brief.boxes, key=lambda box: box.turn)]
    racks = min(_grids(brief, *rack_runs(brief), tallest, turns), default=None)
    bin_count = len(brief.cups) + brief.reserve_bins
    caddies = min(_grids(brief, bins, bins, WIDEST, [bin_count]), default=None)
    if not racks or not caddies or racks.modules + caddies.modules > len(LETTERS):
        return None

    letters, modules = iter(LETTERS), []
    columns = _columns(brief, racks.rows) + [()] * racks.columns
    for share in _shares(racks):
        modules.append(rack(brief, next(letters), columns[share.start : share.stop], racks.rows))
    for share in _shares(caddies):
        cups = brief.cups[share.start * caddies.rows : share.stop * caddies.rows]
        modules.append(caddy(brief, next(letters), cups, len(share), caddies.rows))
    sizes = [part.size for module in modules for part in module.parts]
    sizes += [trial_piece(brief).size] * material.for_laser
    return tuple(modules) if all(_fits(size, brief) for size in sizes) else None


def _check_box(brief: Brief) -> None:
    material = brief.material
    if brief.box[0] < brief.shortest_box:
        raise KitError(
            "cabinet.short_box", "box", thickness=material.thickness, least=brief.shortest_box
        )
    highest = math.floor((LONGEST_TEMPLATE - material.thickness) / FEWEST - material.clearance)
    if brief.box[2] > highest and not material.for_laser:
        raise KitError("cabinet.tall_box", "box", most=highest)


def _refusal(brief: Brief) -> KitError:
    """Name the smallest usual panel that would do, if there is one."""
    for width, height in USUAL_PANELS:
        if _modules(brief._replace(material=brief.material._replace(panel=(width, height)))):
            return KitError("cabinet.small_panel", "panel", panel=f"{width}x{height}")
    return KitError("cabinet.too_large", "cabinet", most=len(LETTERS))


@lru_cache(maxsize=2)
def design(brief: Brief) -> Cabinet:
    """Design the cabinet, or raise a KitError that names a size that would work."""
    _check_box(brief)
    if not (modules := _modules(brief)):
        raise _refusal(brief)
    parts = [part for module in modules for part in module.parts]
    return Cabinet(brief, modules, tuple(pack(parts, brief.material)))
