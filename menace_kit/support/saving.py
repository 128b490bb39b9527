"""Write the single files that a job is asked for: whole, and never over another kind of file."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import combinations, count
from pathlib import Path
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.page.shapes import Page
from menace_kit.settings.trained import Trained, read_trained
from menace_kit.words import Wording

PICTURES = (".png", ".svg", ".pdf")
LARGEST = 50_000_000  # bytes; no file of ours is larger


class Output(NamedTuple):
    """A kind of file that a job writes."""

    signature: str  # what every such file holds, and no other
    endings: Sequence[str] = ()

    def wrote(self, path: Path) -> bool:
        size = path.stat().st_size
        return not size or (size < LARGEST and self.signature.encode() in path.read_bytes())


def picture(name: str, endings: Sequence[str] = PICTURES) -> Output:
    """Pages, whose file states its kind in its description."""
    return Output(f"menace-kit: {name}.", endings)


TRAINED = Output("\ntrained_format = ")
VISITOR = Output("\nvisitor_format = ")


def check_outputs(outputs: Mapping[str, tuple[Path | None, Output]], force: bool = False) -> None:
    """By option. Refuses before the long work, not after it."""
    given = [(option, path, kind) for option, (path, kind) in outputs.items() if path]
    for (first, one, _), (second, other, _) in combinations(given, 2):
        if one.resolve() == other.resolve():
            raise KitError("files.same_file", first=f"--{first}", second=f"--{second}")
    for option, path, kind in given:
        if kind.endings and path.suffix.lower() not in kind.endings:
            raise KitError("files.ending", option, endings=Wording().listed(kind.endings, "or"))
        if path.exists() and not path.is_file():
            raise KitError("files.not_ordinary", path=path)
        if not path.resolve().parent.is_dir():
            raise KitError("files.no_folder", path=path, parent=path.parent)
        if path.exists() and not force and not kind.wrote(path):
            raise KitError("terminal.other_file", option, path=path)


def save_file(path: Path, content: bytes) -> None:
    target = path.resolve()
    # Not from tempfile, whose files and folders are private to their owner.
    draft = target.with_name(f".saving-{secrets.token_hex(4)}")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        raise KitError("files.cannot_write", path=path, reason=error.strerror) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def saved_machine_in(path: Path) -> Trained | None:
    """Read a saved machine, or give None for a file that cannot be read as one."""
    with suppress(KitError):
        return read_trained(path)
    return None


def holds_a_record(path: Path) -> bool:
    """Tell whether a file is, or may be, the saved record of real boxes."""
    if not path.is_file() or not path.stat().st_size or not TRAINED.wrote(path):
        return False
    saved = saved_machine_in(path)
    return saved is None or saved.is_real


def keep_a_copy(path: Path) -> Path:
    content = path.read_bytes()
    copies = (path.with_stem(f"{path.stem}-kept-{number}") for number in count(1))
    copy = next(each for each in copies if not each.exists() or each.read_bytes() == content)
    save_file(copy, content)
    return copy


def save_pages(path: Path, pages: Sequence[Page], kind: Output) -> None:
    """In the format that the name ends with. Only a PDF can hold more than one page."""
    # These libraries load slowly, and most commands draw nothing.
    from menace_kit.render import pdf, png, svg

    suffix, about = path.suffix.lower(), kind.signature
    if suffix == ".svg":
        content = svg.to_svg(pages[0], about)
    else:
        content = pdf.to_pdf(pages, pages[0].title, about)
    if suffix == ".png":
        [content] = png.to_pngs(content, about=about)
    save_file(path, content)
