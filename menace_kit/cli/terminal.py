"""How the commands show things: sentences, tables, lists, JSON and progress bars."""

import json
import os
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import click

from menace_kit.words import Wording

STARTED = time.monotonic()
PATIENCE = 1.0  # seconds without a progress bar
BLINK = 0.1  # seconds; a shorter stage is not worth a bar

tell = partial(click.secho, err=True)
duration = Wording().duration


def say(words: str) -> None:
    click.echo(click.wrap_text(words, 88))


def say_apart(words: str) -> None:
    click.echo()
    say(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def show_table(
    rows: Sequence[Sequence[str]], left: Sequence[int] = (0,), apart: bool = True
) -> None:
    """The first row is the heading. Columns line up on the right, except those in `left`."""
    if apart:
        click.echo()
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = (
            cell.ljust(width) if column in left else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        click.secho("  ".join(cells).rstrip(), bold=number == 0 or None)


def show_first(most: int, lines: Sequence[str], how_to_see_all: str, err: bool = False) -> None:
    for line in lines[:most]:
        click.echo(line, err=err)
    if (more := len(lines) - most) > 0:
        click.echo(f"... and {more:,} more. {how_to_see_all} lists them all.", err=err)


def _with_names(value: Any) -> Any:
    """`json` would write a named tuple as a bare list."""
    value = value._asdict() if hasattr(value, "_asdict") else value
    if isinstance(value, Mapping):
        return {name: _with_names(each) for name, each in value.items()}
    return list(map(_with_names, value)) if isinstance(value, list) else value


def show_json(*parts: Mapping[str, object]) -> None:
    """One object, with the entries of all the parts."""
    click.echo(json.dumps({name: _with_names(v) for part in parts for name, v in part.items()}))


@contextmanager
def progress_bar(label: str, length: int) -> Iterator[Callable[[int], object]]:
    """Show a bar on a terminal's standard error, once the command has kept somebody waiting."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    step = max(length // 200, 1)
    bar = click.progressbar(length=length, label=label, file=sys.stderr, update_min_steps=step)
    drawing, is_shown, unshown = threading.Lock(), False, 0

    def advance(done: int) -> None:
        nonlocal unshown
        with drawing:
            unshown += done
            if is_shown:
                bar.update(unshown)
                unshown = 0

    def reveal() -> None:
        nonlocal is_shown
        stack.enter_context(bar)
        is_shown = True
        advance(0)

    # A timer reveals the bar, so that it appears even during one long step.
    timer = threading.Timer(max(STARTED + PATIENCE - time.monotonic(), BLINK), reveal)
    with ExitStack() as stack:
        timer.start()
        try:
            yield advance
        finally:
            timer.cancel()
            timer.join()


@contextmanager
def one_step(label: str) -> Iterator[None]:
    """Show a bar for work that cannot say how far it has got."""
    with progress_bar(label, 1) as advance:
        yield
        advance(1)


def command_line(*words: object) -> str:
    """A whole command, quoted so that it can be pasted."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["menace-kit", *map(str, words)])
