"""A step is one thing that the operator did. The manual lists the kinds."""

from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.records import Entry, LoggedGame, Stray
from menace_kit.games import Game, Outcome


class Step(NamedTuple):
    kind: str
    numbers: tuple[int, ...] = ()
    entries: tuple[Entry, ...] = ()  # only for a step of the kind `HISTORY`


OPENED = Step("open")  # the latest of these says which set is being operated
CHECKED = Step("checked")  # the real boxes have been made to match the record
HISTORY = "history"  # a log was taken in, and the step holds the whole history that resulted
TAKEN_IN = Step("taken-in")  # stands for each entry of that history; it is never stored

# Journals of format 2 took a log in with one such step for each entry.
LOGGED_KINDS = ("logged-game", "logged-stray")
STATED_RESULTS = {0: None, 1: Outcome.WIN, 2: Outcome.DRAW, 3: Outcome.LOSS}


def logged_entry(step: Step, game: Game) -> Entry:
    """Read the game or the stray bead that a journal of format 2 holds in this step."""
    match step.kind, step.numbers:
        case "logged-stray", (box, colour):
            return Stray(box, colour)
        case "logged-game", (number, resigned, stated, *squares) if stated in STATED_RESULTS:
            each = game.move_length
            moves = tuple(tuple(squares[at : at + each]) for at in range(0, len(squares), each))
            if moves or resigned:
                return LoggedGame(number, 0, moves, bool(resigned), STATED_RESULTS[stated])
    raise KitError("live.not_now")
