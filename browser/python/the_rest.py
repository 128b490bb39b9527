"""The libraries that draw and verify are fetched after the app has started. This stands in."""

import importlib
import sys
from pathlib import Path

from menace_kit.errors import KitError

LIBRARIES = Path(__file__).with_name("later_names.txt").read_text().split()
NAMES = {*LIBRARIES, "menace_kit.verify"}


class Lacking(BaseException):
    """A request must wait for the rest of the site. Flask lets it pass, as it is no Exception."""


class TheRest:
    """Until it is welcomed, this is the last place where Python looks for a module."""

    def __init__(self) -> None:
        self.is_here = False
        self.is_out_of_reach = False  # The tab has just tried to fetch it, and failed.
        sys.meta_path.append(self)

    def require(self) -> None:
        if not self.is_here:
            raise KitError("web.not_fetched") if self.is_out_of_reach else Lacking

    def find_spec(self, name: str, *_: object) -> None:
        if name in NAMES:
            self.require()

    def welcome(self) -> None:
        self.is_here = True
        importlib.invalidate_caches()
