"""Which kit a build is asked for, and where it goes."""

from pathlib import Path
from typing import NamedTuple

from menace_kit.errors import KitError, listed
from menace_kit.jobs.choosing import Options, chosen_settings, keeping_marks
from menace_kit.jobs.kits import OUTPUT, SETTINGS, is_kit, visible_kits
from menace_kit.jobs.trained import Scaled, fit_trained, open_trained
from menace_kit.kit import Kit
from menace_kit.settings import Settings, read_settings
from menace_kit.settings.schema import hint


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
            k.from_presets()
            | {"marks": k.settings.language}
            | k.settings.model_dump(exclude_none=True)
            for k in (self.original, self.kit)
        )
        names = (name for name in Settings.model_fields if hint(name, "group") != "Printer")
        return [name for name in names if old.get(name) != new.get(name)]


def order_kit(output: Path | None, options: Options, trained: Path | None = None) -> Order:
    scaled = fit_trained(open_trained(trained, options)) if trained else None
    kit = scaled.kit if scaled else Kit(chosen_settings(options))
    return Order(kit, output or OUTPUT / kit.settings.machine, scaled)


def _says_which_kit(options: Options) -> bool:
    given = (name for name, value in options.items() if value is not None)
    return any(name == "config" or hint(name, "group") != "Printer" for name in given)


def order_reprint(output: Path | None, options: Options, trained: Path | None = None) -> Order:
    """The options change the kit that is in the folder, unless they name a `config` file."""
    folder = output
    if not folder:  # only the machine's name is needed, and the other options may need its kit
        naming = {name: options.get(name) for name in ("config", "machine", "layout")}
        kit = open_trained(trained, naming).kit if trained else Kit(chosen_settings(naming))
        folder = OUTPUT / kit.settings.machine
    if is_kit(folder):
        original = Kit(read_settings(folder / SETTINGS))
        if not options.get("config"):
            options = {**keeping_marks(options, original.settings), "config": folder / SETTINGS}
        return order_kit(folder, options, trained)._replace(original=original)
    if trained or _says_which_kit(options):
        return order_kit(folder, options, trained)
    if others := visible_kits():
        raise KitError("terminal.reprint_which", folder=folder, kits=listed(others), kit=others[0])
    raise KitError("terminal.reprint_nothing", folder=folder)
