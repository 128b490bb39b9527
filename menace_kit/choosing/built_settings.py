"""Read the settings of a kit that has been built, so that it keeps the marks on its boxes."""

from contextlib import suppress
from pathlib import Path

from menace_kit.choosing.kits import SETTINGS
from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.settings import Settings, read_settings
from menace_kit.settings.meanings import as_first_meant, marked_like


def built_settings(path: Path) -> Settings:
    """Read a settings file as the pages beside it show that it was meant.

    A file that somebody typed has no format number to say which release printed it.
    """
    settings = read_settings(path)
    with suppress(KitError):  # Whoever makes a kit of these settings will report the fault.
        earlier = as_first_meant(settings)
        if earlier != settings:
            from menace_kit.verify import printed_code  # The verifier loads slowly.

            if printed_code(path.with_name("kit.pdf")) == Kit(earlier).code:
                return earlier
    return settings


def marked_as_in(folder: Path, settings: Settings) -> Settings:
    """Keep the marks of the kit in a folder, if these settings name the same colours."""
    with suppress(KitError):  # The folder may hold no kit, or a damaged one.
        return marked_like(settings, built_settings(folder / SETTINGS))
    return settings
