"""Bead colours, in the forms that people type them."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from menace_kit.resources import shipped
from menace_kit.settings.values import Line, Strict
from menace_kit.words import Wording, languages

MOST_COLOURS = 16  # one for each square of a 4 x 4 board


def _squashed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold().replace("gray", "grey")


def _rgb_named(name: str) -> str | None:
    """One of our colours, named in any of our languages, or else one of CSS."""
    wanted = _squashed(name)
    for say in map(Wording, languages()):
        for key, rgb in shipped("colours").items():
            if _squashed(say(f"colours.name.{key}")) == wanted:
                return str(rgb)
    from reportlab.lib.colors import getAllNamedColors

    found = getAllNamedColors().get(wanted)
    return f"#{found.hexval()[2:]}" if found and found.alpha else None


def _rgb(value: str) -> str:
    if not re.fullmatch(r"\s*#?([0-9A-Fa-f]{3}){1,2}\s*", value):
        if not (named := _rgb_named(value)):
            raise ValueError("materials.no_such_colour")
        value = named
    digits = value.strip().removeprefix("#").upper()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def _named_colours(value: Any) -> Any:
    entries = re.split(r"[,;\n]", value) if isinstance(value, str) else value
    if not isinstance(entries, list | tuple):
        return value
    return [_named_colour(entry) for entry in entries if str(entry).strip()]


def _named_colour(entry: Any) -> Any:
    """`red`, `cherry=red` or `cherry=#D01C1F`. A table may leave out `rgb` likewise."""
    if isinstance(entry, str):
        name, separator, rgb = entry.rpartition("=")
        return {"name": (name if separator else rgb).strip(), "rgb": rgb.strip()}
    return {"rgb": entry["name"], **entry} if isinstance(entry, dict) and "name" in entry else entry


class ColourSetting(Strict):
    name: Line = Field(max_length=24)
    rgb: Annotated[str, AfterValidator(_rgb)]
    mark: Line | None = Field(None, max_length=2)
    code: Line | None = Field(None, max_length=10)  # the maker's, for the shopping list


Colours = Annotated[tuple[ColourSetting, ...], BeforeValidator(_named_colours)]


class Palette(Strict):
    colours: Colours
