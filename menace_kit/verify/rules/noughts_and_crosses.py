import re
from functools import cache, partial

from .base import SQUARES, Board, Move, Outcome, Player, Rules

THREE_IN_A_ROW = re.compile(
    r"^(?:...){0,2}([OX])\1\1|([OX])..\2..\2|^([OX])...\3...\3|^..([OX]).\4.\4"
)

# Brooks's transforms 1 to 8. A kit's own are read from its card; a typed table has no card.
TRANSFORMS = tuple(
    tuple(map(int, squares))
    for squares in (
        "123456789",
        "369258147",
        "987654321",
        "741852963",
        "321654987",
        "789456123",
        "147258369",
        "963852741",
    )
)


@cache
def options(marks: str, board: Board, side: int) -> dict[Move, Board]:
    if THREE_IN_A_ROW.search(board):
        return {}
    return {(n + 1,): board[:n] + marks[side] + board[n + 1 :] for n in range(9) if board[n] == "."}


def ending(board: Board) -> Outcome:
    """Any three in a row were made by the side that has just moved."""
    return "loss" if THREE_IN_A_ROW.search(board) else "draw"


@cache
def _players(marks: str) -> dict[str, Player]:
    rules = Rules(
        kind=SQUARES,
        start="." * 9,
        options=partial(options, marks),
        ending=ending,
        grid=("###", "###", "###"),
        pieces={"O": "O", "X": "X"},
        symmetries=TRANSFORMS,
        marks=marks,
    )
    settings = {"first": marks[0].lower()}
    return {
        "menace": Player(rules, 0, settings=settings),
        "menace-second": Player(rules, 1, settings=settings),
        "menace-centre": Player(rules, 0, opening=(5,), settings=settings),
    }


def variant_player(machine: str, variant: str) -> Player | None:
    return _players("XO").get(machine) if variant == X_FIRST else None


X_FIRST = "X→O"
PLAYERS = _players("OX")
