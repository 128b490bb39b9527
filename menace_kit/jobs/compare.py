"""Train four kinds of learner on the same game, and score them exactly."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.visitors import opponent_name, opponent_policy
from menace_kit.errors import KitError
from menace_kit.jobs import Watch, no_watch
from menace_kit.kit import Kit
from menace_kit.kit.storing import as_trained
from menace_kit.learners.comparison import Comparison, Record, learners_for
from menace_kit.learners.pupils import PUPILS, Lesson, as_beads
from menace_kit.sheets.learners.comparison import comparison_page
from menace_kit.sheets.learners.lms_worksheet import worksheet_pages
from menace_kit.sheets.parts.frame import as_pages
from menace_kit.simulate.fitting import Fitted
from menace_kit.support import saving
from menace_kit.support.saving import check_outputs, save_file, save_pages

CURVES = saving.picture("comparison")
WORKSHEET = saving.picture("worksheet", [".pdf"])
PER_BOX = 12  # shares out evenly between two, three, four or six equally good moves


class ComparedLearners(NamedTuple):
    opponent: str
    comparison: Comparison
    records: dict[str, Record]
    saved: Fitted | None


def _check_saving(kit: Kit, names: list[str], per_box: int) -> None:
    if len(names) != 1:
        raise KitError("terminal.one_learner", choices=", ".join(PUPILS))
    if per_box > kit.capacity:
        raise KitError("terminal.box_too_full", "per-box", capacity=kit.capacity)
    widest = max(len(box.moves) for box in kit.machine.boxes)
    if kit.rules.keep_each_colour and per_box < widest:
        raise KitError("terminal.box_too_sparse", "per-box", widest=widest)


def compare_learners(
    kit: Kit,
    opponent: str | None,
    games: int,
    runs: int,
    *,
    seed: int = 0,
    chosen: Collection[str] = (),
    self_play: bool = False,
    plot: Path | None = None,
    worksheet: Path | None = None,
    save: Path | None = None,
    per_box: int = PER_BOX,
    force: bool = False,
    watch: Watch = no_watch,
) -> ComparedLearners:
    machine, against = kit.machine, opponent_name(kit, opponent)
    lesson = Lesson(machine, kit.rules, kit.rules.starting_beads(machine), self_play)
    comparison = Comparison(lesson, opponent_policy(kit, against), games, runs, seed)
    names = [name for name in PUPILS if name in chosen] or learners_for(kit.game)
    check_outputs(
        {
            "plot": (plot, CURVES),
            "worksheet": (worksheet, WORKSHEET),
            "save": (save, saving.TRAINED),
        },
        force,
    )
    if save:
        _check_saving(kit, names, per_box)
    sheets = worksheet_pages(kit) if worksheet else []
    if worksheet and not sheets:
        raise KitError("terminal.no_worksheet", "worksheet", machine=machine.spec.name)
    records = {}
    for name in names:
        with watch(f"Training {name:<10}", games * runs) as progress:
            records[name] = comparison.record(name, progress)
    fitted = as_beads(lesson, records[names[0]].strongest, per_box) if save else None
    if save and fitted:
        save_file(save, as_trained(kit, fitted.beads, against, games).toml().encode())
    if plot:
        page = comparison_page(kit, against, comparison, records)
        save_pages(plot, as_pages(kit, "comparison", [page]), CURVES)
    if worksheet:
        save_pages(worksheet, as_pages(kit, "worksheet", sheets), WORKSHEET)
    return ComparedLearners(against, comparison, records, fitted)
