"""Find and read the copies of each page in a kit's folder: kit.pdf, single sheets and SVG."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .checks.printed_kit import Page, contents_of
from .files import Reader, Seen, first_stamp, parts_of, placed
from .ink.pdf import WHOLE, Part
from .report import Fault, Place, Unusable
from .sharing import Crew
from .sheets.contents import Contents

BOUND = "kit.pdf"
PDF_NAME = re.compile(r"(\w+)\.pdf")
SVG_NAME = re.compile(r"(\w+)-\d+\.svg")

Copy = dict[str, list[Page]]  # by the sheet that each file is named for
Result = list[Seen] | Fault


@dataclass
class Copies:
    whole: Copy = field(default_factory=dict)  # kit.pdf, by the sheets in it
    singles: Copy = field(default_factory=dict)
    drawings: Copy = field(default_factory=dict)
    unreadable: dict[str, Fault] = field(default_factory=dict)  # by path inside the folder
    contents: Contents | None = None


def flat(copy: Copy) -> list[Page]:
    return [page for pages in copy.values() for page in pages]


def sheet_of(page: Page) -> str:
    return page.reading.stamp.sheet if page.reading.stamp else ""


def _try_reading(reader: Reader, path: Path, part: Part = WHOLE) -> Result:
    """The pages, or why they cannot be read."""
    try:
        return reader.read(path, part)
    except Unusable as error:
        return error.fault


class _Share(NamedTuple):
    """A share is some of a sheet's pages: a part of its PDF, and then the same pages as SVG."""

    files: list[tuple[Path, Part]]

    @property
    def size(self) -> float:
        return sum(path.stat().st_size / part.parts for path, part in self.files)

    def read(self) -> list[Result]:
        reader = Reader()
        return [_try_reading(reader, path, part) for path, part in self.files]


def _shares(paths: Sequence[Path]) -> Iterator[_Share]:
    pdfs = [path for path in paths if path.suffix == ".pdf"]
    drawings = [path for path in paths if path.suffix != ".pdf"]
    for part in parts_of(paths[0]):
        yield _Share([(pdf, part) for pdf in pdfs] + [(svg, WHOLE) for svg in part.of(drawings)])


def _joined(parts: Sequence[Result]) -> Result:
    """Put a file's parts together. It cannot be read if one of them cannot."""
    pages: list[Seen] = []
    for part in parts:
        if isinstance(part, Fault):
            return part
        pages += part
    return pages


def _read_sheets(sheets: list[list[Path]], crew: Crew) -> dict[Path, Result]:
    shares = [share for paths in sheets for share in _shares(paths)]
    shares.sort(key=lambda share: -share.size)
    found: dict[Path, dict[Part, Result]] = {path: {} for paths in sheets for path in paths}
    for share, results in zip(shares, crew.map(_Share.read, shares), strict=True):
        for (path, part), result in zip(share.files, results, strict=True):
            found[path][part] = result
    return {path: _joined([parts[p] for p in sorted(parts)]) for path, parts in found.items()}


def _name_of(path: Path) -> str:
    """The sheet that a file is named for."""
    return path.stem if path.suffix == ".pdf" else path.stem.rpartition("-")[0]


def _likely_files(folder: Path) -> dict[str, list[Path]]:
    """By name, the files that may be a sheet's: its PDF first, and then its SVG pages."""
    found: dict[str, list[Path]] = defaultdict(list)
    for path in sorted(
        [*folder.glob("*.svg"), *folder.glob("svg/*.svg")], key=lambda p: (len(p.name), p)
    ):
        if SVG_NAME.fullmatch(path.name) and _name_of(path) != "kit":
            found[_name_of(path)].append(path)
    for path in sorted(folder.glob("*.pdf")):
        is_named_well = PDF_NAME.fullmatch(path.name) and path.name != BOUND and path.is_file()
        if is_named_well and (path.stem in found or first_stamp(path)):
            found[path.stem].insert(0, path)
    return dict(found)


def _pages(folder: Path, path: Path, result: Result) -> list[Page]:
    return [] if isinstance(result, Fault) else placed(path.relative_to(folder).as_posix(), result)


def _own_pages(folder: Path, results: dict[Path, Result]) -> list[Page]:
    """The pages of kit.pdf, and then those that are in a file named for their own sheet."""
    return [
        page
        for path in sorted(results, key=lambda path: path.name != BOUND)
        for page in _pages(folder, path, results[path])
        if sheet_of(page) and (path.name == BOUND or sheet_of(page) == _name_of(path))
    ]


def _strangers(
    folder: Path, likely: dict[str, list[Path]], results: dict[Path, Result], own: list[Page]
) -> set[str]:
    """The names of files that the print does not list, and that do not look like its sheets."""
    contents = contents_of(own)
    code = next((page.reading.stamp.kit for page in own if page.reading.stamp), "")
    strangers = set()
    for name, paths in likely.items():
        pages = [page for path in paths for page in _pages(folder, path, results[path])]
        stamps = [page.reading.stamp for page in pages if page.reading.stamp]
        if contents:
            is_listed = name in (*contents.sheets, *contents.files)
            belongs = is_listed or any((s.sheet, s.kit) == (name, code) for s in stamps)
        else:
            belongs = bool(stamps)
        has_both_kinds = len({path.suffix for path in paths}) > 1
        if not (belongs or has_both_kinds):
            strangers.add(name)
    return strangers


def read_copies(folder: Path, crew: Crew) -> Copies:
    likely = _likely_files(folder)
    results = _read_sheets(list(likely.values()), crew)
    if (bound := folder / BOUND).is_file():
        # Its pages need no reading of their own, if the single sheets have the same.
        readable = (seen for seen in results.values() if not isinstance(seen, Fault))
        known = dict(page for seen in readable for page in seen)
        results[bound] = _try_reading(Reader(known), bound)
    own = _own_pages(folder, results)
    copies, strangers = Copies(contents=contents_of(own)), _strangers(folder, likely, results, own)
    for name in (*copies.contents.sheets, *copies.contents.files) if copies.contents else ():
        # A listed file may be too badly damaged to look like a sheet.
        if (path := folder / f"{name}.pdf") not in results and path.is_file():
            results[path] = _try_reading(Reader(), path)
    for path, result in results.items():
        name, pages = _name_of(path), _pages(folder, path, result)
        if name in strangers:
            continue
        if isinstance(result, Fault):
            inside = path.relative_to(folder).as_posix()
            copies.unreadable[inside] = result._replace(place=Place(inside))
        elif path == bound:
            for page in pages:
                copies.whole.setdefault(sheet_of(page), []).append(page)
        else:
            copy = copies.singles if path.suffix == ".pdf" else copies.drawings
            copy.setdefault(name, []).extend(pages)
    return copies
