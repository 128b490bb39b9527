"""Keep the meaning of stored settings, where the same words would now make another kit.

Up to release 0.2.0, marks were chosen by their spelling, and Scroggs's layout could have X first.
Settings of that time are read by spelling out the marks and boxes that they stood for. Today's
marks are spelt out before they are stored, wherever the two schemes differ. The same goes for a
language whose marks have since been revised.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from menace_kit.games import SPECS
from menace_kit.machine import build_machine
from menace_kit.machine.layout import SCROGGS, Label
from menace_kit.resources import shipped
from menace_kit.settings.colours import MOST_COLOURS, ColourSetting, Palette
from menace_kit.settings.marks import REVISED, Scheme, chosen_marks, language_of, without_long_marks
from menace_kit.settings.schema import Settings, make_settings
from menace_kit.settings.values import Layout

MOST_ARROWS = 4  # in one box of any game whose marks have one letter


def marks_in_force(settings: Settings) -> str:
    """Give the value of `marks`. Unless it is stated, it is the newest that suits the language."""
    newest = next((name for name in REVISED if language_of(name) == settings.language), None)
    if settings.marks or not newest or settings.colours or settings.machine not in SPECS:
        return settings.marks or settings.language
    game, bead = SPECS[settings.machine].game, shipped("beads").get(settings.bead, {})
    palette = shipped("palettes").get(settings.palette or bead.get("palette") or game.palette)
    if not palette or game.mark_letters > 1 or game.bead_marks or settings.on_a_sheet:
        return settings.language
    used = {colour.name for colour in Palette.model_validate(palette).colours[:MOST_ARROWS]}
    return newest if used >= REVISED[newest].keys() else settings.language


def _marked(
    colours: Sequence[ColourSetting], letters: int, scheme: Scheme
) -> tuple[ColourSetting, ...] | None:
    """Return the colours with this scheme's marks, or None if the schemes agree about them."""
    used, spare = colours[:MOST_COLOURS], colours[MOST_COLOURS:]
    names = [colour.name for colour in used]
    marks = {each: chosen_marks(colours, names, letters, each) for each in Scheme}
    if marks[Scheme.SPELLING] == marks[Scheme.LOOKS]:
        return None
    pairs = zip(used, marks[scheme], strict=True)
    return (*(colour.model_copy(update={"mark": mark}) for colour, mark in pairs), *spare)


def _marked_palette(name: str, table: Any, letters: int, scheme: Scheme) -> Any:
    if table == shipped("palettes").get(name):
        return table
    try:
        colours = Palette.model_validate(table).colours
    except ValidationError:
        return table  # A kit that uses this palette will say what is wrong with it.
    marked = _marked(without_long_marks(colours, letters), letters, scheme)
    return {"colours": [c.model_dump(exclude_none=True) for c in marked]} if marked else table


def with_marks_stated(settings: Settings, scheme: Scheme = Scheme.LOOKS) -> Settings:
    """Spell out the marks of the user's own colours, wherever they depend on the scheme."""
    if settings.machine not in SPECS:
        return settings
    letters = SPECS[settings.machine].game.mark_letters
    changes: dict[str, Any] = {}
    if colours := _marked(settings.colours or (), letters, scheme):
        changes["colours"] = colours
    if not settings.marks and (newest := marks_in_force(settings)) in REVISED:
        changes["marks"] = newest if scheme is Scheme.LOOKS else settings.language
    own = settings.templates.get("palettes", {})
    palettes = {name: _marked_palette(name, table, letters, scheme) for name, table in own.items()}
    if palettes != own:
        changes["templates"] = settings.templates | {"palettes": palettes}
    return settings.model_copy(update=changes)


def stored_layout(machine: str, first: str, layout: Layout) -> Layout:
    """List the boxes of Scroggs's layout with X first, since they are not really his."""
    if (layout, first) != (SCROGGS, "x") or machine not in SPECS:
        return layout
    boxes = build_machine(machine, first=first, layout=layout).boxes
    return tuple(Label(box.number, box.picture).written() for box in boxes)


def as_first_meant(settings: Settings) -> Settings:
    """Return settings for the kit that releases up to 0.2.0 made from these."""
    settings = with_marks_stated(settings, Scheme.SPELLING)
    layout = stored_layout(settings.machine, settings.first, settings.layout)
    if layout == settings.layout:
        return settings
    return settings.model_copy(update={"layout": layout})


def stored_settings(values: Mapping[str, Any]) -> Settings:
    """Read settings that any release put in a journal or an exported log."""
    return as_first_meant(make_settings(values))


def marked_like(settings: Settings, built: Settings) -> Settings:
    """Keep the marks of a kit that has been `built`, if these settings name the same colours."""

    def own_colours(each: Settings) -> object:
        return each.colours, each.templates.get("palettes")

    for scheme in Scheme:
        stated = with_marks_stated(settings, scheme)
        has_its_marks = stated.marks in (settings.marks, marks_in_force(built))
        if has_its_marks and own_colours(stated) == own_colours(with_marks_stated(built)):
            return stated
    return settings
