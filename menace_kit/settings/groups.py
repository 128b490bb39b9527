"""Every setting, declared once, in its group. A default of None means that a preset decides."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import AfterValidator, Field

from menace_kit.games import SPECS
from menace_kit.games.nim import LARGEST_PILE, LARGEST_TAKE, SMALLEST_PILE, LastStick
from menace_kit.machine.rules import Reach, WhenEmpty
from menace_kit.resources import shipped
from menace_kit.settings.colours import MOST_COLOURS, Colours
from menace_kit.settings.marks import REVISED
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

MOST_GAMES = 5000
MOST_REWARD = 20  # beads
MOST_GROUPS = 40
MOST_BUILDERS = 40
SHORTEST_LESSON, USUAL_LESSON, LONGEST_LESSON = 30, 60, 120  # minutes
SHEET = "sheet"  # the `box` that is only a picture on a page
LABEL_STYLES = ("plain", "top", "wrap", "nets")

Paper = Literal["a4", "letter"]
Mark = Literal["o", "x"]
CabinetKind = Literal["laser", "card"]
LookupStyle = Literal["text", "pictures"]
Weight = Annotated[Number, Field(ge=-100, le=100)]
Pile = Annotated[Whole, Field(ge=SMALLEST_PILE, le=LARGEST_PILE)]
Take = Annotated[Whole, Field(ge=1, le=LARGEST_TAKE)]
Takes = Annotated[tuple[Take, ...], Items, AfterValidator(lambda takes: tuple(sorted({*takes})))]
Last = Annotated[LastStick, Folded]


def setting(default: Any, about: str, choices: Iterable[str] = (), **limits: Any) -> Any:
    """Declare a field, with what the options and the form need to know about it."""
    extra: dict[str, Any] = {"choices": list(choices)}
    return Field(default, description=about, json_schema_extra=extra, **limits)


class Group(Strict):
    """Settings that belong together stand together in `build --help`, the form and `kit.toml`."""

    heading: ClassVar[str]


class KitSettings(Group):
    """These say which machine is printed, on what, and for whom."""

    heading: ClassVar[str] = "Kit"

    machine: Name = setting("menace", "Which machine to build.", SPECS)
    paper: Annotated[Paper, Folded] = setting("a4", "Paper size.", get_args(Paper))
    language: Name = setting(ENGLISH, "The language of every page.", languages())
    title: Line | None = setting(None, "The name on every page.", max_length=80)
    games: Whole = setting(
        200, "How many games to buy beads for. A lesson has as many as fit.", ge=0, le=MOST_GAMES
    )
    lookup: Annotated[LookupStyle, Folded] = setting(
        "text", "How the lookup shows noughts and crosses boards.", get_args(LookupStyle)
    )
    groups: Whole = setting(
        0, "Groups in a class, each with a machine. Adds class.pdf.", ge=0, le=MOST_GROUPS
    )
    builders: Whole = setting(
        0, "People who share the building. Adds festival.pdf.", ge=0, le=MOST_BUILDERS
    )
    minutes: Whole = setting(
        USUAL_LESSON,
        f"The length of a lesson, from {SHORTEST_LESSON} to {LONGEST_LESSON}.",
        ge=SHORTEST_LESSON,
        le=LONGEST_LESSON,
    )
    extras: Annotated[tuple[Name, ...], Items] = setting(
        (), "Extra files, separated by commas, or all."
    )


class GameSettings(Group):
    """These change the rules of a game that has a field of the same name."""

    heading: ClassVar[str] = "Game"

    pile: Pile | None = setting(None, f"Nim: the sticks at the start, up to {LARGEST_PILE}.")
    take: Takes | None = setting(None, "Nim: the sticks that a move may take, such as 1,2,3.")
    last: Last | None = setting(None, "Nim: what taking the last stick does.", get_args(LastStick))


class OwnMachineSettings(Group):
    """These fit the kit to boxes that somebody already has."""

    heading: ClassVar[str] = "Your machine"

    layout: Layout = setting(
        None, "Fit the boxes that you have: scroggs, or a file of their positions."
    )
    first: Annotated[Mark, Folded] = setting("o", "The mark that moves first.", get_args(Mark))


class BeadRuleSettings(Group):
    """These say how the machine learns."""

    heading: ClassVar[str] = "Bead rules"

    rules: Name | None = setting(None, "The bead rules.", shipped("rules"))
    beads: Annotated[tuple[Annotated[Whole, Field(ge=1, le=99)], ...], Items] | None = setting(
        None,
        "Starting beads per colour, by turn, such as 4,3,2,1.",
        min_length=1,
        max_length=8,
    )
    win: Whole | None = setting(None, "Beads added after a win.", ge=0, le=MOST_REWARD)
    draw: Whole | None = setting(None, "Beads added after a draw.", ge=0, le=MOST_REWARD)
    loss: Whole | None = setting(None, "Beads taken after a loss.", ge=0, le=MOST_REWARD)
    when_empty: Annotated[WhenEmpty, Folded] | None = setting(
        None, "What to do when a loss would empty a box.", get_args(WhenEmpty)
    )
    reach: Annotated[Reach, Folded] | None = setting(
        None, "Which of the drawn beads a result reaches.", get_args(Reach)
    )
    keep_each_colour: bool | None = setting(None, "Never take a colour's last bead from a box.")
    cap: Whole | None = setting(
        None,
        "Stop adding at this many beads of a colour; 0 for no cap.",
        ge=0,
        le=999,
    )
    graded: bool | None = setting(
        None, "After a win, add one bead fewer for each move back from the end."
    )
    keep_symmetric: bool = setting(False, "Give beads to mirror-image moves too.")


class MaterialSettings(Group):
    """These say what the machine is built from."""

    heading: ClassVar[str] = "Materials"

    palette: Name | None = setting(None, "The bead colours.", shipped("palettes"))
    colours: Colours | None = setting(
        None,
        "Your own colours, such as 'red, yellow, sky=#51AEE4'.",
        max_length=MOST_COLOURS,
    )
    marks: Name | None = setting(
        None, "Keep the colours' letters of labels in this language.", (*languages(), *REVISED)
    )
    bead: Name = setting("fuse", "The kind of bead.", shipped("beads"))
    bag: Whole | None = setting(None, "Beads in one bag.", ge=1, le=100_000)
    box: Size = setting(
        "craft",
        f"Matchboxes of length x width x height in mm, or {', '.join(shipped('boxes'))}.",
    )
    card: Number = setting(0.3, "Card thickness in mm, for nets.", ge=0.1, le=1)


class LabelSettings(Group):
    """These say how the labels are printed."""

    heading: ClassVar[str] = "Labels"

    labels: Name = setting(
        "plain",
        "A style of label, or sticker stock.",
        (*LABEL_STYLES, *shipped("stocks")),
    )
    label_size: Size | None = setting(None, "Width x height in mm, for plain labels.")
    move_per_page: bool = setting(False, "Start each turn's labels on a new page.")


class CabinetSettings(Group):
    """These design a cabinet that holds the boxes."""

    heading: ClassVar[str] = "Cabinet"

    cabinet: Annotated[CabinetKind, Folded] | None = setting(
        None, "Add a cabinet, cut by a laser or from card.", get_args(CabinetKind)
    )
    panel: Size = setting("600x300", "Width x height in mm of the sheets that it is cut from.")
    thickness: Number = setting(3.0, "The measured thickness of those sheets, in mm.", ge=2, le=7)
    kerf: Number = setting(0.2, "The width of the laser's cut, in mm.", ge=0, le=0.5)


class PrinterSettings(Group):
    """These suit one printer, and change nothing else about the kit."""

    heading: ClassVar[str] = "Printer"

    two_sided: bool = setting(False, "Leave the backs of pages that are cut blank.")
    first_place: Whole = setting(1, "The first free sticker, by rows.", ge=1)
    skip_last_row: bool = setting(False, "Leave the bottom row of stickers unused.")
    offset_x: Number = setting(0.0, "Move labels right, in mm.", ge=-5, le=5)
    offset_y: Number = setting(0.0, "Move labels down, in mm.", ge=-5, le=5)
    scale_x: Number = setting(100.0, "Stretch labels across, in %.", ge=98, le=102)
    scale_y: Number = setting(100.0, "Stretch labels down, in %.", ge=98, le=102)


class CarriedSettings(Group):
    """Commands fill these in from files, and they have no options of their own."""

    heading: ClassVar[str] = ""

    start: tuple[tuple[Annotated[Whole, Field(ge=0, le=999)], ...], ...] | None = setting(
        None, "A trained machine's beads: for each box, a count for each colour."
    )
    history: tuple[str, ...] | None = setting(
        None, "The real games that those beads have learnt from, so that none is counted twice."
    )
    visitor: dict[str, Weight] | None = setting(
        None, "The weights that imitate found. The forecast adds visitors who play this way."
    )
    templates: dict[str, dict[str, Any]] = setting({}, "Changes to wording and presets.")


GROUPS: tuple[type[Group], ...] = (
    KitSettings,
    GameSettings,
    OwnMachineSettings,
    BeadRuleSettings,
    MaterialSettings,
    LabelSettings,
    CabinetSettings,
    PrinterSettings,
    CarriedSettings,
)
