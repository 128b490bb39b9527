"""Check the names in a user's templates, even in presets that the kit does not use."""

from collections.abc import Collection, Mapping

from menace_kit.errors import KitError, Problems
from menace_kit.kit.materials import BeadKind, Matchbox
from menace_kit.kit.presets import Stock
from menace_kit.settings import Settings
from menace_kit.settings.colours import Palette
from menace_kit.settings.rules import RULE_SETTINGS
from menace_kit.settings.validation import unknown

PRESET_KEYS: Mapping[str, Collection[str]] = {
    "beads": BeadKind.model_fields,
    "boxes": Matchbox.model_fields,
    "palettes": Palette.model_fields,
    "rules": (*RULE_SETTINGS, "last_only"),
    "stocks": Stock.model_fields,
}
TEMPLATES = (*PRESET_KEYS, "pace", "wording")


def _check_key(field: str, key: str, known: Collection[str]) -> None:
    if key in known:
        return
    if key in Settings.model_fields:  # typed at the foot of the file, so under its last heading
        raise KitError("settings.under_heading", field, name=key)
    raise unknown("setting", field, known)


def check_templates(settings: Settings) -> None:
    problems = Problems()
    for template, presets in settings.templates.items():
        if template not in TEMPLATES:
            raise unknown("template", f"templates.{template}", TEMPLATES)
        for name, preset in presets.items() if template in PRESET_KEYS else ():
            field = f"templates.{template}.{name}"
            with problems.noting():
                if not isinstance(preset, Mapping):
                    _check_key(field, name, ())
                for key in preset:
                    _check_key(f"{field}.{key}", key, PRESET_KEYS[template])
    problems.refuse()
