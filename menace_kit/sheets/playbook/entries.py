"""What the playbook says, before any of it is drawn.

entry    stands for the real board after a move of the machine's, and has a number
picture  one board that the visitor's reply can make, if the machine then needs a box
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from menace_kit.games import Position
from menace_kit.kit import Kit


class Bead(NamedTuple):
    colour: int
    entry: int | None  # to turn to next; none if this game opens no more boxes


class ReplyPicture(NamedTuple):
    position: Position
    newest: int | None  # the square of the visitor's reply
    box: int
    beads: Mapping[int, Bead]  # by real square


class Entry(NamedTuple):
    number: int
    turn: int
    pictures: tuple[ReplyPicture, ...]


def _replies(kit: Kit, board: Position) -> dict[Position, int | None]:
    """The boards that the visitor can make and that need a box, each with the square taken."""
    game, visitor = kit.game, 1 - kit.machine.spec.player
    if game.outcome(board, visitor) is not None:
        return {}
    made = {game.play(board, visitor, move): move[0] for move in game.moves(board, visitor)}
    return {position: square for position, square in made.items() if position in kit.machine.rows}


def _first_boards(kit: Kit) -> dict[Position, int | None]:
    game, spec = kit.game, kit.machine.spec
    if game.start in kit.machine.rows:
        return {game.start: None}
    return _replies(kit, game.play(game.start, 0, spec.opening) if spec.opening else game.start)


def _plays(kit: Kit, position: Position) -> Iterable[tuple[int, int, Position]]:
    """The colour, the real square and the board afterwards, for each colour in the box."""
    machine = kit.machine
    moves = machine.moves_at(position)
    for colour in kit.design.starts_with(machine.rows[position].box):
        yield colour, moves[colour][0], kit.game.play(position, machine.spec.player, moves[colour])


def entries(kit: Kit) -> list[Entry]:
    """Numbered turn by turn, so that a game only ever goes forward through the book.

    Within a turn, entries with equally many pictures stay together, which keeps pages regular.
    """
    book: list[Entry] = []
    level = [_first_boards(kit)]
    while level:
        after = (board for shown in level for p in shown for _, _, board in _plays(kit, p))
        following = {board: shown for board in after if (shown := _replies(kit, board))}
        order = sorted(following, key=lambda board: -len(following[board]))
        numbers = {board: n for n, board in enumerate(order, len(book) + len(level) + 1)}
        for shown in level:
            pictures = tuple(
                ReplyPicture(
                    position,
                    newest,
                    kit.machine.rows[position].box,
                    {s: Bead(c, numbers.get(board)) for c, s, board in _plays(kit, position)},
                )
                for position, newest in shown.items()
            )
            book.append(Entry(len(book) + 1, kit.machine.turns[pictures[0].position], pictures))
        level = [following[board] for board in order]
    return book
