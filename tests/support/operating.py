"""Operate a machine without any page, for the benchmark and for the manual's pictures."""

from collections.abc import Callable
from random import Random

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.event import Event
from menace_kit.event.live.steps import Step


def play_until(desk: Desk, is_reached: Callable[[Event], bool]) -> None:
    """Take steps against a visitor who plays at random. The same seed is used every time."""
    random, event = Random(1), desk.event
    while not is_reached(event):
        if event.phase == "draw":
            held = event.replay.held(event.row.box)
            step = Step("draw", tuple(random.choices(range(len(held)), held)))
        elif event.phase == "visitor":
            step = Step("move", random.choice(list(event.legal_moves)))
        else:
            step = Step("next")
        desk.take(desk.revision, step)
