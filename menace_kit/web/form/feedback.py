"""What the form shows back about its answers: messages, standard values and colour rows."""

from collections.abc import Iterable
from typing import Any

from menace_kit.errors import Problem
from menace_kit.kit import Kit
from menace_kit.kit.storing import from_presets
from menace_kit.sheets.catalogue import sheets_of
from menace_kit.web.form.answers import Answers, Draft, as_typed, own_colours, unsuited, unused
from menace_kit.web.form.fields import choice, control
from menace_kit.web.language import as_html, sentence, usual_paper
from menace_kit.words import Wording


def messages(problems: Iterable[Problem], say: Wording) -> dict[str, Any]:
    """Each message by its field, and a line that says how many fields there are."""
    by_field: dict[str, list[str]] = {}
    for problem in problems:
        said = by_field.setdefault(problem.field, [])
        if (text := as_html(sentence(problem.sentence(say)))) not in said:
            said.append(text)
    summary = say.count("web.design.wrong", len(by_field)) if by_field else ""
    return {"problems": by_field, "summary": as_html(summary)}


def _standard(kit: Kit, say: Wording) -> dict[str, str]:
    """What each blank field comes to. For a field that is filled in, that is not known here."""
    shown, presets = {}, from_presets(kit)
    for name, value in kit.settings:
        kind, text = control(name), as_typed(presets.get(name, value), say)
        if name in kit.settings.model_fields_set:
            text = ""
        if kind == "text":
            shown[name] = text
        elif kind == "menu" and name in presets:
            key = "web.design.standard" if text else "web.design.blank"
            shown[name] = say(key, value=choice(say, name, text).label)
    shown["paper"] = say("web.design.standard", value=choice(say, "paper", usual_paper()).label)
    return shown


def _colour_rows(kit: Kit, answers: Answers) -> list[dict[str, Any]]:
    """The user's own, then as many of the palette's as the machine still needs."""
    own = own_colours(answers)
    taken = {(part, text.casefold()) for colour in own for part, text in colour.items()}
    spare = [
        colour._asdict() | {"mark": ""} if own else colour._asdict()
        for colour in kit.palette
        if taken.isdisjoint({("name", colour.name.casefold()), ("rgb", colour.rgb.casefold())})
    ]
    return [*own, *spare[: max(len(kit.palette) - len(own), 0)]]


def _with_a_button(kit: Kit) -> list[str]:
    """Name the sheets to offer alone. For boxes that are labelled already, the lookup is one."""
    return [
        sheet.name
        for sheet in sheets_of(kit)
        if not sheet.in_kit or (sheet.name == "lookup" and kit.settings.layout)
    ]


def feedback(design: Draft, answers: Answers, say: Wording) -> dict[str, Any]:
    kit = design.kit
    return messages(design.problems, say) | {
        "standard": _standard(kit, say),
        "hidden": sorted(unused(answers) | unsuited(kit)),
        "colours": _colour_rows(kit, answers),
        "marks": [colour.mark for colour in kit.palette],
        "sheets": _with_a_button(kit),
        "included": [f"extras.{sheet.name}" for sheet in sheets_of(kit) if sheet.needed(kit)],
    }
