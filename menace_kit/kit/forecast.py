"""The forecast for a kit's event. It is slow, so it is remembered and can be begun early."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple

from menace_kit.kit.design import Design
from menace_kit.kit.model import Kit
from menace_kit.learners.visitor import VISITOR, visitor_of
from menace_kit.settings import Settings
from menace_kit.simulate.forecast import Forecast, forecast
from menace_kit.simulate.opponents import event_opponents

MOST_REMEMBERED = 8


class _Question(NamedTuple):
    """A forecast depends on only these, so a new title or palette need not wait for another."""

    design: Design
    games: int
    groups: int
    visitor: tuple[tuple[str, float], ...]


_answers: dict[_Question, Callable[[], Forecast]] = {}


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


def _forecast_for(settings: Settings) -> Forecast:
    """The helper remembers the answer too, for any sheets that it goes on to draw."""
    return forecast_of(Kit(settings))


@contextmanager
def forecast_begun(kit: Kit, helper: Executor) -> Iterator[None]:
    """Have another process work it out, while this one gets on with the block."""
    question = _question(kit)
    begun = helper.submit(_forecast_for, kit.settings)
    _answers[question] = begun.result
    try:
        yield
    finally:
        if not begun.done():  # the helper is about to be stopped
            _answers.pop(question, None)


def forecast_of(kit: Kit) -> Forecast:
    question = _question(kit)
    answer = _answers.pop(question, None) or cache(partial(_worked_out, question))
    found = answer()  # one that fails or is interrupted is not remembered
    _answers[question] = answer
    for oldest in list(_answers)[:-MOST_REMEMBERED]:
        del _answers[oldest]
    return found


def crowded_boxes(kit: Kit) -> list[int]:
    """List the boxes that are likely to outgrow their matchbox, and so need a cup."""
    peaks = zip(kit.machine.numbers, forecast_of(kit).peaks, strict=True)
    return [number for number, peak in peaks if peak > kit.capacity]
