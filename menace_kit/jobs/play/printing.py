"""Make a verified kit of the machine that is on the screen."""

from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.machine import Beads
from menace_kit.settings import Settings, changed


class Printed(NamedTuple):
    pdf: bytes
    scaled_boxes: int  # that held more beads than a real one can


def print_machine(settings: Settings, beads: Beads, paper: str) -> Printed:
    """The page only names this job. Its libraries are imported where it is carried out."""
    from menace_kit.choosing.trained import fit_trained, stocked
    from menace_kit.jobs.download import kit_download

    kit, scaled_boxes = Kit(changed(settings, {"paper": paper})), 0
    if beads != kit.start:
        fitted = fit_trained(stocked(kit, beads))
        kit, scaled_boxes = fitted.kit, fitted.boxes
    made = kit_download(kit.settings, "kit.pdf")
    if not made.report.ok:
        raise KitError("web.not_verified")
    return Printed(made.content, scaled_boxes)
