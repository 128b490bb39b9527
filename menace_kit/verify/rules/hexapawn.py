from .base import ARROWS, Board, Move, Outcome, Player, Rules


def options(board: Board, side: int) -> dict[Move, Board]:
    if "O" in board[:3] or "X" in board[6:]:
        return {}
    own, other, step = ("O", "X", -3) if side == 0 else ("X", "O", 3)
    found: dict[Move, Board] = {}
    for here in (n for n in range(9) if board[n] == own):
        for sideways, needs in ((-1, other), (0, "."), (1, other)):
            there = here + step + sideways
            if 0 <= here % 3 + sideways <= 2 and board[there] == needs:
                after = list(board)
                after[here], after[there] = ".", own
                found[here + 1, there + 1] = "".join(after)
    return found


def ending(_board: Board) -> Outcome:
    """The side to move has lost, whether it is stuck or the other side has reached its row."""
    return "loss"


MIRRORS = (tuple(range(1, 10)), (3, 2, 1, 6, 5, 4, 9, 8, 7))
PIECES = {"♙": "O", "♟": "X"}
RULES = Rules(
    kind=ARROWS,
    start="XXX...OOO",
    options=options,
    ending=ending,
    grid=("###", "###", "###"),
    pieces=PIECES,
    symmetries=MIRRORS,
)
PLAYERS = {"hexapawn": Player(RULES, 1), "hexapawn-first": Player(RULES, 0)}
