"""The games, written a second time.

Each module names its machines in `PLAYERS`. If its game has parameters, it has a function
`variant_player`, which makes a machine from what the top line of a page says about them.
"""

import importlib
import pkgutil
from functools import lru_cache

from .base import Player

MODULES = [
    importlib.import_module(f".{module.name}", __name__)
    for module in pkgutil.iter_modules(__path__)
]
PLAYERS: dict[str, Player] = {
    name: player for module in MODULES for name, player in getattr(module, "PLAYERS", {}).items()
}


@lru_cache(maxsize=32)
def known_player(machine: str, variant: str) -> Player | None:
    if not variant:
        return PLAYERS.get(machine)
    makers = (module.variant_player for module in MODULES if hasattr(module, "variant_player"))
    return next(filter(None, (make(machine, variant) for make in makers)), None)


def player_of(machine: str, variant: str = "") -> Player:
    """Return a machine that is known to exist, as that of any stamp that was read does."""
    player = known_player(machine, variant)
    assert player
    return player
