"""The verifier's report, for a person."""

import click

from menace_kit.cli.terminal import counted, show_first
from menace_kit.verify import Report

MOST_SHOWN = 12


def show_faults(report: Report, err: bool = False) -> None:
    show_first(MOST_SHOWN, [f"- {fault.message}" for fault in report.faults], "verify --json", err)


def what_was_checked(report: Report) -> str:
    boxes = "box" if report.boxes == 1 else "boxes"
    counts = {boxes: report.boxes, "lookup rows": report.rows, "games": report.games}
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count) or "one sheet"


def show_verdict(report: Report, partial: bool = False) -> None:
    """The faults, or else what was and was not proved."""
    if count := len(report.faults):
        click.secho(f"FAILED: {counted(count, 'fault')}.", bold=True)
        show_faults(report)
        return
    click.secho(f"OK: no fault found in {report.machine} ({what_was_checked(report)}).", bold=True)
    for sentence in report.summary(partial):
        click.echo(f"- {sentence.english}")
