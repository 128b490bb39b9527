"""The presets in `templates/`, with a user's changes laid over them."""

from typing import Annotated, Any

from pydantic import Field

from menace_kit.errors import KitError, quoted
from menace_kit.machine import BeadRules
from menace_kit.resources import Table, merged, shipped
from menace_kit.settings import Settings
from menace_kit.settings.groups import Paper
from menace_kit.settings.rules import bead_rules
from menace_kit.settings.values import Folded, Line, Number, Strict, Whole

QUICK = "quick"  # the bead rules to offer where a machine learns slowly

Length = Annotated[Number, Field(gt=0, le=300)]
Margin = Annotated[Number, Field(ge=0, le=300)]


class Stock(Strict):
    maker: Line = Field("", max_length=20)
    also: tuple[Line, ...] = ()  # other codes for the same grid
    paper: Annotated[Paper, Folded]
    width: Length
    height: Length
    columns: Whole = Field(ge=1, le=50)
    rows: Whole = Field(ge=1, le=50)
    left: Margin
    top: Margin
    pitch_x: Length
    pitch_y: Length


def presets(settings: Settings, template: str) -> Table:
    return merged(shipped(template), settings.templates.get(template, {}))


def preset(
    settings: Settings,
    template: str,
    setting: str,
    name: str,
    sentence: str = "settings.not_one_of",
) -> Any:
    """The preset that a setting names, in any letter case."""
    known = presets(settings, template)
    for key, value in known.items():
        if key.casefold() == name:
            return value
    raise KitError(sentence, setting, found=quoted(name), choices=", ".join(known))


def chosen_rules(settings: Settings, name: str) -> BeadRules:
    return bead_rules(preset(settings, "rules", "rules", name), f"templates.rules.{name}", settings)
