"""The colours, beads and boxes that a machine is made of."""

from typing import Final, Literal

from pydantic import Field

from menace_kit.errors import KitError, quoted
from menace_kit.kit.palette import Colour, Naming, make_palette
from menace_kit.kit.pencil import FACES
from menace_kit.kit.presets import preset
from menace_kit.machine import Machine
from menace_kit.page.fonts import check_printable
from menace_kit.resources import shipped
from menace_kit.settings import Settings
from menace_kit.settings.colours import ColourSetting, Palette
from menace_kit.settings.groups import SHEET
from menace_kit.settings.marks import REVISED, Scheme, language_of, without_long_marks
from menace_kit.settings.meanings import marks_in_force
from menace_kit.settings.validation import validated
from menace_kit.settings.values import Line, Name, Number, Strict, Whole, lengths
from menace_kit.words import ENGLISH, Wording, in_form

MATCHBOX: Final = "matchbox"
SWEET: Final = "sweet"
TOKEN: Final = "token"
# How much of a cup or envelope may be filled, if it is to be shaken without spilling.
OPEN_FILL = 0.4
LARGEST_PANEL = 3000  # mm
SMALLEST_BOX = {"length": 15, "width": 15, "height": 6}  # mm


class BeadKind(Strict):
    description: Line = Field(max_length=40)
    kind: Literal["bead", "counter", "sweet", "token"] = "bead"
    room: Number = Field(ge=1)
    bag: Whole = Field(ge=1)
    mix: Whole | None = Field(None, ge=2, le=100)
    palette: Name | None = None


class Matchbox(Strict):
    """Or whatever stands in for one."""

    kind: Literal["matchbox", "cup", "envelope", "sheet"] = MATCHBOX
    length: Number = Field(ge=SMALLEST_BOX["length"], le=200)
    width: Number = Field(ge=SMALLEST_BOX["width"], le=200)
    height: Number = Field(ge=SMALLEST_BOX["height"], le=200)
    label_width: Number = Field(56, ge=15, le=200)  # a matchbox's label takes the size of its face
    label_height: Number = Field(32, ge=6, le=200)

    def capacity(self, bead: BeadKind) -> int:
        if self.kind == SHEET:
            return FACES
        if self.kind == MATCHBOX:  # inside the drawer, after the thickness of sleeve and tray
            volume = (self.length - 2) * (self.width - 2) * (self.height - 3)
        else:
            volume = self.length * self.width * self.height * OPEN_FILL
        return int(volume // bead.room)


def _topped_up(colours: tuple[ColourSetting, ...], needed: int) -> tuple[ColourSetting, ...]:
    """Add further named colours to a game's usual palette, if the game needs more than it has."""
    used = {value for colour in colours for value in (colour.name, colour.rgb)}
    further = [
        ColourSetting(name=name, rgb=rgb, mark=None, code=None)
        for key, rgb in shipped("colours").items()
        if used.isdisjoint({name := key.replace("-", " "), rgb})
    ]
    return (*colours, *further)[: max(needed, len(colours))]


def chosen_palette(
    settings: Settings, machine: Machine, palette_name: str, names: Wording
) -> tuple[Colour, ...]:
    """A shipped palette is put into the kit's language. A user's own names stay as typed."""
    named = preset(settings, "palettes", "palette", palette_name)
    colours, letters = settings.colours, machine.game.mark_letters
    ours = colours is None and named == shipped("palettes").get(palette_name)
    marks = Wording(language_of(marks_in_force(settings)))
    if colours is None:
        palette = validated(Palette, named, f"templates.palettes.{palette_name}")
        longest = 0 if ours and marks.language != ENGLISH else letters
        colours = tuple(without_long_marks(palette.colours, longest))
        if ours and palette_name == machine.game.palette and not settings.palette:
            colours = _topped_up(colours, machine.colours)
    namings = [Naming(colour.name, colour.name) for colour in colours]
    if ours:
        keys = [f"colours.name.{colour.name.replace(' ', '-')}" for colour in colours]
        namings = [Naming(names(key), in_form(marks(key), "marked_as")) for key in keys]
    # The marks of the shipped palettes are on people's boxes already, in every language.
    scheme = Scheme.SPELLING if ours else Scheme.LOOKS
    made = make_palette(colours, namings, machine.colours, letters, scheme)
    revised, used = REVISED.get(marks_in_force(settings), {}), colours[: len(made)]
    if ours and letters == 1 and revised.keys() <= {colour.name for colour in used}:
        pairs = zip(made, used, strict=True)
        made = tuple(each._replace(mark=revised.get(own.name, each.mark)) for each, own in pairs)
    if numbers := machine.game.bead_marks:
        made = tuple(colour._replace(mark=mark) for colour, mark in zip(made, numbers, strict=True))
    return _as_moves(made, machine, names) if settings.on_a_sheet else made


def _as_moves(palette: tuple[Colour, ...], machine: Machine, names: Wording) -> tuple[Colour, ...]:
    """A sheet has no colours, so audits and the app name each by its move's number."""
    numbers = machine.game.bead_marks or [str(n) for n in range(1, len(palette) + 1)]
    return tuple(
        colour._replace(name=names("pencil.move", number=number), mark=number)
        for colour, number in zip(palette, numbers, strict=True)
    )


def chosen_matchbox(settings: Settings) -> Matchbox:
    if size := lengths(settings.box, 3):
        sides = dict(zip(("length", "width", "height"), size, strict=True))
        if any(side < SMALLEST_BOX[name] for name, side in sides.items()):
            raise KitError("materials.small_box", "box", **SMALLEST_BOX)
        return validated(Matchbox, sides, "box")
    named = preset(settings, "boxes", "box", settings.box, "settings.box")
    box = validated(Matchbox, named, "templates.boxes")
    if (box.kind == SHEET) != settings.on_a_sheet:
        raise KitError("materials.sheet.own_name", "templates.boxes")
    if box.kind != MATCHBOX and settings.labels in ("wrap", "nets"):
        raise KitError("materials.needs_matchbox", "labels", found=quoted(settings.labels))
    if box.kind != MATCHBOX and settings.cabinet:
        raise KitError("cabinet.needs_matchbox", "cabinet")
    return box


def chosen_panel(settings: Settings) -> tuple[float, float]:
    """Return the width and height of the sheets that a cabinet is cut from."""
    if not (size := lengths(settings.panel, 2, LARGEST_PANEL)):
        raise KitError("cabinet.panel", "panel", given=quoted(settings.panel), most=LARGEST_PANEL)
    return size[0], size[1]


def chosen_bead(settings: Settings, names: Wording) -> BeadKind:
    named, key = preset(settings, "beads", "bead", settings.bead), f"colours.bead.{settings.bead}"
    if "description" not in named and key in names:
        # Validation would drop the cases of the words, so they are put in afterwards.
        bead = validated(BeadKind, {**named, "description": settings.bead}, "templates.beads")
        return bead.model_copy(update={"description": names(key)})
    bead = validated(BeadKind, named, "templates.beads")
    check_printable(bead.description, "templates.beads")
    return bead
