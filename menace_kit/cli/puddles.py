"""`menace-kit puddles`: solve the puddle world, or print it as a floor game."""

import re
from pathlib import Path
from typing import Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.cli.options import NEW_FILE, output_options, settings_options
from menace_kit.cli.terminal import counted, say, say_apart, show_json, tell
from menace_kit.errors import KitError, listed, quoted
from menace_kit.learners.puddles import (
    DRY_WALK,
    FREE_STEPS,
    SIDE,
    SQUARES,
    TIRING_STEPS,
    Walk,
    best_walk,
    inferred_rewards,
    kind,
    square_values,
)
from menace_kit.learners.sentences import NEW_START, likeliest, task_chances
from menace_kit.sheets.learners.puddle_game import floor_tiles, learn_tasks, puddle_pages
from menace_kit.sheets.parts.frame import as_pages
from menace_kit.support import saving
from menace_kit.support.saving import check_outputs, save_pages

GAME = saving.picture("puddle game", [".pdf"])
MARKS = {"goal": "flag", "puddle": "~", "ground": ""}


@click.command()
@click.option("-o", "--output", type=NEW_FILE, help="Write the game, answers and tiles as .pdf.")
@click.option("--walk", metavar="SQUARES", help="Study this walk, such as 8,7,6,5.")
@click.option("--sentence", help="Choose the job that this sentence asks for.")
@output_options
@settings_options("paper", "title")
def command(
    output: Path | None,
    walk: str | None,
    sentence: str | None,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Work out what a walker cares about, in a world of sixteen squares."""
    kit = make_kit(**options)
    check_outputs({"output": (output, GAME)}, force)
    squares = DRY_WALK if walk is None else _squares(walk)
    sentence = kit.say("puddles.sentence.new") if sentence is None else sentence
    rewards, tasks = inferred_rewards([squares]), learn_tasks(kit)
    chances = task_chances(sentence, tasks)
    task = likeliest(chances)
    route = best_walk(tasks[task].rewards, NEW_START) if task else None
    values = {"free": square_values(FREE_STEPS), "tiring": square_values(TIRING_STEPS)}
    if output:
        pages = as_pages(kit, "puddles", [*puddle_pages(kit), *floor_tiles(kit)])
        save_pages(output, pages, GAME)
        tell(f"Wrote {output}, {counted(len(pages), 'page')}.")
    if as_json:
        studied = {"values": values, "walk": squares, "rewards": rewards}
        obeyed = {"sentence": sentence, "tasks": chances, "task": task, "task_walk": route}
        show_json(studied, obeyed)
        return

    for key, worth in values.items():
        cells = [
            f"{MARKS[kind(n)]}{worth[n]:,.0f}" if n in worth else MARKS["goal"] for n in SQUARES
        ]
        click.echo(f"{kit.say(f'puddles.values.{key}')}. Each square's worth (~ is a puddle):\n")
        for first in range(0, len(cells), SIDE):
            click.echo("".join(cell.rjust(8) for cell in cells[first : first + SIDE]))
        click.echo()
    liked = [f"{kit.say(f'puddles.kind.{k}').lower()} {v:+z.1f}" for k, v in rewards.ranked()]
    say(f"The walk {listed(squares)} suggests these rewards: {', '.join(liked)}.")
    if task and route:
        say_apart(
            f"{sentence!r} asks for the job {kit.say(f'puddles.{task}.name')!r} "
            f"({chances[task]:.0%} sure). From square {NEW_START} it walks {listed(route)}."
        )
    else:
        say_apart(f"{sentence!r} fits both jobs equally, so the robot cannot choose.")


def _squares(text: str) -> Walk:
    parts = re.split(r"[\s,;-]+", text.strip(" ,;"))
    if not all(re.fullmatch(r"[0-9]{1,4}", part) for part in parts):
        raise KitError("terminal.walk", "walk", found=quoted(text))
    return [int(part) for part in parts]
