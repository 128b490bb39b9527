"""The words of one print: its title, the names that it uses, and its sentences."""

from functools import cached_property
from typing import Any

from menace_kit.games import Player
from menace_kit.kit.design import Design, rules_name
from menace_kit.kit.presets import chosen_rules
from menace_kit.kit.wording import entries, own_wording
from menace_kit.page.fonts import check_printable
from menace_kit.resources import Table
from menace_kit.settings import Settings
from menace_kit.words import Wording


class Names:
    """These name the machine, its sides and its colours. The sentences then refer to them."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.changes: Table = own_wording(settings.templates.get("wording", {}))
        self.say = Wording(settings.language, self.changes)

    @property
    def machine(self) -> str:
        """This names whoever plays. A title may not, since it can be an event's or a class's."""
        return self.say(f"games.title.{self._settings.machine}")

    @cached_property
    def title(self) -> str:
        title = self._settings.title or self.machine
        check_printable(title, "title")
        return title

    @property
    def purpose(self) -> str:
        return self.say(f"games.purpose.{self._settings.machine}")

    @cached_property
    def reworded(self) -> dict[str, Any]:
        """This has each entry that the user has reworded, by its dotted key."""
        return dict(entries(self.changes))


class Words:
    """These are the words that depend on the design as well as on the language."""

    def __init__(
        self, settings: Settings, design: Design, names: Names, container: str, bead: str
    ) -> None:
        self._container, self._bead = container, bead  # the kind of each
        self._settings, self._design, self._names = settings, design, names
        self._game, self._player = design.machine.game, design.machine.spec.player

    def side(self, player: Player) -> str:
        return self._names.say(f"games.side.{self._game.sides[player]}")

    @property
    def rules_title(self) -> str:
        """This is the rules' name, marked if other settings have changed them."""
        say, preset = self._names.say, rules_name(self._settings, self._design.machine)
        unchanged = chosen_rules(Settings(templates=self._settings.templates), preset)
        name = say.get(f"games.rules.{preset}", preset)
        return name if self._design.rules == unchanged else say("games.adjusted_rules", rules=name)

    def _common_values(self) -> dict[str, object]:
        """Give the values that any sentence may mention."""
        say, game, machine = self._names.say, self._game, self._design.machine
        game_words = game.words(say)
        return game_words | {
            "title": self._names.title,
            "game": say(f"games.{game.key}.name"),
            "how_to_play": say(f"games.{game.key}.how_to_play", **game_words),
            "machine_side": self.side(self._player),
            "visitor_side": self.side(1 - self._player),
            "boxes": len(machine.boxes),
            "first_boxes": say.listed([box.number for box in machine.opening_boxes], "or"),
            "starting_beads": sum(map(sum, self._design.start)),
            "games": self._settings.games,
            "container": say(f"things.container.{self._container}"),
            "bead": say(f"things.bead.{self._bead}"),
        }

    @cached_property
    def say(self) -> Wording:
        language, changes, game = self._settings.language, self._names.changes, self._game
        common = self._common_values()
        games = Wording(language, changes, common).count("common.game_count", self._settings.games)
        return Wording(language, changes, common | {"games": games}, game.key, game.kind_of_play)

    @property
    def strategy(self) -> list[str]:
        """These sentences tell a leader whether the machine can force a win, and how."""
        return self._game.strategy(self.say, self._player)

    @property
    def warnings(self) -> list[str]:
        """These sentences warn of game settings that would disappoint, before any printing."""
        return self._game.warnings(self.say, self._player)
