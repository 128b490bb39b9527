"""Read and write `kit.toml`, and read a user's own templates."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomli_w

from menace_kit.errors import KitError
from menace_kit.resources import Table
from menace_kit.settings.meanings import as_first_meant, with_marks_stated
from menace_kit.settings.schema import FORMAT, Settings, choices_of, make_settings
from menace_kit.settings.stored import FileKind, read_toml, stored

KIND = FileKind("settings", "format", FORMAT, typed=True)


def read_settings(path: Path) -> Settings:
    with stored(path, KIND) as values:
        settings = make_settings(values)
        return as_first_meant(settings) if values.stated_format == 1 else settings


def read_templates(folder: Path) -> Table:
    """A folder laid out like `templates/`, as the value of the `templates` setting."""
    tables = {file.stem: read_toml(file) for file in sorted(folder.glob("[!.]*.toml"))}
    if wording := {f.stem: read_toml(f) for f in sorted(folder.glob("wording/[!.]*.toml"))}:
        tables["wording"] = wording
    if not tables:
        raise KitError("settings.no_templates", "templates", folder=folder)
    return tables


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        if len(value) > 12 or any(isinstance(item, Mapping | list | tuple) for item in value):
            return "[\n" + "".join(f"    {_inline(item)},\n" for item in value) + "]"
        return "[" + ", ".join(map(_inline, value)) + "]"
    return tomli_w.dumps({"v": value}).removeprefix("v = ").strip()


def settings_toml(settings: Settings, from_presets: Mapping[str, Any]) -> str:
    """Every setting with its explanation.

    Values that a preset decided are commented out. Written as settings, they would silently
    overrule the next preset that the user picks.
    """
    values = with_marks_stated(settings).model_dump(exclude_none=True)
    templates = values.pop("templates")
    if settings.games_follow_timetable:
        from_presets = {**from_presets, "games": values.pop("games")}
    lines = [
        "# Rebuild this kit with: menace-kit build --config kit.toml",
        "# A setting that starts with # shows its preset's value. Remove the # to change it.",
        f"format = {FORMAT}",
    ]
    for name, field in Settings.model_fields.items():
        if name not in values and name not in from_presets:
            continue
        choices = choices_of(name)
        lines += ["", f"## {field.description}" + (f" ({', '.join(choices)})" if choices else "")]
        if name in values:
            lines.append(f"{name} = {_inline(values[name])}")
        else:
            lines += [f"# {line}" for line in f"{name} = {_inline(from_presets[name])}".split("\n")]
    if templates:
        lines += ["", tomli_w.dumps({"templates": templates}).strip()]
    return "\n".join(lines) + "\n"
