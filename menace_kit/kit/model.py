"""Everything that a sheet, a simulation or a web page needs to know about one kit."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import Any

from menace_kit.errors import KitError, Problems, quoted
from menace_kit.games import SPECS, Game, Player
from menace_kit.kit.identity import code, identity
from menace_kit.kit.materials import (
    MATCHBOX,
    BeadKind,
    Matchbox,
    chosen_bead,
    chosen_matchbox,
    chosen_palette,
)
from menace_kit.kit.pace import Pace, chosen_pace
from menace_kit.kit.palette import Colour
from menace_kit.kit.presets import chosen_rules
from menace_kit.kit.templates import check_templates
from menace_kit.kit.wording import entries, own_wording
from menace_kit.learners.visitor import VISITOR, check_weights, visitor_of
from menace_kit.machine import BeadRules, Beads, Machine, build_machine
from menace_kit.machine.layout import SCROGGS
from menace_kit.page.fonts import check_printable
from menace_kit.page.shapes import PAPERS, Paper
from menace_kit.resources import Table
from menace_kit.settings import Settings
from menace_kit.settings.colours import ColourSetting
from menace_kit.settings.files import settings_toml
from menace_kit.settings.rules import chosen_start
from menace_kit.settings.schema import GAME_SETTINGS, LABEL_STYLES, check_choice
from menace_kit.settings.trained import Trained
from menace_kit.settings.values import lengths
from menace_kit.simulate.forecast import Forecast, forecast
from menace_kit.simulate.opponents import event_opponents
from menace_kit.words import ENGLISH, Wording, languages


@lru_cache(maxsize=8)
def _forecast(
    machine: Machine,
    rules: BeadRules,
    start: Beads,
    games: int,
    visitor: tuple[tuple[str, float], ...],
    groups: int,
) -> Forecast:
    """Remembered, so that a new title or palette need not wait for it again."""
    opponents = event_opponents(machine)
    if visitor:  # the copy is too rough to buy beads for alone, so the usual players stay
        opponents = {VISITOR: visitor_of(machine, dict(visitor)), **opponents}
    return forecast(machine, rules, start, games, opponents, groups)


@dataclass(frozen=True)
class Kit:
    """A value: equal settings make equal kits. Making one raises KitError if they clash."""

    settings: Settings = field(hash=False)
    # Waits for `forecast_job`, if another process is carrying it out.
    forecaster: Callable[[], Forecast] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        settings, problems = self.settings, Problems()
        check_templates(settings)
        check_choice("machine", settings.machine, SPECS)
        check_choice("language", settings.language, languages())
        check_choice("marks", settings.marks or settings.language, languages())
        for part in ("title", "start", "palette", "matchbox", "bead", "pace", "say"):
            with problems.noting():
                getattr(self, part)
        if settings.layout == SCROGGS and settings.first == "x":
            problems.add("layout.scroggs_starts_with_o", "first")
        if settings.visitor is not None:
            with problems.noting():
                check_weights(self.game, settings.visitor, "visitor")
        problems.refuse()

    @cached_property
    def machine(self) -> Machine:
        chosen = self.settings
        game = {name: getattr(chosen, name) for name in GAME_SETTINGS}
        return build_machine(
            chosen.machine, chosen.keep_symmetric, chosen.first, chosen.layout, **game
        )

    @cached_property
    def game(self) -> Game:
        return self.machine.game

    @property
    def game_settings(self) -> dict[str, Any]:
        """The values in force of the settings that change the game's rules."""
        return {
            name: value for name, value in self.game.parameters.items() if name in GAME_SETTINGS
        }

    @property
    def paper(self) -> Paper:
        return PAPERS[self.settings.paper]

    @cached_property
    def title(self) -> str:
        title = self.settings.title or self.names(f"games.title.{self.settings.machine}")
        check_printable(title, "title")
        return title

    @property
    def rules_name(self) -> str:
        return self.settings.rules or self.machine.spec.rules

    @cached_property
    def rules(self) -> BeadRules:
        return chosen_rules(self.settings, self.rules_name)

    @property
    def rules_title(self) -> str:
        """The rules' name, marked if other settings have changed them."""
        named = chosen_rules(Settings(templates=self.settings.templates), self.rules_name)
        name = self.names.get(f"games.rules.{self.rules_name}", self.rules_name)
        return name if self.rules == named else self.names("games.adjusted_rules", rules=name)

    @cached_property
    def start(self) -> Beads:
        return chosen_start(self.settings, self.machine, self.rules)

    @property
    def palette_name(self) -> str:
        return self.settings.palette or self.bead.palette or self.game.palette

    @cached_property
    def palette(self) -> tuple[Colour, ...]:
        return chosen_palette(self.settings, self.machine, self.palette_name, self.names)

    @cached_property
    def matchbox(self) -> Matchbox:
        return chosen_matchbox(self.settings)

    @cached_property
    def bead(self) -> BeadKind:
        return chosen_bead(self.settings, self.names)

    @property
    def bag(self) -> int:
        return self.settings.bag or self.bead.bag

    @property
    def capacity(self) -> int:
        return self.matchbox.capacity(self.bead)

    @cached_property
    def pace(self) -> Pace:
        return chosen_pace(self.settings, self.matchbox, self.bead, self.start)

    @cached_property
    def _wording_changes(self) -> Table:
        return own_wording(self.settings.templates.get("wording", {}))

    @cached_property
    def own_wording(self) -> dict[str, Any]:
        """Each entry that the user has reworded, by its dotted key."""
        return dict(entries(self._wording_changes))

    @cached_property
    def names(self) -> Wording:
        """For the names of games, sides and colours, which the rest of the wording refers to."""
        return Wording(self.settings.language, self._wording_changes)

    def side(self, player: Player) -> str:
        return self.names(f"games.side.{self.game.sides[player]}")

    @property
    def purpose(self) -> str:
        return self.names(f"games.purpose.{self.settings.machine}")

    @cached_property
    def say(self) -> Wording:
        language, own = self.settings.language, self._wording_changes
        game, player = self.game, self.machine.spec.player
        openings = [box.number for box in self.machine.opening_boxes]
        game_words = game.words(self.names)
        common = game_words | {
            "title": self.title,
            "game": self.names(f"games.{game.key}.name"),
            "how_to_play": self.names(f"games.{game.key}.how_to_play", **game_words),
            "machine_side": self.side(player),
            "visitor_side": self.side(1 - player),
            "boxes": len(self.machine.boxes),
            "first_boxes": self.names.listed(openings, "or"),
            "starting_beads": sum(map(sum, self.start)),
            "games": self.settings.games,
        }
        games = Wording(language, own, common).count("common.game_count", self.settings.games)
        return Wording(language, own, common | {"games": games}, game.key, game.kind_of_play)

    @property
    def strategy(self) -> list[str]:
        """Sentences that tell a leader whether the machine can force a win, and how."""
        return self.game.strategy(self.say, self.machine.spec.player)

    @property
    def warnings(self) -> list[str]:
        """Sentences about game settings that would disappoint, to be read before printing."""
        return self.game.warnings(self.say, self.machine.spec.player)

    def in_language(self, language: str) -> "Kit":
        """For a screen or terminal. A user's own wording is in the kit's language, so it goes."""
        if language == self.settings.language:
            return self
        templates = {k: v for k, v in self.settings.templates.items() if k != "wording"}
        spoken = self.settings.model_copy(update={"language": language, "templates": templates})
        return replace(self, settings=spoken)

    @property
    def in_english(self) -> "Kit":
        return self.in_language(ENGLISH)

    @property
    def trained(self) -> bool:
        return self.settings.start is not None

    @property
    def colours_in_use(self) -> list[Colour]:
        """A machine with a fixed opening never needs the colour of that square."""
        by_colour = zip(self.palette, zip(*self.start, strict=True), strict=True)
        return [colour for colour, counts in by_colour if any(counts)]

    def starts_with(self, box: int) -> dict[int, int]:
        """The count of each colour that is in a box at the start."""
        counts = self.start[self.machine.place(box)]
        return {colour: count for colour, count in enumerate(counts) if count}

    @property
    def on_stickers(self) -> bool:
        return self.settings.labels not in LABEL_STYLES

    @cached_property
    def identity(self) -> str:
        """Equal for any two prints of one machine."""
        return identity(self.machine, self.palette, self.start, self.rules)

    @cached_property
    def code(self) -> str:
        """On every page. It differs between kits whose pages must not be mixed."""
        return code(self.identity, self.machine, self.palette)

    @property
    def forecast_job(self) -> Callable[[], Forecast]:
        visitor = tuple((self.settings.visitor or {}).items())
        games, groups = self.settings.games, self.settings.groups or 1
        return partial(_forecast, self.machine, self.rules, self.start, games, visitor, groups)

    @cached_property
    def forecast(self) -> Forecast:
        return (self.forecaster or self.forecast_job)()

    def _own_colours(self) -> dict[str, Any]:
        """The settings that give these colours and marks with no templates. The usual need none."""
        settings = self.settings
        if settings.colours or self.palette_name in settings.templates.get("palettes", {}):
            colours = (ColourSetting.model_construct(**each._asdict()) for each in self.palette)
            return {"colours": tuple(colours)}
        chosen = {"palette": self.palette_name, "marks": settings.marks or settings.language}
        usual = {"palette": self.game.palette, "marks": ENGLISH}
        return {name: value for name, value in chosen.items() if value != usual[name]}

    def as_trained(self, beads: Beads, opponent: str, games: int) -> Trained:
        """Not validated again, since it is all from a sound kit."""
        return Trained.model_construct(
            **self.settings.model_dump(include={"machine", "keep_symmetric", "first", "layout"}),
            **self.game_settings,
            **self._own_colours(),
            rules=self.rules_name,
            opponent=opponent,
            games=games,
            bead_rules=asdict(self.rules),
            boxes={box.picture: held for box, held in zip(self.machine.boxes, beads, strict=True)},
        )

    @property
    def crowded_boxes(self) -> list[int]:
        """The boxes that are likely to outgrow their matchbox, and so need a cup."""
        peaks = zip(self.machine.numbers, self.forecast.peaks, strict=True)
        return [number for number, peak in peaks if peak > self.capacity]

    def toml(self) -> str:
        return settings_toml(self.settings, self.from_presets())

    def from_presets(self) -> dict[str, Any]:
        """The value in force of each setting that a preset can decide."""
        return {
            "title": self.title,
            **self.game_settings,
            "rules": self.rules_name,
            **asdict(self.rules),
            "palette": self.palette_name,
            "colours": [{k: v for k, v in c._asdict().items() if v} for c in self.palette],
            "bag": self.bag,
            "label_size": "{:g}x{:g}".format(*self.label_size()),
        }

    def label_size(self) -> tuple[float, float]:
        """The size of a label that is cut out: as given, or to suit the matchbox."""
        if given := self.settings.label_size:
            size = lengths(given, 2)
            if not size:
                raise KitError("settings.label_size", "label_size", given=quoted(given))
            return size[0], size[1]
        box, style = self.matchbox, self.settings.labels
        if box.kind != MATCHBOX:
            return box.label_width, box.label_height
        # Some pictures need more room than a drawer front has, so they go on the sleeve.
        if style == "top" or (style == "plain" and self.game.large_labels):
            return box.length - 2, box.width - 2
        return box.width, box.height
