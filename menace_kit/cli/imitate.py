"""`menace-kit imitate`: what the visitors in a game log seem to care about."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from menace_kit.cli.logs import about_json, log_options, reading_log, show_about
from menace_kit.cli.options import NEW_FILE, WHICH_MACHINE, output_options, settings_options
from menace_kit.cli.terminal import one_step, say, say_apart, show_json, show_table, tell
from menace_kit.jobs.imitate import imitate_log
from menace_kit.kit import Kit
from menace_kit.learners.certainty import CONFIDENCE
from menace_kit.learners.imitation import Finding, Imitation
from menace_kit.sheets.learners.visitors import feature_name, findings_in_words, ranked, scale
from menace_kit.words import EMPHASIS

BAR = 21  # characters


@click.command()
@log_options
@click.option("--plot", type=NEW_FILE, help="Draw the chart in a .png, .svg or .pdf file.")
@click.option("--save", type=NEW_FILE, help="Save a copy of the visitors, for --visitor.")
@output_options
@settings_options(*WHICH_MACHINE, "layout", "first", "language", "paper")
def command(
    plot: Path | None, save: Path | None, force: bool, as_json: bool, **options: Any
) -> None:
    """Learn from a game log what the visitors seem to care about.

    LOG is a score sheet typed into a CSV, .xlsx or .ods file. The kit says what the game was and
    which side the visitors had. It is chosen as for `replay`.
    """
    with reading_log(**options) as opened, one_step("Reading the log"):
        logs = [log.read() for log in opened.by_group().values()]
    replay = logs[0]
    kit = replay.kit.in_english
    with one_step("Studying the visitors"):
        found = imitate_log(replay, plot, save, force, other_groups=logs[1:])
    show_about(kit, replay, as_json, by_group=bool(logs[1:] or opened.reading.group))
    words = " ".join(findings_in_words(kit, found)).replace(EMPHASIS, "")
    if as_json:
        show_json(about_json(replay), {"enough": found.enough, "summary": words}, found._asdict())
    else:
        _show(kit, found, words)
    for path in filter(None, (plot, save)):
        tell(f"Wrote {path}.")


def _bar(finding: Finding, ticks: Sequence[float]) -> str:
    def column(weight: float) -> int:
        return round((weight - ticks[0]) / (ticks[-1] - ticks[0]) * (BAR - 1))

    span = range(column(finding.low), column(finding.high) + 1) if finding.chances else ()
    marks = dict.fromkeys(span, "-") | {column(0): "|"}
    if finding.chances:
        marks[column(finding.weight)] = "o"
    return "".join(marks.get(n, " ") for n in range(BAR))


def _show(kit: Kit, found: Imitation, words: str) -> None:
    say(kit.say.count("visitors.source", found.games, choices=found.choices))
    rows = [["", "Chose it", "By luck", "Weight", f"{CONFIDENCE:.0%} range", "avoid ... go for"]]
    for name, each in ranked(found):
        figures = [
            f"{each.by_luck:,.0f}",
            f"{each.weight:+z.1f}",
            f"{each.low:+z.1f} to {each.high:+z5.1f}",
        ]
        rows.append(
            [
                feature_name(kit, name),
                f"{each.taken:,} of {each.chances:,}",
                *(figures if each.chances else ["-"] * len(figures)),
                _bar(each, scale(found)),
            ]
        )
    show_table(rows if found.enough else [row[:3] for row in rows], left=(0, 5))
    say_apart(words)
