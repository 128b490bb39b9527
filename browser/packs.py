"""Compile Python for the browser, and pack a folder as one file that site/python.js unpacks."""

import gzip
import json
import shutil
import subprocess
from collections.abc import Iterable, Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent


def run(program: str, *arguments: object, within: Path | None = None) -> None:
    found = shutil.which(program)
    if not found:
        raise SystemExit(f"Building the site needs {program}. Install Node.js, which has it.")
    command = [found, *map(str, arguments)]
    done = subprocess.run(command, cwd=within, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def compile_sources(pyodide: Path, folder: Path, *, small: bool = False) -> None:
    """Replace each source by the bytecode of Pyodide's Python, which halves the time to start.

    `small` leaves out docstrings and assertions, as `python -OO` does.
    """
    run("node", HERE / "compile.mjs", pyodide, folder, 2 if small else 0)
    remove(folder, ["**/*.py"])


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compressed(content: bytes) -> bytes:
    """We compress the large files ourselves, since many hosts would not."""
    return gzip.compress(content, 9, mtime=0)


def packed(files: Mapping[str, bytes]) -> bytes:
    """A pack has one line that lists each file's name and size, and then the files."""
    sizes = json.dumps([(name, len(content)) for name, content in files.items()])
    return compressed(b"".join([sizes.encode(), b"\n", *files.values()]))
