"""The result of a comparison, as tables for people or as JSON for scripts."""

from typing import Any

import click

from menace_kit.cli.terminal import counted, say, say_apart, show_table
from menace_kit.jobs.compare import ComparedLearners
from menace_kit.kit import Kit
from menace_kit.simulate.fitting import Fitted
from menace_kit.simulate.policy import Chances
from menace_kit.simulate.runs.outlook import FEWEST_FOR_SPREAD


def comparison_json(kit: Kit, found: ComparedLearners) -> dict[str, Any]:
    opponent, comparison, records, saved = found
    learners = {
        name: {
            "numbers": record.size,
            "initial": record.before,
            "final": record.after,
            "curves": {"winning": record.winning, "losing": record.losing},
        }
        for name, record in records.items()
    }
    return {
        "machine": kit.machine.spec.name,
        "rules": kit.rules_name,
        "opponent": opponent,
        "games": comparison.games,
        "runs": comparison.runs,
        "seed": comparison.seed,
        "self_play": comparison.lesson.self_play,
        "learners": learners,
        "saved": saved and {"before": saved.before, "after": saved.after},
    }


def _percents(chances: Chances) -> list[str]:
    return [f"{share:.1%}" for share in chances]


def show_comparison(kit: Kit, found: ComparedLearners) -> None:
    opponent, comparison, records, saved = found
    say(
        f"{kit.title} under the {kit.words.rules_title} rules, against {opponent}: "
        f"{counted(comparison.runs, 'run')} of {counted(comparison.games, 'game')} each."
    )
    rows = [["Learner", "Numbers", "Win", "Draw", "Loss", "Win in 8 runs of 10"]]
    for name, record in records.items():
        last = record.winning.at(-1)
        spread = f"{last.low:.1%} to {last.high:6.1%}"
        rows.append([name, f"{record.size:,}", *_percents(record.after), spread])
    show_table(rows if comparison.runs >= FEWEST_FOR_SPREAD else [row[:-1] for row in rows])
    if comparison.games:
        click.echo("\nWin / loss on the way:")
        rows = [["Games", *records]]
        for n, games in enumerate(comparison.marks):
            pairs = [f"{r.winning.mean[n]:.0%} / {r.losing.mean[n]:3.0%}" for r in records.values()]
            rows.append([f"{games:,}", *pairs])
        show_table(rows, left=())
    notes = {
        "lms": "LMS practised against itself." if comparison.lesson.self_play else "",
        "q-learning": "Q-learning is scored without its exploring moves.",
        "apprentice": "The apprentice only watched, while a perfect teacher played its games.",
    }
    told = [note for name in records if (note := notes.get(name))]
    say_apart(" ".join(["Chances are exact for each run, then averaged.", *told]))
    if saved:
        _show_rounding(f"The strongest of {counted(comparison.runs, 'run')}", saved)


def _show_rounding(who: str, fitted: Fitted) -> None:
    click.echo(f"\n{who}, turned into {sum(map(sum, fitted.beads)):,} beads:")
    rows = [
        [name, *(" / ".join(_percents(chances)) for chances in (before, fitted.after[name]))]
        for name, before in fitted.before.items()
    ]
    show_table([["Against", "Win / draw / loss before", "As beads"], *rows])
