"""Which kit a build is asked for, and where it goes."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.built_settings import built_settings, marked_as_in
from menace_kit.choosing.kits import OUTPUT, SETTINGS, is_kit, visible_kits
from menace_kit.choosing.ready_made import reprint_options
from menace_kit.choosing.resolver import Options, Sources, choose_kit
from menace_kit.choosing.trained import Scaled, fit_trained, read_saved, with_saved_beads
from menace_kit.errors import KitError, listed
from menace_kit.kit import Kit
from menace_kit.kit.storing import from_presets
from menace_kit.settings import Settings
from menace_kit.settings.meanings import marks_in_force
from menace_kit.settings.schema import group_of


class Order(NamedTuple):
    kit: Kit
    folder: Path
    scaled: Scaled | None = None  # what was done to a trained machine's beads
    original: Kit | None = None  # for a reprint, the kit that is in the folder

    @property
    def differences(self) -> list[str]:
        """The settings in which a reprint departs from its kit, printer corrections aside."""
        if not self.original:
            return []
        old, new = (
            from_presets(k)
            | {"marks": marks_in_force(k.settings)}
            | k.settings.model_dump(exclude_none=True)
            for k in (self.original, self.kit)
        )
        names = (name for name in Settings.model_fields if group_of(name) != "Printer")
        return [name for name in names if old.get(name) != new.get(name)]


def _order(output: Path | None, options: Options, sources: Sources) -> Order:
    kit, scaled = choose_kit(options, sources).kit, None
    if sources.saved:
        scaled = fit_trained(with_saved_beads(kit, sources.saved))
        kit = scaled.kit
    folder = output or OUTPUT / kit.settings.machine
    settings = marked_as_in(folder, kit.settings)
    return Order(kit if settings == kit.settings else Kit(settings), folder, scaled)


def order_kit(output: Path | None, options: Options, trained: Path | None = None) -> Order:
    saved = read_saved(trained, options, Sources()) if trained else None
    return _order(output, options, Sources(saved=saved))


def _says_which_kit(options: Options) -> bool:
    given = (name for name, value in options.items() if value is not None)
    return any(name == "config" or group_of(name) != "Printer" for name in given)


def order_reprint(output: Path | None, options: Options, trained: Path | None = None) -> Order:
    """The options change the kit that is in the folder, unless they name a `config` file."""
    in_folder = built_settings(output / SETTINGS) if trained and output and is_kit(output) else None
    saved = read_saved(trained, options, Sources(in_hand=in_folder)) if trained else None
    sources, folder = Sources(saved=saved), output
    if not folder:  # only the machine's name is needed, and the other options may need its kit
        naming = {name: options.get(name) for name in ("config", "machine", "layout")}
        folder = OUTPUT / choose_kit(naming, sources).kit.settings.machine
    if is_kit(folder):
        original = Kit(built_settings(folder / SETTINGS))
        sources = replace(sources, in_hand=original.settings, keep_marks=True)
        return _order(folder, options, sources)._replace(original=original)
    if trained or _says_which_kit(options):
        return _order(folder, options, sources)
    advice = {"folder": folder, "ready_made": "; ".join(reprint_options())}
    if others := visible_kits():
        raise KitError("terminal.reprint_which", "", kits=listed(others), kit=others[0], **advice)
    raise KitError("terminal.reprint_nothing", "", **advice)
