"""Play every game: each of the machine's beads against each legal reply."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..rules.base import Board, Move, Outcome, Player


class Tally(NamedTuple):
    """A number of games, by how they end for the machine."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return sum(self)


ONE_GAME: dict[Outcome, Tally] = {
    "win": Tally(wins=1),
    "draw": Tally(draws=1),
    "loss": Tally(losses=1),
}
RESIGNED = ONE_GAME["loss"]


def added(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))


class Replay(NamedTuple):
    tally: Tally
    reached: dict[Board, tuple[Move, ...]]  # each board that the machine meets, with a way there


def replay(player: Player, choices: Callable[[Board], Sequence[Move] | None]) -> Replay:
    """`choices` has a move for each bead: none if the box is empty, None if Alan is stuck.

    Games that meet in one position go on alike, so the rest is played once and counted for each.
    """
    reached: dict[Board, tuple[Move, ...]] = {}
    tallies: dict[tuple[Board, int], Tally] = {}

    def play(board: Board, game: tuple[Move, ...]) -> Tally:
        side = len(game) % 2
        if (board, side) not in tallies:
            tallies[board, side] = play_on(board, side, game)
        return tallies[board, side]

    def play_on(board: Board, side: int, game: tuple[Move, ...]) -> Tally:
        options = player.rules.options(board, side)
        if not options:
            return ONE_GAME[player.outcome(board, side)]
        moves: Sequence[Move] | None = list(options)
        if side == player.side:
            reached[board], options = game, player.faced[board].options
            moves = choices(board)
        if moves is None:
            return Tally()
        if not moves:
            return RESIGNED
        return added([play(options[move], (*game, move)) for move in moves if move in options])

    return Replay(play(player.rules.start, ()), reached)
