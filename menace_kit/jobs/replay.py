"""What a game log says that the boxes should now hold."""

from pathlib import Path
from typing import Any, NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.about import about_event, about_kit, shortcomings
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.reading import Reading, named_kit, read_log
from menace_kit.event.records import KitSource
from menace_kit.event.replay import Replay
from menace_kit.jobs import PathLike, saving
from menace_kit.jobs.choosing import Options
from menace_kit.jobs.logged_kit import logged_kit
from menace_kit.jobs.saving import check_outputs, save_file, save_pages
from menace_kit.jobs.trained import open_trained
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.machine.enumeration import carried_over
from menace_kit.settings.trained import read_trained
from menace_kit.sheets.event import EVENT_SHEETS
from menace_kit.words import EMPHASIS


class OpenLog(NamedTuple):
    """A log whose kit has been chosen."""

    file: LogFile
    reading: Reading
    kit: Kit
    source: KitSource
    began_from: str = ""
    began: Beads | None = None

    def replay(self) -> Replay:
        replay = read_log(self.file, self.kit, self.reading, self.began)
        replay.origin = replay.origin._replace(kit=self.source, began_from=self.began_from)
        return replay


def open_log(log: PathLike, reading: Reading, options: Options, kit: Kit | None = None) -> OpenLog:
    """Besides settings, the options may name a `trained` file, whose beads the games began with."""
    file, options = LogFile.at(Path(log)), dict(options)
    if not (path := options.pop("trained", None)):
        return OpenLog(file, reading, *logged_kit(file, options, kit, reading.tab))
    saved = read_trained(Path(path))
    own = {} if kit or options.get("config") else saved.own_boxes() | saved.own_colours()
    given = {name: value for name, value in options.items() if value is not None}
    narrowed = {"machine": saved.machine, **own, **given}
    kit, source = logged_kit(file, narrowed, kit, reading.tab)
    if source.kind == "assumed":
        kit, source = open_trained(Path(path), options).kit, KitSource("file", str(path))
    boxes = saved.machine, saved.keep_symmetric
    if source.changed or (kit.settings.machine, kit.settings.keep_symmetric) != boxes:
        raise KitError("terminal_logs.other_beads", path=path, kit=source.file or kit.title)
    began = carried_over(saved.beads, saved.built, kit.machine)
    return OpenLog(file, reading, kit, source, str(path), began)


def replay_log(
    log: PathLike,
    kit: Kit | None = None,
    *,
    from_zero: bool = False,
    skip_bad_rows: bool = False,
    tab: str | None = None,
    **options: Any,
) -> Replay:
    """Without a `kit` it is the log's own, else the one in `output/`, else the standard one.

    Any settings that are given change it, and the result's `origin` says which was used.
    `trained` names a saved machine whose beads the games began with.
    """
    return open_log(log, Reading(from_zero, skip_bad_rows, tab), options, kit).replay()


def _check_has_moves(replay: Replay) -> None:
    if not replay.knows_beads:
        raise KitError("log.results_only").within(replay.origin.log)


def take_in_log(
    name: str, content: bytes, kit: Kit, from_zero: bool = False, skip_bad_rows: bool = False
) -> Replay:
    """An uploaded log, for an event to carry on from. `kit` serves unless it names another."""
    file, source = LogFile(name, content), KitSource()
    if (named := named_kit(file)) and named.identity != kit.identity:
        kit, source = named, KitSource("log")
    replay = OpenLog(file, Reading(from_zero, skip_bad_rows), kit, source).replay()
    _check_has_moves(replay)
    return replay


def trained_file(replay: Replay) -> bytes:
    """The beads as they now stand, unscaled, under a comment that says where they came from."""
    _check_has_moves(replay)
    kit = replay.kit
    about = about_event(kit.say, replay) + about_kit(kit, replay.origin.kit, kit.code)
    lines = (line.replace(EMPHASIS, "") for line in about + shortcomings(kit.say, replay))
    comment = "".join(f"# {''.join(filter(str.isprintable, line))}\n" for line in lines)
    return (comment + kit.as_trained(tuple(replay.beads), "visitors", replay.games).toml()).encode()


def save_replay(
    replay: Replay, folder: Path | None = None, trained: Path | None = None, force: bool = False
) -> dict[Path, int]:
    """The sheets in `folder`, and the beads, unscaled, as `trained`. Returns each sheet's pages."""
    beads = trained_file(replay) if trained else b""
    sheets = {name: folder / f"{name}.pdf" for name in EVENT_SHEETS} if folder else {}
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    outputs = {name: (path, saving.picture(name)) for name, path in sheets.items()}
    check_outputs({**outputs, "save": (trained, saving.TRAINED)}, force)
    if trained:
        save_file(trained, beads)
    written = {}
    for name, (path, kind) in outputs.items():
        if name == "audit" and not replay.knows_beads:
            path.unlink(missing_ok=True)  # an earlier one would pass for this log's
            continue
        save_pages(path, pages := EVENT_SHEETS[name](replay.kit, replay), kind)
        written[path] = len(pages)
    return written
