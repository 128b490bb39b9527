"""`menace-kit compare`: train four kinds of learner on the same game, and score them exactly."""

from typing import Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.cli.comparison_report import comparison_json, show_comparison
from menace_kit.cli.options import (
    MACHINE_SETTINGS,
    NEW_FILE,
    check_opponent,
    output_options,
    seed_option,
    settings_options,
    visitor_option,
)
from menace_kit.cli.terminal import progress_bar, show_json, tell
from menace_kit.jobs.compare import PER_BOX, compare_learners
from menace_kit.learners.comparison import LIMITS
from menace_kit.learners.pupils import PUPILS
from menace_kit.simulate.opponents import OPPONENTS


@click.command()
@click.option(
    "--opponent", metavar="NAME", help=f"Choose from {', '.join(OPPONENTS)}.  [default: random]"
)
@visitor_option
@click.option("--games", default=500, help=f"Games in each run, up to {LIMITS.games:,}.")
@click.option("--runs", default=10, help=f"Of each learner, up to {LIMITS.runs:,}.")
@seed_option
@click.option(
    "--learner",
    "chosen",
    type=click.Choice(list(PUPILS), case_sensitive=False),
    multiple=True,
    help="Train only this one. May be repeated.",
)
@click.option("--self-play", is_flag=True, help="LMS practises against itself.")
@click.option("--plot", type=NEW_FILE, help="Write the page of curves as .pdf, .svg or .png.")
@click.option("--worksheet", type=NEW_FILE, help="Write the LMS worksheet and answers as .pdf.")
@click.option("--save", type=NEW_FILE, help="Save one --learner as beads, for build --trained.")
@click.option(
    "--per-box", type=click.IntRange(1, 999), default=PER_BOX, help="Beads in each box, for --save."
)
@output_options
@settings_options(*MACHINE_SETTINGS, "paper", "title")
def command(opponent: str | None, games: int, runs: int, as_json: bool, **options: Any) -> None:
    """Compare the matchboxes with three other ways to learn the same game."""
    check_opponent(opponent, options)
    files = {name: options.pop(name) for name in ("plot", "worksheet", "save")}
    how = {name: options.pop(name) for name in ("seed", "chosen", "self_play", "per_box", "force")}
    kit = make_kit(**options)
    found = compare_learners(kit, opponent, games, runs, **how, **files, watch=progress_bar)
    if not how["chosen"] and len(found.records) < len(PUPILS):
        tell(f"LMS and the apprentice have no features for {kit.game.name}.")
    if as_json:
        show_json(comparison_json(kit, found))
    else:
        show_comparison(kit.in_english, found)
    for path in filter(None, files.values()):
        tell(f"Wrote {path}.")
