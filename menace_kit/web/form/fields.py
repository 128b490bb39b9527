"""The form's sections and fields, from the settings schema, in the words of `web.settings`."""

from typing import Literal, NamedTuple, get_args

from menace_kit.kit.presets import Stock
from menace_kit.machine.layout import SCROGGS
from menace_kit.resources import shipped
from menace_kit.settings import Settings
from menace_kit.settings.marks import REVISED, language_of
from menace_kit.settings.schema import GAME_SETTINGS, choices_of, group_of, number_type
from menace_kit.sheets.catalogue import extras
from menace_kit.sheets.parts.stock import stock_name
from menace_kit.web.language import language_names, sentence
from menace_kit.words import Wording

Control = Literal["tick", "ticks", "menu", "text", "colours", "carried"]

OWN = "own"  # the choice of a box of one's own size, or of a layout from a file
# The first is always open. A setting is in its schema's group unless it is named here.
SECTIONS = {
    "kit": (
        "machine",
        *GAME_SETTINGS,
        "groups",
        "box",
        "games",
        "paper",
        "language",
        "title",
        "two_sided",
    ),
    "extras": ("extras", "builders", "lookup"),
    "materials": (),
    "labels": ("labels", "label_size", "card"),
    "cabinet": (),
    "your_machine": ("layout", "first", "keep_symmetric", "marks"),
    "bead_rules": (),
    "printer": (),
}
CARRIED = tuple(name for name in Settings.model_fields if not group_of(name))


class Choice(NamedTuple):
    value: str
    label: str
    about: str = ""


class Field(NamedTuple):
    name: str
    control: Control
    label: str
    about: str
    choices: list[Choice]
    whole: bool  # a tablet shows its number pad
    optional: bool  # left blank, a preset decides


def control(name: str) -> Control:
    if name in CARRIED:
        return "carried"
    if name == "colours":
        return "colours"
    if name == "extras":
        return "ticks"
    if Settings.model_fields[name].annotation is bool:
        return "tick"
    return "menu" if _values(name) else "text"


def _values(name: str) -> list[str]:
    if bool in get_args(Settings.model_fields[name].annotation):
        return ["yes", "no"]
    special = {"extras": extras(), "box": [*shipped("boxes"), OWN], "layout": [SCROGGS, OWN]}
    return [value.casefold() for value in special.get(name) or choices_of(name)]


def choice(say: Wording, name: str, value: str) -> Choice:
    stocks = {code.casefold(): (code, stock) for code, stock in shipped("stocks").items()}
    if name == "machine":
        return Choice(value, say(f"games.title.{value}"), say(f"games.purpose.{value}"))
    if name == "bead" and f"colours.bead.{value}" in say:
        return Choice(value, sentence(say(f"colours.bead.{value}")))
    if name == "marks" and value in REVISED:
        letters = ", ".join(REVISED[value].values())
        return Choice(value, f"{language_names()[language_of(value)]} ({letters})")
    if name in ("language", "marks"):
        return Choice(value, language_names()[value])
    if name == "labels" and value in stocks:
        code, stock = stocks[value][0], Stock.model_validate(stocks[value][1])
        size = {"width": round(stock.width, 1), "height": round(stock.height, 1)}
        paper = say(f"web.settings.paper.choices.{stock.paper}")
        about = [say("web.settings.labels.stock", paper=paper, **size)]
        if stock.also:
            about.append(say("web.settings.labels.also", codes=say.listed(stock.also)))
        return Choice(value, stock_name(code, stock), " ".join(about))
    label = say.get(f"web.settings.{name}.choices.{value}")
    label = label or say.get(f"web.design.flag.{value}") or value
    return Choice(value, label, say.get(f"web.settings.{name}.details.{value}"))


def _field(say: Wording, name: str) -> Field:
    return Field(
        name,
        control(name),
        say(f"web.settings.{name}.label"),
        say.get(f"web.settings.{name}.help"),
        [choice(say, name, value) for value in _values(name)],
        number_type(name) is int,
        name in ("language", "paper") or Settings.model_fields[name].default is None,
    )


def sections(say: Wording) -> dict[str, list[Field]]:
    placed = {section: list(names) for section, names in SECTIONS.items()}
    for name in Settings.model_fields:
        if not any(name in names for names in SECTIONS.values()):
            group = group_of(name) or "kit"
            placed[group.lower().replace(" ", "_")].append(name)
    return {section: [_field(say, name) for name in names] for section, names in placed.items()}
