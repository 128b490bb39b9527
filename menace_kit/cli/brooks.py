"""`menace-kit brooks`: rerun Rodney Brooks's table, and show ours beside it."""

from collections.abc import Iterator, Sequence

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.cli.options import json_option
from menace_kit.cli.terminal import counted, progress_bar, say, show_json, show_table
from menace_kit.simulate.runs.brooks import PLAYERS, PUBLISHED, TRAININGS, Line, rerun

TITLES = {"untrained": "Untrained", "rules": "Win, else block"}


@click.command()
@click.option("--games", type=click.IntRange(0, 40_000), default=4000)
@click.option("--runs", type=click.IntRange(1, 4000), default=400)
@click.option("--seed", type=click.IntRange(0), default=0)
@json_option
def command(games: int, runs: int, seed: int, as_json: bool) -> None:
    """Rerun Rodney Brooks's experiment, beside his own figures."""
    kit = make_kit(machine="menace", rules="brooks")
    with progress_bar("Training", len(TRAININGS) * games * runs) as progress:
        lines = rerun(kit.machine, kit.rules, games, runs, seed, progress)
    if as_json:
        about = {"games": games, "runs": runs, "seed": seed}
        show_json(about, {"lines": lines, "published": PUBLISHED})
        return
    say(
        f"MENACE's win/draw/loss, in per cent. Ours are exact chances after "
        f"{counted(games, 'game')}, averaged over {counted(runs, 'run')}. His are after 4,000."
    )
    heading = ["", *(f"{letter}: {name}" for name, letter in PLAYERS.items())]
    show_table([heading, *_rows(lines)])


def _rows(lines: Sequence[Line]) -> Iterator[list[str]]:
    for row, his in PUBLISHED.items():
        yield [TITLES.get(row, f"Trained on {row}"), *[""] * len(PLAYERS)]
        cells = ("/".join(map(str, his.get(letter, ["illegible"]))) for letter in PLAYERS.values())
        yield ["  Brooks", *cells]
        for line in lines:
            if line.row == row:
                label = ", ".join(filter(None, (line.trained_on or "ours", line.variation)))
                cells = ("/".join(f"{100 * c:.0f}" for c in each) for each in line.against.values())
                yield [f"  {label}", *cells]
