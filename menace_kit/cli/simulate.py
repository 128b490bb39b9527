"""`menace-kit simulate`: train many copies of a machine, and report how they did."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.choosing.trained import open_trained, stocked
from menace_kit.cli.options import (
    EXISTING,
    EXISTING_FILE,
    MACHINE_SETTINGS,
    NEW_FILE,
    check_opponent,
    output_options,
    seed_option,
    settings_options,
    visitor_option,
)
from menace_kit.cli.outlook_report import outlook_json, show_outlook
from menace_kit.cli.terminal import counted, progress_bar, show_json, tell
from menace_kit.cli.trained_report import show_refills
from menace_kit.errors import KitError
from menace_kit.jobs.simulate import simulate_kit
from menace_kit.simulate.opponents import OPPONENTS
from menace_kit.simulate.runs.experiment import MAX_GAMES, MAX_RUNS


@click.command()
@click.option(
    "--opponent",
    metavar="NAME",
    help=f"Choose from {', '.join(OPPONENTS)}, or a machine that plays the other side.  "
    "[default: random]",
)
@visitor_option
@click.option("--games", default=200, help=f"Games in each run, up to {MAX_GAMES:,}.")
@click.option("--runs", default=1000, help=f"Machines to train, up to {MAX_RUNS:,}.")
@seed_option
@click.option("--plot", type=NEW_FILE, help="Draw the learning curve in a .png, .svg or .pdf file.")
@click.option("--save", type=NEW_FILE, help="Save the strongest run's beads, for build --trained.")
@click.option(
    "--kit",
    "printed",
    type=EXISTING,
    help="Play from the tables, beads and rules on this printed kit's pages.",
)
@click.option("--trained", type=EXISTING_FILE, help="Carry on from the beads of a saved machine.")
@output_options
@settings_options(*MACHINE_SETTINGS)
def command(
    opponent: str | None, printed: Path | None, trained: Path | None, as_json: bool, **options: Any
) -> None:
    """Train many copies of a machine, and show how they learn."""
    check_opponent(opponent, options)
    how = {name: options.pop(name) for name in ("games", "runs", "seed", "plot", "save", "force")}
    if printed and trained:
        raise KitError("terminal.print_decides", "trained")
    if printed:
        from menace_kit.choosing.printed import printed_kit  # the verifier loads slowly

        start = printed_kit(printed, options)
    elif trained:
        start = open_trained(trained, options)
    else:
        start = stocked(kit := make_kit(**options), kit.start)
    show_refills(start)
    kit, beads = start.kit, start.beads
    opponent, outlook, _, kept = simulate_kit(kit, opponent, beads=beads, **how, watch=progress_bar)
    if as_json:
        about = {"machine": kit.settings.machine, "rules": kit.rules_name, "opponent": opponent}
        training = {"seed": how["seed"], "bead_rules": asdict(kit.rules)}
        show_json(about, training, outlook_json(outlook))
    else:
        show_outlook(kit.in_english, opponent, outlook, sum(map(sum, beads)))
    if save := how["save"]:
        tell(f"Saved the strongest of {counted(outlook.runs, 'run')} in {save}.")
    if kept:
        tell(f"The real machine that was saved there is kept in {kept}.", bold=True)
    if plot := how["plot"]:
        tell(f"Drew the learning curve in {plot}.")
