"""The kinds of value that settings take, in the forms that people type them."""

import re
import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from menace_kit.machine.layout import SCROGGS

LARGEST_LENGTH = 200  # mm
LAYOUT_NAMES = {SCROGGS: SCROGGS, "standard": None}
MOST_LABELS = 3000
LABEL = re.compile(r"[0-9]{1,6} [.A-Z]{1,64}( [1-9][0-9]?(-[1-9][0-9]?)?){0,64}")


def folded(value: Any) -> Any:
    return value.strip().casefold().replace("center", "centre") if isinstance(value, str) else value


def _not_a_flag(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("settings.number")
    return value


def _items(value: Any) -> Any:
    if isinstance(value, str):
        return [item for item in re.split(r"[\s,;/]+", value) if item]
    return [value] if isinstance(value, int) else value


def _one_line(value: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", value).split())
    if not text:
        raise ValueError("settings.empty")
    return text


def _joined_lengths(value: Any) -> Any:
    return "x".join(map(str, value)) if isinstance(value, list | tuple) else value


def _layout(value: Any) -> Any:
    if value is None:
        return None
    lines = [line.strip() for line in value.splitlines()] if isinstance(value, str) else value
    if isinstance(value, str) and folded(value) in LAYOUT_NAMES:
        return LAYOUT_NAMES[folded(value)]
    if not isinstance(lines, list | tuple) or not 0 < len(lines) <= MOST_LABELS:
        raise ValueError("layout.entry")
    if not all(LABEL.fullmatch(str(line)) for line in lines if line) or not any(lines):
        raise ValueError("layout.entry")
    return tuple(line for line in lines if line)


def lengths(text: str, count: int, largest: float = LARGEST_LENGTH) -> tuple[float, ...] | None:
    """`35 x 15 mm` as numbers, or None unless it is `count` sensible lengths."""
    parts = re.split("[x×*]", text.replace("mm", "").replace(",", "."))
    if len(parts) != count or not all(re.fullmatch(r"\s*\d+(\.\d+)?\s*", part) for part in parts):
        return None
    numbers = tuple(map(float, parts))
    return numbers if all(0 < number <= largest for number in numbers) else None


Folded = BeforeValidator(folded)
Items = BeforeValidator(_items)
Name = Annotated[str, Folded]
Size = Annotated[str, Folded, BeforeValidator(_joined_lengths)]
Line = Annotated[str, AfterValidator(_one_line)]
Layout = Annotated[str | tuple[str, ...] | None, BeforeValidator(_layout)]
Whole = Annotated[int, BeforeValidator(_not_a_flag)]
Number = Annotated[float, BeforeValidator(_not_a_flag)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
