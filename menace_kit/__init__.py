"""Print a matchbox learning machine, and prove it from the printed pages."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from menace_kit.choosing.resolver import make_kit
    from menace_kit.errors import KitError
    from menace_kit.jobs.build import build_kit
    from menace_kit.jobs.replay import replay_log
    from menace_kit.jobs.simulate import simulate_kit
    from menace_kit.jobs.verify import verify_kit
    from menace_kit.kit import Kit

__all__ = ["Kit", "KitError", "build_kit", "make_kit", "replay_log", "simulate_kit", "verify_kit"]

_HOMES = {"Kit": "kit", "KitError": "errors", "make_kit": "choosing.resolver"}


def __getattr__(name: str) -> object:
    """Each name is loaded when it is first used, since some need libraries that load slowly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    home = _HOMES.get(name, f"jobs.{name.partition('_')[0]}")
    return getattr(import_module(f"{__name__}.{home}"), name)
