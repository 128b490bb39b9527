"""A kit is one print of a design: the design, with its materials, its paper and its words."""

from dataclasses import dataclass, field
from functools import cached_property

from menace_kit.errors import Problems
from menace_kit.games import SPECS, Game
from menace_kit.kit.design import Design, chosen_design, chosen_machine, rules_name
from menace_kit.kit.identity import code, identity
from menace_kit.kit.materials import (
    BeadKind,
    Matchbox,
    chosen_bead,
    chosen_matchbox,
    chosen_palette,
    chosen_panel,
)
from menace_kit.kit.pace import Pace, chosen_pace
from menace_kit.kit.palette import Colour
from menace_kit.kit.pencil import check_suits_a_sheet
from menace_kit.kit.templates import check_templates
from menace_kit.kit.timetable import Timetable, plan_lesson
from menace_kit.kit.words import Names, Words
from menace_kit.learners.visitor import check_weights
from menace_kit.machine import BeadRules, Beads, Machine
from menace_kit.machine.layout import SCROGGS
from menace_kit.page.shapes import PAPERS, Paper
from menace_kit.settings import Settings
from menace_kit.settings.groups import LABEL_STYLES
from menace_kit.settings.schema import choices_of
from menace_kit.settings.validation import check_choice
from menace_kit.words import ENGLISH, Wording, languages


@dataclass(frozen=True)
class Kit:
    """Equal settings make equal kits. Making one raises KitError if they clash."""

    settings: Settings = field(hash=False)

    def __post_init__(self) -> None:
        _check(self)

    def __repr__(self) -> str:
        english = self.in_english
        return (
            f"Kit {self.code}: {english.title}, under the {english.words.rules_title} rules\n"
            f"Boxes: {len(self.machine.boxes):,}. Starting beads: {sum(map(sum, self.start)):,}.\n"
            f"{self.settings!r}"
        )

    def _repr_png_(self) -> bytes:
        from menace_kit.jobs.notebook import kit_picture

        return kit_picture(self)

    # The design, and its parts by the names that the manual gives them.

    @cached_property
    def design(self) -> Design:
        return chosen_design(self.settings)

    @cached_property
    def machine(self) -> Machine:
        return chosen_machine(self.settings)

    @cached_property
    def game(self) -> Game:
        return self.machine.game

    @property
    def rules(self) -> BeadRules:
        return self.design.rules

    @property
    def rules_name(self) -> str:
        return rules_name(self.settings, self.machine)

    @property
    def start(self) -> Beads:
        return self.design.start

    @property
    def trained(self) -> bool:
        return self.settings.start is not None

    @cached_property
    def identity(self) -> str:
        """This is equal for any two prints that fit the same real boxes."""
        return identity(self.machine, self.palette, self.start, self.rules)

    @cached_property
    def code(self) -> str:
        """This is on every page. It differs between kits whose pages must not be mixed."""
        return code(self.identity, self.machine, self.palette)

    # What it is built from.

    @property
    def palette_name(self) -> str:
        return self.settings.palette or self.bead.palette or self.game.palette

    @cached_property
    def palette(self) -> tuple[Colour, ...]:
        return chosen_palette(self.settings, self.machine, self.palette_name, self.names.say)

    @property
    def colours_in_use(self) -> list[Colour]:
        """A machine with a fixed opening never needs the colour of that square."""
        by_colour = zip(self.palette, zip(*self.start, strict=True), strict=True)
        return [colour for colour, counts in by_colour if any(counts)]

    @cached_property
    def matchbox(self) -> Matchbox:
        return chosen_matchbox(self.settings)

    @cached_property
    def bead(self) -> BeadKind:
        return chosen_bead(self.settings, self.names.say)

    @property
    def bag(self) -> int:
        return self.settings.bag or self.bead.bag

    @property
    def capacity(self) -> int:
        return self.matchbox.capacity(self.bead)

    @cached_property
    def pace(self) -> Pace:
        return chosen_pace(self.settings, self.matchbox, self.bead, self.design)

    @cached_property
    def timetable(self) -> Timetable:
        return plan_lesson(self.settings, self.pace)

    # How this print of it looks.

    @property
    def paper(self) -> Paper:
        return PAPERS[self.settings.paper]

    @property
    def on_stickers(self) -> bool:
        return self.settings.labels not in LABEL_STYLES

    @cached_property
    def names(self) -> Names:
        return Names(self.settings)

    @cached_property
    def words(self) -> Words:
        return Words(self.settings, self.design, self.names, self.matchbox.kind, self.bead.kind)

    @property
    def title(self) -> str:
        return self.names.title

    @cached_property
    def say(self) -> Wording:
        return self.words.say

    def in_language(self, language: str) -> "Kit":
        """Make a kit for a screen. A user's own wording is in the printed language, so it goes."""
        if language == self.settings.language:
            return self
        templates = {k: v for k, v in self.settings.templates.items() if k != "wording"}
        return Kit(self.settings.model_copy(update={"language": language, "templates": templates}))

    @property
    def in_english(self) -> "Kit":
        return self.in_language(ENGLISH)


def _check(kit: Kit) -> None:
    """Work out every part, and report together all the settings that are wrong."""
    settings, problems = kit.settings, Problems()
    check_templates(settings)
    check_choice("machine", settings.machine, SPECS)
    check_choice("language", settings.language, languages())
    check_choice("marks", settings.marks or settings.language, choices_of("marks"))
    for part in ("title", "design", "palette", "matchbox", "bead", "pace"):
        with problems.noting():
            getattr(kit, part)
    with problems.noting():
        chosen_panel(settings)
    with problems.noting():
        if settings.on_a_sheet:
            check_suits_a_sheet(kit.design)
        if settings.games_follow_timetable:
            # This comes before the sentences are made, since they mention the games.
            object.__setattr__(kit, "settings", settings.with_planned_games(kit.timetable.games))
    with problems.noting():
        _ = kit.say
    if settings.layout == SCROGGS and settings.first == "x":
        problems.add("layout.scroggs_starts_with_o", "first")
    if settings.visitor is not None:
        with problems.noting():
            check_weights(kit.game, settings.visitor, "visitor")
    problems.refuse()
