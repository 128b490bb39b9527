"""What a game must provide, and the words that the whole package uses.

position  the state of a game, as text. Only the game itself looks inside it.
move      the numbers that name it: `(5,)` marks a square, `(7, 4)` moves a piece, `(2,)` takes two
player    0 moves first, 1 second
picture   the position that a box's label shows. It stands for its mirror images too.
symmetry  for each square of a box's picture, the real square that it stands for
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from enum import IntEnum
from typing import Any, ClassVar, NamedTuple

from menace_kit.games.notation import Move as Move
from menace_kit.games.notation import Notation
from menace_kit.words import Wording

Position = str
Player = int
Symmetry = tuple[int, ...]

UNTURNED: Symmetry = ()  # leaves any position as it is


class Outcome(IntEnum):
    """How a game ended for one player. Its negative is the other player's outcome."""

    LOSS = -1
    DRAW = 0
    WIN = 1


class Button(NamedTuple):
    """Something that the operator can tap, to enter the visitor's move."""

    number: int  # which is also its key on a keyboard
    move: Move  # all of a move, or its start, or empty if the button can do nothing now
    piece: str = ""  # that stands under it


class Ending(NamedTuple):
    """This says why a game is over."""

    reason: str  # `web.play.ending.<reason>` puts it into words
    squares: tuple[int, ...] = ()  # that decided the game


class Scene(NamedTuple):
    """One picture that explains the rules to a child."""

    position: Position
    move: Move = ()  # the first player's
    end: Outcome | None = None  # for the first player, after that move
    ringed: tuple[int, ...] = ()  # squares


@dataclass(frozen=True)
class Game(ABC):
    """The rules of a two-player game in which no position can repeat.

    A game is a value. Its fields are its parameters, and each is named after a setting.
    A new game starts from a kind of play in `boards.py`, and adds only its rules.
    """

    name: ClassVar[str]  # stored in files

    # What follows is decided by the kind of play.
    kind_of_play: ClassVar[str]  # chooses its sentences, and its drawings in `sheets/looks/`
    move_length: ClassVar[int]  # how many numbers name one move
    palette: ClassVar[str]  # the usual bead colours
    mark_letters: ClassVar[int] = 1  # how many a colour's mark has room for
    large_labels: ClassVar[bool] = True  # its pictures are too detailed for a matchbox's front
    needs_lookup: ClassVar[bool]  # to find the box for a position
    needs_card: ClassVar[bool]  # to find the move for a bead
    uses_transforms: ClassVar[bool] = False  # the lookup names one, and the card applies it

    # The rules.

    @property
    @abstractmethod
    def start(self) -> Position:
        """The position before the first move."""

    @property
    @abstractmethod
    def sides(self) -> tuple[str, str]:
        """The wording keys of the first player's name, and of the second's."""

    @abstractmethod
    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        """Return the legal moves, sorted, in a game that has not ended."""

    @abstractmethod
    def play(self, position: Position, player: Player, move: Move) -> Position:
        """Return the position after a legal move."""

    @abstractmethod
    def outcome(self, position: Position, player: Player) -> Outcome | None:
        """Return the result for `player`, whose turn it is, or None while the game goes on."""

    # Its parameters.

    @property
    def parameters(self) -> dict[str, Any]:
        return asdict(self)

    def difference_from(self, other: "Game") -> tuple[str, str] | None:
        """Name a parameter that makes `other` another game to play, and give its value here."""
        if type(other) is type(self) and self.from_variant(self.start, other) is None:
            for name, value in self.parameters.items():
                if value != other.parameters[name]:
                    return name, as_option(value)
        return None

    @property
    def variant(self) -> str:
        """The parameters as the head of each page states them, in one word of no language."""
        return ""

    def from_variant(self, position: Position, other: "Game") -> Position | None:
        """Return this game's form of a position in `other`, if the two are played alike."""
        return position if other == self else None

    # Its boxes and beads.

    @property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The ways to turn a position, with the identity first. Transform 1 is the first."""
        return (UNTURNED,)

    @property
    def pieces(self) -> str:
        """The letters of the pieces, in the order that decides which way up a picture is."""
        return ""

    def box_numbers(self, pictures: Sequence[Position]) -> dict[Position, int]:
        """Number the boxes, whose pictures come in the order of play."""
        return {picture: number for number, picture in enumerate(pictures, 1)}

    @abstractmethod
    def coloured(self, moves: Sequence[Move]) -> dict[int, Move]:
        """Give each of a box's moves a bead colour. Colours are counted from 0."""

    @property
    def fewest_colours(self) -> int:
        """A machine has at least this many colours, even if its boxes leave some out."""
        return 0

    @property
    def bead_marks(self) -> tuple[str, ...]:
        """The marks that the game itself gives its colours. Most leave that to the palette."""
        return ()

    # How its moves are read.

    @abstractmethod
    def notation(self, text: str, first_square: int = 1) -> Notation:
        """Return the notation that some moves are written in. Some count squares from 0."""

    def goes_without_saying(self, position: Position) -> bool:
        """Tell whether a written game may stop here, with only its forced last move left out."""
        return False

    # How it is shown and explained.

    @property
    def key(self) -> str:
        """The key under which this game's wording is stored."""
        return self.name.replace(" ", "-")

    @abstractmethod
    def as_text(self, position: Position, unicode: bool) -> list[str]:
        """Return the lines that show a position in a terminal."""

    def buttons_on_picture(
        self, position: Position, legal: Sequence[Move], held: int
    ) -> list[list[Button | None]]:
        """Return the buttons that lie over a position's picture, row by row.

        `held` is the number of a button that has begun a move, or 0.
        """
        return []

    def buttons_beside_picture(self, legal: Sequence[Move]) -> list[Button]:
        """Return the buttons that have words of their own."""
        return []

    def words(self, say: Wording) -> dict[str, object]:
        """Return the values that this game's sentences may mention."""
        return {}

    def ending(self, position: Position, player: Player) -> Ending | None:
        """Say why the game is over in this position, where it would be `player`'s turn."""
        return None

    def scenes(self) -> tuple[Scene, ...]:
        """Return the pictures for the pupil's page. `pupil.game.<key>` has a caption for each."""
        return ()

    def strategy(self, say: Wording, player: Player) -> list[str]:
        """Tell a leader whether `player` can force a win, and how, if that is short to say."""
        return []

    def warnings(self, say: Wording, player: Player) -> list[str]:
        """Say why these parameters would disappoint, with a machine as `player`."""
        return []


@dataclass(frozen=True)
class MachineSpec:
    """The choices that turn a game into one matchbox machine."""

    name: str
    game: Game  # with the parameters that hold unless settings change them
    player: Player
    rules: str = "workshop"
    opening: Move | None = None  # always played first, so it needs no box
    boxes_for_forced_moves: bool = False
    numbered_first: tuple[Position, ...] = ()  # pictures whose box numbers are fixed by tradition


def as_option(value: object) -> str:
    """Write a parameter's value as it is typed on the command line."""
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def written(move: Move) -> str:
    """Write a move as it is typed, and as a game log has it."""
    return "-".join(map(str, move))
