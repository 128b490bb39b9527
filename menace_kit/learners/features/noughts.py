"""What there is to notice in noughts and crosses."""

from menace_kit.games import EMPTY, Move, Player, Position
from menace_kit.games.noughts_and_crosses import GAME, LINES, NoughtsAndCrosses
from menace_kit.learners.features.base import Features, theirs

MARKS = GAME.sides
CENTRE = 5
CORNERS = (1, 3, 7, 9)


def _lines(position: Position, player: Player, marks: int, through: int | None = None) -> int:
    """How many lines hold this many of the player's marks, and none of the other side's."""
    lines = ([position[n - 1] for n in line] for line in LINES if through in (None, *line))
    return sum(
        line.count(MARKS[player]) == marks and line.count(EMPTY) == 3 - marks for line in lines
    )


def marks(position: Position, player: Player) -> int:
    return position.count(MARKS[player])


def open_twos(position: Position, player: Player) -> int:
    return _lines(position, player, 2)


def rows(position: Position, player: Player) -> int:
    return _lines(position, player, 3)


def wins(position: Position, player: Player, move: Move) -> int:
    return _lines(position, player, 2, through=move[0]) > 0


def blocks(position: Position, player: Player, move: Move) -> int:
    return wins(position, 1 - player, move)


def makes_two(position: Position, player: Player, move: Move) -> int:
    """A fork counts twice."""
    return _lines(position, player, 1, through=move[0])


NOUGHTS_FIRST = Features(
    terms={
        "constant": lambda position, player: 1,
        "own_marks": marks,
        "their_marks": theirs(marks),
        "own_twos": open_twos,
        "their_twos": theirs(open_twos),
        "own_rows": rows,
        "their_rows": theirs(rows),
    },
    of_moves={
        "wins": wins,
        "blocks": blocks,
        "makes_two": makes_two,
        "centre": lambda position, player, move: move[0] == CENTRE,
        "corner": lambda position, player, move: move[0] in CORNERS,
    },
)


def features(game: NoughtsAndCrosses) -> Features:
    if game.sides == MARKS:
        return NOUGHTS_FIRST
    # Where X starts, each player holds the mark that the other holds above.
    return Features(
        *({name: theirs(each) for name, each in kind.items()} for kind in NOUGHTS_FIRST)
    )
