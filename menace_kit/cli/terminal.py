"""How the commands show things: sentences, tables, lists, JSON and progress bars."""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import click

from menace_kit.words import Wording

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
def progress_bar(label: str, length: int, slow: bool) -> Iterator[Callable[[int], object]]:
    """On standard error, and only for work that is `slow` enough to be waited for."""
    with click.progressbar(
        length=length,
        label=label,
        hidden=not slow,
        file=sys.stderr,
        update_min_steps=max(length // 200, 1),
    ) as bar:
        yield bar.update


def command_line(*words: object) -> str:
    """A whole command, quoted so that it can be pasted."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["menace-kit", *map(str, words)])
