"""Nim with one pile. A position is the number of sticks that are left, written in digits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from menace_kit.errors import KitError
from menace_kit.games.base import (
    Button,
    Ending,
    Game,
    MachineSpec,
    Move,
    Outcome,
    Player,
    Position,
    Scene,
)
from menace_kit.games.notation import Notation, numbered
from menace_kit.games.tree import game_tree
from menace_kit.words import Wording

LastStick = Literal["wins", "loses"]

SMALLEST_PILE, LARGEST_PILE = 3, 30
LARGEST_TAKE = 9  # so that a bead's mark, and a move in a log, is one digit


@dataclass(frozen=True)
class Nim(Game):
    """A box's number is the sticks that are left, and a bead's mark is the sticks to take."""

    pile: int
    take: tuple[int, ...]  # rising
    last: LastStick

    name = "nim"
    kind_of_play = "sticks"
    move_length = 1
    palette = "counters"
    needs_lookup = False
    needs_card = False

    def __post_init__(self) -> None:
        if 1 not in self.take or len(self.take) < 2:
            raise KitError("settings.take_one", "take")
        if max(self.take) >= self.pile:
            raise KitError("settings.take_all", "pile", most=max(self.take))

    @property
    def start(self) -> Position:
        return str(self.pile)

    @property
    def sides(self) -> tuple[str, str]:
        return "first", "second"

    def moves(self, position: Position, player: Player) -> tuple[Move, ...]:
        return tuple((sticks,) for sticks in self.take if sticks <= int(position))

    def play(self, position: Position, player: Player, move: Move) -> Position:
        return str(int(position) - move[0])

    def outcome(self, position: Position, player: Player) -> Outcome | None:
        if int(position):
            return None
        # The other player has just taken the last stick.
        return Outcome.LOSS if self.last == "wins" else Outcome.WIN

    @property
    def variant(self) -> str:
        return f"{self.pile}:{''.join(self.bead_marks)}:{self.last}"

    def box_numbers(self, pictures: Sequence[Position]) -> dict[Position, int]:
        return {picture: int(picture) for picture in pictures}

    def coloured(self, moves: Sequence[Move]) -> dict[int, Move]:
        return {self.take.index(move[0]): move for move in moves}

    @property
    def bead_marks(self) -> tuple[str, ...]:
        return tuple(map(str, self.take))

    def notation(self, text: str, first_square: int = 1) -> Notation:
        return numbered(LARGEST_TAKE)

    def as_text(self, position: Position, unicode: bool) -> list[str]:
        return [f"{'| ' * int(position)}({position} left)"]

    def buttons_beside_picture(self, legal: Sequence[Move]) -> list[Button]:
        return [Button(sticks, (sticks,) if (sticks,) in legal else ()) for sticks in self.take]

    def words(self, say: Wording) -> dict[str, object]:
        return {
            "pile": say.count("games.nim.sticks", self.pile),
            "takes": say.count(
                "games.nim.takes", self.take[-1], numbers=say.listed(self.take, "or")
            ),
            "ending": say(f"games.nim.last.{self.last}"),
        }

    def ending(self, position: Position, player: Player) -> Ending:
        return Ending(f"last_{self.last}")

    def scenes(self) -> tuple[Scene, ...]:
        ending = Outcome.WIN if self.last == "wins" else Outcome.LOSS
        return Scene(self.start), Scene(self.start, (self.take[1],)), Scene("1", (1,), ending)

    def lost_piles(self) -> list[int]:
        """Return the piles that lose for whoever must take from them, from the smallest up."""
        tree = game_tree(self)
        nodes = {**tree[0], **tree[1]}  # a pile is worth the same to either player
        return sorted(int(p) for p, node in nodes.items() if node.moves and node.value < 0)

    def can_force_a_win(self, player: Player) -> bool:
        starter_wins = self.pile not in self.lost_piles()
        return starter_wins == (player == 0)

    def strategy(self, say: Wording, player: Player) -> list[str]:
        verdict = "can_win" if self.can_force_a_win(player) else "cannot_win"
        to_leave = [pile for pile in reversed(self.lost_piles()) if pile < self.pile]
        if self.last == "wins":
            to_leave.append(0)
        return [
            say(f"games.nim.{verdict}"),
            say("games.nim.secret", piles=say.listed(to_leave, "or")),
        ]

    def warnings(self, say: Wording, player: Player) -> list[str]:
        can_win = self.can_force_a_win(player)
        if all(sticks % 2 for sticks in self.take):
            # Every move changes the pile between odd and even, so the start decides the game.
            return [say("games.nim.always_wins" if can_win else "games.nim.never_wins")]
        if can_win:
            return []
        piles = range(max(self.take) + 1, LARGEST_PILE + 1)
        better = [pile for pile in piles if replace(self, pile=pile).can_force_a_win(player)]
        return [say("games.nim.hopeless", better=min(better, key=lambda n: abs(n - self.pile)))]


# A pile with only one move has a box too, so that every pile that comes up has its number.
MACHINES = (
    MachineSpec("nim", Nim(8, (1, 2, 3), "wins"), 1, "gardner", boxes_for_forced_moves=True),
    MachineSpec("nim-first", Nim(8, (1, 2), "wins"), 0, "gardner", boxes_for_forced_moves=True),
)
