"""Operate: one step of a game for each tap."""

from collections.abc import Mapping
from random import choices

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from menace_kit.errors import KitError, quoted
from menace_kit.event.live import instructions
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.event import Event
from menace_kit.event.live.journal import Stale
from menace_kit.event.live.steps import CHECKED, Step
from menace_kit.machine import Box
from menace_kit.web import pictures
from menace_kit.web.language import explained
from menace_kit.web.pages import which
from menace_kit.web.pages.live import table_values
from menace_kit.web.pages.requests import already_shows, go_to, live_page, revision, whole
from menace_kit.web.shared import shared

blueprint = Blueprint("operate", __name__)
blueprint.add_url_rule("/operate/which", view_func=which.answer, methods=["POST"])

STEPS = ("move", "draw", "stray", "resign", "next", "recount", "undo", "remove-game", CHECKED.kind)


def _has_switched(desk: Desk) -> bool:
    """Whether the page that asks is of another event, and has yet to accept this one."""
    key = desk.record.tag.key
    return key not in (request.values.get("event", key), request.args.get("accept"))


def _screen(event: Event, panel: str) -> str:
    """The template of the task: the panel that was asked for, if it can be shown now."""
    task = "check" if event.unchecked else "count" if event.must_count else event.phase
    can_show = {
        "switched": True,
        "count": event.can_count,
        "stray": task == "draw",
        "undo_game": event.game_to_undo,
    }
    return panel if can_show.get(panel) else task


def _named_box(event: Event, typed: str) -> Box:
    machine, number = event.kit.machine, typed.strip()
    if not (number.isdecimal() and len(number) < 9 and int(number) in machine.numbers):
        first, last = machine.numbers[0], machine.numbers[-1]
        raise KitError("live.no_box", found=quoted(typed), first=first, last=last)
    return machine.box(int(number))


def _view(desk: Desk, panel: str = "", typed: Mapping[str, str] = {}, message: str = "") -> str:
    event, machine = desk.event, desk.event.kit.machine
    screen = _screen(event, panel)
    box: Box | None = (
        machine.box(event.row.box) if event.phase == "draw" else machine.opening_boxes[0]
    )
    if screen == "count" and "box" in typed:
        try:
            box = _named_box(event, typed["box"])
        except KitError as error:
            box, message = None, explained(error)
    if panel == "count" and not event.can_count:
        message = explained(KitError("live.count_later"))
    held = request.args.get("held", 0, type=int)
    return live_page(
        "operate",
        offered=desk.offered,
        **table_values(event),
        record=desk.record,
        revision=desk.revision,
        state=desk.state,
        message=message,
        screen=screen,
        typed=typed,
        held=held,
        buttons=instructions.buttons(event, held, usable=screen == "visitor"),
        box=box,
        counts=event.replay.held(box.number) if box else (),
        label=pictures.label_picture(event.kit, box) if box and screen in ("draw", "count") else "",
        to_check=instructions.to_check(event),
        to_leave=instructions.to_leave(event),
        counted=instructions.just_counted(event),
    )


def _count(event: Event) -> Step:
    """What was typed into Count a box."""
    form = request.form
    box = _named_box(event, form.get("box", ""))
    if str(box.number) != form.get("counting"):
        raise KitError("live.other_box", box=box.number)
    typed = (form.get(f"count-{box.number}-{colour}") for colour in range(len(event.kit.palette)))
    return Step("recount", (box.number, *(whole(count or "0") for count in typed)))


def _step(event: Event) -> Step:
    kind, *numbers = request.form.get("step", "").split() or [""]
    held = event.replay.held(event.row.box) if event.phase == "draw" else ()
    if kind == "count":
        return _count(event)
    if kind == "draw-for-me" and event.practice and any(held):
        return Step("draw", tuple(choices(range(len(held)), held)))
    if kind not in STEPS:
        raise KitError("live.not_now")
    return Step(kind, tuple(map(whole, numbers)))


def _question(desk: Desk) -> str:
    return go_to("operate") if "X-Fragment" in request.headers else which.question(desk)


@blueprint.get("/operate")
def show() -> ResponseReturnValue:
    with shared().desk.held() as desk:
        if desk.must_ask or "which" in request.args:
            return _question(desk)
        if already_shows(desk.state):
            return "", 204
        panel = "switched" if _has_switched(desk) else request.args.get("panel", "")
        return _view(desk, panel, request.args)


@blueprint.post("/operate")
def take_step() -> ResponseReturnValue:
    asked = request.form.get("step")
    with shared().desk.held() as desk:
        try:
            if desk.must_ask or _has_switched(desk) or revision() != desk.revision:
                raise Stale
            if asked == "practice":
                desk.switch_practice()
            else:
                desk.take(revision(), _step(desk.event))
        except Stale as error:
            if desk.must_ask:
                return _question(desk), 409
            panel = "switched" if _has_switched(desk) else ""
            return _view(desk, panel, message=explained(error)), 409
        except KitError as error:
            return _view(
                desk, "count" if asked == "count" else "", request.form, explained(error)
            ), 400
        return _question(desk) if desk.must_ask else _view(desk)
