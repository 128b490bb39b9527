"""Every setting, declared once. A default of None means that a preset decides."""

import difflib
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from menace_kit.errors import KitError, Problem, quoted
from menace_kit.games import SPECS
from menace_kit.games.nim import LARGEST_PILE, LARGEST_TAKE, SMALLEST_PILE, LastStick
from menace_kit.machine.rules import WhenEmpty
from menace_kit.resources import merged, shipped
from menace_kit.settings.colours import MOST_COLOURS, Colours
from menace_kit.settings.values import (
    Folded,
    Items,
    Layout,
    Line,
    Name,
    Number,
    Size,
    Strict,
    Whole,
)
from menace_kit.words import ENGLISH, languages

FORMAT = 2  # settings/meanings.py says how format 1 differs
MOST_GAMES = 5000
MOST_GROUPS = 40
LESSON = 30  # games
LABEL_STYLES = ("plain", "top", "wrap", "nets")
# The sentence for each kind of pydantic error. Our own validators raise theirs by its key.
SENTENCES = {
    **dict.fromkeys(("int_parsing", "int_type", "int_from_float", "int_parsing_size"), "whole"),
    **dict.fromkeys(("float_parsing", "float_type", "finite_number"), "number"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "flag"),
    "string_type": "text",
    "string_too_long": "long_text",
    **{kind: kind for kind in ("greater_than", "greater_than_equal", "less_than_equal")},
    **{kind: kind for kind in ("too_long", "too_short", "missing")},
}
PRESETS_DECIDE = {
    "palette": ("colours",),
    "rules": ("beads", "win", "draw", "loss", "when_empty", "last_only"),
    "labels": ("label_size", "first_place"),
    "start": ("history",),
}

Paper = Literal["a4", "letter"]
Mark = Literal["o", "x"]
LookupStyle = Literal["text", "pictures"]
Weight = Annotated[Number, Field(ge=-100, le=100)]
Pile = Annotated[Whole, Field(ge=SMALLEST_PILE, le=LARGEST_PILE)]
Take = Annotated[Whole, Field(ge=1, le=LARGEST_TAKE)]
Takes = Annotated[tuple[Take, ...], Items, AfterValidator(lambda takes: tuple(sorted({*takes})))]
Last = Annotated[LastStick, Folded]
Model = TypeVar("Model", bound=BaseModel)


def _setting(
    default: Any, group: str, about: str, choices: Iterable[str] = (), **limits: Any
) -> Any:
    """A field with what the options and the form need. A group of "" is for the file alone."""
    extra: dict[str, Any] = {"group": group, "choices": list(choices)}
    return Field(default, description=about, json_schema_extra=extra, **limits)


class Settings(Strict):
    machine: Name = _setting("menace", "Kit", "Which machine to build.", SPECS)
    paper: Annotated[Paper, Folded] = _setting("a4", "Kit", "Paper size.", get_args(Paper))
    language: Name = _setting(ENGLISH, "Kit", "The language of every page.", languages())
    title: Line | None = _setting(None, "Kit", "The name on every page.", max_length=80)
    games: Whole = _setting(
        200, "Kit", f"How many games to buy beads for; {LESSON} with groups.", ge=0, le=MOST_GAMES
    )
    lookup: Annotated[LookupStyle, Folded] = _setting(
        "text", "Kit", "How the lookup shows noughts and crosses boards.", get_args(LookupStyle)
    )
    groups: Whole = _setting(
        0, "Kit", "Groups in a class, each with a machine. Adds class.pdf.", ge=0, le=MOST_GROUPS
    )
    extras: Annotated[tuple[Name, ...], Items] = _setting(
        (), "Kit", "Extra files, separated by commas, or all."
    )

    pile: Pile | None = _setting(
        None, "Game", f"Nim: the sticks at the start, up to {LARGEST_PILE}."
    )
    take: Takes | None = _setting(
        None, "Game", "Nim: the sticks that a move may take, such as 1,2,3."
    )
    last: Last | None = _setting(
        None, "Game", "Nim: what taking the last stick does.", get_args(LastStick)
    )

    layout: Layout = _setting(
        None, "Your machine", "Fit the boxes that you have: scroggs, or a file of their positions."
    )
    first: Annotated[Mark, Folded] = _setting(
        "o", "Your machine", "The mark that moves first.", get_args(Mark)
    )

    rules: Name | None = _setting(None, "Bead rules", "The bead rules.", shipped("rules"))
    beads: Annotated[tuple[Annotated[Whole, Field(ge=1, le=99)], ...], Items] | None = _setting(
        None,
        "Bead rules",
        "Starting beads per colour, by turn, such as 4,3,2,1.",
        min_length=1,
        max_length=8,
    )
    win: Whole | None = _setting(None, "Bead rules", "Beads added after a win.", ge=0, le=20)
    draw: Whole | None = _setting(None, "Bead rules", "Beads added after a draw.", ge=0, le=20)
    loss: Whole | None = _setting(None, "Bead rules", "Beads taken after a loss.", ge=0, le=20)
    when_empty: Annotated[WhenEmpty, Folded] | None = _setting(
        None, "Bead rules", "What to do when a loss would empty a box.", get_args(WhenEmpty)
    )
    last_only: bool | None = _setting(None, "Bead rules", "Blame a loss on the last bead alone.")
    keep_each_colour: bool | None = _setting(
        None, "Bead rules", "Never take a colour's last bead from a box."
    )
    cap: Whole | None = _setting(
        None,
        "Bead rules",
        "Stop adding at this many beads of a colour; 0 for no cap.",
        ge=0,
        le=999,
    )
    graded: bool | None = _setting(
        None, "Bead rules", "After a win, add one bead fewer for each move back from the end."
    )
    keep_symmetric: bool = _setting(False, "Bead rules", "Give beads to mirror-image moves too.")

    palette: Name | None = _setting(None, "Materials", "The bead colours.", shipped("palettes"))
    colours: Colours | None = _setting(
        None,
        "Materials",
        "Your own colours, such as 'red, yellow, sky=#51AEE4'.",
        max_length=MOST_COLOURS,
    )
    marks: Name | None = _setting(
        None, "Materials", "Keep the colours' letters of labels in this language.", languages()
    )
    bead: Name = _setting("fuse", "Materials", "The kind of bead.", shipped("beads"))
    bag: Whole | None = _setting(None, "Materials", "Beads in one bag.", ge=1, le=100_000)
    box: Size = _setting(
        "craft",
        "Materials",
        f"Matchboxes of length x width x height in mm, or {', '.join(shipped('boxes'))}.",
    )
    card: Number = _setting(0.3, "Materials", "Card thickness in mm, for nets.", ge=0.1, le=1)

    labels: Name = _setting(
        "plain",
        "Labels",
        "A style of label, or sticker stock.",
        (*LABEL_STYLES, *shipped("stocks")),
    )
    label_size: Size | None = _setting(None, "Labels", "Width x height in mm, for plain labels.")
    move_per_page: bool = _setting(False, "Labels", "Start each turn's labels on a new page.")

    two_sided: bool = _setting(False, "Printer", "Leave the backs of pages that are cut blank.")
    first_place: Whole = _setting(1, "Printer", "The first free sticker, by rows.", ge=1)
    skip_last_row: bool = _setting(False, "Printer", "Leave the bottom row of stickers unused.")
    offset_x: Number = _setting(0.0, "Printer", "Move labels right, in mm.", ge=-5, le=5)
    offset_y: Number = _setting(0.0, "Printer", "Move labels down, in mm.", ge=-5, le=5)
    scale_x: Number = _setting(100.0, "Printer", "Stretch labels across, in %.", ge=98, le=102)
    scale_y: Number = _setting(100.0, "Printer", "Stretch labels down, in %.", ge=98, le=102)

    start: tuple[tuple[Annotated[Whole, Field(ge=0, le=999)], ...], ...] | None = _setting(
        None, "", "A trained machine's beads: for each box, a count for each colour."
    )
    history: tuple[str, ...] | None = _setting(
        None, "", "The real games that those beads have learnt from, so that none is counted twice."
    )
    visitor: dict[str, Weight] | None = _setting(
        None, "", "The weights that imitate found. The forecast adds visitors who play this way."
    )
    templates: dict[str, dict[str, Any]] = _setting({}, "", "Changes to wording and presets.")

    @model_validator(mode="after")
    def _one_lesson(self) -> Self:
        if self.groups and "games" not in self.model_fields_set:
            self.__dict__["games"] = LESSON  # still unset, so that it follows `groups`
        return self


def hint(name: str, key: str) -> Any:
    """A setting's "group" or "choices"."""
    extra = Settings.model_fields[name].json_schema_extra
    assert isinstance(extra, dict)
    return extra[key]


# These change the rules of the game. Each is a field of the games that have it.
GAME_SETTINGS = tuple(name for name in Settings.model_fields if hint(name, "group") == "Game")


def number_type(name: str) -> type | None:
    declared = Settings.model_fields[name].annotation
    kinds = [declared, *(getattr(kind, "__origin__", kind) for kind in get_args(declared))]
    return next((kind for kind in (int, float) if kind in kinds), None)


def unknown(kind: str, field: str, known: Iterable[str]) -> KitError:
    """For a "setting", "wording" or "template" whose name, the last part of `field`, is wrong."""
    close = difflib.get_close_matches(field.rpartition(".")[2], list(known), n=1)
    if close:
        return KitError(f"settings.nearly.{kind}", field, name=close[0])
    return KitError(f"settings.unknown.{kind}", field)


def check_choice(field: str, found: str, known: Collection[str]) -> None:
    if found not in known:
        raise KitError("settings.not_one_of", field, found=quoted(found), choices=", ".join(known))


def _problem(error: ErrorDetails, model: type[BaseModel], where: str) -> Problem:
    steps = (str(step + 1 if isinstance(step, int) else step) for step in error["loc"])
    field, kind = ".".join(filter(None, (where, *steps))), error["type"]
    [limit, *_] = [*error.get("ctx", {}).values(), None][kind in ("too_long", "too_short") :]
    if kind == "extra_forbidden":
        return unknown("setting", field, model.model_fields).problems[0]
    values = {"found": quoted(error["input"]), "most": limit, "least": limit}
    if kind == "literal_error":
        choices = str(limit).replace("'", "").replace(" or ", ", ")
        return Problem("settings.not_one_of", field, values | {"choices": choices})
    if kind == "value_error":
        return Problem(str(limit), field, {"found": values["found"]})
    return Problem(f"settings.{SENTENCES.get(kind, 'unreadable')}", field, values)


def validated(model: type[Model], values: Any, where: str = "") -> Model:
    """`values` as a model, or an error that names each wrong setting."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise KitError.of(_problem(each, model, where) for each in error.errors()) from None


def make_settings(values: Mapping[str, Any]) -> Settings:
    return validated(Settings, values)


def changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    """Settings with some values replaced. Choosing a preset sets aside what it decides."""
    values = settings.model_dump(exclude_unset=True)
    for preset, decided in PRESETS_DECIDE.items():
        if preset in changes:
            values = {name: value for name, value in values.items() if name not in decided}
    return make_settings(merged(values, changes))
