"""Projector: the state of play, for a room to watch."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from menace_kit.event.live.event import Event
from menace_kit.event.progress import losing_curve
from menace_kit.games.tree import outcomes_of
from menace_kit.web import charts, pictures, wall
from menace_kit.web.pages.live import table_values
from menace_kit.web.pages.requests import already_shows, live_page
from menace_kit.web.shared import shared

blueprint = Blueprint("projector", __name__)

MOST_OPENING_BOXES = 3  # that there is room for

RECENT_GAMES = 10
LATEST_PICKS = 4


def _picks(event: Event) -> list[tuple[int, int | None]]:
    """List the open boxes, each with its bead's colour, or None until the bead is picked."""
    picks: list[tuple[int, int | None]] = [*event.draws(event.table)]
    return [*picks, (event.row.box, None)] if event.phase == "draw" else picks


def _game(event: Event, state: object, shows_wall: bool) -> str:
    kit, replay, picks = event.kit, event.replay, _picks(event)
    rewards = event.table.finished.rewards if event.table.finished else ()
    return live_page(
        "projector",
        **table_values(event),
        state=state,
        shows_wall=shows_wall,
        picks=picks[-LATEST_PICKS:],
        is_new_game=event.game_to_undo != event.game_number,
        totals={end: replay.outcomes.count(end) for end in outcomes_of(kit.game)},
        recent=replay.outcomes[-RECENT_GAMES:],
        charts=charts,
        curve=losing_curve(replay),
        wall=wall,
        trays=wall.trays(kit, replay.beads, [box for box, _ in picks], rewards),
        opening=[
            (box, pictures.label_picture(kit, box), replay.held(box.number))
            for box in kit.machine.opening_boxes[-MOST_OPENING_BOXES:]
        ],
    )


@blueprint.get("/projector")
def show() -> ResponseReturnValue:
    shows_wall = "wall" in request.args
    with shared().desk.held() as desk:
        if already_shows(desk.state):
            return "", 204
        if desk.must_ask:
            return live_page("projector", waiting=True, state=desk.state, shows_wall=shows_wall)
        return _game(desk.event, desk.state, shows_wall)
