"""The games. Each module here lists its machines in `MACHINES`, and that registers them."""

import importlib
import pkgutil

from menace_kit.games.base import (
    Game,
    MachineSpec,
    Move,
    Outcome,
    Player,
    Position,
    Symmetry,
    written,
)
from menace_kit.games.boards import EMPTY

__all__ = [
    "EMPTY",
    "SPECS",
    "Game",
    "MachineSpec",
    "Move",
    "Outcome",
    "Player",
    "Position",
    "Symmetry",
    "written",
]

SPECS: dict[str, MachineSpec] = {
    spec.name: spec
    for module in pkgutil.iter_modules(__path__)
    for spec in getattr(importlib.import_module(f"{__name__}.{module.name}"), "MACHINES", ())
}
