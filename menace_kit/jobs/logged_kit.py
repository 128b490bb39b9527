"""Which kit a game log was played on."""

from pathlib import Path
from typing import NamedTuple

from menace_kit.errors import KitError, listed
from menace_kit.event.log.files import LogFile
from menace_kit.event.log.reading import named_kit
from menace_kit.event.records import KitSource
from menace_kit.jobs.choosing import Options, chosen_settings, keeping_marks
from menace_kit.jobs.kits import SETTINGS, kits_in
from menace_kit.kit import Kit
from menace_kit.settings import Settings, read_settings


class ChosenKit(NamedTuple):
    kit: Kit
    source: KitSource


def _changed(base: Settings, options: Options) -> Kit:
    return Kit(chosen_settings({**keeping_marks(options, base), "config": None}, base))


def _from_file(path: Path, settings: Settings, options: Options) -> ChosenKit:
    kit = _changed(settings, options)
    return ChosenKit(kit, KitSource("file", str(path), kit.identity != Kit(settings).identity))


def _built(options: Options) -> ChosenKit | None:
    """The kit in `output/` that the options describe. Two prints of one machine count as one."""
    # A damaged kit may be the right one, so it is named and not passed over.
    built = {folder: read_settings(folder / SETTINGS) for folder in kits_in()}
    if options.get("machine"):
        wanted = chosen_settings({"machine": options["machine"]}).machine
        built = {folder: each for folder, each in built.items() if each.machine == wanted}
    found, refusals = {}, []
    for folder, settings in built.items():
        try:
            found[folder] = _from_file(folder / SETTINGS, settings, options)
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


def logged_kit(file: LogFile, options: Options, kit: Kit | None, tab: str | None) -> ChosenKit:
    """The one given, else the log's own, else the one in `output/`, else the standard one."""
    named = named_kit(file, tab)
    if kit:
        chosen = ChosenKit(_changed(kit.settings, options), KitSource())
    elif config := options.get("config"):
        chosen = _from_file(Path(config), read_settings(Path(config)), options)
    elif named:
        chosen = ChosenKit(_changed(named.settings, options), KitSource("log"))
    else:
        return _built(options) or ChosenKit(Kit(chosen_settings(options)), KitSource("assumed"))
    if not named or named.identity == chosen.kit.identity:
        return chosen
    played, machine = named.settings.machine, chosen.kit.settings.machine
    if played != machine:
        raise KitError("log.other_machine", played=played, machine=machine).within(file.name)
    return chosen._replace(source=chosen.source._replace(changed=True))
