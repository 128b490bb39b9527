from .base import ARROWS, Board, Move, Outcome, Player, Rules

GRID = (" # #", "# # ", " # #", "# # ")
DIAGONALS = ("13", "146", "2457", "358", "68")  # each from the top down


def options(board: Board, side: int) -> dict[Move, Board]:
    if "Q" in board and "K" in board:
        return {}
    man, king, prey, crowning = ("O", "Q", "XK", (1, 2)) if side == 0 else ("X", "K", "OQ", (7, 8))
    steps: dict[Move, Board] = {}
    jumps: dict[Move, Board] = {}
    for diagonal in DIAGONALS:
        for squares, forwards in ((diagonal, side == 1), (diagonal[::-1], side == 0)):
            run = [int(square) for square in squares]
            for start, here in enumerate(run):
                piece = board[here - 1]
                if piece != king and not (piece == man and forwards):
                    continue
                ahead = "".join(board[square - 1] for square in run[start + 1 : start + 3])
                jumping = len(ahead) == 2 and ahead[0] in prey and ahead[1] == "."
                if jumping or ahead.startswith("."):
                    *left, there = run[start : start + 2 + jumping]
                    after = ["." if n in left else held for n, held in enumerate(board, 1)]
                    after[there - 1] = king if there in crowning else piece
                    (jumps if jumping else steps)[here, there] = "".join(after)
    return jumps or steps


def ending(board: Board) -> Outcome:
    """A king each is a draw. Otherwise the side to move is stuck, and has lost."""
    return "draw" if "Q" in board and "K" in board else "loss"


PIECES = {"○": "O", "●": "X", "♔": "Q", "♚": "K"}
RULES = Rules(
    kind=ARROWS, start="XX....OO", options=options, ending=ending, grid=GRID, pieces=PIECES
)
PLAYERS = {"minicheckers": Player(RULES, 1), "minicheckers-first": Player(RULES, 0)}
