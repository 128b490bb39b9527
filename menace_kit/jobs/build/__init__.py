"""Settings to pages to files, verified before they replace anything."""

from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.built_settings import built_settings
from menace_kit.choosing.kits import OUTPUT, SETTINGS
from menace_kit.errors import KitError
from menace_kit.jobs import Watch, no_watch
from menace_kit.jobs.build.files import Files, kit_files, png_files, sheet_files, sides_of
from menace_kit.jobs.build.folder import (
    KEPT,
    clear_builds_in,
    install,
    is_as_built,
    place_to_keep,
    staged,
)
from menace_kit.jobs.build.laser import laser_files
from menace_kit.kit import Kit
from menace_kit.settings import changed
from menace_kit.settings.meanings import marks_in_force
from menace_kit.sheets.catalogue import sheet_pages
from menace_kit.sheets.labels import label_pages
from menace_kit.sheets.parts.phrases import number_ranges
from menace_kit.support import PathLike
from menace_kit.verify import Crew, Report, load_fonts, printed_code, read_kit, verify

REPRINTS = "reprints"


class Earlier(NamedTuple):
    """Pages in a kit's folder whose code is not the one that its settings give."""

    code: str
    edited: bool  # the settings may have been changed since; if not, an older release made them


class Built(NamedTuple):
    folder: Path
    pages: dict[str, int]  # in each PDF, by its name
    report: Report | None  # if it has faults, nothing was written
    kept: Sequence[Path] = ()  # the user's files that were in the way, where they are now
    replaced: Path | None = None  # where the settings of the kit that was there are now
    stale: Sequence[Path] = ()  # reprints of that kit that could not be removed
    earlier: Earlier | None = None
    old_pages: Path | None = None  # where that earlier kit.pdf is now
    old_marks: str | None = None  # if only their language differs from the kit that was there

    @property
    def failed(self) -> bool:
        return bool(self.report and not self.report.ok)

    def __repr__(self) -> str:
        if self.failed:
            return f"Nothing was written in {self.folder}.\n{self.report}"
        files = ", ".join(f"{name}.pdf {count}" for name, count in self.pages.items())
        verdict = self.report or "The pages were not checked."
        return f"Built in {self.folder}\nPages: {files}\n{verdict}"


def _kit_in(folder: Path) -> Kit | None:
    with suppress(KitError):
        return Kit(built_settings(folder / SETTINGS))
    return None


def _earlier(folder: Path, old: Kit | None) -> Earlier | None:
    if old and (code := printed_code(folder / "kit.pdf")) and code != old.code:
        return Earlier(code, not is_as_built(folder / SETTINGS))
    return None


def _old_marks(new: Kit, old: Kit | None) -> str | None:
    if not old or old.code == new.code or new.settings.marks:
        return None
    marks = marks_in_force(old.settings)
    return marks if Kit(changed(new.settings, {"marks": marks})).code == old.code else None


def _says_all_of(new: Kit, old: Kit) -> bool:
    """Whether nothing that was chosen for the old kit would be forgotten."""
    chosen = old.settings.model_dump(exclude_defaults=True, exclude={"extras"})
    return (
        new.code == old.code
        and new.settings.model_dump(include=set(chosen), exclude_defaults=True) == chosen
    )


def _replace_kit(kit: Kit, stage: Path, folder: Path, files: Files, built: Built) -> Built:
    old, settings = _kit_in(folder), folder / SETTINGS
    built = built._replace(earlier=_earlier(folder, old), old_marks=_old_marks(kit, old))
    spared, precious = [], {}
    if old == kit and settings.read_bytes() != files[SETTINGS] and not is_as_built(settings):
        spared.append(SETTINGS)  # the user's own file, comments and all, describes this kit
    elif settings.is_file() and not (old and _says_all_of(kit, old)):
        name = f"kit-{old.code}.toml" if old else SETTINGS
        precious[SETTINGS] = place_to_keep(folder / KEPT / name, settings.read_bytes())
    if built.earlier:  # no settings make those pages again, and paper is checked against them
        place = folder / KEPT / f"kit-{built.earlier.code}.pdf"
        precious["kit.pdf"] = place_to_keep(place, (folder / "kit.pdf").read_bytes())
    kept = install(stage, folder, files, spared, precious)
    same_code = old and old.code == kit.code and not built.earlier
    cleared, stale = ([], []) if same_code else clear_builds_in(folder / REPRINTS)
    return built._replace(
        kept=kept + cleared,
        replaced=precious.get(SETTINGS),
        old_pages=precious.get("kit.pdf"),
        stale=stale,
    )


def build_kit(
    kit: Kit,
    folder: PathLike | None = None,
    *,
    png: bool = False,
    check: bool = True,
    helper: Executor | None = None,
    watch: Watch = no_watch,
) -> Built:
    """Write a kit's files, by default in `output/<machine>`. A `helper` shares the work."""
    folder = Path(folder or OUTPUT / kit.settings.machine)

    def crew(stage: str) -> Crew:
        return Crew(helper, lambda tasks: watch(stage, tasks))

    if helper and check:
        helper.submit(load_fonts)
    sheets, files = kit_files(kit, crew("Drawing the sheets"))
    if png:
        singles = {name: sides for name, sides in sheets.items() if name != "kit"}
        files |= png_files(files, singles, crew("Making the pictures"))
    with staged(folder, files) as stage:
        report = read_kit(stage, crew=crew("Verifying the pages"))[0] if check else None
        built = Built(folder, {name: len(sides) for name, sides in sheets.items()}, report)
        return built if built.failed else _replace_kit(kit, stage, folder, files, built)


def build_reprint(
    kit: Kit,
    folder: Path,
    sheet: str,
    boxes: Sequence[int] = (),
    *,
    png: bool = False,
    check: bool = True,
) -> Built:
    """One sheet, or the labels of some boxes, in a subfolder where it cannot harm a whole kit."""
    name = sheet
    if boxes:
        name += "-" + "_".join(number_ranges(boxes)).replace("–", "-")[:60]
    pages = (
        label_pages(kit, list(map(kit.machine.box, boxes))) if boxes else sheet_pages(kit, sheet)
    )
    cut_files = laser_files(kit) if sheet == "cabinet" else {}
    files = sheet_files(kit, name, pages, png) | cut_files
    earlier = _earlier(folder, _kit_in(folder))
    folder = folder / REPRINTS / name
    with staged(folder, files) as stage:
        proved = stage if cut_files else stage / f"{name}.pdf"
        report = verify(proved, partial=True) if check else None
        kept = [] if report and not report.ok else install(stage, folder, files)
    return Built(folder, {name: len(sides_of(kit, pages))}, report, kept, earlier=earlier)
