"""`menace-kit replay`: what a game log says that the boxes should now hold."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from menace_kit.cli.commentary import contents
from menace_kit.cli.logs import about_json, log_options, plain, reading_log, show_about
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
    one_step,
    say,
    say_apart,
    show_first,
    show_json,
    show_table,
    tell,
)
from menace_kit.errors import KitError, listed
from menace_kit.event.about import about_addition
from menace_kit.event.adding import Answer
from menace_kit.event.progress import stretches
from menace_kit.event.replay import Replay
from menace_kit.event.slots import HIGHEST_NUMBER
from menace_kit.jobs.replay import Replayed
from menace_kit.jobs.save_record import Written, file_names, save_replay
from menace_kit.kit import Kit
from menace_kit.machine import Counts
from menace_kit.simulate.policy import OUTCOMES

MOST_SHOWN = 20  # of one list
ADDED = ("new", "counted", "replaced", "dropped")
TOTALS = ("games", "wins", "draws", "losses")


@click.command()
@log_options
@click.option(
    "-o", "--output", type=NEW_FOLDER, help="Write audit.pdf and day-report.pdf in this folder."
)
@click.option("--trained", type=EXISTING_FILE, help="Add the games to this saved machine's.")
@click.option(
    "--first-game",
    type=click.IntRange(1, HIGHEST_NUMBER),
    metavar="N",
    help="The log's first game was game N of these boxes.",
)
@click.option(
    "--mended/--extra",
    default=None,
    help="Games that differ from the saved ones replace them, or were played as well.",
)
@click.option("--save", type=NEW_FILE, help="Save the boxes and their history, for --trained.")
@click.option("--name", help="Name the set of boxes that is saved, or rename it.")
@output_options
@settings_options(*MACHINE_SETTINGS, "palette", "box", "paper", "title", "language", "marks")
def command(
    output: Path | None,
    save: Path | None,
    name: str | None,
    first_game: int | None,
    mended: bool | None,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Replay a game log, and say what each box should now hold.

    LOG is a score sheet typed into a CSV, .xlsx or .ods file. The kit is the --config file, else
    the one that the log names, else the one in output/, else the standard one. --machine chooses
    among those in output/. A column of groups gives one machine for each.
    """
    with reading_log(**options) as opened, one_step("Replaying the games"):
        logs = opened.by_group()
        if len(logs) > 1 and (name or (opened.saved and opened.saved.is_real)):
            raise KitError("terminal_logs.one_group", groups=listed(logs))
        machines = {group: log.replay(Answer(first_game, mended)) for group, log in logs.items()}
    reports, names = {}, file_names(logs)
    for group, replayed in machines.items():
        folder = output / names[group] if output and group else output
        file = save.with_stem(f"{save.stem}-{names[group]}") if save and group else save
        with one_step("Writing the files"):
            written = save_replay(replayed.replay, folder, file, force, group or name)
        if group and not as_json:
            click.secho(f"\nGroup {group}", bold=True)
        reports[group] = _report(replayed, as_json, by_group=bool(group or opened.reading.group))
        _show_written(written, file)
    if as_json:
        show_json(reports.get("") or _of_all_groups(reports))
    elif not output:
        knows_beads = all(each.replay.knows_beads for each in machines.values())
        sheets = "an audit sheet and a report" if knows_beads else "a report"
        tell(f"\nAdd -o FOLDER for {sheets} to print.")


def _report(replayed: Replayed, as_json: bool, by_group: bool) -> dict[str, Any]:
    """Show one machine. With `as_json`, give what is to be printed in its place."""
    replay, addition = replayed
    kit = replay.kit.in_english
    if addition:
        (tell if as_json else say)(plain(about_addition(kit.say, addition)))
    show_about(kit, replay, as_json, by_group)
    if not as_json:
        _show(kit, replay)
        return {}
    added = addition and {name: getattr(addition, name) for name in ADDED}
    return {**about_json(replay), **_summary(kit, replay), "added": added}


def _of_all_groups(reports: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """Each group has its own boxes, so only the games can be added up."""
    totals = {key: sum(report[key] for report in reports.values()) for key in TOTALS}
    found = [
        {"group": group, **discrepancy}
        for group, report in reports.items()
        for discrepancy in report["discrepancies"]
    ]
    return {
        **totals,
        "beads": None,
        "boxes_opened": None,
        "discrepancies": found,
        "groups": reports,
    }


def _show_written(written: Written, save: Path | None) -> None:
    for path, pages in written.pages.items():
        tell(f"Wrote {path}, {counted(pages, 'page')}.")
    if save:
        tell(f"Wrote {save}. To play against it: {command_line('play', '--trained', save)}")
    if written.kept:
        tell(f"The record that was in {save} differs, and is kept in {written.kept}.", bold=True)


def _by_colour(kit: Kit, box: int, counts: Counts) -> dict[str, int]:
    return {kit.palette[colour].name: counts[colour] for colour in kit.machine.box(box).moves}


def _summary(kit: Kit, replay: Replay) -> dict[str, object]:
    wins, draws, losses = map(replay.outcomes.count, OUTCOMES)
    beads = {
        "beads": replay.total_beads,
        "boxes_opened": len(replay.times_opened()),
        "changed": {box: _by_colour(kit, box, replay.held(box)) for box in replay.changed_boxes()},
        "in_doubt": sorted(replay.in_doubt()),
    }
    return {
        "rules": kit.rules_name,
        "games": replay.games,
        "wins": wins,
        "draws": draws,
        "losses": losses,
        "missing": [[gap[0], gap[-1]] for gap in replay.gaps],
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
    doubted = replay.in_doubt()
    would = "would" if replay.origin.practice or doubted else "should"
    say_apart(
        f"It opened {len(replay.times_opened())} of its {len(replay.beads)} boxes, "
        f"and {would} now hold {counted(replay.total_beads, 'bead')}."
    )
    sure = [box for box in replay.changed_boxes() if box not in doubted]
    tables = {
        "Would hold" if replay.origin.practice else "Should hold": sure,
        "In doubt: the known games alone give": sorted(doubted & {*replay.changed_boxes()}),
    }
    for heading, boxes in tables.items():
        if held := [[str(box), contents(kit, replay.held(box))] for box in boxes]:
            show_table([["Box", heading], *held], left=(1,))
    _show_list("Discrepancies", [f"Game {d.game}: {d.sentence(kit)}" for d in replay.discrepancies])
    if miscounts := [
        f"After game {game}: box {box} held {contents(kit, found)}, not {contents(kit, expected)}."
        for game, box, expected, found in replay.miscounts
    ]:
        _show_list("Counts that differed", miscounts)


def _show(kit: Kit, replay: Replay) -> None:
    wins, draws, losses = map(replay.outcomes.count, OUTCOMES)
    say(
        f"{kit.names.machine} played {counted(replay.games, 'game')}. "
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
