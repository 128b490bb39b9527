"""The pieces that would drop out of the panels, once the beam has burnt away its kerf."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from ..report import Place
from .cut_files import CutFile, Ring, read_cut_file
from .engraving import Engraved, words_in
from .facts import (
    NAME,
    TOLERANCE,
    Listed,
    Number,
    Piece,
    Statement,
    Unsound,
    are_close,
    boxes_where,
)

TEST_FILE = "cabinet-01"
CUT_FILE = re.compile(r"cabinet-\d+\.(svg|dxf)")
QUARTER_TURN = np.array([[0, -1], [1, 0]])
MOST_CORNERS = 1000  # of one piece


class _Dropped(NamedTuple):
    piece: Piece
    words: list[Engraved]


def _shapes(file: CutFile) -> Iterator[tuple[Any, list[Ring]]]:
    """Yield what lies inside each outline, less its holes, with what is engraved on it."""
    outlines = np.array([shapely.Polygon(ring) for ring in file.paths["outline"]], object)
    panel, tree = shapely.box(0, 0, *file.size), shapely.STRtree(outlines)
    if not shapely.is_valid(outlines).all():
        raise Unsound(file.place, "crooked")
    meeting = tree.query(outlines, "intersects").shape[1] > len(outlines)
    if meeting or not shapely.contains(panel, outlines).all():
        raise Unsound(file.place, "layout")
    engraving, holes = file.paths["engrave"], file.paths["hole"]
    starts = [np.array([ring[0] for ring in rings]).reshape(-1, 2) for rings in (engraving, holes)]
    for outline in outlines:
        on_it, in_it = (np.flatnonzero(shapely.contains_xy(outline, each)) for each in starts)
        shape = shapely.Polygon(outline.exterior, [holes[index] for index in in_it])
        if not shape.is_valid or shapely.get_num_coordinates(shape) > MOST_CORNERS:
            raise Unsound(file.place, "crooked")
        yield shape, [engraving[index] for index in on_it]


def _named(shape: Any, engraving: list[Ring], place: Place) -> _Dropped:
    """Turn a piece until its name can be read."""
    for _ in range(4):
        corner = np.array(shape.bounds[:2])
        words = words_in([ring - corner for ring in engraving])
        if names := [word for word in words if re.fullmatch(NAME, word.text)]:
            name = min(names, key=lambda word: word.box.height).text
            return _Dropped(_piece(name, shape, words, place), words)
        shape = shapely.transform(shape, lambda points: points @ QUARTER_TURN)
        engraving = [ring @ QUARTER_TURN for ring in engraving]
    raise Unsound(place, "no_name")


def _piece(name: str, shape: Any, words: Sequence[Engraved], place: Place) -> Piece:
    left, top, right, bottom = shape.bounds
    for ring in (shape.exterior, *shape.interiors):
        if abs(np.diff(ring.coords, axis=0)).min(axis=1).max() > TOLERANCE / 4:
            raise Unsound(place, "crooked")
    xs, ys = (shapely.get_coordinates(shape) - (left, top)).T.tolist()
    shapely.prepare(shape)
    gaps = boxes_where(xs, ys, lambda x, y: not shapely.contains_xy(shape, left + x, top + y))
    numerals = (word for word in words if word.text.isdecimal())
    numbers = [Number(int(word.text), *word.box.middle) for word in numerals]
    return Piece(name, right - left, bottom - top, gaps, numbers, place)


def _dropped(file: CutFile, kerf: float) -> Iterator[_Dropped]:
    for shape, engraving in _shapes(file):
        burnt = shape.buffer(-kerf / 2, join_style="mitre")
        if burnt.is_empty or burnt.geom_type != "Polygon":
            raise Unsound(file.place, "crooked")
        yield _named(burnt, engraving, file.place)


def _check_test_piece(file: CutFile, stated: Statement) -> None:
    """With no kerf, each slot is as much narrower than the panel as the number beside it says."""
    dropped = list(_dropped(file, 0))
    if len(dropped) != 1:
        raise Unsound(file.place, "test_piece")
    [(piece, words)] = dropped
    kerfs = sorted((word.box, int(word.text) / 100) for word in words if word.text.isdecimal())
    slots = sorted(gap for gap in piece.gaps if gap.top < TOLERANCE)
    wanted = [stated.thickness - kerf for _, kerf in kerfs]
    windows = [gap for gap in piece.gaps if gap not in slots]
    _, width, height = stated.box
    takes_box = any(
        w.width + stated.kerf > width and w.height + stated.kerf > height for w in windows
    )
    if not (slots and takes_box and are_close((slot.width for slot in slots), wanted)):
        raise Unsound(file.place, "test_piece")


def _check_against_list(pieces: Sequence[Piece], listed: Sequence[tuple[Place, Listed]]) -> None:
    lines = {name: (place, line) for place, line in listed for name in line.names}
    for piece in pieces:
        if piece.name not in lines:
            raise Unsound(piece.place, "count", part=piece.name, found=1, expected=0)
        line = lines[piece.name][1]
        if not are_close((piece.width, piece.height), (line.width, line.height)):
            size = f"{line.width:g} × {line.height:g}"
            raise Unsound(piece.place, "size", part=piece.name, found=piece.size, expected=size)
    found = Counter(piece.name for piece in pieces)
    for name, expected in Counter(name for _, line in listed for name in line.names).items():
        if found[name] != expected:
            raise Unsound(Place("cut"), "count", part=name, found=found[name], expected=expected)


def laser_pieces(
    folder: Path, stated: Statement, listed: Sequence[tuple[Place, Listed]]
) -> list[Piece]:
    _check_test_piece(read_cut_file(folder, TEST_FILE), stated)
    stems = {path.stem for path in (folder / "cut").iterdir() if CUT_FILE.fullmatch(path.name)}
    pieces = []
    for stem in sorted(stems - {TEST_FILE}):
        file = read_cut_file(folder, stem)
        if not are_close(file.size, stated.panel):
            found, expected = ("{:g} × {:g}".format(*size) for size in (file.size, stated.panel))
            raise Unsound(file.place, "scaled", found=found, expected=expected)
        pieces += [each.piece for each in _dropped(file, stated.kerf)]
    _check_against_list(pieces, listed)
    return pieces
