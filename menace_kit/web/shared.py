"""What every page of one running app shares."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from flask import current_app

from menace_kit.event.live.desk import Desk

Result = TypeVar("Result")

LARGEST_UPLOAD = 50_000_000  # bytes


class SlowWork(Protocol):
    """Where pages are drawn and verified: a second process, or on the static site a worker."""

    def run(self, job: Callable[[], Result]) -> Result:
        """A view must change nothing before this, since on the static site it is run again."""


@dataclass
class Shared:
    desk: Desk
    studio: SlowWork
    in_browser: bool = False  # on the static site


def shared() -> Shared:
    found: Shared = current_app.extensions["shared"]
    return found
