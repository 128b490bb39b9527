"""Read the layout of a machine that somebody already owns from their list or lookup table."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import mode

from menace_kit.errors import KitError, Problems, quoted, within
from menace_kit.games import EMPTY, SPECS, Position
from menace_kit.games.symmetry import picture_under
from menace_kit.machine import build_machine
from menace_kit.machine.layout import Label
from menace_kit.settings import Settings, changed
from menace_kit.verify import TypedRow, Unusable, read_positions

GAME = SPECS["menace"].game
CENTRE = 4  # its place in a position


def _rows(path: Path) -> list[TypedRow]:
    if not path.is_file():
        raise KitError("layout.no_file", "layout")
    try:
        entries = read_positions(path)
    except Unusable:
        raise KitError("layout.not_text", "layout") from None
    problems, rows = Problems(), []
    for entry in entries:
        line = entry.line if isinstance(entry, TypedRow) else entry.place.line or 0
        with problems.noting(), within(path, line):
            if not isinstance(entry, TypedRow):
                raise KitError("layout.bad_line", found=entry.values.get("text", ""))
            rows.append(_checked(entry))
    problems.refuse()
    if not rows:
        raise KitError("layout.no_positions", "layout")
    return rows


def _checked(row: TypedRow) -> TypedRow:
    if len(row.board) != len(GAME.start) or set(row.board) - {EMPTY, *GAME.sides}:
        raise KitError("layout.bad_line", found=quoted(row.board))
    if row.box and not (row.box.isascii() and row.box.isdecimal() and len(row.box) < 7):
        raise KitError("layout.bad_number", found=quoted(row.box))
    if row.transform is not None and not 1 <= row.transform <= len(GAME.symmetries):
        raise KitError("layout.bad_transform", found=row.transform)
    if 0 in (row.squares or ()):
        raise KitError("layout.square_0")
    return row


def _from_lookup(rows: Sequence[TypedRow]) -> list[Label]:
    """Each row says how its box's picture is turned, and a box's rows must agree."""
    pictures: dict[int, set[Position]] = defaultdict(set)
    for row in rows:
        symmetry = GAME.symmetries[(row.transform or 1) - 1]
        pictures[int(row.box or 0)].add(picture_under(row.board, symmetry))
    if torn := sorted(number for number, found in pictures.items() if len(found) > 1):
        raise KitError("layout.rows_disagree", "layout", count=len(torn), box=torn[0])
    return [Label(number, picture) for number, [picture] in pictures.items()]


def _labels(rows: Sequence[TypedRow]) -> list[Label]:
    if not any(row.box for row in rows):
        return [Label(n, row.board, row.squares or ()) for n, row in enumerate(rows, 1)]
    if bare := [row for row in rows if not row.box]:
        raise KitError("layout.no_number", position=bare[0].board).within("", bare[0].line)
    if all(row.transform for row in rows):
        return _from_lookup(rows)
    return [Label(int(row.box or 0), row.board, row.squares or ()) for row in rows]


def _shown(pictures: Sequence[Position]) -> dict[str, str]:
    """The settings that the positions prove. A first player's cannot show which mark starts."""
    leads = [picture.count("X") - picture.count("O") for picture in pictures]
    if lead := mode(leads):
        return {"machine": "menace-second", "first": "x" if lead > 0 else "o"}
    centres = [picture[CENTRE] for picture in pictures]
    if mode(centres) != EMPTY and centres.count(mode(centres)) > 0.9 * len(centres):
        return {"machine": "menace-centre", "first": mode(centres).lower()}
    return {"machine": "menace"}


def with_layout(settings: Settings, path: Path, stated: set[str]) -> Settings:
    """What the file proves is taken from it, unless the user has `stated` otherwise."""
    with within(path):
        labels = sorted(_labels(_rows(path)))
        shown = _shown([label.picture for label in labels])
        for name, value in shown.items():
            if name in stated and getattr(settings, name) != value:
                raise KitError("layout.contradicts", name, value=value)
        settings = changed(settings, shown | {"layout": [label.written() for label in labels]})
        build_machine(settings.machine, settings.keep_symmetric, settings.first, settings.layout)
    return settings
