"""What the looks of all board games share: the grid, the pieces and the squares' numbers."""

from abc import abstractmethod

from menace_kit.games import EMPTY, Move, Player, Position
from menace_kit.games.base import Scene
from menace_kit.games.boards import BoardGame
from menace_kit.kit import Kit
from menace_kit.page.fonts import ink_middle
from menace_kit.page.shapes import PT, Area, Path, Pen, Rect, Shape, Text
from menace_kit.page.style import (
    ACCENT,
    BLACK,
    BOLD,
    INK,
    MUTED,
    SHADE,
    SYMBOLS,
    THINNEST,
    Type,
    paler,
)
from menace_kit.page.text import text
from menace_kit.sheets.looks.base import Look, frame
from menace_kit.sheets.looks.board_mat import board_above_pieces, board_beside_pieces

SMALLEST_SQUARE = 2.8  # mm
NUMBERED_SQUARE = 9  # mm; a smaller square has no room for a piece and a number


def picked_out(square: Area, fill: str | None = None) -> Rect:
    return Rect(square, fill, Pen(ACCENT, round(min(square.width / 10, 1.2), 2)), square.width / 20)


class BoardLook(Look):
    def __init__(self, game: BoardGame) -> None:
        self.game = game
        self.longest = max(game.rows, game.columns)  # squares along the longer side

    @property
    def smallest_side(self) -> float:
        return SMALLEST_SQUARE * self.longest

    def outline(self, area: Area) -> Area:
        """Return the part of a square area that the board covers, in its middle."""
        side = area.width / self.longest
        spare_width = (self.longest - self.game.columns) * side
        spare_height = (self.longest - self.game.rows) * side
        x, y = area.x + spare_width / 2, area.y + spare_height / 2
        return Area(x, y, area.width - spare_width, area.height - spare_height)

    def squares(self, area: Area) -> dict[int, Area]:
        board, side = self.outline(area), area.width / self.longest
        return {
            square: Area(board.x + column * side, board.y + row * side, side, side)
            for square, (row, column) in enumerate(self.game.cells, 1)
        }

    def _grid(self, area: Area) -> Shape:
        """Draw one stroke that snakes through all the grid lines, turning under the frame."""
        board = self.outline(area)
        down = [
            (board.x + area.width * n / self.longest, y)
            for n in range(1, self.game.columns)
            for y in ((board.y, board.bottom) if n % 2 else (board.bottom, board.y))
        ]
        across = [
            (x, board.y + area.width * n / self.longest)
            for n in range(1, self.game.rows)
            for x in ((board.right, board.x) if n % 2 else (board.x, board.right))
        ]
        pen = Pen(MUTED, round(min(0.5, max(THINNEST, area.width / 100)), 2))
        return Path((*down, (board.right, down[-1][1]), *across), pen)

    def empty_board(self, area: Area) -> list[Shape]:
        return [self._grid(area), frame(self.outline(area))]

    def piece(self, kind: str, square: Area) -> Shape:
        glyph = self.game.glyphs[kind]
        type = Type(BLACK if glyph.isascii() else SYMBOLS, round(square.width * 0.8 / PT, 1))
        x, y = square.centre
        return text(x, y + ink_middle(type.font, glyph) * type.size * PT, glyph, type, "centre")

    def pieces(self, area: Area, position: Position) -> list[Shape]:
        placed = zip(position, self.squares(area).values(), strict=True)
        return [self.piece(kind, square) for kind, square in placed if kind != EMPTY]

    def position(self, area: Area, position: Position) -> list[Shape]:
        return self.empty_board(area) + self.pieces(area, position)

    @abstractmethod
    def _sign_of(self, area: Area, move: Move) -> Shape:
        """Draw what picks out a move, under the pieces."""

    def after_move(self, area: Area, after: Position, move: Move) -> list[Shape]:
        return [*self.empty_board(area), self._sign_of(area, move), *self.pieces(area, after)]

    def _trail(self, area: Area, move: Move) -> list[Shape]:
        """Draw where the latest move came from, for the screen."""
        return []

    def on_screen(self, area: Area, position: Position, played: Move) -> list[Shape]:
        shapes = self.empty_board(area)
        if played:
            landing = self.squares(area)[played[-1]].inset(0.6)
            # Any colour here could be mistaken for a bead's.
            shapes.append(Rect(landing, paler(INK, 0.14), Pen(INK, 0.7), 1))
            shapes += self._trail(area, played)
        shapes += self.pieces(area, position)
        return shapes + self.numbers(area.moved(0.9, 0.9), 22 / self.longest)

    def _has_room_for_number(self, position: Position, square: int) -> bool:
        return True

    def numbers(self, area: Area, size: float, position: Position = "") -> list[Shape]:
        """Each square's number stands in its top left corner."""
        size = min(size, round(area.width / self.longest * 0.75, 1))  # or it would touch a piece
        return [
            text(box.x + size * 0.1, box.y + size * 0.36, str(square), Type(BOLD, size))
            for square, box in self.squares(area).items()
            if not position or self._has_room_for_number(position, square)
        ]

    def small_numbers(
        self, area: Area, before: Position, player: Player, move: Move
    ) -> list[Shape]:
        if area.width / self.longest < NUMBERED_SQUARE:
            return []
        numbers = self.numbers(area, 6, self.game.play(before, player, move))
        # They are heavy, since they are so small.
        return [each._replace(type=Type(BLACK, 6)) for each in numbers if isinstance(each, Text)]

    def mat(self, kit: Kit, area: Area) -> list[Shape]:
        arranged = board_beside_pieces if area.width > area.height else board_above_pieces
        return arranged(kit, self, area)

    def scene(self, area: Area, scene: Scene) -> list[Shape]:
        rings = [picked_out(self.squares(area)[square], SHADE) for square in scene.ringed]
        return [*rings, *super().scene(area, scene)]
