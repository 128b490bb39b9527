"""The games that the pupil's page pictures: how they all start, and one for each outcome."""

from functools import cache, lru_cache
from typing import NamedTuple

from menace_kit.games import Move, Outcome, Position
from menace_kit.games.tree import game_tree
from menace_kit.kit import Kit
from menace_kit.machine import Draw

BEST_LENGTH = 3  # boxes, which show the idea and still fit side by side

Games = dict[tuple[Outcome, int], tuple[Draw, ...]]  # one for each outcome and number of boxes


class Exchange(NamedTuple):
    """A move by the visitor, and the machine's answer."""

    before: Position
    move: Move
    position: Position
    draw: Draw
    answer: Move


def _after_the_opening(kit: Kit) -> tuple[Position, tuple[Draw, ...]]:
    """The board on which the visitor first moves, and any bead that the machine has picked."""
    machine, start = kit.machine, kit.game.start
    if machine.spec.player == 1:
        return start, ()
    if forced := machine.forced.get(start):
        return kit.game.play(start, 0, forced), ()
    box, moves = machine.rows[start].box, machine.moves_at(start)
    held, replies = kit.design.starts_with(box), game_tree(kit.game)[1]
    after = {colour: kit.game.play(start, 0, move) for colour, move in moves.items()}
    # The machine's answer to the visitor is to come from a box, and not be forced.
    suitable = [c for c in moves if machine.rows.keys() & replies[after[c]].moves.values()]
    colour = min(suitable, key=lambda each: (each not in held, moves[each]))
    return after[colour], (Draw(box, colour),)


@lru_cache(maxsize=1)
def first_exchange(kit: Kit) -> Exchange:
    """The visitor's first move is the one that leaves the machine the most colours to pick from."""
    machine, (before, _) = kit.machine, _after_the_opening(kit)
    replies = game_tree(kit.game)[1 - machine.spec.player][before].moves
    with_boxes = {move: after for move, after in replies.items() if after in machine.rows}
    move = max(
        with_boxes, key=lambda each: len(kit.design.starts_with(machine.rows[replies[each]].box))
    )
    position = replies[move]
    box, answers = machine.rows[position].box, machine.moves_at(position)
    *_, colour = kit.design.starts_with(box) or answers
    return Exchange(before, move, position, Draw(box, colour), answers[colour])


@lru_cache(maxsize=1)
def games_by_outcome(kit: Kit) -> dict[Outcome, tuple[Draw, ...]]:
    """The beads picked in one whole game, for each outcome that the machine's beads can lead to.

    A game goes on from the first exchange if it can, so that the page tells one story.
    """
    machine, player, tree = kit.machine, kit.machine.spec.player, game_tree(kit.game)

    @cache
    def games_from(position: Position, mover: int) -> Games:
        moves, value = tree[mover][position]
        if not moves:
            return {(Outcome(value if mover == player else -value), 0): ()}
        choices: list[tuple[Move, tuple[Draw, ...]]]
        if mover != player:
            choices = [(move, ()) for move in moves]
        elif forced := machine.forced.get(position):
            choices = [(forced, ())]
        else:
            box, by_colour = machine.rows[position].box, machine.moves_at(position)
            choices = [
                (by_colour[colour], (Draw(box, colour),)) for colour in kit.design.starts_with(box)
            ]
        games: Games = {} if choices else {(Outcome.LOSS, 0): ()}  # an empty box resigns
        for move, picked in choices:
            for (outcome, length), rest in games_from(moves[move], 1 - mover).items():
                games.setdefault((outcome, length + len(picked)), (*picked, *rest))
        return games

    exchange = first_exchange(kit)
    story = (*_after_the_opening(kit)[1], exchange.draw)
    games = [(outcome, draws) for (outcome, _), draws in games_from(kit.game.start, 0).items()]
    if all(colour in kit.design.starts_with(box) for box, colour in story):
        after = kit.game.play(exchange.position, player, exchange.answer)
        going_on = games_from(after, 1 - player).items()
        games += [(outcome, (*story, *rest)) for (outcome, _), rest in going_on]

    def rank(game: tuple[Outcome, tuple[Draw, ...]]) -> tuple[bool, bool, int]:
        draws = game[1]
        fits = 0 < len(draws) <= BEST_LENGTH + 1
        return fits, fits and draws[: len(story)] == story, -abs(len(draws) - BEST_LENGTH)

    return dict(sorted(games, key=rank))  # the best of each outcome comes last, and stays
