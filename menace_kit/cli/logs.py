"""What `replay` and `imitate` share: reading a log, and saying what it was read as."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from menace_kit.choosing.kits import SETTINGS, kits_in
from menace_kit.cli import Unusable
from menace_kit.cli.options import EXISTING_FILE, together
from menace_kit.cli.terminal import say, tell
from menace_kit.errors import KitError, listed, quoted
from menace_kit.event.about import about_addition, about_event, about_kit, shortcomings
from menace_kit.event.adding import Uncertain
from menace_kit.event.log.reading import Reading
from menace_kit.event.records import KitSource
from menace_kit.event.replay import Replay
from menace_kit.jobs.replay import OpenLog, open_log
from menace_kit.kit import Kit
from menace_kit.words import EMPHASIS, Wording

HINTS = {
    "log.from_zero": "Add --from-zero to read them so.",
    "log.several_groups": "Choose one with --group NAME.",
    "log.several_tabs": "Choose one with --tab NAME.",
}
WHOLE_FILE = {"log.open_quote", "log.long_cell", "log.column_twice", "log.moves_heading"}

# Pass these, and the settings, to `reading_log`.
log_options = together(
    click.argument("log", type=EXISTING_FILE),
    click.option("--skip-bad-rows", is_flag=True, help="Go on without rows that are wrong."),
    click.option("--from-zero", is_flag=True, help="The log numbers the squares from 0."),
    click.option("--group", metavar="NAME", help="Read only this group's games."),
    click.option("--tab", metavar="NAME", help="Which tab of a workbook to read."),
)


def plain(sentences: list[str]) -> str:
    return " ".join(sentences).replace(EMPHASIS, "")


def _one_group(kit: Kit) -> Iterator[str]:
    if kit.settings.groups > 1:
        yield (
            "This log is read as one machine's games. For several, name them in a column headed "
            "Group, or give each group its own file or tab."
        )


def _naming_a_kit(source: KitSource) -> Iterator[str]:
    if source.kind != "assumed":
        return
    if folders := kits_in(Path()):
        yield (
            f"Outside output/ there are kits in: {listed(folders)}. "
            f"If yours has another code, name it with --config FOLDER/{SETTINGS}"
        )
    else:
        yield "If your pages have another code, give --config, or --machine and --palette."


def _ways(error: Uncertain) -> Iterator[str]:
    yield "Nothing was changed. Run the command again with the options that say what happened:"
    for way in error.choices:
        first_game, mended = way.answer
        flag = {None: "", True: " --mended", False: " --extra"}[mended]
        yield f"  --first-game {first_game}{flag}"
        yield f"      {plain(about_addition(Wording(), way))}"


def _advice(error: KitError, opened: OpenLog | None) -> Iterator[str]:
    if isinstance(error, Uncertain):
        yield from _ways(error)
    keys = {problem.key for problem in error.problems}
    yield from (hint for key, hint in HINTS.items() if key in keys)
    if opened and any(problem.line for problem in error.problems) and not keys & WHOLE_FILE:
        # The wrong kit makes good rows look bad.
        yield plain(about_kit(opened.kit.in_english, opened.source, opened.kit.code))
        yield from _naming_a_kit(opened.source)
        yield from _one_group(opened.kit)
        if not opened.reading.skip_bad_rows:
            yield "Mend the rows that are named, or add --skip-bad-rows to go on without them."


@contextmanager
def reading_log(log: Path, **options: Any) -> Iterator[OpenLog]:
    """Open a log, and add advice to any error that comes of reading it."""
    opened, reading = None, Reading(*(options.pop(name) for name in Reading._fields))
    try:
        yield (opened := open_log(log, reading, options))
    except KitError as error:
        raise Unusable("\n".join([str(error), *_advice(error, opened)])) from None


def show_about(kit: Kit, replay: Replay, as_json: bool, by_group: bool = False) -> None:
    """`kit` is in English. Whatever is doubtful goes to standard error."""
    origin = replay.origin
    about = about_event(kit.say, replay) + about_kit(kit, origin.kit, replay.kit.code)
    (tell if as_json else say)(plain(about))
    for sentence in (*_naming_a_kit(origin.kit), *(() if by_group else _one_group(kit))):
        tell(sentence)
    if origin.ignored_columns:
        tell(f"Columns that were not read: {', '.join(map(quoted, origin.ignored_columns))}.")
    for sentence in shortcomings(kit.say, replay):
        tell(plain([sentence]))
    for _, problem in origin.left_out:
        tell(f"Left out: {problem.message(Wording())}")
    if not as_json:
        click.echo()


def about_json(replay: Replay) -> dict[str, object]:
    kit, origin = replay.kit, replay.origin
    return {
        "machine": kit.settings.machine,
        "kit": {
            "code": kit.code,
            "from": origin.kit.kind,
            "file": origin.kit.file or None,
            "changed": origin.kit.changed,
        },
        "set": origin.box_set and origin.box_set._asdict(),
        "event": origin.event,
        "day": origin.day and origin.day.isoformat(),
        "practice": origin.practice,
        "left_out": [
            {"game": game, "line": problem.line, "message": problem.sentence(Wording())}
            for game, problem in origin.left_out
        ],
        "ignored_columns": origin.ignored_columns,
    }
