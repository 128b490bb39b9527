"""Time every command, page and call from Python, and print the table for docs/speed.md.

Run: python -m tests.benchmarks.speed [PART...] [--write]
"""

import os
import platform
import tempfile
from importlib import import_module
from pathlib import Path

import click

from tests.benchmarks.speed.timing import CHECKOUT

PAGE = CHECKOUT / "docs" / "speed.md"
HEADINGS = {
    "commands": "## Commands",
    "pages": "## The app's pages",
    "calls": "## Calls from Python",
    "play": "## Playing in a browser",
    "site": "## The static site",
    "ratios": "## Beside release 0.2.0",
}


def table(part, folder):
    """Each part is a module with `COLUMNS`, and `rows` that it makes in an empty folder."""
    module = import_module(f"tests.benchmarks.speed.{part}")
    yield f"{HEADINGS[part]}\n"
    yield f"| {' | '.join(module.COLUMNS)} |"
    yield "|---|" + "--:|" * (len(module.COLUMNS) - 1)
    for row in module.rows(folder):
        yield f"| {' | '.join(row)} |"


def replace_section(heading, lines):
    before, found, rest = PAGE.read_text("utf-8").partition(f"{heading}\n")
    assert found, f"{PAGE} lacks the heading {heading}"
    _, next_heading, after = rest.partition("\n## ")
    PAGE.write_text(before + "\n".join(lines) + "\n" + next_heading + after, "utf-8")


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(HEADINGS)))
@click.option("--write", is_flag=True, help="Put the tables, but not the ratios, in docs/speed.md.")
def main(parts, write):
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it
    computer = f"{os.cpu_count()} cores, {platform.machine()}, {platform.system()}"
    for part in parts or HEADINGS:
        lines = []
        with tempfile.TemporaryDirectory() as folder:
            for line in table(part, Path(folder)):
                click.echo(line)
                lines.append(line)
        lines.append(f"\nMeasured on {computer}, with Python {platform.python_version()}.")
        click.echo(lines[-1] + "\n")
        if write and part != "ratios":
            replace_section(HEADINGS[part], lines)


if __name__ == "__main__":
    main()
