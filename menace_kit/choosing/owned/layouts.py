"""Read the layout of a machine that somebody already owns from their list or lookup table."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from menace_kit.choosing.owned.machines import machines_with_boards, shown_by
from menace_kit.choosing.owned.sheets import WORKBOOKS, read_sheets
from menace_kit.choosing.owned.spread import spread_boxes
from menace_kit.errors import KitError, Problems, quoted, within
from menace_kit.games import SPECS, Game, Position
from menace_kit.games.boards import EMPTY, BoardGame
from menace_kit.games.symmetry import picture_under
from menace_kit.kit.design import chosen_machine
from menace_kit.machine import Machine
from menace_kit.machine.layout import Label, with_every_move
from menace_kit.settings import Settings, changed
from menace_kit.settings.schema import GAME_SETTINGS
from menace_kit.verify import TypedRow, Unusable, positions_in, read_positions
from menace_kit.verify.report import Fault

SquareCounts = dict[Position, dict[int, int]]  # for each picture, the number in each square


class Listing(NamedTuple):
    """This is what a file says about somebody's boxes, before it has been checked."""

    entries: Sequence[TypedRow | Fault]
    counts: SquareCounts


def _one_to_a_line(path: Path) -> list[TypedRow | Fault]:
    if path.suffix.lower() in WORKBOOKS:
        tabs = (["\t".join(row) for row in sheet] for sheet in read_sheets(path))
        return [entry for lines in tabs for entry in positions_in(path.name, lines)]
    try:
        return read_positions(path)
    except Unusable:
        raise KitError("layout.not_text") from None


def read_listing(path: Path, settings: Settings) -> Listing:
    """Read positions that stand one to a line or, failing that, are spread over cells."""
    if not path.is_file():
        raise KitError("layout.no_file", "layout")
    entries = _one_to_a_line(path)
    # A ruled line under a title can pass for the empty board.
    if any(isinstance(entry, TypedRow) and entry.board.strip(EMPTY + "O") for entry in entries):
        return Listing(entries, {})
    boxes = spread_boxes(read_sheets(path), machines_with_boards(settings))
    rows = [
        TypedRow(box.line, box.picture, None if box.number is None else str(box.number))
        for box in boxes
    ]
    return Listing(rows, {box.picture: box.counts for box in boxes if box.counts})


def _check_row(game: BoardGame, row: TypedRow | Fault) -> None:
    pieces = ", ".join(game.pieces)
    expected = {"squares": len(game.cells), "pieces": pieces}
    if not isinstance(row, TypedRow):
        raise KitError("layout.bad_position", found=row.values.get("text", ""), **expected)
    if len(row.board) != len(game.cells) or set(row.board) - {EMPTY, *game.pieces}:
        raise KitError("layout.bad_position", found=quoted(row.board), **expected)
    if row.box and not (row.box.isascii() and row.box.isdecimal() and len(row.box) < 7):
        raise KitError("layout.bad_number", found=quoted(row.box))
    if row.transform is not None and not 1 <= row.transform <= len(game.symmetries):
        raise KitError("layout.no_transform", found=row.transform, most=len(game.symmetries))
    if 0 in (row.squares or ()):
        raise KitError("layout.square_0")
    if len(row.squares or ()) % game.move_length:
        raise KitError("layout.half_a_move")


def _check_rows(game: BoardGame, entries: Sequence[TypedRow | Fault]) -> None:
    problems = Problems()
    for entry in entries:
        line = entry.line if isinstance(entry, TypedRow) else entry.place.line or 0
        with problems.noting(), within("", line):
            _check_row(game, entry)
    problems.refuse()


def _from_lookup(game: Game, rows: Sequence[TypedRow]) -> list[Label]:
    """Each row says how its box's picture is turned, and a box's rows must agree."""
    pictures: dict[int, set[Position]] = defaultdict(set)
    for row in rows:
        symmetry = game.symmetries[(row.transform or 1) - 1]
        pictures[int(row.box or 0)].add(picture_under(row.board, symmetry))
    if torn := sorted(number for number, found in pictures.items() if len(found) > 1):
        raise KitError("layout.rows_disagree", "layout", count=len(torn), box=torn[0])
    return [Label(number, picture) for number, [picture] in pictures.items()]


def _label(machine: Machine, number: int, row: TypedRow, counts: SquareCounts) -> Label:
    """The moves that have beads are those that the row lists, or the squares that have a count."""
    length, squares = machine.game.move_length, row.squares or ()
    if row.board in counts and row.board in machine.rows and length == 1:
        counted = [(square,) for square in counts[row.board]]
        return Label(number, row.board, with_every_move(machine.spec, row.board, counted))
    moves = tuple(squares[at : at + length] for at in range(0, len(squares), length))
    return Label(number, row.board, moves)


def _labels(machine: Machine, rows: Sequence[TypedRow], counts: SquareCounts) -> list[Label]:
    if not any(row.box for row in rows):
        return [_label(machine, number, row, counts) for number, row in enumerate(rows, 1)]
    if bare := [row for row in rows if not row.box]:
        raise KitError("layout.no_number", position=bare[0].board).within("", bare[0].line)
    if all(row.transform for row in rows):
        return _from_lookup(machine.game, rows)
    return [_label(machine, int(row.box or 0), row, counts) for row in rows]


def with_listing(settings: Settings, listing: Listing, stated: Collection[str]) -> Settings:
    """What the file proves is taken from it, unless the user has `stated` otherwise."""
    rows = [entry for entry in listing.entries if isinstance(entry, TypedRow)]
    if not rows:
        raise KitError("layout.no_positions", "layout")
    pictures = [row.board for row in rows]
    machine, shown = shown_by(pictures, machines_with_boards(settings), settings)
    assert isinstance(machine.game, BoardGame)
    _check_rows(machine.game, listing.entries)
    if not any(picture in machine.rows for picture in pictures):
        raise KitError("layout.no_machine", "layout")
    for name, value in shown.items():
        if name in stated and getattr(settings, name) != value:
            raise KitError("layout.contradicts", name, value=value)
    foreign = set(GAME_SETTINGS) - {*machine.game.parameters, *stated}
    shown |= {name: None for name in foreign if getattr(settings, name) is not None}
    labels = sorted(_labels(machine, rows, listing.counts))
    settings = changed(settings, shown | {"layout": [label.written() for label in labels]})
    chosen_machine(settings)  # This names every fault of the layout, while the file is known.
    return settings


def with_layout(settings: Settings, path: Path, stated: Collection[str]) -> Settings:
    """Fit the settings to the boxes that a file lists."""
    spec = SPECS.get(settings.machine)
    if "machine" in stated and spec and not isinstance(spec.game, BoardGame):
        raise KitError("layout.no_board", "layout", machine=spec.name)
    with within(path):
        return with_listing(settings, read_listing(path, settings), stated)
