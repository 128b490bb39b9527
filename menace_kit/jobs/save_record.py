"""Write down a set of boxes: as a saved machine, an audit and a report."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.about import about_event, about_kit, shortcomings
from menace_kit.event.history import stored_history
from menace_kit.event.records import BoxSet, set_key
from menace_kit.event.replay import Replay
from menace_kit.kit.storing import as_trained
from menace_kit.settings.trained import REAL_VISITORS, SavedSet, Trained, set_name
from menace_kit.sheets.event import EVENT_SHEETS
from menace_kit.support import saving
from menace_kit.support.saving import (
    check_outputs,
    holds_a_record,
    keep_a_copy,
    save_file,
    save_pages,
    saved_machine_in,
)
from menace_kit.words import EMPHASIS


class Written(NamedTuple):
    pages: dict[Path, int]  # of each sheet
    kept: Path | None = None  # a copy of the record that the saved machine replaced


def check_has_moves(replay: Replay) -> None:
    if not replay.knows_beads:
        raise KitError("log.results_only").within(replay.origin.log)


def _as_trained(replay: Replay) -> Trained:
    kit, beads, box_set = replay.kit, tuple(replay.beads), replay.origin.box_set
    if not box_set:
        return as_trained(kit, beads, "practice", replay.games)
    saved_set = SavedSet(key=box_set.key, name=box_set.name, history=stored_history(replay.entries))
    start = as_trained(kit, kit.start, "", 0).boxes if kit.trained else None
    trained = as_trained(kit, beads, REAL_VISITORS, replay.last_game)
    return trained.model_copy(update={"box_set": saved_set, "start": start})


def trained_file(replay: Replay) -> bytes:
    """Give the beads, unscaled, and their history, under a comment that says what they are of."""
    check_has_moves(replay)
    kit = replay.kit
    about = about_event(kit.say, replay) + about_kit(kit, replay.origin.kit, kit.code)
    lines = (line.replace(EMPHASIS, "") for line in about + shortcomings(kit.say, replay))
    comment = "".join(f"# {''.join(filter(str.isprintable, line))}\n" for line in lines)
    return (comment + _as_trained(replay).toml()).encode()


def _continued_set(path: Path, replay: Replay) -> BoxSet | None:
    """Name the set in this file, if the replay has all of its history and so loses nothing."""
    saved, own = saved_machine_in(path), replay.origin.box_set
    if not saved or not saved.box_set or replay.origin.practice:
        return None
    before, now = saved.box_set, _as_trained(replay)
    is_same_design = (saved.design(), saved.built.boxes) == (now.design(), now.built.boxes)
    goes_on = stored_history(replay.entries[: len(before.history)]) == before.history
    if is_same_design and goes_on and (not own or own.key == before.key):
        return BoxSet(before.key, before.name)
    return None


def file_names(groups: Iterable[str]) -> dict[str, str]:
    """Give each group a name that is safe in a path, and that no other group has."""
    names: dict[str, str] = {}
    for place, group in enumerate(groups, 1):
        name = re.sub(r"[\W_]+", "-", group).strip("-")[:40].casefold()
        names[group] = name if name and name not in names.values() else f"{name}_{place}"
    return names


def save_replay(
    replay: Replay,
    folder: Path | None = None,
    trained: Path | None = None,
    force: bool = False,
    name: str | None = None,
) -> Written:
    """Write the sheets in `folder`, and the machine as `trained`. `name` names its boxes."""
    if trained:
        check_has_moves(replay)
    sheets = {sheet: folder / f"{sheet}.pdf" for sheet in EVENT_SHEETS} if folder else {}
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    outputs = {sheet: (path, saving.picture(sheet)) for sheet, path in sheets.items()}
    check_outputs({**outputs, "save": (trained, saving.TRAINED)}, force)
    box_set, kept = replay.origin.box_set, None
    if trained and holds_a_record(trained):
        continued = _continued_set(trained, replay)
        box_set, kept = box_set or continued, None if continued else keep_a_copy(trained)
    if trained and not box_set and not replay.origin.practice:
        box_set = BoxSet(set_key())
    if box_set:
        named = box_set if name is None else box_set._replace(name=set_name(name))
        replay.origin = replay.origin._replace(box_set=named)
    if trained:
        save_file(trained, trained_file(replay))
    written = {}
    for sheet, (path, kind) in outputs.items():
        if sheet == "audit" and not replay.knows_beads:
            path.unlink(missing_ok=True)  # an earlier one would pass for this log's
            continue
        save_pages(path, pages := EVENT_SHEETS[sheet](replay.kit, replay), kind)
        written[path] = len(pages)
    return Written(written, kept)
