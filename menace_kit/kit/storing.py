"""A kit as the files that people keep: its settings, and a saved machine."""

from dataclasses import asdict
from typing import Any

from menace_kit.kit.label_size import label_size
from menace_kit.kit.model import Kit
from menace_kit.machine import Beads
from menace_kit.settings.colours import ColourSetting
from menace_kit.settings.files import settings_toml
from menace_kit.settings.meanings import marks_in_force
from menace_kit.settings.trained import Trained
from menace_kit.words import ENGLISH


def from_presets(kit: Kit) -> dict[str, Any]:
    """Give the value in force of each setting that a preset can decide."""
    colours = [colour._asdict() for colour in kit.palette]
    return {
        "title": kit.title,
        **kit.design.game_settings,
        "rules": kit.rules_name,
        **asdict(kit.rules),
        "palette": kit.palette_name,
        "colours": [{part: value for part, value in each.items() if value} for each in colours],
        "bag": kit.bag,
        "label_size": "{:g}x{:g}".format(*label_size(kit)),
    }


def kit_toml(kit: Kit) -> str:
    return settings_toml(kit.settings, from_presets(kit))


def _own_colours(kit: Kit) -> dict[str, Any]:
    """Give the settings that make these colours and marks without templates, if any are needed."""
    settings = kit.settings
    if settings.colours or kit.palette_name in settings.templates.get("palettes", {}):
        colours = (ColourSetting.model_construct(**each._asdict()) for each in kit.palette)
        return {"colours": tuple(colours)}
    chosen = {"palette": kit.palette_name, "marks": marks_in_force(settings)}
    usual = {"palette": kit.game.palette, "marks": ENGLISH}
    return {name: value for name, value in chosen.items() if value != usual[name]}


def as_trained(kit: Kit, beads: Beads, opponent: str, games: int) -> Trained:
    """The result is not validated again, since all of it comes from a sound kit."""
    return Trained.model_construct(
        **kit.settings.model_dump(include={"machine", "keep_symmetric", "first", "layout"}),
        **kit.design.game_settings,
        **_own_colours(kit),
        rules=kit.rules_name,
        opponent=opponent,
        games=games,
        bead_rules=asdict(kit.rules),
        boxes={box.picture: held for box, held in zip(kit.machine.boxes, beads, strict=True)},
    )
