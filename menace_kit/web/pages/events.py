"""Events: everything in the journal, with its log and its sheets."""

from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from menace_kit.errors import KitError
from menace_kit.event.live.desk import Desk, kit_of
from menace_kit.event.live.journal import EventRecord, Journal
from menace_kit.event.log.writing import write_log
from menace_kit.jobs.event import carry_on_from, event_sheet
from menace_kit.jobs.replay import take_in_log, trained_file
from menace_kit.sheets.event import EVENT_SHEETS
from menace_kit.web.language import explained, words
from menace_kit.web.pages.live import kit_values
from menace_kit.web.pages.requests import download
from menace_kit.web.shared import shared

blueprint = Blueprint("events", __name__)


def _file_name(record: EventRecord, ending: str) -> str:
    event = words()(f"web.events.file.{'practice' if record.practice_for else 'real'}")
    return f"{record.settings['machine']}-{record.started:%Y-%m-%d}-{event}-{record.id}-{ending}"


def _title(record: EventRecord) -> str:
    """Without making its kit, so that a damaged event is still listed."""
    machine = str(record.settings.get("machine"))
    return record.settings.get("title") or words().get(f"games.title.{machine}", machine)


def _question(desk: Desk, record: EventRecord, fresh: bool) -> str:
    last, changes = (record, desk.to_refill(record)) if fresh else desk.changeover(record)
    return render_template(
        "events/changeover.html",
        **kit_values(kit_of(record)),
        record=record,
        fresh=fresh,
        last=last,
        changes=changes,
    )


@blueprint.get("/events")
def show() -> str:
    with shared().desk.held() as desk:
        for question in ("again", "open"):
            if event := request.args.get(question, type=int):
                return _question(desk, desk.find(event), fresh=question == "again")
        events = desk.journal.events().values()
        return render_template("events/page.html", events=events, real=desk.real, title_of=_title)


@blueprint.post("/events/<int:event>/open")
def carry_on(event: int) -> ResponseReturnValue:
    with shared().desk.held() as desk:
        record = desk.find(event)
        if "ready" not in request.form and desk.changeover(record)[1]:
            return redirect(f"/events?open={event}", 303)
        desk.reopen(record)
    return redirect("/operate", 303)


@blueprint.post("/events/<int:event>/again")
def start_again(event: int) -> ResponseReturnValue:
    if "ready" not in request.form:
        return redirect(f"/events?again={event}", 303)
    with shared().desk.held() as desk:
        desk.start_again(desk.find(event))
    return redirect("/operate", 303)


@blueprint.get("/events/<int:event>/games.csv")
def log(event: int) -> Response:
    with shared().desk.held() as desk:
        record = desk.find(event)
        content = write_log(desk.event_of(record).replay, record.settings)
    return download(content, _file_name(record, "games.csv"))


@blueprint.get("/events/<int:event>/trained.toml")
def trained(event: int) -> Response:
    with shared().desk.held() as desk:
        record = desk.find(event)
        content = trained_file(desk.event_of(record).replay)
    return download(content, _file_name(record, "trained.toml"))


@blueprint.get("/events/<int:event>/<name>.pdf")
def sheet(event: int, name: str) -> Response:
    if name not in EVENT_SHEETS:
        abort(404)
    with shared().desk.held() as desk:
        record = desk.find(event)
        replay = desk.event_of(record).replay
        job = partial(event_sheet, replay.kit.settings, replay.origin, replay.entries, name)
    return download(shared().studio.run(job), _file_name(record, f"{name}.pdf"))


@blueprint.get("/events/journal.sqlite")
def save_journal() -> Response:
    with shared().desk.held() as desk:
        return download(desk.journal.content(), f"menace-journal-{date.today()}.sqlite")


def _upload() -> tuple[str, bytes]:
    file = request.files.get("file")
    if not file or not file.filename:
        raise KitError("web.no_file")
    return file.filename, file.read()


def _listing(**news: int) -> str:
    """For the page's script, which goes on to the list, with the news at its head."""
    return render_template("events/taken.html", news=news)


@blueprint.post("/events/journal")
def open_journal() -> str:
    name, content = _upload()
    with closing(Journal(Path(name), content)) as other, shared().desk.held() as desk:
        return _listing(added=desk.add_events_of(other))


@blueprint.post("/events/log")
def open_log() -> ResponseReturnValue:
    form = request.form
    with shared().desk.held() as desk:
        real = desk.real
    try:
        log = take_in_log(*_upload(), kit_of(real), "from_zero" in form, "skip_bad_rows" in form)
        with shared().desk.held() as desk:
            if form.get("event", real.key) != desk.real.key:
                raise KitError("live.stale_list")
            carry_on_from(desk, log, follows=form.get("boxes") == "follows")
            doubts = len(desk.event.replay.discrepancies)
    except KitError as error:
        offers = {
            "from_zero": any(problem.key == "log.from_zero" for problem in error.problems),
            "skip_bad_rows": any(problem.line for problem in error.problems),
        }
        ticks = [name for name, helps in offers.items() if helps or name in form]
        return render_template("events/refused.html", message=explained(error), ticks=ticks), 400
    return _listing(logged=log.games, left_out=len(log.origin.left_out), doubts=doubts)
