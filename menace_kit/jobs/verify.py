"""Prove a kit from its pages."""

from concurrent.futures import Executor
from importlib.util import find_spec
from pathlib import Path

from menace_kit.choosing.kits import OUTPUT, visible_kits
from menace_kit.errors import KitError
from menace_kit.jobs import Watch, no_watch
from menace_kit.support import PathLike
from menace_kit.support.refusals import refusals
from menace_kit.verify import Crew, Report, Unusable, read_kit
from menace_kit.verify.scan.files import pictures_in


class OnlyPictures(KitError):
    """The pages cannot be proved by themselves, but they can be compared with their kit."""


def can_check_pictures() -> bool:
    """Whether the scan extra is installed."""
    return all(map(find_spec, ("cv2", "pillow_heif")))


def likely_kits() -> list[Path]:
    """The folders that have been built, newest first, and then the ready-made kits."""
    folders = sorted(visible_kits(), key=lambda folder: -folder.stat().st_mtime)
    return [*folders, *sorted(OUTPUT.glob("*.pdf"))]


def verify_kit(
    path: PathLike,
    *,
    partial: bool = False,
    helper: Executor | None = None,
    watch: Watch = no_watch,
) -> Report:
    """`path` is a kit's folder, a PDF, a folder of SVG pages, or a lookup table as text."""
    path, crew = Path(path), Crew(helper, lambda tasks: watch("Reading the pages", tasks))
    with refusals():
        try:
            return read_kit(path, partial, crew=crew)[0]
        except Unusable as error:
            if error.needs_original or (path.is_dir() and pictures_in(path)):
                raise OnlyPictures("terminal.unusable", reason=str(error)) from None
            raise
