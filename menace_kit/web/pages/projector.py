"""Projector: the state of play, for a room to watch."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from flask import Blueprint
from flask.typing import ResponseReturnValue

from menace_kit.event.live.desk import Desk
from menace_kit.games.tree import outcomes_of
from menace_kit.web import pictures
from menace_kit.web.language import words
from menace_kit.web.pages.live import table_values
from menace_kit.web.pages.requests import already_shows, live_page
from menace_kit.web.shared import shared

if TYPE_CHECKING:
    from menace_kit.event.progress import Bands

blueprint = Blueprint("projector", __name__)

RECENT_GAMES = 10
LATEST_PICKS = 4


def _failed(forecast: Future["Bands"]) -> bool:
    return forecast.done() and (forecast.cancelled() or forecast.exception() is not None)


def _bands(desk: Desk) -> tuple[int, "Bands"]:
    """The longest forecast that is ready, and its length. Nobody waits for a longer one."""
    from menace_kit.event.progress import LONGEST_BAND
    from menace_kit.jobs.event import bands as forecast_bands
    from menace_kit.sheets.parts.score_chart import games_axis

    forecasts, machine = shared().bands, desk.event.kit.identity
    games = min(int(games_axis(desk.event.replay.games)[-1]), LONGEST_BAND)
    if (machine, games) not in forecasts:
        job = partial(forecast_bands, desk.event.kit.settings, games)
        forecasts[machine, games] = shared().studio.begin(job)
    ready = {
        length: forecast.result()
        for (of, length), forecast in forecasts.items()
        if of == machine and length <= games and forecast.done() and not _failed(forecast)
    }
    return (max(ready), ready[max(ready)]) if ready else (0, {})


def _forget_failures() -> None:
    """So that they are tried again, though only once for each time that the page changes."""
    forecasts = shared().bands
    for key, forecast in list(forecasts.items()):
        if _failed(forecast):
            del forecasts[key]


@blueprint.get("/projector")
def show() -> ResponseReturnValue:
    from menace_kit.sheets.parts.score_chart import series
    from menace_kit.web.charts import chart_pictures

    with shared().desk.held() as desk:
        if desk.must_ask:
            if already_shows(desk.state):
                return "", 204
            return live_page("projector", waiting=True, state=desk.state)
        length, bands = _bands(desk)
        state = f"{desk.state}-{length}"
        if already_shows(state):
            return "", 204
        _forget_failures()
        event = desk.event
        kit, replay, machine = event.kit, event.replay, event.kit.machine
        picks: list[tuple[int, int | None]] = [*event.draws(event.table)]
        if event.phase == "draw":
            picks.append((event.row.box, None))
        return live_page(
            "projector",
            **table_values(event),
            state=state,
            picks=picks[-LATEST_PICKS:],
            is_new_game=event.game_to_undo != event.game_number,
            totals={end: replay.outcomes.count(end) for end in outcomes_of(kit.game)},
            recent=replay.outcomes[-RECENT_GAMES:],
            has_bands=bool(bands),
            charts=chart_pictures(words(), replay.scores, bands),
            legend=series(words(), bands),
            opening=[
                (box, pictures.label_picture(kit, box), replay.held(box.number))
                for box in machine.opening_boxes
            ],
        )
