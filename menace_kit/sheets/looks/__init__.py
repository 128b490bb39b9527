"""How each kind of play is drawn. Sheets ask a game's look, and never which game they have."""

from collections.abc import Callable
from functools import cache
from typing import Any

from menace_kit.games import Game
from menace_kit.sheets.looks.arrows import ArrowsLook
from menace_kit.sheets.looks.base import Look
from menace_kit.sheets.looks.board import BoardLook
from menace_kit.sheets.looks.squares import SquaresLook
from menace_kit.sheets.looks.sticks import SticksLook

# By `Game.kind_of_play`.
LOOKS: dict[str, Callable[[Any], Look]] = {
    "squares": SquaresLook,
    "arrows": ArrowsLook,
    "sticks": SticksLook,
}


@cache
def look_of(game: Game) -> Look:
    return LOOKS[game.kind_of_play](game)


def board_look(game: Game) -> BoardLook:
    """Return the look for a sheet that only board games have, such as a lookup."""
    look = look_of(game)
    assert isinstance(look, BoardLook)
    return look
