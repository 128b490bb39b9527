"""From settings to the text in each field, and back again with everything that is wrong."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from menace_kit.errors import KitError, Problem, Problems
from menace_kit.games import SPECS
from menace_kit.kit import Kit
from menace_kit.kit.label_size import label_size
from menace_kit.settings import Settings, make_settings
from menace_kit.settings.colours import ColourSetting
from menace_kit.settings.groups import LABEL_STYLES, SHEET
from menace_kit.settings.schema import GAME_SETTINGS, group_of, number_type
from menace_kit.settings.values import lengths
from menace_kit.sheets.catalogue import all_sheets, extras
from menace_kit.web.form.fields import OWN, control
from menace_kit.words import Wording

# By the name of each input. A tick is "yes" or is missing. Some settings have several inputs:
# `extras.workshop`, `box.size`, `layout.lines`, and `colours.1.name` with `colours` as the count.
Answers = Mapping[str, str]

THOUSANDS = re.compile(r"\d{1,3}([,.' ]\d{3})+")
UNIT = re.compile(r"(?i) ?(mm|%)$")


class Draft(NamedTuple):
    kit: Kit  # without the answers that are wrong
    problems: Problems


def as_typed(value: object, say: Wording) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return say.number(value) if isinstance(value, float) else "" if value is None else str(value)


def answers_for(settings: Settings, say: Wording) -> dict[str, str]:
    answers = {}
    for name, value in settings:
        kind = control(name)
        if kind == "carried":
            answers[name] = json.dumps(value) if value else ""
        elif kind == "ticks":
            answers |= {f"{name}.{each}": "yes" for each in extras() if {each, "all"} & {*value}}
        elif kind == "colours":
            answers[name] = str(len(value)) if value else ""
            for row, colour in enumerate(value or (), 1):
                answers |= {f"{name}.{row}.{part}": text or "" for part, text in colour}
        elif name == "box" and lengths(value, 3):
            answers |= {name: OWN, "box.size": value}
        elif name == "layout" and isinstance(value, tuple):
            answers |= {name: OWN, "layout.lines": json.dumps(value)}
        elif kind == "text" and name not in settings.model_fields_set:
            answers[name] = ""
        elif kind != "tick" or value:
            answers[name] = as_typed(value, say)
    return answers


def _is_for_real_boxes(name: str) -> bool:
    return name != "box" and group_of(name) in ("Materials", "Labels", "Printer")


def unused(answers: Answers) -> set[str]:
    """The inputs that other answers make pointless. They are hidden, and are not read."""
    labels = answers.get("labels", "plain")
    game = SPECS.get(answers.get("machine", ""), SPECS["menace"]).game
    used: dict[tuple[str, ...], bool] = {
        **{(name,): name in game.parameters for name in ("first", *GAME_SETTINGS)},
        ("layout", "layout.lines"): game.needs_lookup,
        ("lookup", "builders"): game.uses_transforms,
        ("keep_symmetric", "marks"): not game.bead_marks,
        ("layout.lines",): answers.get("layout") == OWN,
        ("box.size",): answers.get("box") == OWN,
        ("first_place", "skip_last_row"): labels not in LABEL_STYLES,
        ("label_size",): labels in LABEL_STYLES and labels != "nets",
        ("card",): labels == "nets",
        ("panel", "thickness"): bool(answers.get("cabinet")),
        ("kerf",): answers.get("cabinet") == "laser",
    }
    if answers.get("box") == SHEET:  # It has no beads, labels or stickers.
        used[tuple(name for name in Settings.model_fields if _is_for_real_boxes(name))] = False
    return {name for names, is_used in used.items() if not is_used for name in names}


def unsuited(kit: Kit) -> set[str]:
    return {f"extras.{name}" for name in extras() if not all_sheets()[name].is_for(kit)}


def _number(text: str, whole: bool) -> str:
    """No decimal setting reaches a thousand, so a comma or a point means the same anywhere."""
    text = UNIT.sub("", " ".join(text.split())).replace("−", "-")
    if whole and THOUSANDS.fullmatch(text):
        return re.sub(r"\D", "", text)
    return text.replace(",", ".")


def _stored(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise KitError("web.damaged_form") from None


def own_colours(answers: Answers) -> list[dict[str, str]]:
    count = answers.get("colours", "")
    rows = range(1, int(count) + 1) if re.fullmatch("[0-9]{1,2}", count) else ()
    return [
        {
            part: text
            for part, declared in ColourSetting.model_fields.items()
            if (text := answers.get(f"colours.{row}.{part}", "").strip()) or declared.is_required()
        }
        for row in rows
    ]


def _value(name: str, answers: Answers) -> Any:
    """None if the setting was left blank."""
    kind, text = control(name), answers.get(name, "").strip()
    if kind == "ticks":
        return [each for each in extras() if f"{name}.{each}" in answers] or None
    if kind == "colours":
        return own_colours(answers) or None
    if not text:
        return None
    if kind == "carried":
        return _stored(text)
    if (name, text) == ("box", OWN):
        if not lengths(size := answers.get("box.size", "").lower(), 3):
            raise KitError("web.box_size", "box.size")
        return size
    if (name, text) == ("layout", OWN):
        if not answers.get("layout.lines"):
            raise KitError("web.no_layout", "layout")
        return _stored(answers["layout.lines"])
    number = number_type(name)
    return _number(text, whole=number is int) if number else text


def _at_its_input(problem: Problem, answers: Answers) -> Problem:
    """Move a problem from a part of a setting to the input in which that was typed."""
    name, _, part = problem.field.partition(".")
    if name == "box" and answers.get("box") == OWN:
        return problem._replace(field="box.size")
    if part and name in Settings.model_fields and control(name) == "text":  # a list of numbers
        key = "web.number_list" if problem.key == "settings.whole" else problem.key
        return problem._replace(key=key, field=name)
    return problem


def read_answers(answers: Answers, language: str, paper: str = "a4") -> Draft:
    """A wrong answer is set aside, so that it cannot hide what is wrong with another.

    The language and the paper are for a form that leaves them blank.
    """
    problems, values = Problems(), {"language": language, "paper": paper}
    for name in (name for name in Settings.model_fields if name not in unused(answers)):
        with problems.noting():
            if (value := _value(name, answers)) is not None:
                values[name] = value
    ticked = values.pop("extras", ())
    while True:
        try:
            kit = Kit(make_settings(values))
            label_size(kit)
        except KitError as error:
            problems.extend(_at_its_input(problem, answers) for problem in error.problems)
            wrong = {problem.field.partition(".")[0] for problem in error.problems} & {*values}
            values = {name: v for name, v in values.items() if wrong and name not in wrong}
        else:
            suited = [name for name in ticked if f"extras.{name}" not in unsuited(kit)]
            with_extras = make_settings({**values, "extras": suited})
            return Draft(Kit(with_extras) if suited else kit, problems)
