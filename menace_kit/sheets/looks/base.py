"""What every kind of play can draw. Each picture fills a square area."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from menace_kit.games import Move, Player, Position
from menace_kit.games.base import Scene
from menace_kit.kit import Colour, Kit
from menace_kit.page.shapes import Area, Pen, Rect, Shape
from menace_kit.page.style import INK, THINNEST


def frame(area: Area) -> Rect:
    """Outline a picture. `verify` finds pictures by this line."""
    return Rect(area, pen=Pen(INK, round(min(0.8, THINNEST + area.width / 160), 2)))


class Look(ABC):
    """Draws the positions and moves of one game."""

    label_share: float  # the most of a label's width that its picture takes
    names_turns = True  # a label says which of the machine's turns it is for

    @property
    @abstractmethod
    def smallest_side(self) -> float:
        """The side of the smallest picture that can be read, in mm."""

    @abstractmethod
    def position(self, area: Area, position: Position) -> list[Shape]:
        """Draw a position as the players see it."""

    @abstractmethod
    def with_beads(
        self, area: Area, position: Position, beads: Mapping[Move, Colour]
    ) -> list[Shape]:
        """Draw a position, and show the move that each bead makes."""

    @abstractmethod
    def move(self, area: Area, before: Position, player: Player, move: Move) -> list[Shape]:
        """Draw a move as it is being made."""

    @abstractmethod
    def after_move(self, area: Area, after: Position, move: Move) -> list[Shape]:
        """Draw a position, and pick out the move that led to it."""

    def result(self, area: Area, after: Position, move: Move) -> list[Shape]:
        """Draw the end of a turn, next to a picture that has already shown the bead's move."""
        return self.after_move(area, after, move)

    @abstractmethod
    def on_screen(self, area: Area, position: Position, played: Move) -> list[Shape]:
        """Draw the game in play for the app. `played` is the machine's latest move, if any."""

    @abstractmethod
    def mat(self, kit: Kit, area: Area) -> list[Shape]:
        """Fill an area of any shape with something to play on, and pieces to cut out."""

    def outline(self, area: Area) -> Area:
        """Return the part of a square area that a picture covers."""
        return area

    def small_numbers(
        self, area: Area, before: Position, player: Player, move: Move
    ) -> list[Shape]:
        """Number a small picture of a move, if it has room."""
        return []

    def numbers(self, area: Area, size: float, position: Position = "") -> list[Shape]:
        """Draw the numbers by which moves are called out, if the picture needs them."""
        return []

    def scene(self, area: Area, scene: Scene) -> list[Shape]:
        """Draw one of the pictures that explain the rules."""
        if scene.move:
            return self.move(area, scene.position, 0, scene.move)
        return self.position(area, scene.position)
