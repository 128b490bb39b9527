"""A machine on the screen, written as text and read back.

The browser sends it with each request. The app keeps nothing, so no visitor can disturb another.
"""

from collections import Counter
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from menace_kit.errors import KitError
from menace_kit.games import Move, Outcome
from menace_kit.jobs.play.screen_machine import ScreenMachine
from menace_kit.jobs.play.training import rival_of
from menace_kit.kit import Kit
from menace_kit.settings.rules import check_beads
from menace_kit.simulate.losing import Point
from menace_kit.simulate.opponents import rivals_of

Count = Annotated[int, Field(ge=0, le=10**9)]
Chance = Annotated[float, Field(ge=0, le=1.000001)]  # a sum of floats may just pass 1


class Memory(BaseModel):
    """The game on the board is kept as its moves. All the rest is as it was before that game."""

    beads: tuple[tuple[Count, ...], ...]
    rival_beads: tuple[tuple[Count, ...], ...] | None
    games: Count
    points: Annotated[list[tuple[Count, Chance]], Field(max_length=1000)]
    score: dict[Outcome, Count]
    was_beaten: bool
    has_trained: bool
    is_training: bool
    moves: list[Move | None]  # None is a resignation


def remember(played: ScreenMachine) -> str:
    return Memory(
        beads=played.began,
        rival_beads=played.rival_beads,
        games=played.earlier_games,
        points=[(games, chance) for games, chance in played.earlier_points],
        score=played.earlier_score,
        was_beaten=played.was_beaten,
        has_trained=played.has_trained,
        is_training=played.is_training,
        moves=[*played.moves, None] if played.was_resigned else [*played.moves],
    ).model_dump_json()


def _revived(kit: Kit, memory: Memory) -> ScreenMachine:
    check_beads(kit.machine, memory.beads, "beads")
    played = ScreenMachine(kit, memory.beads)
    if memory.rival_beads and rivals_of(kit.machine):
        check_beads(rival_of(kit), memory.rival_beads, "rival_beads")
        played.rival_beads = memory.rival_beads
    played.earlier_games = memory.games
    played.earlier_points = [Point(*point) for point in memory.points]
    played.earlier_score = Counter(memory.score)
    played.was_beaten, played.has_trained = memory.was_beaten, memory.has_trained
    played.is_training = memory.is_training
    for move in memory.moves:
        played.make(move)
    return played


def new_machine(kit: Kit) -> ScreenMachine:
    """Make a machine that has learnt nothing, and is waiting for the visitor's move."""
    played = ScreenMachine(kit)
    played.new_game()
    return played


def recall(kit: Kit, text: str) -> ScreenMachine:
    """Bring back what `remember` wrote for a machine of this design."""
    try:
        return _revived(kit, Memory.model_validate_json(text))
    except (ValidationError, KitError):
        raise KitError("web.forgotten") from None
