"""Read the small TOML files that people keep from one year to the next."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from menace_kit.errors import KitError, within
from menace_kit.resources import Table

LARGEST_FILE = 10_000_000  # bytes; a saved machine may list 200,000 games
OTHER_KINDS = {".pdf", ".svg", ".png", ".jpg", ".csv", ".xlsx", ".ods", ".sqlite"}
FLAGS = {"true": "true", "yes": "true", "false": "false", "no": "false"}


class FileKind(NamedTuple):
    name: str
    format_key: str
    format: int  # the newest
    typed: bool = False  # people write these, and may leave the format out


class Entries(dict[str, Any]):
    """The entries of a stored file, without its format number."""

    stated_format: int | None = None  # A file that somebody typed may not state one.


def _slip(text: str, error: Exception) -> KitError:
    """What a person would call the mistake on the line that tomllib stopped at."""
    at = re.search(r"at line (\d+)", str(error))
    lines = text.split("\n")
    number = int(at[1]) if at else len(lines)
    name, _, value = (part.strip() for part in lines[number - 1].partition("="))
    value = re.sub(r"\s+#.*", "", value)
    if re.search("[“”„‘’«»]", lines[number - 1]):
        found = KitError("files.curly_quotes")
    elif "Cannot overwrite" in str(error) or "twice" in str(error):
        found = KitError("settings.given_twice", f"{name:.40}")
    elif value.casefold() in FLAGS:
        found = KitError("files.type_as", line=f"{name:.40} = {FLAGS[value.casefold()]}")
    elif re.fullmatch(r"[\w-]+", name) and re.fullmatch(r"[^\"'\[{\\]{1,80}", value):
        found = KitError("files.type_as", line=f'{name:.40} = "{value}"')
    else:
        found = KitError("files.bad_toml")
    return found.within("", number)


def read_toml(path: Path) -> Table:
    with within(path):
        try:
            if path.stat().st_size > LARGEST_FILE:
                raise KitError("files.too_large")
            text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise KitError("files.not_utf8") from None
        except OSError as error:
            raise KitError("files.cannot_read", reason=error.strerror) from None
        if "\0" in text:  # UTF-16 with no byte-order mark
            raise KitError("files.not_utf8")
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise _slip(text, error) from None


@contextmanager
def stored(path: Path, kind: FileKind) -> Iterator[Entries]:
    """Everything but the format number. Any fault found inside is named along with the file."""
    with within(path):
        if path.suffix.lower() in OTHER_KINDS:  # advice to save it as text would ruin it
            raise KitError(f"files.not_a.{kind.name}")
        values = Entries()
        for key, value in read_toml(path).items():
            name = key.casefold().replace("-", "_").replace("color", "colour")
            if name in values:
                raise KitError("settings.given_twice", name)
            values[name] = value
        values.stated_format = values.get(kind.format_key)
        version = values.pop(kind.format_key, kind.format if kind.typed else None)
        if type(version) is not int or version < 1 or any(n.endswith("_format") for n in values):
            raise KitError(f"files.not_a.{kind.name}")
        if version > kind.format:
            raise KitError("files.newer", found=version, known=kind.format)
        yield values
