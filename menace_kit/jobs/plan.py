"""Which machine and rules suit the time and the players."""

from pathlib import Path
from typing import Any, NamedTuple

from menace_kit.choosing.resolver import make_kit
from menace_kit.choosing.visitors import opponent_policy
from menace_kit.errors import KitError
from menace_kit.games import SPECS
from menace_kit.jobs import Watch, no_watch
from menace_kit.kit import Kit
from menace_kit.learners.visitor_file import read_visitor
from menace_kit.resources import shipped
from menace_kit.simulate.forecast.planning import Prospect, best_machine, best_rules, prospect


class Plan(NamedTuple):
    best: Prospect
    finalists: list[Prospect]  # each machine with the rules that suit it best, smallest first
    by_machine: dict[str, list[Prospect]]


def candidates(
    machine: str | None,
    rules: str | None,
    build_minutes: int | None,
    visitor: Path | None,
    **game_settings: Any,
) -> list[Kit]:
    """Return the kits to choose among. A visitor or a game's setting narrows them to its game."""
    game = read_visitor(visitor).game if visitor else None
    given = {name for name, value in game_settings.items() if value is not None}
    machines = [name for name, spec in SPECS.items() if game in (None, spec.game.name)]
    # If no machine has the settings, making the kits says so.
    machines = [name for name in machines if given <= {*SPECS[name].game.parameters}] or machines
    kits = [
        make_kit(machine=machine_name, rules=rules_name, visitor=visitor, **game_settings)
        for machine_name in ([machine] if machine else machines)
        for rules_name in ([rules] if rules else shipped("rules"))
    ]
    kits = [kit for kit in kits if not kit.words.warnings] or kits
    quickest = min(kit.pace.hours_to_build for kit in kits) * 60
    if build_minutes and build_minutes < quickest:
        raise KitError("terminal.too_little_time", "build-minutes", quickest=round(quickest))
    return [k for k in kits if not build_minutes or k.pace.hours_to_build * 60 <= build_minutes]


def plan_session(
    kits: list[Kit], minutes: int, opponent: str, pace: int | None = None, watch: Watch = no_watch
) -> Plan:
    by_machine: dict[str, list[Prospect]] = {}
    with watch("Trying each machine", len(kits)) as progress:
        for kit in kits:
            machine, hours = kit.machine, kit.pace.hours_to_build
            games = max(int((pace or kit.pace.games_per_hour) * minutes / 60), 1)
            policy = opponent_policy(kit, opponent)
            found = prospect(machine, kit.rules_name, kit.rules, policy, games, hours)
            by_machine.setdefault(found.machine, []).append(found)
            progress(1)
    finalists = sorted(map(best_rules, by_machine.values()), key=lambda each: each.boxes)
    return Plan(best_machine(finalists), finalists, by_machine)
