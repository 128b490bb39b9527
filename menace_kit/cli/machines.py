"""`menace-kit machines`: what can be built, and how much work each is."""

from typing import Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.cli.options import json_option
from menace_kit.cli.terminal import duration, progress_bar, say_apart, show_json, show_table
from menace_kit.games import SPECS
from menace_kit.kit.presets import QUICK
from menace_kit.simulate.forecast.learning_time import MOST_GAMES, OPPONENT, games_to_learn


def _facts(name: str) -> dict[str, Any]:
    kit = make_kit(machine=name)
    games = games_to_learn(kit.machine, kit.rules, kit.start)
    quick = make_kit(machine=name, rules=QUICK)
    quick_games = games_to_learn(quick.machine, quick.rules, quick.start, games or MOST_GAMES)
    is_quicker = quick_games and quick_games != games
    return {
        "name": name,
        "game": kit.game.name,
        "plays": ("first", "second")[kit.machine.spec.player],
        "purpose": kit.names.purpose,
        "rules": kit.rules_name,
        "boxes": len(kit.machine.boxes),
        "colours": kit.machine.colours,
        "beads": sum(map(sum, kit.start)),
        "hours_to_build": kit.pace.hours_to_build,
        "games_to_learn": games,
        "hours_to_learn": games and kit.pace.hours_of_play(games),
        "games_with_quick": quick_games if is_quicker else None,
    }


@click.command()
@json_option
def command(as_json: bool) -> None:
    """List the machines, with their boxes, beads and games to learn."""
    machines = []
    with progress_bar("Training each machine", len(SPECS)) as advance:
        for name in SPECS:
            machines.append(_facts(name))
            advance(1)
    machines.sort(key=lambda facts: facts["boxes"])
    if as_json:
        show_json({"machines": machines})
        return
    rows = [["Machine", "Plays", "Boxes", "Beads", "Build", "Games to learn", "Play", "Quick"]]
    for facts in machines:
        games = facts["games_to_learn"]
        rows.append(
            [
                facts["name"],
                facts["plays"],
                f"{facts['boxes']:,}",
                f"{facts['beads']:,}",
                duration(facts["hours_to_build"]),
                f"{games:,}" if games else "too many",
                duration(facts["hours_to_learn"]) if games else "",
                f"{facts['games_with_quick'] or ''}",
            ]
        )
    show_table(rows, left=(0, 1), apart=False)
    show_table([["Machine", "For"], *([m["name"], m["purpose"]] for m in machines)], left=(0, 1))
    say_apart(
        "Beads are those that it starts with. A machine has learnt when it has shed three quarters "
        f"of its avoidable losses against the {OPPONENT} opponent. Times are estimates: for one "
        "person to build it, and to play those games by hand. Quick is the games that it needs "
        f"with --rules {QUICK}, if they are fewer. `menace-kit plan` chooses for you."
    )
