"""Check values against a model, and name each one that is wrong in words for its user."""

import difflib
from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from menace_kit.errors import KitError, Problem, quoted

Model = TypeVar("Model", bound=BaseModel)

# This gives our sentence for each kind of pydantic error. Our own validators raise a key instead.
SENTENCES = {
    "int_parsing": "whole",
    "int_type": "whole",
    "int_from_float": "whole",
    "int_parsing_size": "whole",
    "float_parsing": "number",
    "float_type": "number",
    "finite_number": "number",
    "bool_parsing": "flag",
    "bool_type": "flag",
    "string_type": "text",
    "string_too_long": "long_text",
    "greater_than": "greater_than",
    "greater_than_equal": "greater_than_equal",
    "less_than_equal": "less_than_equal",
    "too_long": "too_long",
    "too_short": "too_short",
    "missing": "missing",
}
# Pydantic keeps the limit that was passed under one of these names.
LIMITS = ("gt", "ge", "le", "min_length", "max_length")


def unknown(kind: str, field: str, known: Iterable[str]) -> KitError:
    """Make the error for a "setting", "wording" or "template" whose name ends `field`."""
    close = difflib.get_close_matches(field.rpartition(".")[2], list(known), n=1)
    if close:
        return KitError(f"settings.nearly.{kind}", field, name=close[0])
    return KitError(f"settings.unknown.{kind}", field)


def check_choice(field: str, found: str, known: Collection[str]) -> None:
    if found not in known:
        raise KitError("settings.not_one_of", field, found=quoted(found), choices=", ".join(known))


def _field(error: ErrorDetails, where: str) -> str:
    """Give the dotted name of the value at fault. People count the items of a list from 1."""
    steps = [str(step + 1) if isinstance(step, int) else step for step in error["loc"]]
    return ".".join([where, *steps] if where else steps)


def _problem(error: ErrorDetails, model: type[BaseModel], where: str) -> Problem:
    field, kind, context = _field(error, where), error["type"], error.get("ctx", {})
    found = quoted(error["input"])
    if kind == "extra_forbidden":
        return unknown("setting", field, model.model_fields).problems[0]
    if kind == "literal_error":
        choices = context["expected"].replace("'", "").replace(" or ", ", ")
        return Problem("settings.not_one_of", field, {"found": found, "choices": choices})
    if kind == "value_error":
        return Problem(str(context["error"]), field, {"found": found})
    if kind == "too_long" and isinstance(error["input"], str) and context["field_type"] == "Value":
        kind = "string_too_long"  # Pydantic counts a text that we have tidied as a list.
    limit = next((context[name] for name in LIMITS if name in context), None)
    sentence = SENTENCES.get(kind, "unreadable")
    return Problem(f"settings.{sentence}", field, {"found": found, "most": limit, "least": limit})


def validated(model: type[Model], values: Any, where: str = "") -> Model:
    """Make a model of the values, or raise an error that names each wrong one."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise KitError.of(_problem(each, model, where) for each in error.errors()) from None
