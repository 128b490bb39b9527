"""Put files into a folder all together or not at all, and harm nothing that is the user's."""

import hashlib
import itertools
import secrets
import shutil
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from menace_kit.choosing.kits import SETTINGS
from menace_kit.errors import KitError

RECORD = ".menace-kit-files"  # what the last build wrote, as sha256sum lists it
KEPT = "kept"
STAGE = ".building-"
LOCK = ".building.lock"
LONGEST_WAIT = 120  # seconds, for another build in the same folder


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _recorded(folder: Path) -> dict[str, str]:
    """Each file of the last build, with its digest then."""
    if not (folder / RECORD).is_file():
        return {}
    lines = (folder / RECORD).read_text(encoding="utf-8", errors="replace").splitlines()
    entries = (line.partition("  ") for line in lines)
    inside = folder.resolve()
    return {
        name: digest
        for digest, _, name in entries
        if name.isprintable() and inside in (folder / name).resolve().parents
    }


def is_as_built(path: Path) -> bool:
    return _recorded(path.parent).get(path.name) == _digest(path.read_bytes())


def _clear_interrupted(folder: Path) -> None:
    """A build that was killed leaves its stage, and perhaps in it the only copy of the settings."""
    for stage in folder.glob(f"{STAGE}*"):
        with suppress(OSError):
            if not (folder / SETTINGS).exists():
                (stage / "old" / SETTINGS).replace(folder / SETTINGS)
        shutil.rmtree(stage, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Wait until no other build is using the folder, and keep the others out meanwhile."""
    if sys.platform == "emscripten":  # the static site is one thread, with folders of its own
        yield
        return
    from filelock import FileLock, Timeout

    folder.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(folder / LOCK).acquire(timeout=LONGEST_WAIT)
    except Timeout:
        raise KitError("files.busy", path=folder) from None
    with held:
        try:
            yield
        finally:
            # A build that is waiting sees that the file has gone, and makes another.
            with suppress(OSError):  # Windows refuses, and there filelock removes it
                (folder / LOCK).unlink()


@contextmanager
def staged(folder: Path, files: Mapping[str, bytes]) -> Iterator[Path]:
    """Put the files in a temporary folder on the same disk, ready to be checked and moved.

    No other build can use `folder` until the block ends.
    """
    # Not from tempfile: on Windows its folders make every file in them private to its owner.
    stage = folder / f"{STAGE}{secrets.token_hex(4)}" / "new"
    with _locked(folder):
        _clear_interrupted(folder)
        try:
            stage.mkdir(parents=True)
            for name, content in files.items():
                (stage / name).parent.mkdir(parents=True, exist_ok=True)
                (stage / name).write_bytes(content)
            yield stage
        finally:
            shutil.rmtree(stage.parent, ignore_errors=True)


def place_to_keep(path: Path, content: bytes) -> Path:
    """This path or a numbered one: the first that is free, or that holds just this already."""
    numbered = (path.with_stem(f"{path.stem}-{n}") for n in itertools.count(2))
    names = itertools.chain([path], numbered)
    return next(n for n in names if not n.exists() or (n.is_file() and n.read_bytes() == content))


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.replace(target)
            done.append((source, target))
    except BaseException:  # Ctrl-C too
        for source, target in reversed(done):
            target.replace(source)
        raise


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def install(
    stage: Path,
    folder: Path,
    files: Mapping[str, bytes],
    spared: Collection[str] = (),
    precious: Mapping[str, Path] | None = None,
) -> list[Path]:
    """Move the last build out and the staged files in, but leave the `spared` names as they are.

    A file in the way that no build wrote, or that was changed since, goes to `kept/`.
    Returns where those are now. A `precious` one goes where that says, whoever wrote it.
    """
    earlier = {name: digest for name, digest in _recorded(folder).items() if name not in spared}
    digests = {name: _digest(content) for name, content in files.items() if name not in spared}
    moves, kept = [], []
    for name in earlier | digests:
        path = folder / name
        if path.is_dir() and name in digests:
            raise KitError("files.is_a_folder", path=path)
        if not path.is_file():
            continue
        if precious and name in precious:
            moves.append((path, precious[name]))
        elif _digest(path.read_bytes()) in (earlier.get(name), digests.get(name)):
            moves.append((path, stage.parent / "old" / name))
        else:
            kept.append(place_to_keep(folder / KEPT / name, path.read_bytes()))
            moves.append((path, kept[-1]))
    (stage / RECORD).write_text("".join(f"{d}  {name}\n" for name, d in digests.items()), "utf-8")
    _move_all(moves + [(stage / name, folder / name) for name in (*digests, RECORD)])
    _remove_if_empty({(folder / name).parent for name in earlier} - {folder})
    return kept


def clear_builds_in(parent: Path) -> tuple[list[Path], list[Path]]:
    """Remove what builds wrote in the subfolders of `parent`.

    Returns the files that were kept, and the folders that could not be cleared.
    """
    kept, stuck = [], []
    folders = [record.parent for record in parent.glob(f"*/{RECORD}")]
    for folder in folders:
        try:
            with staged(folder, {}) as stage:
                kept += install(stage, folder, {})
            (folder / RECORD).unlink()
        except OSError:  # on Windows, a file that is open in a viewer
            stuck.append(folder)
    _remove_if_empty([*folders, parent])
    return kept, stuck
