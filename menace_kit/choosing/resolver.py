"""Choose the kit that a job works on. Every command and page does so here, in one order.

The settings come from the first of these that there is:

1. the `config` file
2. the kit in hand: one given from Python, or the one in the folder of a reprint
3. the kit that the input names: an exported log's, what printed pages show, or the one in
   whose folder a table of counts lies
4. a kit that has been built in `output/`, which must agree with any saved machine
5. the saved machine's own design, over the design in the form or else the standard one
6. the standard settings

The options then change them. A layout file may settle the machine and its first mark, unless the
options have.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from menace_kit.choosing.built_settings import built_settings
from menace_kit.choosing.kits import SETTINGS
from menace_kit.choosing.visitors import with_visitor
from menace_kit.errors import KitError, listed, quoted
from menace_kit.event.records import KitSource
from menace_kit.kit import Kit
from menace_kit.settings import Settings, changed
from menace_kit.settings.files import read_templates
from menace_kit.settings.meanings import marks_in_force
from menace_kit.settings.schema import GAME_SETTINGS
from menace_kit.settings.trained import Trained
from menace_kit.settings.values import LAYOUT_NAMES, folded
from menace_kit.support import PathLike

Options = Mapping[str, Any]  # settings, and `config`; None stands for one that was not given


@dataclass(frozen=True)
class Sources:
    """What a job has, besides its options, that may say which kit is meant."""

    in_hand: Settings | None = None
    named: Settings | None = None
    built: Sequence[Path] = ()  # folders
    saved: Trained | None = None
    draft: Settings | None = None  # being designed, and not yet printed
    keep_marks: bool = False  # labels are glued on, so another language must not change them
    keep_start: bool = False  # the saved beads are what these boxes hold, not their starting beads


class ChosenKit(NamedTuple):
    kit: Kit
    source: KitSource


def _is_file(layout: object) -> bool:
    return isinstance(layout, PathLike) and folded(layout) not in LAYOUT_NAMES


def _with_options(base: Settings | None, changes: Options, keep_marks: bool) -> Settings:
    """Text for `templates`, `visitor` or `layout` is a path, so it must not come from a form."""
    given = dict(changes)
    if base and keep_marks and folded(given.get("language")) not in (None, base.language):
        given.setdefault("marks", marks_in_force(base))
    if isinstance(given.get("templates"), PathLike):
        given["templates"] = read_templates(Path(given["templates"]))
    visitor = given.pop("visitor") if isinstance(given.get("visitor"), PathLike) else None
    layout = given.pop("layout") if _is_file(given.get("layout")) else None
    settings = changed(base or Settings(), given)
    if layout:
        from menace_kit.choosing.owned.layouts import with_layout  # the verifier loads slowly

        settings = with_layout(settings, Path(layout), {*given, *(["machine"] if base else [])})
    return with_visitor(settings, Path(visitor)) if visitor else settings


def _names_machine(settings: Settings, saved: Trained) -> bool:
    return "machine" in settings.model_fields_set and settings.machine == saved.machine


def _for_saved(base: Settings | None, saved: Trained, sources: Sources) -> Settings:
    """A kit of the same machine takes only the beads. Any other takes the saved design too."""
    start = {} if sources.keep_start else {"start": None}
    if base and _names_machine(base, saved):
        return changed(base, {"keep_symmetric": saved.keep_symmetric, **start})
    if base and sources.keep_start and "machine" in base.model_fields_set:
        raise KitError("terminal_logs.other_beads", saved=saved.machine, played=base.machine)
    draft = sources.draft
    is_drafted = bool(not base and draft and draft.machine == saved.machine)
    base = (draft if is_drafted else base) or Settings()
    design = {"keep_symmetric": saved.keep_symmetric} if is_drafted else saved.design()
    design |= dict.fromkeys(GAME_SETTINGS) | saved.game_settings()
    if not base.layout and base.first == "o":
        design |= saved.own_boxes()
    if not base.palette and not base.colours:
        design |= saved.own_colours()
    return changed(base, {**design, "start": saved.starting_beads, **start})


def _resolved(
    base: Settings | None, source: KitSource, changes: Options, sources: Sources
) -> ChosenKit:
    saved = sources.saved
    if saved:
        base = _for_saved(base, saved, sources)
    settings = _with_options(base, changes, sources.keep_marks)
    for name in ("machine", "keep_symmetric") if saved else ():
        if getattr(settings, name) != getattr(saved, name):
            raise KitError("settings.saved_machine", name, value=quoted(getattr(saved, name)))
    kit = Kit(settings)
    if saved and (difference := saved.built.game.difference_from(kit.game)):
        raise KitError("settings.saved_machine", difference[0], value=difference[1])
    if base and source.kind != "given" and sources.keep_marks and settings != base:
        source = source._replace(changed=kit.identity != Kit(base).identity)
    return ChosenKit(kit, source)


def _agrees(settings: Settings, saved: Trained) -> bool:
    """Tell whether a built kit could be the very one that the saved beads were learnt in."""
    if settings.machine != saved.machine:
        return False
    design = saved.design() | {"layout": None, "first": "o"}
    design |= saved.own_boxes() | saved.own_colours()
    if saved.box_set:  # an older file does not say what its boxes started with
        design["start"] = saved.starting_beads
    try:
        return Kit(changed(settings, design)).identity == Kit(settings).identity
    except KitError:
        return False


def _among_built(changes: Options, sources: Sources) -> ChosenKit | None:
    """Find the built kit that the options describe. Two prints of one machine count as one."""
    # A damaged kit may be the right one, so it is named and not passed over.
    built = {folder: built_settings(folder / SETTINGS) for folder in sources.built}
    wanted = changed(Settings(), {"machine": changes["machine"]}) if "machine" in changes else None
    found, refusals = {}, []
    for folder, settings in built.items():
        if wanted and settings.machine != wanted.machine:
            continue
        if sources.saved and not _agrees(settings, sources.saved):
            continue
        try:
            source = KitSource("file", str(folder / SETTINGS))
            found[folder] = _resolved(settings, source, changes, sources)
        except KitError as error:  # such as a layout, for a machine that cannot have one
            refusals.append(error)
    if refusals and not found:
        raise refusals[0]
    found = {folder: each for folder, each in found.items() if not each.source.changed} or found
    distinct = {found[folder].kit.code: folder for folder in reversed(found)}
    if len(distinct) > 1:
        kits = listed(sorted(distinct.values()))
        raise KitError("terminal.which_kit", kits=kits, option=f"--config FOLDER/{SETTINGS}")
    return next(iter(found.values()), None)


def choose_kit(options: Options, sources: Sources) -> ChosenKit:
    """Choose by the order at the head of this module, and say which source it was."""
    changes = {name: value for name, value in options.items() if value is not None}
    if config := changes.pop("config", None):
        base = built_settings(Path(config))
        return _resolved(base, KitSource("file", str(config)), changes, sources)
    for stated, source in ((sources.in_hand, KitSource()), (sources.named, KitSource("log"))):
        if stated:
            base = changed(stated, {"machine": stated.machine})  # so it is never left to a file
            return _resolved(base, source, changes, sources)
    if built := _among_built(changes, sources):
        return built
    return _resolved(None, KitSource("file" if sources.saved else "assumed"), changes, sources)


def make_kit(config: PathLike | None = None, **settings: Any) -> Kit:
    """The kit in a `kit.toml`, or the standard one, with any settings changed."""
    return choose_kit({"config": config, **settings}, Sources()).kit
