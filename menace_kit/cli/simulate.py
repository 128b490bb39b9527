"""`menace-kit simulate`: train many copies of a machine, and report how they did."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.choosing.trained import Stocked, open_trained, stocked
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
from menace_kit.jobs.simulate import (
    PLOT_POINTS,
    Simulated,
    check_comparison,
    compare_curves,
    simulate_kit,
)
from menace_kit.simulate.opponents import OPPONENTS
from menace_kit.simulate.runs.experiment import MAX_GAMES, MAX_RUNS
from menace_kit.simulate.runs.samples import STRENGTH_POINTS


def _rule_names(given: str | None) -> list[str | None]:
    """List the different names in `--rules`. None stands for the kit's own rules."""
    names = (name.strip().casefold() for name in (given or "").split(","))
    return [*dict.fromkeys(filter(None, names))] or [given]


def _start(printed: Path | None, trained: Path | None, options: dict[str, Any]) -> Stocked:
    if printed:
        from menace_kit.choosing.printed import printed_kit  # the verifier loads slowly

        return printed_kit(printed, options)
    if trained:
        return open_trained(trained, options)
    kit = make_kit(**options)
    return stocked(kit, kit.start)


def _as_object(result: Simulated, seed: int) -> dict[str, Any]:
    kit = result.kit
    about = {"machine": kit.settings.machine, "rules": kit.rules_name, "opponent": result.opponent}
    return about | {"seed": seed, "bead_rules": asdict(kit.rules)} | outlook_json(result.outlook)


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
@click.option("--csv", type=NEW_FILE, help="Save the learning curve's numbers in a .csv file.")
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
    """Train many copies of a machine, and show how they learn.

    To compare bead rules, give several, as in --rules quick,workshop.
    """
    check_opponent(opponent, options)
    how = {name: options.pop(name) for name in ("games", "runs", "seed", "save", "force")}
    plot, csv, save = options.pop("plot"), options.pop("csv"), how["save"]
    if printed and trained:
        raise KitError("terminal.print_decides", "trained")
    names = _rule_names(options["rules"])
    if several := len(names) > 1:
        check_comparison(len(names), plot, csv, how["force"])
        if save:
            raise KitError("terminal.save_of_several", "save")
    else:
        how |= {"plot": plot, "csv": csv}
    how["points"] = PLOT_POINTS if plot or csv else STRENGTH_POINTS
    starts = [_start(printed, trained, options | {"rules": name}) for name in names]
    results = {}
    for start in starts:
        show_refills(start)
        result = simulate_kit(start.kit, opponent, beads=start.beads, **how, watch=progress_bar)
        results[start.kit.rules_name] = result
        if not as_json:
            if len(results) > 1:
                click.echo()
            beads = sum(map(sum, start.beads))
            show_outlook(start.kit.in_english, result.opponent, result.outlook, beads)
    if several:
        compare_curves(results, plot=plot, csv=csv, force=how["force"])
    if as_json:
        objects = {name: _as_object(each, how["seed"]) for name, each in results.items()}
        show_json({"compared": objects} if several else _as_object(result, how["seed"]))
    if save:
        tell(f"Saved the strongest of {counted(result.outlook.runs, 'run')} in {save}.")
    if result.kept:
        tell(f"The real machine that was saved there is kept in {result.kept}.", bold=True)
    curves = "learning curves" if several else "learning curve"
    if plot:
        tell(f"Drew the {curves} in {plot}.")
    if csv:
        tell(f"Saved the numbers of the {curves} in {csv}.")
