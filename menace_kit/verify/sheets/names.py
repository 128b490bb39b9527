"""The name of a sheet is printed in the kit's language. This finds which sheet it stands for."""

import tomllib
from functools import cache

from ..templates import templates_folder
from ..wording import Phrase, phrase


@cache
def _sheets_by_name() -> dict[str, str]:
    files = templates_folder().glob("languages/*/sheet_names.toml")
    tables = (tomllib.loads(file.read_text("utf-8")) for file in files)
    return {name: sheet for table in tables for sheet, name in table.items()}


def sheet_named(printed: str) -> str:
    """English names, which are all that earlier releases printed, stand for themselves."""
    return _sheets_by_name().get(printed, printed)


def name_of(sheet: str) -> Phrase | str:
    """Name a sheet for a verdict, in whichever language that is given."""
    return phrase(f"sheet_names.{sheet}") if sheet in _sheets_by_name().values() else sheet
