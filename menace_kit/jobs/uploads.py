"""Make sense of the files that somebody hands over: a kit, its settings, a table or scans."""

import re
import tempfile
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from menace_kit.choosing.built_settings import built_settings
from menace_kit.choosing.owned.bead_table import count_rows
from menace_kit.choosing.owned.layouts import read_listing, with_layout, with_listing
from menace_kit.choosing.owned.sheets import TABLES, read_sheets
from menace_kit.choosing.trained import fit_trained, open_trained
from menace_kit.choosing.visitors import with_visitor
from menace_kit.errors import KitError, Problem, within
from menace_kit.jobs.build import build_kit
from menace_kit.jobs.file_verdicts import FileVerdict, is_lookup_table, verdict_on
from menace_kit.jobs.verify import can_check_pictures
from menace_kit.kit import Kit
from menace_kit.learners import visitor_file
from menace_kit.settings import Settings, changed, read_settings, trained
from menace_kit.settings.stored import read_toml
from menace_kit.verify.scan.files import PICTURES
from menace_kit.verify.scan.report import PaperReport

MOST_IN_A_ZIP, LARGEST_UNPACKED = 3000, 300_000_000  # files, bytes
TEXT_FILES = (".txt", ".csv", ".tsv")


class Upload(NamedTuple):
    name: str
    content: bytes


class Opened(NamedTuple):
    """Opened files give settings, or verdicts on their pages, or both."""

    gives: Literal["settings", "trained", "visitor", "layout", ""] = ""
    settings: Settings | None = None
    verdicts: Sequence[FileVerdict] = ()
    unfit_layout: Sequence[Problem] = ()  # why a sound table could not be the design's layout
    paper: PaperReport | None = None
    ringed: bytes = b""  # a JPEG of the faults on that paper
    printed_from: str = ""  # the PDF that the paper was compared with, if not the design

    @property
    def may_be_part(self) -> bool:
        """Whether the outcome could change if the user said that this is only part of a kit."""
        has_faults = any(verdict.report and not verdict.ok for verdict in self.verdicts)
        return has_faults or bool(self.paper and self.paper.unseen)


def _saved(upload: Upload, folder: Path) -> Path:
    """Save an upload under its own name as far as is safe, since messages give that name."""
    name = re.sub(r"[^\w. ()+,-]", "_", upload.name)[-60:].strip(". ") or "_"
    path = folder / name
    while path.exists():  # phones call every photo image.jpg
        path = path.with_name(f"_{path.name}")
    path.write_bytes(upload.content)
    return path


def _compared(
    pictures: Sequence[Path], printed_from: Path | None, design: Settings, partial: bool
) -> Opened:
    """Compare pictures with the PDF that they were printed from, or else with the design."""
    if not can_check_pictures():
        raise KitError("web.no_scans")
    from menace_kit.jobs.verify_paper import verify_paper  # it needs OpenCV

    with tempfile.TemporaryDirectory() as temporary:
        # Comparing proves the kit first, so building need not.
        kit = printed_from or build_kit(Kit(design), Path(temporary, "kit"), check=False).folder
        rings = Path(temporary, "rings.jpg")
        verdict = verify_paper(pictures, kit, partial=partial, rings=rings)
        if not verdict.proof.ok:
            return Opened(verdicts=[FileVerdict(kit.name, "whole", verdict.proof)])
        return Opened(
            paper=verdict.paper,
            ringed=rings.read_bytes() if verdict.ringed else b"",
            printed_from=printed_from.name if printed_from else "",
        )


def _from_trained(path: Path, base: Settings) -> Opened:
    return Opened("trained", fit_trained(open_trained(path, {}, base)).kit.settings)


def _from_toml(path: Path, base: Settings) -> Opened:
    keys = read_toml(path).keys()
    if trained.KIND.format_key in keys:
        return _from_trained(path, base)
    if visitor_file.KIND.format_key in keys:
        return Opened("visitor", with_visitor(base, path))
    settings = read_settings(path)
    if not settings.model_fields_set:
        raise KitError("web.no_settings")
    return Opened("settings", Kit(settings).settings)


def _unpacked(path: Path) -> Path:
    """Unpack a ZIP and find the kit's folder, which is one level down if it was zipped again."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > MOST_IN_A_ZIP or sum(m.file_size for m in members) > LARGEST_UNPACKED:
                raise KitError("web.zip_too_large")
            archive.extractall(folder := path.with_suffix(""))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError):
        raise KitError("web.damaged_zip") from None
    found = sorted(folder.rglob("kit.toml"), key=lambda each: len(each.parts))
    if not found:
        raise KitError("web.no_kit_in_zip")
    return found[0].parent


def _from_zip(path: Path, partial: bool) -> Opened:
    folder = _unpacked(path)
    settings = Kit(built_settings(folder / "kit.toml")).settings
    return Opened("settings", settings, [verdict_on(folder, partial)._replace(name=path.name)])


def _from_layout(path: Path, base: Settings) -> Opened:
    settings = with_layout(changed(base, {"start": None}), path, stated=set())
    return Opened("layout", Kit(settings).settings)


def _from_own_boxes(path: Path, base: Settings) -> Opened:
    """Take a layout, a table of counts, or both at once from a layout that has counts."""
    with within(path):
        if not count_rows(read_sheets(path)):
            listing = read_listing(path, base)
            base = with_listing(changed(base, {"start": None}), listing, stated=())
            if not listing.counts:
                return Opened("layout", Kit(base).settings)
    return _from_trained(path, base)


def _from_table(path: Path, base: Settings, partial: bool) -> Opened:
    """Verify a lookup table. A sound one also gives the design its layout, if it can."""
    verdict = verdict_on(path, partial)
    if not verdict.ok:
        return Opened(verdicts=[verdict])
    try:
        return _from_layout(path, base)._replace(verdicts=[verdict])
    except KitError as error:
        return Opened(verdicts=[verdict], unfit_layout=error.problems)


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in TEXT_FILES and is_lookup_table(path)


def _can_be_checked(path: Path) -> bool:
    return path.suffix.lower() in (*PICTURES, ".pdf") or _is_table(path)


def _checked(paths: Sequence[Path], base: Settings, partial: bool) -> Opened:
    """Verify each file that has text, and compare all the others with their kit as scans."""
    verdicts, scans = {}, []
    for path in paths:
        verdict = None if path.suffix.lower() in PICTURES else verdict_on(path, partial)
        if verdict is None or (verdict.is_scan and can_check_pictures()):
            scans.append(path)
        else:
            verdicts[path] = verdict
    kits = [path for path in verdicts if verdicts[path].ok and path.suffix.lower() == ".pdf"]
    printed_from = kits[0] if len(kits) == 1 else None
    compared = _compared(scans, printed_from, base, partial) if scans else Opened()
    return compared._replace(verdicts=[*verdicts.values(), *compared.verdicts])


def _opened(paths: Sequence[Path], base: Settings, partial: bool) -> Opened:
    [path, *others] = paths
    ending = path.suffix.lower()
    if others:
        if not all(map(_can_be_checked, paths)):
            raise KitError("web.one_file")
        return _checked(paths, base, partial)
    if path.name.lower().endswith((".toml", ".toml.txt")):  # as Notepad saves it
        return _from_toml(path, base)
    if ending == ".zip":
        return _from_zip(path, partial)
    if ending in TABLES:
        return _from_table(path, base, partial) if _is_table(path) else _from_own_boxes(path, base)
    if not _can_be_checked(path):
        raise KitError("web.unknown_file")
    return _checked(paths, base, partial)


def open_uploads(uploads: Sequence[Upload], base: Settings, partial: bool) -> Opened:
    """Open the files. A layout, trained beads or visitors join `base`, and scans should show it."""
    with tempfile.TemporaryDirectory() as folder:
        return _opened([_saved(upload, Path(folder)) for upload in uploads], base, partial)
