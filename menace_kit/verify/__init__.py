"""Prove a kit from its printed pages: files in, report out.

Nothing here imports the rest of menace_kit. The rules of each game are written again, and no
answer is taken from metadata, a manifest or the CSV files. Calls must not overlap between
threads, because PDFium is not thread-safe.
"""

import re
from pathlib import Path

from .checks.printed_kit import PrintedKit
from .checks.table import check_table
from .files import check_pages, first_stamp, placed, read_file
from .folder import verify_folder
from .ink.typefaces import font_files, typeface
from .report import USE_AGAINST, Place, Report, Unusable
from .sharing import ALONE, Crew
from .typed_table import TypedRow, positions_in, read_positions, read_table

__all__ = [
    "Crew",
    "PrintedKit",
    "Report",
    "TypedRow",
    "Unusable",
    "load_fonts",
    "positions_in",
    "printed_code",
    "read_kit",
    "read_positions",
    "verify",
]

# How JPEG, PNG, TIFF, GIF, WebP and HEIC files start.
PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|II\*\0|MM\0\*|GIF8|RIFF....WEBP|....ftyp", re.DOTALL)


def load_fonts() -> None:
    """For a process with time to spare before there is anything to read."""
    for name in font_files():
        typeface(name).draw("0", 10)
        typeface(name).path("0")


def printed_code(path: Path) -> str | None:
    """The kit code on a PDF's first page, if there is one to read. Nothing is proved."""
    stamp = first_stamp(path)
    return stamp.kit if stamp else None


def read_kit(
    path: Path,
    partial: bool = False,
    *,
    crew: Crew = ALONE,
) -> tuple[Report, PrintedKit | None]:
    """The report, and what the pages say if they are pages. Raises Unusable.

    `path` is a kit's folder, a PDF, a folder of SVG pages, or a table as text.
    The `crew` shares the reading of the pages.
    """
    if path.is_dir():
        return verify_folder(path, partial, crew)
    with path.open("rb") as file:
        start = file.read(1024)
    if PICTURE.match(start):
        raise Unusable("verdict.refused.picture", Place(path.name), [USE_AGAINST])
    if start.startswith(b"PK\3\4"):  # which may hold a PDF, and would then be taken for it
        raise Unusable("verdict.refused.not_text", Place(path.name))
    if start.startswith(b"%!PS"):
        raise Unusable("verdict.refused.postscript", Place(path.name))
    if b"%PDF-" in start or path.suffix.lower() in (".pdf", ".svg"):
        pages = placed(path.name, read_file(path, crew))
        return check_pages(pages, path.name, partial)
    return check_table(path.name, read_table(path), partial), None


def verify(path: Path, partial: bool = False) -> Report:
    return read_kit(path, partial)[0]
