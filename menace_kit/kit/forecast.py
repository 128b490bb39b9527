"""The forecast for a kit's event. It is slow, so it is remembered and can be begun early."""

from concurrent.futures import Executor
from contextlib import AbstractContextManager
from typing import NamedTuple

from menace_kit.kit.design import Design
from menace_kit.kit.model import Kit
from menace_kit.kit.remembered import Remembered
from menace_kit.learners.visitor import VISITOR, visitor_of
from menace_kit.settings import Settings
from menace_kit.simulate.forecast import Forecast, forecast
from menace_kit.simulate.opponents import event_opponents


class _Question(NamedTuple):
    """A forecast depends on only these, so a new title or palette need not wait for another."""

    design: Design
    games: int
    groups: int
    visitor: tuple[tuple[str, float], ...]


def _question(kit: Kit) -> _Question:
    settings = kit.settings
    visitor = tuple((settings.visitor or {}).items())
    return _Question(kit.design, settings.games, settings.groups or 1, visitor)


def _worked_out(question: _Question) -> Forecast:
    design, games, groups, visitor = question
    opponents = event_opponents(design.machine)
    if visitor:  # the copy is too rough to buy beads for alone, so the usual players stay
        opponents = {VISITOR: visitor_of(design.machine, dict(visitor)), **opponents}
    return forecast(design.machine, design.rules, design.start, games, opponents, groups)


_forecasts = Remembered(_worked_out)


def forecast_of(kit: Kit) -> Forecast:
    return _forecasts.answer(_question(kit))


def _forecast_for(settings: Settings) -> Forecast:
    """The helper remembers the answer too, for any sheets that it goes on to draw."""
    return forecast_of(Kit(settings))


def forecast_begun(kit: Kit, helper: Executor) -> AbstractContextManager[None]:
    """Have another process work it out, while this one gets on with the block."""
    return _forecasts.expecting(_question(kit), helper.submit(_forecast_for, kit.settings))


def crowded_boxes(kit: Kit) -> list[int]:
    """List the boxes that are likely to outgrow their matchbox, and so need a cup."""
    peaks = zip(kit.machine.numbers, forecast_of(kit).peaks, strict=True)
    return [number for number, peak in peaks if peak > kit.capacity]
