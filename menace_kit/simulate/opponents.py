"""The standard opponents. Each is defined by the game tree alone, so it can play any game."""

from collections.abc import Callable, Mapping
from functools import cache

from menace_kit.errors import KitError
from menace_kit.games import SPECS, Game, Move, Outcome, Player, Position
from menace_kit.games.tree import Node, Tree, game_tree
from menace_kit.machine import Machine
from menace_kit.simulate.policy import Odds, Policy, SymmetricPolicy, best_of, evenly

SLIP = 0.25  # how often `erring` and `blundering` stop playing their best

Choices = Mapping[Move, Node]  # each legal move, and what it leaves the other side


def _lowest(scores: Mapping[Move, int]) -> Odds:
    return best_of({move: -score for move, score in scores.items()})


def _slipping(best: Odds, slips: Odds) -> Odds:
    return {m: (1 - SLIP) * best.get(m, 0) + SLIP * slips.get(m, 0) for m in {**best, **slips}}


def _has_lost(node: Node) -> bool:
    return not node.moves and node.value == Outcome.LOSS


def _random(choices: Choices, tree: Tree, player: Player) -> Odds:
    """plays any legal move"""
    return evenly(list(choices))


def _perfect(choices: Choices, tree: Tree, player: Player) -> Odds:
    """never makes a mistake"""
    return _lowest({move: left.value for move, left in choices.items()})


def _erring(choices: Choices, tree: Tree, player: Player) -> Odds:
    """plays one move in four at random, and the rest perfectly"""
    return _slipping(_perfect(choices, tree, player), _random(choices, tree, player))


def _blundering(choices: Choices, tree: Tree, player: Player) -> Odds:
    """makes a real mistake one move in four, where there is one to make"""
    best = _perfect(choices, tree, player)
    mistakes = [move for move in choices if move not in best]
    return _slipping(best, evenly(mistakes)) if mistakes else best


def _rules(choices: Choices, tree: Tree, player: Player) -> Odds:
    """wins if it can, else blocks, else plays at random"""
    wins = [move for move, left in choices.items() if _has_lost(left)]
    if wins:
        return evenly(wins)
    # To block is to leave the other side as few ways as possible to win at once.
    return _lowest(
        {
            move: sum(_has_lost(tree[player][after]) for after in left.moves.values())
            for move, left in choices.items()
        }
    )


OPPONENTS: Mapping[str, Callable[[Choices, Tree, Player], Odds]] = {
    "random": _random,
    "rules": _rules,
    "blundering": _blundering,
    "erring": _erring,
    "perfect": _perfect,
}


@cache
def standard_policy(name: str, game: Game, player: Player) -> Policy:
    if name not in OPPONENTS:
        raise KitError("terminal.no_opponent", name=name, choices=", ".join(OPPONENTS))
    tree, style = game_tree(game), OPPONENTS[name]
    moves = {position: node.moves for position, node in tree[player].items() if node.moves}

    def odds(position: Position) -> Odds:
        choices = {move: tree[1 - player][after] for move, after in moves[position].items()}
        return style(choices, tree, player)

    return SymmetricPolicy(moves, odds)


def opponent_of(machine: Machine, name: str) -> Policy:
    """A standard opponent, on the side that the machine does not play."""
    return standard_policy(name, machine.game, 1 - machine.spec.player)


def event_opponents(machine: Machine) -> dict[str, Policy]:
    """The range of players whom a stall should be ready for."""
    return {name: opponent_of(machine, name) for name in ("random", "erring", "perfect")}


def rivals_of(machine: Machine) -> list[str]:
    """The machines that play the other side of the same game."""
    return [
        name
        for name, spec in SPECS.items()
        if spec.game.name == machine.game.name and spec.player != machine.spec.player
    ]
