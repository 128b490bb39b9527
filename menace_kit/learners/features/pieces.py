"""What there is to notice in games whose pieces move and capture."""

from menace_kit.games import EMPTY, Move, Outcome, Player, Position
from menace_kit.games.boards import MovingGame
from menace_kit.learners.features.base import Features, theirs


def _features(game: MovingGame, kinds: tuple[str, str], unused: str) -> Features:
    """`kinds` holds each player's kinds of piece. `unused` is never a choice in this game."""

    def pieces(position: Position, player: Player) -> int:
        return sum(piece in kinds[player] for piece in position)

    def won(position: Position, player: Player) -> int:
        return game.outcome(position, 1 - player) == Outcome.LOSS

    def replies(position: Position, player: Player) -> list[Position]:
        """Where the other side can go from a position that the player has made."""
        if game.outcome(position, 1 - player) is not None:
            return []
        return [game.play(position, 1 - player, move) for move in game.moves(position, 1 - player)]

    def dangers(position: Position, player: Player) -> int:
        return sum(won(reply, 1 - player) for reply in replies(position, player))

    def wins(position: Position, player: Player, move: Move) -> int:
        return won(game.play(position, player, move), player)

    def allows_win(position: Position, player: Player, move: Move) -> int:
        return dangers(game.play(position, player, move), player) > 0

    def captures(position: Position, player: Player, move: Move) -> int:
        return game.play(position, player, move).count(EMPTY) > position.count(EMPTY)

    def ways_to_capture(position: Position, player: Player) -> int:
        return sum(captures(position, player, move) for move in game.moves(position, player))

    def offers(position: Position, player: Player, move: Move) -> int:
        after = game.play(position, player, move)
        return any(pieces(r, player) < pieces(after, player) for r in replies(after, player))

    def crowns(position: Position, player: Player, move: Move) -> int:
        return game.play(position, player, move)[move[-1] - 1] != position[move[0] - 1]

    def middle(position: Position, player: Player, move: Move) -> int:
        _, column = game.cells[move[-1] - 1]
        return 0 < column < game.columns - 1

    of_moves = (wins, allows_win, captures, crowns, offers, middle)
    return Features(
        terms={
            "constant": lambda position, player: 1,
            "own_pieces": pieces,
            "their_pieces": theirs(pieces),
            "own_captures": ways_to_capture,
            "their_captures": theirs(ways_to_capture),
            "dangers": dangers,
            "won": won,
        },
        of_moves={each.__name__: each for each in of_moves if each.__name__ != unused},
    )


def hexapawn_features(game: MovingGame) -> Features:
    return _features(game, ("O", "X"), unused="crowns")


def minicheckers_features(game: MovingGame) -> Features:
    return _features(game, ("OQ", "XK"), unused="captures")
