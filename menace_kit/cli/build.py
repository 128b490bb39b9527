"""`menace-kit build`: write a kit, verify it, and say what to print on what."""

import gc
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from menace_kit.choosing.box_numbers import box_numbers
from menace_kit.choosing.kits import visible_kits
from menace_kit.choosing.orders import order_kit, order_reprint
from menace_kit.cli.options import (
    EXISTING_FILE,
    NEW_FOLDER,
    GroupedHelp,
    settings_in,
    settings_options,
    visitor_option,
)
from menace_kit.cli.terminal import one_step, progress_bar, tell
from menace_kit.cli.trained_report import show_scaling
from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.kit.forecast import forecast_begun
from menace_kit.sheets.catalogue import all_sheets, extras
from menace_kit.support.second_process import SecondProcess
from menace_kit.words import EMPHASIS

SLOW_FORECAST = 1000  # games


def _check_sheets(kit: Kit, sheet: str | None) -> None:
    """Says which option a sheet lacks, before the long work."""
    for name in [sheet] if sheet else kit.settings.extras:
        if (wanted := all_sheets().get(name)) and not wanted.is_for(kit):
            lacks_boxes = kit.settings.on_a_sheet and not wanted.for_pencil
            key = "boxes" if lacks_boxes else name
            raise KitError(f"terminal.needs.{key}", "sheet" if sheet else "extras", sheet=name)


@click.command(cls=GroupedHelp)
@click.option(
    "-o", "--output", type=NEW_FOLDER, help="The kit's folder.  [default: output/<machine>]"
)
@click.option(
    "--sheet",
    type=click.Choice(list(all_sheets()), case_sensitive=False),
    help="Build one sheet, in reprints/.",
)
@click.option("--boxes", metavar="LIST", help="Build only these labels, such as 7,12-20.")
@click.option(
    "--trained", type=EXISTING_FILE, help="Start from a saved machine, or a table of counts."
)
@visitor_option
@click.option("--png", is_flag=True, help="Also write each page as a 300 dpi picture.")
@click.option(
    "--verify/--no-verify", default=True, show_default=False, help="Read the pages back first."
)
@settings_options(
    *settings_in(
        "Kit", "Game", "Your machine", "Bead rules", "Materials", "Labels", "Cabinet", "Printer"
    ),
    extras=extras(),
)
def command(
    output: Path | None,
    sheet: str | None,
    boxes: str | None,
    trained: Path | None,
    png: bool,
    verify: bool,
    **options: Any,
) -> None:
    """Write everything needed to build a machine and run it by hand.

    With --sheet or --boxes, the settings start from the kit that is already in the folder, so a
    reprint matches it.
    """
    if boxes is not None and sheet not in (None, "labels"):
        raise KitError("terminal.boxes_and_sheet")
    part = "labels" if boxes is not None else sheet
    # The alignment page is the same for every kit, and is printed before there is one.
    alone = sheet == "alignment" and not options["machine"] and not visible_kits() and not output
    order = (order_reprint if part and not alone else order_kit)(output, options, trained)
    kit, folder, scaled, _ = order
    _check_sheets(kit, sheet)
    for warning in kit.in_english.words.warnings:
        tell(warning.replace(EMPHASIS, ""), bold=True)
    if scaled:
        show_scaling(scaled)
    chosen = box_numbers(boxes, kit.machine.numbers) if boxes is not None else ()

    gc.set_threshold(1_000_000)  # every page is kept to the end, so there is little to collect
    with SecondProcess() as helper, nullcontext() if part else forecast_begun(kit, helper):
        if not part and kit.settings.games > SLOW_FORECAST:
            tell(f"Forecasting {kit.settings.games:,} games takes a little while...")
        # The drawing and reading libraries load while the forecast runs.
        from menace_kit.cli.build_summary import show_built
        from menace_kit.jobs.build import build_kit, build_reprint

        if part:
            with one_step("Drawing and verifying"):
                built = build_reprint(kit, folder, part, chosen, png=png, check=verify)
        else:
            built = build_kit(kit, folder, png=png, check=verify, helper=helper, watch=progress_bar)
    show_built(order, built)
    raise SystemExit(1 if built.failed else 0)
