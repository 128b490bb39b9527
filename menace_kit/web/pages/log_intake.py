"""Take in a log: the same form is sent until its user has seen and chosen what will happen."""

from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue

from menace_kit.errors import KitError
from menace_kit.event.about import about_addition
from menace_kit.event.adding import Answer
from menace_kit.event.live.desk import Desk
from menace_kit.event.log.reading import Reading
from menace_kit.event.replay import Replay
from menace_kit.jobs import take_in as job
from menace_kit.settings.trained import set_name
from menace_kit.web.language import explained, words
from menace_kit.web.pages.requests import go_to, upload, whole
from menace_kit.web.shared import shared

TICKS = ("from_zero", "skip_bad_rows")


def _reading() -> Reading:
    form = request.form
    ticked = {name: name in form for name in TICKS}
    return Reading(**ticked, tab=form.get("tab") or None, group=form.get("group") or None)


def _answer() -> Answer:
    typed = request.form.get("first_game", "").strip()
    return Answer(whole(typed) or None if typed else None, "mended" in request.form or None)


def _questions(offers: dict[str, Any], ticks: tuple[str, ...] = (), **values: Any) -> str:
    shown = [name for name in TICKS if name in ticks or name in request.form]
    return render_template("events/intake.html", offers=offers, ticks=shown, **values)


def _preview_or_take(desk: Desk, log: Replay, offers: dict[str, Any]) -> str:
    choices, form = job.choices_for(desk, log, _answer()), request.form
    if chosen := next((each for each in choices if each.token == form.get("choice")), None):
        job.take_in(desk, log, chosen, set_name(form.get("name", "")))
        return go_to("events", taken=1)
    return _questions(
        offers,
        choices=[(each, about_addition(words(), each.addition)) for each in choices],
        evident=job.evident_choice(log, choices),
        name=log.origin.box_set.name if log.origin.box_set else form.get("group", ""),
        left_out=len(log.origin.left_out),
    )


def take_in_log() -> ResponseReturnValue:
    offers: dict[str, Any] = {}
    try:
        name, content = upload()
        with shared().desk.held() as desk:
            file = job.GivenRecord(name, content, desk.design, _reading())
            for question, options in file.questions():
                offers[question] = options
                if request.form.get(question) not in options:
                    return _questions(offers)
            return _preview_or_take(desk, file.read(), offers)
    except KitError as error:
        helps = {
            "from_zero": any(problem.key == "log.from_zero" for problem in error.problems),
            "skip_bad_rows": any(problem.line for problem in error.problems),
        }
        ticks = tuple(name for name in TICKS if helps[name])
        return _questions(offers, ticks, message=explained(error)), 400
