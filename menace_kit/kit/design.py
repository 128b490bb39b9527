"""A machine's design: its boxes, beads and bead rules, which no change of print can alter."""

from dataclasses import dataclass, field
from typing import Any

from menace_kit.kit.presets import chosen_rules
from menace_kit.machine import BeadRules, Beads, Machine, build_machine
from menace_kit.settings import Settings
from menace_kit.settings.rules import chosen_start
from menace_kit.settings.schema import GAME_SETTINGS

RULES_ON_A_SHEET = "gardner"


@dataclass(frozen=True)
class Design:
    """Two kits with equal designs play and learn alike, whatever their pages look like."""

    machine: Machine
    rules: BeadRules
    start: Beads = field(repr=False)

    @property
    def game_settings(self) -> dict[str, Any]:
        """Give the value in force of each setting that changes the game's rules."""
        parameters = self.machine.game.parameters
        return {name: value for name, value in parameters.items() if name in GAME_SETTINGS}

    def starts_with(self, box: int) -> dict[int, int]:
        """Give the count of each colour that is in a box at the start."""
        counts = self.start[self.machine.place(box)]
        return {colour: count for colour, count in enumerate(counts) if count}


def chosen_machine(settings: Settings) -> Machine:
    game = {name: getattr(settings, name) for name in GAME_SETTINGS}
    return build_machine(
        settings.machine, settings.keep_symmetric, settings.first, settings.layout, **game
    )


def rules_name(settings: Settings, machine: Machine) -> str:
    """Name the preset of bead rules. A pencil cannot add beads, so a sheet has its own default."""
    return settings.rules or (RULES_ON_A_SHEET if settings.on_a_sheet else machine.spec.rules)


def chosen_design(settings: Settings) -> Design:
    machine = chosen_machine(settings)
    rules = chosen_rules(settings, rules_name(settings, machine))
    return Design(machine, rules, chosen_start(settings, machine, rules))
