"""`menace-kit verify`: prove a kit from its pages, or the paper from pictures of it."""

from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Any

import click

from menace_kit.cli.options import EXISTING, output_options
from menace_kit.cli.terminal import progress_bar, show_json
from menace_kit.cli.verdict import show_verdict
from menace_kit.errors import KitError
from menace_kit.jobs.verify import OnlyPictures, likely_kits, verify_kit
from menace_kit.support.second_process import SecondProcess


def _check_file(
    path: Path, partial: bool, as_json: bool, rings: Path | None, helper: Executor
) -> int | None:
    """The exit status, or None if it holds pictures and there are kits to compare them with."""
    try:
        report = verify_kit(path, partial=partial, helper=helper, watch=progress_bar)
    except OnlyPictures:
        if likely_kits() or path.is_dir():
            return None
        raise
    if rings:
        raise KitError("terminal_scan.rings_need_pictures")
    if as_json:
        show_json(report.as_json())
    else:
        show_verdict(report, partial)
    return 0 if report.ok else 1


def _check_paper(
    paths: Sequence[Path], kit: Path | None, as_json: bool, helper: Executor, how: dict[str, Any]
) -> int:
    """Check pictures against their kit, and give the exit status."""
    # These need the scan extra, and OpenCV loads slowly.
    from menace_kit.cli.paper_verdict import as_object, show_paper_verdict
    from menace_kit.jobs.verify_paper import verify_paper

    verdict = verify_paper(paths, kit, **how, helper=helper, watch=progress_bar)
    if as_json:
        show_json(as_object(verdict))
    else:
        show_paper_verdict(verdict, how["rings"])
    return 2 if verdict.paper.retakes else int(not (verdict.proof.ok and verdict.paper.ok))


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=EXISTING)
@click.option(
    "--against",
    "kit",
    metavar="KIT",
    type=EXISTING,
    help="The folder or PDF that the paper was printed from.  [default: look in output/]",
)
@click.option("--partial", is_flag=True, help="Allow missing rows, labels and pages.")
@click.option(
    "--rings",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Save a PNG or JPEG picture of the paper with its faults ringed.",
)
@output_options
def command(paths: tuple[Path, ...], kit: Path | None, as_json: bool, **how: Any) -> None:
    """Read a kit's pages back, and replay every game from them.

    PATH is a kit's folder, a kit.pdf, a folder of SVG pages, or a lookup table as CSV or text.

    To check the printed paper, give scans or photos of it: PDF, TIFF, PNG, JPEG or HEIC files, or
    a folder of them, in any order and any way up.

    The exit status is 1 if there is a fault, and 2 if a picture must be taken again.
    """
    with SecondProcess() as helper:
        status = None
        if not kit and len(paths) == 1:
            status = _check_file(paths[0], how["partial"], as_json, how["rings"], helper)
        if status is None:
            status = _check_paper(paths, kit, as_json, helper, how)
    raise SystemExit(status)
