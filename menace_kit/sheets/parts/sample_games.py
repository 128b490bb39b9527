"""Games played from the kit's own tables and beads, for worked examples and practice."""

import random
from functools import lru_cache
from typing import NamedTuple

from menace_kit.games import Move, Outcome, Position
from menace_kit.kit import Kit
from menace_kit.machine import Draw, Reward
from menace_kit.simulate.runs.plain import play_game


class Turn(NamedTuple):
    position: Position  # what the machine faces
    draw: Draw | None  # None when the move needs no box
    move: Move
    after: Position


class SampleGame(NamedTuple):
    turns: list[Turn]
    moves: list[Move]  # of both sides
    outcome: Outcome

    @property
    def draws(self) -> list[Draw]:
        return [turn.draw for turn in self.turns if turn.draw]


def sample_game(kit: Kit, chance: random.Random) -> SampleGame:
    """Against a visitor who moves at random. Meeting an empty box ends it as a loss."""
    machine, game, player = kit.machine, kit.game, kit.machine.spec.player
    turns: list[Turn] = []
    moves: list[Move] = []

    def own(position: Position) -> Move | None:
        draw, move = None, machine.forced.get(position)
        if not move:
            box = machine.rows[position].box
            if not (held := list(kit.design.starts_with(box))):
                return None
            draw = Draw(box, chance.choice(held))
            move = machine.moves_at(position)[draw.colour]
        turns.append(Turn(position, draw, move, game.play(position, player, move)))
        moves.append(move)
        return move

    def reply(position: Position) -> Move:
        moves.append(chance.choice(game.moves(position, 1 - player)))
        return moves[-1]

    return SampleGame(turns, moves, play_game(game, player, own, reply))


def _teaching_value(kit: Kit, game: SampleGame) -> tuple[object, ...]:
    """Best is a short game whose result changes the beads, with boards that must be turned."""
    drawn = [(turn, turn.draw) for turn in game.turns if turn.draw]
    rewarded = kit.rules.reward(game.outcome, 0) != 0
    turned = sum(turn.move != kit.machine.box(draw.box).moves[draw.colour] for turn, draw in drawn)
    had_a_choice = bool(drawn) and len(kit.machine.box(drawn[-1][1].box).moves) > 1
    varied = len({turn.move for turn in game.turns}) == len(game.turns)
    return rewarded, had_a_choice, len(game.turns) <= 3, varied, len(drawn), game.outcome, turned


@lru_cache(maxsize=1)
def worked_game(kit: Kit) -> SampleGame:
    chance = random.Random(1961)
    games = [sample_game(kit, chance) for _ in range(300)]
    return max(games, key=lambda game: _teaching_value(kit, game))


def first_rewards(kit: Kit, game: SampleGame) -> list[Reward]:
    return kit.rules.settle(kit.machine, kit.start, kit.start, game.draws, game.outcome)
