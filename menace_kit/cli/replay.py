"""`menace-kit replay`: what a game log says that the boxes should now hold."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from menace_kit.cli.commentary import contents
from menace_kit.cli.logs import about_json, log_options, replayed, show_about
from menace_kit.cli.options import (
    EXISTING_FILE,
    MACHINE_SETTINGS,
    NEW_FILE,
    NEW_FOLDER,
    output_options,
    settings_options,
)
from menace_kit.cli.terminal import (
    command_line,
    counted,
    say,
    say_apart,
    show_first,
    show_json,
    show_table,
    tell,
)
from menace_kit.event.progress import stretches
from menace_kit.event.replay import Replay
from menace_kit.jobs.replay import save_replay
from menace_kit.kit import Kit
from menace_kit.machine import Counts
from menace_kit.simulate.policy import OUTCOMES

MOST_SHOWN = 20  # of one list


@click.command()
@log_options
@click.option(
    "-o", "--output", type=NEW_FOLDER, help="Write audit.pdf and day-report.pdf in this folder."
)
@click.option("--trained", type=EXISTING_FILE, help="The games began with the beads in this file.")
@click.option("--save", type=NEW_FILE, help="Save the beads as they now stand, for --trained.")
@output_options
@settings_options(*MACHINE_SETTINGS, "palette", "paper", "title", "language", "marks")
def command(
    output: Path | None, save: Path | None, force: bool, as_json: bool, **options: Any
) -> None:
    """Replay a game log, and say what each box should now hold.

    LOG is a score sheet typed into a CSV, .xlsx or .ods file. The kit is the --config file, else
    the one that the log names, else the one in output/, else the standard one. --machine chooses
    among those in output/.
    """
    replay = replayed(**options)
    kit = replay.kit.in_english
    written = save_replay(replay, output, save, force)
    show_about(kit, replay, as_json)
    if as_json:
        show_json(about_json(replay), _summary(kit, replay))
    else:
        _show(kit, replay)
    for path, pages in written.items():
        tell(f"Wrote {path}, {counted(pages, 'page')}.")
    if save:
        tell(f"Wrote {save}. To play against it: {command_line('play', '--trained', save)}")
    if not output and not as_json:
        sheets = "an audit sheet and a report" if replay.knows_beads else "a report"
        tell(f"\nAdd -o FOLDER for {sheets} to print.")


def _by_colour(kit: Kit, box: int, counts: Counts) -> dict[str, int]:
    return {kit.palette[colour].name: counts[colour] for colour in kit.machine.box(box).moves}


def _summary(kit: Kit, replay: Replay) -> dict[str, object]:
    wins, draws, losses = map(replay.outcomes.count, OUTCOMES)
    beads = {
        "beads": replay.total_beads,
        "boxes_opened": len(replay.times_opened()),
        "changed": {box: _by_colour(kit, box, replay.held(box)) for box in replay.changed_boxes()},
    }
    return {
        "rules": kit.rules_name,
        "games": replay.games,
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "score": replay.scores[1:],
        "discrepancies": [
            {"game": found.game, "message": found.sentence(kit)} for found in replay.discrepancies
        ],
        "miscounts": [
            {
                "after_game": game,
                "box": box,
                "expected": _by_colour(kit, box, expected),
                "found": _by_colour(kit, box, found),
            }
            for game, box, expected, found in replay.miscounts
        ],
        **(beads if replay.knows_beads else dict.fromkeys(beads)),
    }


def _show_list(title: str, lines: Sequence[str]) -> None:
    click.secho(f"\n{title}: {len(lines) or 'none'}", bold=True)
    show_first(MOST_SHOWN, lines, "--json")


def _show_boxes(kit: Kit, replay: Replay) -> None:
    would = "would" if replay.origin.practice else "should"
    say_apart(
        f"It opened {len(replay.times_opened())} of its {len(replay.beads)} boxes, "
        f"and {would} now hold {counted(replay.total_beads, 'bead')}."
    )
    if changed := replay.changed_boxes():
        held = [[str(box), contents(kit, replay.held(box))] for box in changed]
        show_table([["Box", f"{would.capitalize()} hold"], *held], left=(1,))
    _show_list("Discrepancies", [f"Game {d.game}: {d.sentence(kit)}" for d in replay.discrepancies])
    if miscounts := [
        f"After game {game}: box {box} held {contents(kit, found)}, not {contents(kit, expected)}."
        for game, box, expected, found in replay.miscounts
    ]:
        _show_list("Counts that differed", miscounts)


def _show(kit: Kit, replay: Replay) -> None:
    wins, draws, losses = map(replay.outcomes.count, OUTCOMES)
    say(
        f"{kit.title} played {counted(replay.games, 'game')}. "
        f"It won {wins:,}, drew {draws:,} and lost {losses:,}."
    )
    if replay.games:
        table = [
            [
                f"{first:,}-{last:,}",
                *(f"{results[outcome]:,}" for outcome in OUTCOMES),
                f"{replay.scores[last]:+,}",
            ]
            for first, last, results in stretches(replay.outcomes)
        ]
        show_table([["Games", "Won", "Drawn", "Lost", "Score so far"], *table])
    if replay.knows_beads:
        _show_boxes(kit, replay)
