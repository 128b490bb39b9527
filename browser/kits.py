"""The site's ready-made kits: copied from output/ if they are there, and otherwise built."""

import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from packs import HERE

from menace_kit.choosing.ready_made import ReadyMade
from menace_kit.jobs.build import build_kit
from menace_kit.kit import Kit
from menace_kit.render.png import to_pngs
from menace_kit.words import Wording

OUTPUT = HERE.parent / "output"
THUMBNAIL_DPI = 26


class Pdf(NamedTuple):
    name: str  # among the files of a build
    address: str
    pages: int


class Offer(NamedTuple):
    """One print of a kit, as the site has it."""

    made: ReadyMade
    pdfs: list[Pdf]
    picture: str


def _in_output(made: ReadyMade) -> dict[str, bytes]:
    path = OUTPUT / f"{made.file}.pdf"
    return {made.pdf: path.read_bytes()} if made.is_in_output and path.is_file() else {}


def _built(made: ReadyMade) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        built = build_kit(Kit(made.settings), folder)
        if built.failed:
            raise SystemExit(f"The ready-made kit {made.file} did not verify: {built.report}")
        return {name: Path(folder, f"{name}.pdf").read_bytes() for name in made.entry.pdfs}


def _file_name(made: ReadyMade, pdf: str) -> str:
    """Name a file in its own language. The names of machines stay as they are."""
    say = Wording(made.settings.language)
    words = [*made.name.split("-"), *([] if pdf == made.pdf else [pdf]), made.settings.paper]
    return "-".join(say.get(f"web.files.{word}", word) for word in words) + ".pdf"


def write_kit(site: Path, made: ReadyMade, may_build: bool) -> Offer | None:
    """Put one print into the site. Unless it `may_build`, only what output/ has is put in."""
    contents = _in_output(made)
    if may_build and len(contents) < len(made.entry.pdfs):
        contents = _built(made)
    if not contents:
        return None
    folder = f"kits/{made.settings.language}"
    (site / folder).mkdir(parents=True, exist_ok=True)
    pdfs = []
    for name, content in contents.items():
        address = f"{folder}/{_file_name(made, name)}"
        (site / address).write_bytes(content)
        with closing(pypdfium2.PdfDocument(content)) as document:
            pdfs.append(Pdf(name, address, len(document)))
    picture = f"{folder}/{made.name}.png"
    if not (site / picture).exists():  # One picture serves for both sizes of paper.
        (site / picture).write_bytes(next(to_pngs(contents[made.pdf], THUMBNAIL_DPI)))
    return Offer(made, pdfs, picture)
