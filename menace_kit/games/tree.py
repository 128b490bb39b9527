"""Every position of a game, with its moves and its value under best play."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from menace_kit.games.base import Game, Move, Outcome, Player, Position
from menace_kit.games.symmetry import box_picture


class Node(NamedTuple):
    moves: Mapping[Move, Position]  # none once the game has ended
    value: int  # the outcome for the player to move, if both sides play their best


Tree = tuple[dict[Position, Node], dict[Position, Node]]  # by the player to move


@cache
def game_tree(game: Game) -> Tree:
    tree: Tree = ({}, {})

    def value(position: Position, player: Player) -> int:
        if position not in tree[player]:
            moves = {}
            best: Outcome | int | None = game.outcome(position, player)
            if best is None:
                moves = {m: game.play(position, player, m) for m in game.moves(position, player)}
                best = -min([value(after, 1 - player) for after in moves.values()])
            tree[player][position] = Node(moves, int(best))
        return tree[player][position].value

    value(game.start, 0)
    return tree


@cache
def folded_tree(game: Game) -> Tree:
    """The tree with every position turned to its picture, which makes it up to 7 times smaller."""
    whole = game_tree(game)
    tree: Tree = ({}, {})

    @cache
    def fold(position: Position, player: Player) -> Position:
        picture = box_picture(game, position)
        if picture not in tree[player]:
            moves, value = whole[player][picture]
            folded = {move: fold(after, 1 - player) for move, after in moves.items()}
            tree[player][picture] = Node(folded, value)
        return picture

    fold(game.start, 0)
    return tree


@cache
def has_draws(game: Game) -> bool:
    return any(not n.moves and not n.value for side in game_tree(game) for n in side.values())


def outcomes_of(game: Game) -> list[Outcome]:
    """The ways that it can end, best first."""
    return [end for end in reversed(Outcome) if end != Outcome.DRAW or has_draws(game)]


class Ply(NamedTuple):
    player: Player
    position: Position
    node: Node
    move: Move  # empty after the last one


def walk(game: Game, moves: Iterable[Move]) -> Iterator[Ply]:
    """Each position that the moves pass through, the last included. It stops at an illegal one."""
    tree, position = game_tree(game), game.start
    for ply, move in enumerate((*moves, ())):
        node = tree[ply % 2][position]
        yield Ply(ply % 2, position, node, move)
        if move not in node.moves:
            return
        position = node.moves[move]
