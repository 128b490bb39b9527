"""Tell which machine some pictures belong to."""

from collections.abc import Collection
from typing import Any, get_args

from menace_kit.games import SPECS, Position
from menace_kit.games.boards import BoardGame
from menace_kit.machine import Machine, build_machine
from menace_kit.settings import Settings
from menace_kit.settings.groups import Mark
from menace_kit.settings.schema import GAME_SETTINGS


def machines_with_boards(settings: Settings) -> list[Machine]:
    """List every machine that a layout could be for, with either mark first."""
    machines = []
    for name, spec in SPECS.items():
        if not isinstance(spec.game, BoardGame):
            continue
        parameters = spec.game.parameters
        own = {each: getattr(settings, each) for each in GAME_SETTINGS if each in parameters}
        for first in get_args(Mark) if "first" in parameters else ["o"]:
            machines.append(build_machine(name, first=first, **own))
    return machines


def likeness(machine: Machine, pictures: Collection[Position]) -> float:
    """Give 1 if the pictures are just this machine's boxes, and less for each fault."""
    fitting = [machine.rows[picture].box for picture in pictures if picture in machine.rows]
    return len(set(fitting)) / (len(machine.boxes) + len(pictures) - len(fitting))


def _settings_of(machine: Machine) -> dict[str, Any]:
    return {"machine": machine.spec.name, "first": machine.game.parameters.get("first", "o")}


def shown_by(
    pictures: Collection[Position], machines: list[Machine], settings: Settings
) -> tuple[Machine, dict[str, Any]]:
    """Give the likeliest machine, and the settings that name it.

    Where the pictures cannot decide, the `settings` do. A first player's boxes, for one, do not
    show which mark starts.
    """

    def merit(machine: Machine) -> tuple[float, int]:
        named = _settings_of(machine).items()
        return likeness(machine, pictures), sum(getattr(settings, n) == value for n, value in named)

    best = max(machines, key=merit)
    return best, _settings_of(best)
