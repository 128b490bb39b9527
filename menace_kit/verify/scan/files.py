"""Decide which files hold pictures to check."""

from collections.abc import Sequence
from pathlib import Path

PICTURES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".heic", ".heif", ".webp", ".bmp")
RINGED = "menace-kit: ringed faults."  # a comment in the pictures that we save


class Refused(Exception):
    """The pictures cannot be checked at all. The message says why."""


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(1024)


def is_pdf(path: Path) -> bool:
    return b"%PDF-" in _start(path)


def is_ringed(path: Path) -> bool:
    return path.is_file() and RINGED.encode() in _start(path)


def pictures_in(folder: Path) -> list[Path]:
    """List a folder's pictures, without hidden files such as the ._ copies that a Mac leaves."""
    return [
        path
        for path in sorted(folder.iterdir())
        if path.suffix.lower() in (*PICTURES, ".pdf") and not path.name.startswith(".")
        if path.is_file() and not is_ringed(path)
    ]


def files_in(paths: Sequence[Path]) -> list[Path]:
    files: dict[Path, Path] = {}
    for path in paths:
        found = pictures_in(path) if path.is_dir() else [path]
        if not found:
            raise Refused(f"{path} holds no PDF, TIFF, PNG, JPEG or HEIC files.")
        files |= {file.resolve(): file for file in found}
    return list(files.values())
