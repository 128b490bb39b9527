"""Nim. Every page states its pile, what may be taken, and what the last stick does: 8:123:wins."""

import re

from .base import STICKS, Board, Move, Outcome, Player, Rules

VARIANT = re.compile(r"(?P<pile>[1-9]\d?):(?P<take>12?3?4?5?6?7?8?9?):(?P<last>wins|loses)")
SIDES = {"nim-first": 0, "nim": 1}


def variant_player(machine: str, variant: str) -> Player | None:
    stated = VARIANT.fullmatch(variant)
    if not (stated and machine in SIDES):
        return None
    takes = [int(digit) for digit in stated["take"]]

    def options(board: Board, _side: int) -> dict[Move, Board]:
        left = int(board)
        return {(take,): str(left - take) for take in takes if left - take >= 0}

    def ending(_board: Board) -> Outcome:
        """The side that would move next did not take the last stick."""
        return "win" if stated["last"] == "loses" else "loss"

    rules = Rules(kind=STICKS, start=stated["pile"], options=options, ending=ending)
    settings = stated.groupdict() | {"take": ",".join(stated["take"])}
    return Player(rules, SIDES[machine], settings=settings)
