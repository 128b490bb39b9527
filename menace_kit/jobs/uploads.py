"""Make sense of the files that somebody hands over: a kit, its settings, a layout or scans."""

import re
import tempfile
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from menace_kit.errors import KitError
from menace_kit.jobs.build import build_kit
from menace_kit.jobs.layouts import with_layout
from menace_kit.jobs.trained import fit_trained, open_trained
from menace_kit.jobs.verify import can_check_pictures
from menace_kit.jobs.visitors import with_visitor
from menace_kit.kit import Kit
from menace_kit.learners import visitor_file
from menace_kit.settings import Settings, changed, read_settings, trained
from menace_kit.settings.stored import read_toml
from menace_kit.verify import Report, Unusable, read_kit
from menace_kit.verify.report import USE_AGAINST, Fault
from menace_kit.verify.scan.files import PICTURES
from menace_kit.verify.scan.report import PaperReport

MOST_PAGES = 400  # the longest kits, of fold-up boxes, have up to 350
MOST_IN_A_ZIP, LARGEST_UNPACKED = 3000, 300_000_000  # files, bytes
LAYOUTS = (".txt", ".csv", ".tsv")


class Upload(NamedTuple):
    name: str
    content: bytes


class Opened(NamedTuple):
    """Settings that the files give, or what was found in their pages, or both."""

    gives: Literal["settings", "trained", "visitor", "layout", ""] = ""
    settings: Settings | None = None
    report: Report | None = None
    refusal: Fault | None = None
    paper: PaperReport | None = None
    ringed: bytes = b""  # a JPEG of the faults on that paper


def _saved(upload: Upload, folder: Path) -> Path:
    """Under its own name as far as is safe, since messages give that."""
    name = re.sub(r"[^\w. ()+,-]", "_", upload.name)[-60:].strip(". ") or "_"
    path = folder / name
    while path.exists():  # phones call every photo image.jpg
        path = path.with_name(f"_{path.name}")
    path.write_bytes(upload.content)
    return path


def _verified(path: Path, partial: bool) -> Opened:
    try:
        return Opened(report=read_kit(path, partial, most_pages=MOST_PAGES)[0])
    except Unusable as error:
        return Opened(refusal=error.fault)


def _compared(pictures: Sequence[Path], settings: Settings, partial: bool) -> Opened:
    if not can_check_pictures():
        raise KitError("web.no_scans")
    from menace_kit.jobs.verify_paper import verify_paper  # it needs OpenCV

    with tempfile.TemporaryDirectory() as temporary:
        folder, rings = Path(temporary, "kit"), Path(temporary, "rings.jpg")
        build_kit(Kit(settings), folder, check=False)  # comparing proves it first
        verdict = verify_paper(pictures, folder, partial=partial, rings=rings)
        if not verdict.proof.ok:
            return Opened(report=verdict.proof)
        return Opened(paper=verdict.paper, ringed=rings.read_bytes() if verdict.ringed else b"")


def _from_toml(path: Path, base: Settings) -> Opened:
    keys = read_toml(path).keys()
    if trained.KIND.format_key in keys:
        return Opened("trained", fit_trained(open_trained(path, {}, base)).kit.settings)
    if visitor_file.KIND.format_key in keys:
        return Opened("visitor", with_visitor(base, path))
    settings = read_settings(path)
    if not settings.model_fields_set:
        raise KitError("web.no_settings")
    return Opened("settings", Kit(settings).settings)


def _unpacked(path: Path) -> Path:
    """The folder in a ZIP that holds the kit. Zipping a folder again puts it one level down."""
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


def _opened(paths: Sequence[Path], base: Settings, partial: bool) -> Opened:
    [path, *others] = paths
    ending = path.suffix.lower()
    if others or ending in PICTURES:
        if not all(each.suffix.lower() in (*PICTURES, ".pdf") for each in paths):
            raise KitError("web.one_file")
        return _compared(paths, base, partial)
    if path.name.lower().endswith((".toml", ".toml.txt")):  # as Notepad saves it
        return _from_toml(path, base)
    if ending == ".zip":
        folder = _unpacked(path)
        settings = Kit(read_settings(folder / "kit.toml")).settings
        return _verified(folder, partial)._replace(gives="settings", settings=settings)
    if ending in LAYOUTS:
        return Opened(
            "layout", Kit(with_layout(changed(base, {"start": None}), path, stated=set())).settings
        )
    if ending != ".pdf":
        raise KitError("web.unknown_file")
    opened = _verified(path, partial)
    is_scan = opened.refusal and USE_AGAINST in opened.refusal.notes
    return _compared(paths, base, partial) if is_scan and can_check_pictures() else opened


def open_uploads(uploads: Sequence[Upload], base: Settings, partial: bool) -> Opened:
    """`base` is the kit that a layout, trained beads or visitors join, and scans should show."""
    with tempfile.TemporaryDirectory() as folder:
        return _opened([_saved(upload, Path(folder)) for upload in uploads], base, partial)
