"""Pictures of a position, with the beads' moves on it as chips or arrows."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from menace_kit.games import EMPTY, Game, Move, Position, Symmetry
from menace_kit.games.moves import ARROW, MARK
from menace_kit.kit import Colour, Kit
from menace_kit.machine import Box
from menace_kit.page.fonts import ink_middle
from menace_kit.page.shapes import PT, Area, Path, Pen, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, BOLD, INK, MUTED, SHADE, SYMBOLS, THINNEST, Type
from menace_kit.page.text import text
from menace_kit.sheets.parts.arrows import arrow, tagged_arrows
from menace_kit.sheets.parts.beads import chip


def squares(game: Game, area: Area) -> dict[int, Area]:
    side = area.width / game.size
    return {
        square: Area(area.x + column * side, area.y + row * side, side, side)
        for square, (row, column) in enumerate(game.cells, 1)
    }


def _chequers(game: Game, area: Area) -> list[Shape]:
    cells = zip(game.cells, squares(game, area).values(), strict=True)
    return [*(Rect(box, SHADE) for cell, box in cells if sum(cell) % 2), *_grid(game, area)]


def _grid(game: Game, area: Area) -> list[Shape]:
    # One stroke snakes through all the grid lines, turning under the frame.
    steps = [area.width * n / game.size for n in range(1, game.size)]
    down = [
        (area.x + step, y)
        for n, step in enumerate(steps)
        for y in (area.y, area.bottom)[:: (-1) ** n]
    ]
    across = [
        (x, area.y + step)
        for n, step in enumerate(steps)
        for x in (area.right, area.x)[:: (-1) ** n]
    ]
    grid = Path(
        (*down, (area.right, down[-1][1]), *across),
        Pen(MUTED, round(min(0.5, max(THINNEST, area.width / 100)), 2)),
    )
    return [grid]


def _chips(places: Mapping[int, Area], coloured: Mapping[Move, Colour]) -> list[Shape]:
    shapes: list[Shape] = []
    for (square,), colour in coloured.items():
        # On the smallest labels a chip takes its whole square, to leave room for its mark.
        margin = min(places[square].width * 0.06, max(places[square].width - 3.4, 0) * 0.3)
        shapes += chip(places[square].inset(margin), colour)
    return shapes


def picked_out(square: Area, fill: str | None = None) -> Rect:
    return Rect(square, fill, Pen(ACCENT, round(min(square.width / 10, 1.2), 2)), square.width / 20)


class Look(NamedTuple):
    """How one kind of move is drawn."""

    ground: Callable[[Game, Area], list[Shape]]
    beads: Callable[[dict[int, Area], dict[Move, Colour]], list[Shape]]
    played: Callable[[dict[int, Area], Move], Shape]
    share: float  # the most of a label's width that its picture takes


LOOKS = {
    MARK: Look(_grid, _chips, lambda at, move: picked_out(at[move[0]], SHADE), 0.5),
    ARROW: Look(_chequers, tagged_arrows, lambda at, move: arrow(at, move, MUTED), 0.66),
}


def empty_board(game: Game, area: Area) -> list[Shape]:
    frame = Rect(area, pen=Pen(INK, round(min(0.8, THINNEST + area.width / 160), 2)))
    return [*LOOKS[game.kind].ground(game, area), frame]


def piece(game: Game, kind: str, square: Area) -> Shape:
    glyph = game.glyphs[kind]
    type = Type(BLACK if glyph.isascii() else SYMBOLS, round(square.width * 0.8 / PT, 1))
    x, y = square.centre
    return text(x, y + ink_middle(type.font, glyph) * type.size * PT, glyph, type, "centre")


def pieces(game: Game, area: Area, position: Position) -> list[Shape]:
    placed = zip(position, squares(game, area).values(), strict=True)
    return [piece(game, kind, square) for kind, square in placed if kind != EMPTY]


def board(game: Game, area: Area, position: Position, played: Move = ()) -> list[Shape]:
    """A position. The move just `played`, or about to be, is picked out."""
    shapes = empty_board(game, area)
    if played:
        shapes.append(LOOKS[game.kind].played(squares(game, area), played))
    return shapes + pieces(game, area, position)


def square_numbers(game: Game, area: Area, size: float, besides: Position = "") -> list[Shape]:
    """Each square's number in its top left corner, unless a mark in `besides` fills it."""
    size = min(size, round(area.width / game.size * 0.75, 1))  # any larger would touch a piece
    type = Type(BOLD, size)
    return [
        text(box.x + size * 0.1, box.y + size * 0.36, str(square), type)
        for square, box in squares(game, area).items()
        if game.kind is ARROW or besides[square - 1 : square] in ("", EMPTY)
    ]


def board_with_beads(
    kit: Kit, area: Area, position: Position, moves: Mapping[int, Move]
) -> list[Shape]:
    """A position, with each colour shown where it plays."""
    places = squares(kit.game, area)
    coloured = {move: kit.palette[colour] for colour, move in moves.items()}
    return board(kit.game, area, position) + LOOKS[kit.game.kind].beads(places, coloured)


def box_picture(kit: Kit, area: Area, box: Box) -> list[Shape]:
    """A box's position, with the colours that it starts with."""
    held = {colour: box.moves[colour] for colour in kit.starts_with(box.number)}
    return board_with_beads(kit, area, box.picture, held)


def transform_board(kit: Kit, area: Area, symmetry: Symmetry) -> list[Shape]:
    """Every colour on its real square, as the player sees the board."""
    moves = {colour: (square,) for colour, square in enumerate(symmetry)}
    return board_with_beads(kit, area, kit.game.start, moves)
