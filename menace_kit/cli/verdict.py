"""The verifier's report, for a person."""

import click

from menace_kit.cli.terminal import show_first
from menace_kit.verify import Report

MOST_SHOWN = 12


def show_faults(report: Report, err: bool = False) -> None:
    show_first(MOST_SHOWN, [f"- {fault.message}" for fault in report.faults], "verify --json", err)


def show_verdict(report: Report, partial: bool = False) -> None:
    """Show the faults, or else what was and was not proved."""
    click.secho(report.headline, bold=True)
    show_faults(report)
    for sentence in report.summary(partial):
        click.echo(f"- {sentence.english}")
