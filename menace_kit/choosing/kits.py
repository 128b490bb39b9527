"""Find the kits that have been built, by their folders."""

import os
from pathlib import Path

OUTPUT = Path("output")
SETTINGS = "kit.toml"


def is_kit(folder: Path) -> bool:
    return os.path.isfile(folder / SETTINGS)  # noqa: PTH113 - unlike Path's, this never raises


def kits_in(parent: Path = OUTPUT) -> list[Path]:
    return sorted(filter(is_kit, parent.glob("[!.]*")))


def visible_kits() -> list[Path]:
    """Those in `output/`, and in the folders beside it."""
    return [*kits_in(), *kits_in(Path())]
