"""Prove a kit, and then prove the paper from scans or photos of it."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.kits import is_kit
from menace_kit.errors import KitError, listed
from menace_kit.jobs import Watch, no_watch
from menace_kit.jobs.build import REPRINTS
from menace_kit.jobs.verify import can_check_pictures, likely_kits, verify_kit
from menace_kit.sheets.catalogue import all_sheets
from menace_kit.support import PathLike
from menace_kit.support.refusals import refusals
from menace_kit.support.saving import Output, check_outputs, save_file
from menace_kit.verify import Report, Unusable
from menace_kit.verify.scan.files import RINGED, is_pdf
from menace_kit.verify.scan.report import PaperReport

if not can_check_pictures():
    raise KitError("terminal_scan.no_extra")

from menace_kit.verify.scan import rings as ringing
from menace_kit.verify.scan.originals import Original, originals_in, pages_to_print
from menace_kit.verify.scan.page_check import Checked, check_picture
from menace_kit.verify.scan.pictures import Source, list_pictures
from menace_kit.verify.scan.raster import Raster
from menace_kit.verify.scan.stack import closest_kit, report_on

RINGS = Output(RINGED, (".png", ".jpg", ".jpeg"))
FILE_NAMES = ("kit", *all_sheets())


class PaperVerdict(NamedTuple):
    kit: Path
    proof: Report  # if it has faults, nothing is said of the pictures
    paper: PaperReport
    reprints: list[list[str]]  # the arguments of each command that mends a fault
    ringed: int = 0  # pages in the saved picture


def pdfs_of(kit: Path) -> list[Path]:
    """The files that proving the kit proves, with kit.pdf first."""
    named = [kit / f"{name}.pdf" for name in FILE_NAMES] if kit.is_dir() else [kit]
    files = [path for path in named if path.is_file() and is_pdf(path)]
    if not files:
        raise KitError("terminal_scan.not_a_kit", kit=kit)
    return files


def _without_the_kit(sources: Sequence[Source], named: Sequence[Path], kit: Path) -> list[Source]:
    """Pictures may share a folder with the kit's own files, which must not stand in for paper."""
    folder = kit if kit.is_dir() else kit.parent
    own = {path.resolve() for path in (kit, *(folder / f"{name}.pdf" for name in FILE_NAMES))}
    if kept := [s for s in sources if s.path in named or s.path.resolve() not in own]:
        return kept
    raise KitError("terminal_scan.no_pictures", folder=folder)


def _sound_reprints(kit: Path) -> Iterator[Path]:
    for folder in sorted(kit.glob(f"{REPRINTS}/*")):
        path = folder / f"{folder.name}.pdf"
        with suppress(KitError):
            if path.is_file() and verify_kit(path, partial=True).ok:
                yield path


def _originals(kit: Path) -> list[Original]:
    return originals_in([*pdfs_of(kit), *_sound_reprints(kit)])


def _find_kit(sources: Sequence[Source], watch: Watch) -> Path:
    name, pictures = sources[0].path.name, {source.path.resolve() for source in sources}
    kits = [kit for kit in likely_kits() if kit.resolve() not in pictures]
    if not kits:
        raise KitError("terminal_scan.no_kit", name=name)
    if len(kits) == 1:
        return kits[0]

    def each_kit() -> Iterator[list[Original]]:
        with watch("Looking for the kit", len(kits)) as advance:
            for kit in kits:
                try:
                    yield _originals(kit)
                except (KitError, Unusable):  # one damaged kit must not hide the others
                    yield []
                advance(1)

    if (closest := closest_kit(sources, each_kit())) is None:
        raise KitError("terminal_scan.no_match", name=name, kits=listed(kits))
    return kits[closest]


def _reprints(paper: PaperReport, kit: Path) -> Iterator[list[str]]:
    """There are none where no kit.toml is beside the pages: they would make another kit."""
    folder = kit if kit.is_dir() else kit.parent
    sheets: dict[str, list[tuple[int, ...]]] = {}
    for fault in paper.faults:
        if fault.page and (file := fault.page.path.stem.partition("-")[0]) in FILE_NAMES:
            name = fault.page.stamp.sheet if file == "kit" else file
            sheets.setdefault(name, []).append(fault.labels)
    for sheet, labels in sheets.items() if is_kit(folder) else ():
        if sheet == "labels" and all(labels):
            boxes = sorted({box for spoilt in labels for box in spoilt})
            yield ["build", "-o", str(folder), "--boxes", ",".join(map(str, boxes))]
        else:
            yield ["build", "-o", str(folder), "--sheet", sheet]


def _begin_proof(kit: Path, partial: bool, helper: Executor | None) -> Future[Report]:
    if helper:
        return helper.submit(verify_kit, kit, partial=partial)
    proved: Future[Report] = Future()
    proved.set_result(verify_kit(kit, partial=partial))
    return proved


def verify_paper(
    paths: Sequence[PathLike],
    kit: PathLike | None = None,
    *,
    partial: bool = False,
    rings: Path | None = None,
    force: bool = False,
    helper: Executor | None = None,
    watch: Watch = no_watch,
) -> PaperVerdict:
    """`paths` are files of pictures, or folders of them. With no `kit`, output/ is searched.

    A `helper` process proves the kit while this one looks at the pictures.
    """
    check_outputs({"rings": (rings, RINGS)}, force)
    with refusals():
        sources = list_pictures(named := list(map(Path, paths)))
        if rings and rings.resolve() in {source.path.resolve() for source in sources}:
            raise KitError("files.same_file", first="--rings", second="PATH")
        kit = Path(kit) if kit else _find_kit(sources, watch)
        sources = _without_the_kit(sources, named, kit)
        originals = _originals(kit)
        one_sheet = len({original.page.stamp.sheet for original in originals}) == 1
        proving = _begin_proof(kit, one_sheet, helper)
        ringed: list[Raster] = []

        def each_picture() -> Iterator[tuple[str, Checked]]:
            with watch("Checking the pictures", len(sources)) as advance:
                for source in sources:
                    if proving.done() and not proving.result().ok:
                        return
                    checked = check_picture(source.load(), originals)
                    if rings and checked.is_faulty and len(ringed) < ringing.MOST_PAGES:
                        ringed.append(ringing.ringed(checked))
                    yield str(source), checked
                    advance(1)

        paper = report_on(each_picture(), pages_to_print(originals, pdfs_of(kit)), partial)
    if not (proof := proving.result()).ok:
        return PaperVerdict(kit, proof, PaperReport(), [])
    if len(paper.blanks) == len(sources):
        raise KitError("terminal_scan.all_blank")
    if rings and ringed:
        save_file(rings, ringing.side_by_side(ringed, as_png=rings.suffix.lower() == ".png"))
    return PaperVerdict(kit, proof, paper, list(_reprints(paper, kit)), len(ringed))
