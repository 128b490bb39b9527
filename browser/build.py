"""Write the app as a static site: python browser/build.py FOLDER"""

import base64
import hashlib
import json
import logging
import shutil
import tempfile
from collections import Counter
from pathlib import Path

import click
from babel.core import get_global
from first_screen import first_screen
from fontTools import subset
from kits import Offer, write_kit
from machine_picture import machine_picture
from packs import HERE, compile_sources, files_in, packed
from runtime import runtime

from menace_kit.choosing.ready_made import every_print
from menace_kit.page.fonts import font_path
from menace_kit.page.style import BLACK, BOLD, REGULAR, SYMBOLS
from menace_kit.web.language import language_names, wording_in

PROJECT = HERE.parent
LARGEST_START = 13_400_000  # bytes; the first screen's own requests must fit under 14 MB too
LATER = ("later-libraries.bin", "later-app.bin", "licences.txt")
VERIFIER = "menace_kit/verify/"  # python/the_rest.py names this too.
LISTING = "site/files.js"
# The site has no other endings, since some hosts and school filters refuse unusual ones.
TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
}
# On a screen, any other character comes from the device's own fonts.
SCREEN_CHARACTERS = "20-17f,384-3ce,400-45f,2010-203a,2190-21ff,2212,229c,2460-2469,25a0-26ff"


def _locales(code: str) -> set[str]:
    """The files that Babel reads for a language: its own, and those that they inherit from."""
    name, found = str(wording_in(code).locale), {"root"}
    while name not in found:
        found.add(name)
        name = get_global("parent_exceptions").get(name) or name.rpartition("_")[0] or "root"
    return found


def _write_app(site: Path, fetched: Path) -> None:
    """Pack our own code and data. The verifier and the whole fonts can wait until later."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        unwanted = shutil.ignore_patterns("__pycache__", ".*", "cli")
        shutil.copytree(HERE / "python", folder, ignore=unwanted, dirs_exist_ok=True)
        shutil.copytree(PROJECT / "menace_kit", folder / "menace_kit", ignore=unwanted)
        shutil.copytree(PROJECT / "templates", folder / "menace_kit/templates", ignore=unwanted)
        locales = folder / "babel" / "locale-data"
        locales.mkdir(parents=True)
        for name in set().union(*map(_locales, language_names())):
            shutil.copy(fetched / "locale-data" / f"{name}.dat", locales)
        compile_sources(fetched / "pyodide", folder)
        files = files_in(folder)
    later = [name for name in files if name.startswith(VERIFIER) or name.endswith(".ttf")]
    (site / "later-app.bin").write_bytes(packed({name: files.pop(name) for name in later}))
    (site / "app.bin").write_bytes(packed(files))


def _write_fonts(site: Path) -> None:
    """The pages get small cuts of the fonts."""
    (site / "fonts").mkdir()
    logging.disable(logging.WARNING)  # fontTools doubts the dates in these fonts.
    for font in map(font_path, (REGULAR, BOLD, BLACK, SYMBOLS)):
        cut = [f"--unicodes={SCREEN_CHARACTERS}", "--no-hinting", "--layout-features=kern"]
        subset.main([str(font), *cut, f"--output-file={site / 'fonts' / font.name}"])


def _write_kits(site: Path, may_build: bool) -> list[Offer]:
    with click.progressbar(every_print(), label="Ready-made kits") as prints:
        return [offer for made in prints if (offer := write_kit(site, made, may_build))]


def _contents(site: Path) -> list[Path]:
    return sorted(filter(Path.is_file, site.rglob("*")))


def _stage(name: str) -> str:
    """Say when a file is fetched: "first", "later", or for the readers of one language."""
    if name.startswith("kits/"):
        return name.split("/")[1]
    return "later" if name in LATER else "first"


def _sizes(site: Path) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for path in _contents(site):
        sizes[_stage(path.relative_to(site).as_posix())] += path.stat().st_size
    return sizes


def list_files(site: Path) -> None:
    """List what the browser keeps for working offline. A change in this list is an update."""
    files = {
        name: {
            "size": path.stat().st_size,
            "digest": base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode(),
            "type": TYPES[path.suffix],
            "stage": _stage(name),
        }
        for path in _contents(site)
        if (name := path.relative_to(site).as_posix()) not in (LISTING, "service-worker.js")
    }
    (site / LISTING).write_text(f"const FILES = {json.dumps(files, indent=1)};\n")


def write_site(site: Path, may_build_kits: bool) -> None:
    fetched = runtime()
    shutil.copytree(fetched / "site", site, dirs_exist_ok=True)
    shutil.copytree(HERE / "site", site / "site")
    shutil.copytree(PROJECT / "templates/web/static", site / "static")
    for name in ("page.html", "manifest.json", "service-worker.js"):
        shutil.copy(HERE / name, site)
    _write_fonts(site)
    _write_app(site, fetched)
    (site / "site/machine.svg").write_bytes(machine_picture())
    licences = [PROJECT / "LICENSE", *sorted(PROJECT.glob("templates/fonts/LICENCE-*"))]
    texts = [path.read_bytes() for path in (*licences, fetched / "licences.txt")]
    (site / "licences.txt").write_bytes(b"\n\n".join(texts))
    offers = _write_kits(site, may_build_kits)
    (site / "index.html").write_text(first_screen(offers, _sizes(site)), encoding="utf-8")
    list_files(site)


def _listed(folder: Path) -> set[Path]:
    """The files that an earlier build wrote here."""
    listing = folder / LISTING
    if not listing.is_file():
        return set()
    names = json.loads(listing.read_text().removeprefix("const FILES = ").rstrip(";\n"))
    return {folder / name for name in (*names, LISTING, "service-worker.js")}


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--quick", is_flag=True, help="Offer only the kits in output/, and build no translations."
)
def main(folder: Path, quick: bool) -> None:
    """Write a site that any static host can serve, under any path. It needs Node.js and npm."""
    earlier = _listed(folder)
    with tempfile.TemporaryDirectory() as temporary:
        site = Path(temporary)
        write_site(site, may_build_kits=not quick)
        sizes = _sizes(site)
        if (start := sizes["first"]) > LARGEST_START:
            raise click.ClickException(f"A game needs {start:,} bytes, over {LARGEST_START:,}.")
        places = {path: folder / path.relative_to(site) for path in _contents(site)}
        if taken := [path for path in places.values() if path.exists() and path not in earlier]:
            raise click.ClickException(f"{taken[0]} would be replaced. Choose another folder.")
        for path in earlier.intersection(_contents(folder)):
            path.unlink()
        for path, place in places.items():
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, place)
    click.echo(f"Wrote {folder}: {sizes.total() / 1e6:.1f} MB, and a game needs {start / 1e6:.1f}.")
    click.echo(f"To try it: python -m http.server -d {folder}")


if __name__ == "__main__":
    main()
