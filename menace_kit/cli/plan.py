"""`menace-kit plan`: which machine and rules suit the time and the players."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from menace_kit.cli.options import game_options, json_option, visitor_option
from menace_kit.cli.terminal import (
    counted,
    duration,
    progress_bar,
    say,
    say_apart,
    show_json,
    show_table,
)
from menace_kit.errors import KitError
from menace_kit.games.base import as_option
from menace_kit.jobs.plan import candidates, plan_session
from menace_kit.learners.visitor import VISITOR
from menace_kit.simulate.forecast.planning import RUNS, SAME_SIZE, Prospect
from menace_kit.simulate.opponents import OPPONENTS
from menace_kit.words import EMPHASIS

PLAYERS = {"beginners": "random", "mixed": "erring", "experts": "perfect"}


@click.command()
@click.option(
    "--minutes",
    type=click.IntRange(5, 2400),
    default=90,
    help="Time for playing, once the machine is built.",
)
@click.option(
    "--players",
    "--opponent",
    type=click.Choice([*PLAYERS, *OPPONENTS], case_sensitive=False),
    help="Who will play against it: a kind of audience, or one of the simulator's opponents.  "
    "[default: mixed]",
)
@visitor_option
@click.option(
    "--build-minutes", type=click.IntRange(1), help="The most time that you can build for."
)
@click.option("--pace", type=click.IntRange(1, 120), help="Games an hour, if you know it.")
@click.option("--machine", metavar="NAME", help="Consider only this machine.")
@game_options()
@click.option("--rules", metavar="NAME", help="Consider only these bead rules.")
@json_option
def command(
    minutes: int,
    players: str | None,
    visitor: Path | None,
    build_minutes: int | None,
    pace: int | None,
    machine: str | None,
    rules: str | None,
    as_json: bool,
    **game_settings: str | None,
) -> None:
    """Choose a machine and bead rules for your time and your players."""
    if players and visitor:
        raise KitError("terminal.visitor_and_players")
    players = players or (VISITOR if visitor else "mixed")
    opponent = PLAYERS.get(players, players)
    kits = candidates(machine, rules, build_minutes, visitor, **game_settings)
    best, finalists, by_machine = plan_session(kits, minutes, opponent, pace, progress_bar)
    build = f"menace-kit build --machine {best.machine} --rules {best.rules} --games {best.games}"
    best_kit = next(kit for kit in kits if kit.settings.machine == best.machine)
    for name, value in best_kit.design.game_settings.items():
        if game_settings[name] is not None:
            build += f" --{name} {as_option(value)}"
    if visitor:
        build += f" --visitor {shlex.quote(str(visitor))}"
    if as_json:
        about = {"minutes": minutes, "opponent": opponent, "command": build, "best": best}
        show_json(about, {"options": [each for group in by_machine.values() for each in group]})
        return

    style = "plays as your game log's visitors did" if visitor else OPPONENTS[opponent].__doc__
    say(f"{minutes:,} minutes against the {opponent} opponent, who {style}.")
    if len(finalists) > 1:
        _show("Each machine, with the rules that suit it best", finalists)
    if len(by_machine[best.machine]) > 1 or len(finalists) == 1:
        _show(f"The rules for {best.machine}", by_machine[best.machine])
    say_apart(
        "Shows: the chance that the machine scores better in the second half of the session than "
        f"in the first. Dies: that an opening box runs empty. Each line is from {RUNS} sessions."
    )
    say_apart(_advice(best, finalists, knows_building_time=build_minutes is not None))
    for warning in best_kit.words.warnings:
        say_apart(warning.replace(EMPHASIS, ""))
    click.echo(f"\n    {build}")


def _show(title: str, prospects: Sequence[Prospect]) -> None:
    click.echo(f"\n{title}:")
    rows = [
        [
            each.machine,
            each.rules,
            duration(each.hours_to_build),
            f"{each.games:,}",
            f"{each.beads_before:,} to {each.beads_after:>5,}",
            f"{each.before.loss:.0%} to {each.after.loss:4.0%}",
            f"{each.visible:.0%}",
            f"{each.died:.0%}",
        ]
        for each in prospects
    ]
    heading = ["Machine", "Rules", "Build", "Games", "Beads", "Loses", "Shows", "Dies"]
    show_table([heading, *rows], left=(0, 1))


def _advice(best: Prospect, finalists: Sequence[Prospect], knows_building_time: bool) -> str:
    advice = (
        f"Build {best.machine} with the {best.rules} rules: {best.boxes} boxes, about "
        f"{duration(best.hours_to_build)} of work for one person. "
        f"In {counted(best.games, 'game')} its chance of losing goes from {best.before.loss:.0%} "
        f"to {best.after.loss:.0%}."
    )
    bigger = [each for each in finalists if each.boxes > SAME_SIZE * best.boxes]
    if not best.clear:
        advice += (
            f" The score will show that in only {best.visible:.0%} of sessions, so allow more "
            "time, pool the scores of several sets, or point to the beads instead."
        )
    elif bigger:
        slow, dying = "learn too slowly for an audience to see it", "die too often"
        reasons = sorted({slow if each.safe else dying for each in bigger})
        advice += f" The big machines would {', or '.join(reasons)}."
    elif not knows_building_time and any(
        each.clear and each.boxes * SAME_SIZE < best.boxes for each in finalists
    ):
        advice += " If that is too much to build, say how long you have with --build-minutes."
    if not best.safe:
        advice += f" Beware: it dies in {best.died:.0%} of sessions."
    return advice
