"""The result of a simulation, as a table for people or as JSON for scripts."""

from typing import Any

from menace_kit.cli.terminal import counted, say, say_apart, show_table
from menace_kit.kit import Kit
from menace_kit.simulate.runs.outlook import FEWEST_FOR_SPREAD, Outlook
from menace_kit.simulate.runs.samples import milestones


def outlook_json(outlook: Outlook) -> dict[str, Any]:
    curves = ("winning", "not_losing", "score", "opening_beads")
    return {
        "runs": outlook.runs,
        "games": outlook.games,
        "died": outlook.died,
        "initial": outlook.before,
        "final": outlook.after,
        "beads": outlook.beads,
        "curves": {name: getattr(outlook, name) for name in curves},
    }


def show_outlook(kit: Kit, opponent: str, outlook: Outlook, start: int) -> None:
    say(
        f"{kit.title} under the {kit.words.rules_title} rules, against {opponent}: "
        f"{counted(outlook.runs, 'run')} of {counted(outlook.games, 'game')}."
    )
    first, *others = kit.machine.opening_boxes
    opening = f"the {1 + len(others)} opening boxes" if others else f"box {first.number}"
    rows = [["Games", "Win", "Draw", "Loss", "Loss in 8 runs of 10", f"Beads in {opening}"]]
    for game in sorted(milestones(outlook.games)):
        place = outlook.winning.games.index(game)
        win, safe = outlook.winning.mean[place], outlook.not_losing.at(place)
        rows.append(
            [
                f"{game:,}",
                *(f"{abs(chance):.1%}" for chance in (win, safe.mean - win, 1 - safe.mean)),
                f"{1 - safe.high:.1%} to {1 - safe.low:5.1%}",
                f"{outlook.opening_beads.mean[place]:,.0f}",
            ]
        )
    has_spread = outlook.runs >= FEWEST_FOR_SPREAD
    show_table(rows if has_spread else [[*row[:4], row[5]] for row in rows], left=())
    beads = outlook.beads
    if outlook.runs == 1:
        say_apart(
            f"Chances are exact. The machine went from {start:,} beads to {beads.mean:,.0f}, and "
            f"{'died: an opening box is empty' if outlook.died else 'did not die'}."
        )
        return
    deaths = round(outlook.died * outlook.runs)
    died = f"{counted(deaths, 'run')} ({outlook.died:.1%}) died: an opening box was left empty."
    spread = f" ({beads.low:,.0f} to {beads.high:,.0f} in 8 runs of 10)" if has_spread else ""
    say_apart(
        f"Chances are exact for each run, then averaged. The machine went from {start:,} beads to "
        f"{beads.mean:,.0f} on average{spread}. {died if deaths else 'No run died.'}"
    )
