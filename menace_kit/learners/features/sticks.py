"""What there is to notice in Nim. None of it gives away which piles to leave."""

from menace_kit.games import Move, Player, Position
from menace_kit.games.nim import Nim
from menace_kit.learners.features.base import Features


def features(game: Nim) -> Features:
    # Whoever leaves this many has won: either the game is over, or the last stick must be taken.
    goal = 0 if game.last == "wins" else 1

    def won(position: Position, player: Player) -> int:
        return int(position) == goal

    def dangers(position: Position, player: Player) -> int:
        """Count the ways in which the other side can now win, or has won."""
        return int(position) < goal or int(position) - goal in game.take

    def wins(position: Position, player: Player, move: Move) -> int:
        return won(game.play(position, player, move), player)

    def allows_win(position: Position, player: Player, move: Move) -> int:
        return dangers(game.play(position, player, move), player)

    def takes_most(position: Position, player: Player, move: Move) -> int:
        return move == max(game.moves(position, player))

    return Features(
        terms={
            "constant": lambda position, player: 1,
            "odd_pile": lambda position, player: int(position) % 2,
            "small_pile": lambda position, player: 2 * int(position) <= game.pile,
            "dangers": dangers,
            "won": won,
        },
        of_moves={
            "wins": wins,
            "allows_win": allows_win,
            "takes_one": lambda position, player, move: move == (1,),
            "takes_most": takes_most,
        },
    )
