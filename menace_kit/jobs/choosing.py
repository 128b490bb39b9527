"""From a file and some changes to the settings that they mean."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from menace_kit.jobs import PathLike
from menace_kit.jobs.visitors import with_visitor
from menace_kit.kit import Kit
from menace_kit.settings import Settings, changed, read_settings
from menace_kit.settings.files import read_templates
from menace_kit.settings.values import LAYOUT_NAMES, folded

Options = Mapping[str, Any]  # settings, and `config`; None stands for one that was not given


def _is_file(layout: object) -> bool:
    return isinstance(layout, PathLike) and folded(layout) not in LAYOUT_NAMES


def chosen_settings(options: Options, base: Settings | None = None) -> Settings:
    """The `config` file (else `base`, else the defaults), changed by the other options.

    Text for `config`, `templates`, `visitor` or `layout` is a path, so must not come from a form.
    """
    given = {name: value for name, value in options.items() if value is not None}
    if config := given.pop("config", None):
        base = read_settings(Path(config))
    if isinstance(given.get("templates"), PathLike):
        given["templates"] = read_templates(Path(given["templates"]))
    visitor = given.pop("visitor") if isinstance(given.get("visitor"), PathLike) else None
    layout = given.pop("layout") if _is_file(given.get("layout")) else None
    settings = changed(base or Settings(), given)
    if layout:
        from menace_kit.jobs.layouts import with_layout  # the verifier loads slowly

        settings = with_layout(settings, Path(layout), {*given, *(["machine"] if base else [])})
    return with_visitor(settings, Path(visitor)) if visitor else settings


def keeping_marks(options: Options, built: Settings) -> Options:
    """Another language changes the words, but not the marks on labels that are already glued."""
    if options.get("marks") or folded(options.get("language")) in (None, built.language):
        return options
    return {**options, "marks": built.marks or built.language}


def make_kit(config: PathLike | None = None, **settings: Any) -> Kit:
    """The kit in a `kit.toml`, or the standard one, with any settings changed."""
    return Kit(chosen_settings({"config": config, **settings}))
