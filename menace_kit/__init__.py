"""Print a matchbox learning machine, and prove it from the printed pages."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from menace_kit.choosing.resolver import make_kit
    from menace_kit.errors import KitError
    from menace_kit.jobs.build import build_kit
    from menace_kit.jobs.replay import replay_log
    from menace_kit.jobs.simulate import compare_curves, simulate_kit
    from menace_kit.jobs.verify import verify_kit
    from menace_kit.kit import Kit
    from menace_kit.sheets.catalogue import sheet_pages

__all__ = [
    "Kit",
    "KitError",
    "build_kit",
    "compare_curves",
    "make_kit",
    "replay_log",
    "sheet_pages",
    "simulate_kit",
    "verify_kit",
]

_HOMES = {
    "Kit": "kit",
    "KitError": "errors",
    "build_kit": "jobs.build",
    "compare_curves": "jobs.simulate",
    "make_kit": "choosing.resolver",
    "replay_log": "jobs.replay",
    "sheet_pages": "sheets.catalogue",
    "simulate_kit": "jobs.simulate",
    "verify_kit": "jobs.verify",
}


def __getattr__(name: str) -> object:
    """Each name is loaded when it is first used, since some need libraries that load slowly."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    """A notebook offers these names as they are typed."""
    return __all__
