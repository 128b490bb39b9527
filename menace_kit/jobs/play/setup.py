"""The settings of the Play page, as its address holds them: `machine=nim&pile=10&win=1`.

A name that ends in 2 belongs to a second machine, which has the same boxes as the first.
"""

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from menace_kit.games import SPECS
from menace_kit.games.base import as_option
from menace_kit.kit import Kit
from menace_kit.kit.presets import chosen_rules
from menace_kit.settings import Settings, make_settings
from menace_kit.settings.rules import RULE_SETTINGS
from menace_kit.settings.schema import GAME_SETTINGS
from menace_kit.settings.validation import check_choice
from menace_kit.simulate.losing import YARDSTICK
from menace_kit.simulate.opponents import OPPONENTS, rivals_of

# Its few boxes all fit a phone, and a moment's training leaves no way at all to beat it.
FIRST_MACHINE = "hexapawn"
RIVAL = "rival"  # the opponent that is another learning machine
BOX_SETTINGS = ("machine", *GAME_SETTINGS, "keep_symmetric", "first")
LEARNING_SETTINGS = ("rules", *RULE_SETTINGS)
SUFFIXES = ("", "2")


class Setup(NamedTuple):
    """This says what one machine on the screen is, and whom it trains against."""

    kit: Kit
    opponent: str
    suffix: str  # of its names in the address

    def settings(self) -> dict[str, str]:
        """Name the machine, and whatever about it is not as usual. Equal machines name the same."""
        kit, spec = self.kit, SPECS[self.kit.settings.machine]
        boxes = _unusual(
            kit.game.parameters | {"keep_symmetric": kit.settings.keep_symmetric},
            spec.game.parameters | {"keep_symmetric": False},
        )
        rules = _unusual(
            {"rules": kit.rules_name} | asdict(kit.rules),
            {"rules": spec.rules} | asdict(chosen_rules(Settings(), kit.rules_name)),
        )
        own = {name + self.suffix: value for name, value in rules.items()}
        return {"machine": spec.name} | boxes | own

    @property
    def key(self) -> str:
        """The machine's memory is kept under this. A new opponent or language leaves it alone."""
        return f"play{self.suffix}?{urlencode(self.settings())}"


def _unusual(values: Mapping[str, object], usual: Mapping[str, object]) -> dict[str, str]:
    return {name: as_option(v).lower() for name, v in values.items() if v != usual[name]}


def opponents_for(kit: Kit) -> list[str]:
    return [*OPPONENTS, RIVAL] if rivals_of(kit.machine) else [*OPPONENTS]


@lru_cache(maxsize=16)
def _kit(*settings: tuple[str, str]) -> Kit:
    return Kit(make_settings(dict(settings)))


def _setup(given: Mapping[str, str], language: str, suffix: str) -> Setup:
    settings = {"machine": FIRST_MACHINE, "language": language}
    settings |= {name: given[name] for name in BOX_SETTINGS if name in given}
    settings |= {name: given[name + suffix] for name in LEARNING_SETTINGS if name + suffix in given}
    kit = _kit(*settings.items())
    opponent = given.get(f"opponent{suffix}", YARDSTICK).strip().lower()
    check_choice(f"opponent{suffix}", opponent, opponents_for(kit))
    return Setup(kit, opponent, suffix)


def read_address(query: Mapping[str, str], language: str) -> list[Setup]:
    """Give the setup of each machine. Other names are ignored, since mail programs add some."""
    given = {name: value for name, value in query.items() if value.strip()}
    compares = any(name + SUFFIXES[1] in given for name in (*LEARNING_SETTINGS, "opponent"))
    return [_setup(given, language, suffix) for suffix in SUFFIXES[: 1 + compares]]


def written_address(setups: list[Setup]) -> dict[str, str]:
    """Give the shortest query that `read_address` turns into these setups."""
    query: dict[str, str] = {}
    for setup in setups:
        query |= setup.settings()
        if setup.opponent != YARDSTICK or setup.suffix:
            query[f"opponent{setup.suffix}"] = setup.opponent
    return query
