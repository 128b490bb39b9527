"""Boards, moves and beads as plain text for `play`."""

import sys

from menace_kit.games import Game, Position
from menace_kit.kit import Kit
from menace_kit.machine import Counts


def contents(kit: Kit, counts: Counts) -> str:
    held = zip(counts, kit.palette, strict=True)
    return ", ".join(f"{count:,} {colour.name}" for count, colour in held if count) or "nothing"


def board(game: Game, position: Position) -> str:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    return "\n".join(f"    {line}".rstrip() for line in game.as_text(position, unicode))
