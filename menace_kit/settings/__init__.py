"""One schema for `kit.toml`, the command line and the web form."""

from menace_kit.settings.files import read_settings
from menace_kit.settings.schema import Settings, changed, make_settings

__all__ = ["Settings", "changed", "make_settings", "read_settings"]
