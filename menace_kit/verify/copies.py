"""Find and read the copies of each page in a kit's folder: kit.pdf, single sheets and SVG."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from concurrent import futures
from concurrent.futures import Executor
from pathlib import Path

from .checks.printed_kit import KIT_SHEETS, Page
from .files import Reader, Seen, placed
from .report import Fault, Place, Unusable

CLASS = "class"  # a file with pages of several sheets, for every group
EXTRAS = ("sleeves", "workshop", "cabinet", "practice", "reset", "alignment", "learners")
SHEETS = (*KIT_SHEETS, *EXTRAS, "numbers", "playbook", CLASS)
SVG_NAME = re.compile(r"(\w+)-\d+\.svg")

Copy = dict[str, list[Page]]  # by the sheet that each file is named for
Result = list[Seen] | Fault


def sheet_of(page: Page) -> str:
    return page.reading.stamp.sheet if page.reading.stamp else ""


def _try_reading(reader: Reader, path: Path) -> Result:
    """The pages, or why they cannot be read."""
    try:
        return reader.read(path)
    except Unusable as error:
        return error.fault


def _read_sheet(paths: Sequence[Path]) -> dict[Path, Result]:
    """A sheet's PDF, and then its SVG pages."""
    reader = Reader()
    return {path: _try_reading(reader, path) for path in paths}


def _bytes_in(paths: Sequence[Path]) -> int:
    return sum(path.stat().st_size for path in paths)


def _read_sheets(sheets: list[list[Path]], helper: Executor | None) -> dict[Path, Result]:
    """The helper and this process each take the longest sheet that is left when they are free.

    The helper gets one sheet at a time, since those in its queue could not be taken back.
    """
    waiting, found = deque(sorted(sheets, key=_bytes_in, reverse=True)), dict[Path, Result]()

    def work(read: Callable[[list[Path]], dict[Path, Result]]) -> None:
        while True:
            try:
                paths = waiting.popleft()
            except IndexError:
                return
            found.update(read(paths))

    if not helper:
        return {path: seen for paths in sheets for path, seen in _read_sheet(paths).items()}
    feeder = futures.ThreadPoolExecutor(1)
    try:
        fed = feeder.submit(work, lambda paths: helper.submit(_read_sheet, paths).result())
        work(_read_sheet)
        fed.result()
    finally:
        waiting.clear()
        feeder.shutdown(wait=False)
    return {path: found[path] for paths in sheets for path in paths}


def _files_by_sheet(folder: Path) -> list[list[Path]]:
    """A sheet that is not known by name is known by having both a PDF and SVG pages."""
    drawn = defaultdict(list)
    for path in sorted(
        [*folder.glob("*.svg"), *folder.glob("svg/*.svg")], key=lambda p: (len(p.name), p)
    ):
        if (match := SVG_NAME.fullmatch(path.name)) and match[1] != "kit":
            drawn[match[1]].append(path)
    found = []
    for sheet in dict.fromkeys([*SHEETS, *drawn]):
        if (pdf := folder / f"{sheet}.pdf").is_file():
            found.append([pdf, *drawn[sheet]])
        elif sheet in SHEETS and drawn[sheet]:
            found.append(drawn[sheet])
    return found


def read_copies(folder: Path, helper: Executor | None) -> tuple[Copy, Copy, Copy, list[Fault]]:
    """kit.pdf, the single sheets and the SVG pages, and a fault for each unreadable file."""
    results = _read_sheets(_files_by_sheet(folder), helper)
    if (bound := folder / "kit.pdf").is_file():
        # Its pages need no reading of their own, if the single sheets have the same.
        readable = (seen for seen in results.values() if not isinstance(seen, Fault))
        known = dict(page for seen in readable for page in seen)
        results[bound] = _try_reading(Reader(known), bound)
    whole: Copy = {}
    singles: Copy = {}
    drawings: Copy = defaultdict(list)
    unreadable = []
    for path, seen in results.items():
        name = path.relative_to(folder).as_posix()
        if isinstance(seen, Fault):
            unreadable.append(seen._replace(place=Place(name)))
        elif name == "kit.pdf":
            for page in placed(name, seen):
                whole.setdefault(sheet_of(page), []).append(page)
        elif path.suffix == ".pdf":
            singles[path.stem] = placed(name, seen)
        else:
            drawings[path.stem.rpartition("-")[0]] += placed(name, seen)
    return whole, singles, drawings, unreadable
