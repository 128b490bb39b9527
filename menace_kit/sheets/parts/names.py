"""The name by which a sheet is known in its top line, and in a list of contents."""

from menace_kit.kit import Kit
from menace_kit.words import Wording


def printed_name(kit: Kit, sheet: str) -> str:
    """A user's own wording is passed over, since `verify` could not know it."""
    return Wording(kit.settings.language).get(f"sheet_names.{sheet}", sheet)
