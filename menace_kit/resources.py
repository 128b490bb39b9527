"""Find and read the data in `templates/`."""

import tomllib
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

Table = dict[str, Any]


def templates_folder() -> Path:
    """Inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / "templates"
    return inside if inside.is_dir() else package.parent / "templates"


@cache
def shipped(name: str) -> Table:
    """`templates/<name>.toml`, or a folder of such files keyed by their stems."""
    path = templates_folder() / name
    if path.is_dir():
        inside = (file for file in sorted(path.glob("[!.]*")) if file.suffix in ("", ".toml"))
        return {file.stem: shipped(f"{name}/{file.stem}") for file in inside}
    return tomllib.loads(path.with_suffix(".toml").read_text(encoding="utf-8"))


def merged(
    base: Mapping[str, Any], changes: Mapping[str, Any], whole_if_it_has: Collection[str] = ()
) -> Table:
    """`base` with `changes` laid over it, table by table. One with certain keys is taken whole."""
    result = dict(base)
    for key, value in changes.items():
        is_part = isinstance(value, Mapping) and value.keys().isdisjoint(whole_if_it_has)
        merges = is_part and isinstance(base.get(key), Mapping)
        result[key] = merged(base[key], value, whole_if_it_has) if merges else value
    return result
