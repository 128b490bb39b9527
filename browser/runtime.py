"""Pyodide and the libraries: fetched at pinned versions, compiled, packed, and kept for reuse."""

import hashlib
import json
import re
import shutil
import sys
import tarfile
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path

from packs import HERE, compile_sources, compressed, files_in, packed, remove, run

REQUIREMENTS = HERE / "requirements.txt"
LATER = "# These are fetched later."  # This line divides the requirements.
PYODIDE = "314.0.8"
PYODIDE_NOTICE = (
    f"Pyodide {PYODIDE} is under the Mozilla Public License 2.0, and the Python in it under the "
    "Python Software Foundation License. Its source is at https://github.com/pyodide/pyodide. "
    "Each of its two scripts has one test added here, of `avoidsWasmGc`."
)
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
# Pyodide has two small modules that use WebAssembly's garbage collection, and a plain stand-in for
# each. It has no setting to ask for those, so we add one. See site/engine.js.
PATCHES = {
    "pyodide.mjs": ("var ge=async function(){", "if(globalThis.avoidsWasmGc)return;"),
    "pyodide.asm.mjs": ("function getPyEMTrampolinePtr(){", "if(globalThis.avoidsWasmGc)return 0;"),
}
WHEELS_FOR = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
# MarkupSafe has no wheel for the browser, and works without its compiled part.
STAND_IN = "markupsafe"
STAND_IN_FOR = ("--python-version", "3.14", "--platform", "manylinux2014_x86_64")
UNUSED_IN_PYTHON = ("doctest.py", "imaplib.py", "mailbox.py", "unittest", "xmlrpc")
UNUSED = (
    "**/*.pyi",
    "**/*-linux-gnu.so",
    "babel/messages",
    "fontTools/feaLib",
    "fontTools/subset",
    "fontTools/ufoLib",
    "numpy/**/tests",
    "numpy/**/*.a",
    "numpy/_core/include",
    "numpy/f2py",
    "pydantic/v1",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
    "werkzeug/debug",
)


def _fetch_pyodide(work: Path, into: Path) -> None:
    run("npm", "pack", f"pyodide@{PYODIDE}", within=work)
    into.mkdir()
    with tarfile.open(work / f"pyodide-{PYODIDE}.tgz") as package:
        for name in PYODIDE_FILES:
            content = package.extractfile(f"package/{name}")
            assert content
            (into / name).write_bytes(content.read())


def _standard_library(pyodide: Path, work: Path) -> bytes:
    """Pyodide wants a ZIP. It is smaller if it is compressed whole, and not file by file."""
    shutil.unpack_archive(pyodide / "python_stdlib.zip", work)
    remove(work, UNUSED_IN_PYTHON)
    compile_sources(pyodide, work, small=True)
    content = BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in files_in(work).items():
            archive.writestr(zipfile.ZipInfo(name), each)
    return compressed(content.getvalue())


def _patched(pyodide: Path, name: str) -> bytes:
    script, (place, addition) = (pyodide / name).read_bytes().decode(), PATCHES[name]
    if script.count(place) != 1:
        raise SystemExit(f"{name} has changed. Bring PATCHES in runtime.py up to date.")
    return script.replace(place, place + addition).encode()


def _write_pyodide(pyodide: Path, work: Path, into: Path) -> None:
    """Write Pyodide under endings that every host and filter knows."""
    into.mkdir(parents=True)
    (into / "pyodide.js").write_bytes(_patched(pyodide, "pyodide.mjs"))
    (into / "script.bin").write_bytes(compressed(_patched(pyodide, "pyodide.asm.mjs")))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (into / "pyodide-lock.json").write_text(json.dumps(lock))
    (into / "program.bin").write_bytes(compressed((pyodide / "pyodide.asm.wasm").read_bytes()))
    (into / "python.bin").write_bytes(_standard_library(pyodide, work))


def _fetch_libraries(requirements: str, into: Path) -> None:
    pins = re.findall(r"(?m)^[\w-]+==\S+", requirements)
    with tempfile.TemporaryDirectory() as wheels:
        download = ("-m", "pip", "download", "--no-deps", "--only-binary", ":all:", "-d", wheels)
        run(sys.executable, *download, *WHEELS_FOR, *(pin for pin in pins if STAND_IN not in pin))
        if stand_ins := [pin for pin in pins if STAND_IN in pin]:
            run(sys.executable, *download, *STAND_IN_FOR, *stand_ins)
        for wheel in Path(wheels).glob("*.whl"):
            shutil.unpack_archive(wheel, into, "zip")
    remove(into, UNUSED)


def _licences(*folders: Path) -> bytes:
    texts = [PYODIDE_NOTICE.encode()]
    for folder in folders:
        for name, content in files_in(folder).items():
            if re.search(r"(?i)dist-info/.*(licen[cs]e|copying)", name):
                texts.append(f"==== {name}\n\n".encode() + content)
    return b"\n\n".join(texts)


def _write_libraries(work: Path, made: Path) -> None:
    first, later = work / "first", work / "later"
    for requirements, folder in zip(
        REQUIREMENTS.read_text().split(LATER), (first, later), strict=True
    ):
        _fetch_libraries(requirements, folder)
    # reportlab imports Pillow, which has no wheel for the browser, but only photographs need it.
    (later / "PIL").mkdir()
    for name in ("__init__.py", "Image.py"):
        (later / "PIL" / name).touch()
    (first / "babel" / "locale-data").rename(made / "locale-data")
    (made / "licences.txt").write_bytes(_licences(first, later))
    names = sorted(package.parent.name for package in later.glob("*/__init__.py"))
    (first / "later_names.txt").write_text("\n".join(names))  # python/the_rest.py reads this.
    compile_sources(made / "pyodide", first, small=True)
    compile_sources(made / "pyodide", later)
    (made / "site/libraries.bin").write_bytes(packed(files_in(first)))
    (made / "site/later-libraries.bin").write_bytes(packed(files_in(later)))


def runtime() -> Path:
    """Give a folder that holds these, and fetch them first if need be.

    site/         the files that go into the site as they are
    pyodide/      Pyodide as it came, for compiling with
    locale-data/  all of Babel's languages
    licences.txt
    """
    recipe = (Path(__file__), HERE / "packs.py", HERE / "compile.mjs", REQUIREMENTS)
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()
    kept = HERE / ".cache" / digest[:12]
    if kept.is_dir():
        return kept
    print("Fetching and compiling Pyodide and the libraries. This is done once.", file=sys.stderr)
    kept.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as temporary:
        work = Path(temporary)
        made = work / "made"
        made.mkdir()
        _fetch_pyodide(work, made / "pyodide")
        _write_pyodide(made / "pyodide", work / "standard", made / "site/pyodide")
        _write_libraries(work, made)
        if not kept.is_dir():  # Another build may have finished first.
            made.rename(kept)
    return kept
