"""Events: every set of boxes in the journal, with its log and its sheets.

The views that read a log or print import their jobs, since the app must start without the libraries
that those need.
"""

from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.event.live.sets import SetRecord, is_of, kit_of
from menace_kit.event.log.writing import write_log
from menace_kit.settings.trained import set_name
from menace_kit.web.language import file_name, words
from menace_kit.web.pages.live import kit_values
from menace_kit.web.pages.requests import download, go_to, upload
from menace_kit.web.shared import shared

blueprint = Blueprint("events", __name__)


def _file_name(record: SetRecord, ending: str) -> str:
    which = words()("web.events.file.practice") if record.is_practice else record.tag.key
    return f"{record.settings['machine']}-{record.started:%Y-%m-%d}-{which}-{file_name(ending)}"


def _question(desk: Desk, record: SetRecord, fresh: bool) -> str:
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
            if id := request.args.get(question, type=int):
                return _question(desk, desk.find(id), fresh=question == "again")
        current = None if desk.must_ask else desk.record
        listed = [each for each in desk.sets.values() if each.is_used or each == current]
        return render_template(
            "events/page.html",
            records=sorted(listed, key=lambda each: each != current),
            current=current,
            design=desk.design,
            replay=desk.event.replay if current else None,
        )


@blueprint.post("/events/<int:id>/open")
def carry_on(id: int) -> ResponseReturnValue:
    """With `in_these_words`, the set takes the title and wording of the design that is open."""
    with shared().desk.held() as desk:
        record = desk.find(id)
        if "ready" not in request.form and desk.changeover(record)[1]:
            return redirect(f"/events?open={id}", 303)
        design = desk.design if "in_these_words" in request.form else None
        desk.reopen(record, design.settings if design and is_of(record, design) else None)
    return redirect("/operate", 303)


@blueprint.post("/events/<int:id>/again")
def start_again(id: int) -> ResponseReturnValue:
    with shared().desk.held() as desk:
        if "separate" in request.form:
            desk.hand_over(kit_of(desk.find(id)).settings)
        elif "ready" in request.form:
            desk.start_again(desk.find(id))
        else:
            return redirect(f"/events?again={id}", 303)
    return redirect("/operate", 303)


@blueprint.post("/events/<int:id>/name")
def rename(id: int) -> ResponseReturnValue:
    with shared().desk.held() as desk:
        if "hide" in request.form:
            desk.retag(desk.find(id), hidden=True)
        else:
            desk.retag(desk.find(id), name=set_name(request.form.get("name", "")))
    return redirect("/events", 303)


@blueprint.get("/events/<int:id>/games.csv")
def log(id: int) -> Response:
    with shared().desk.held() as desk:
        record = desk.find(id)
        content = write_log(desk.event_of(record).replay)
    return download(content, _file_name(record, "games.csv"))


@blueprint.get("/events/<int:id>/trained.toml")
def trained(id: int) -> Response:
    from menace_kit.jobs.save_record import trained_file

    with shared().desk.held() as desk:
        record = desk.find(id)
        content = trained_file(desk.event_of(record).replay)
    return download(content, _file_name(record, "trained.toml"))


@blueprint.get("/events/<int:id>/<name>.pdf")
def sheet(id: int, name: str) -> Response:
    from menace_kit.jobs.event import event_sheet
    from menace_kit.sheets.event import EVENT_SHEETS

    if name not in EVENT_SHEETS:
        abort(404)
    with shared().desk.held() as desk:
        record = desk.find(id)
        replay = desk.event_of(record).replay
        job = partial(event_sheet, replay.kit.settings, replay.origin, replay.entries, name)
    return download(shared().studio.run(job), _file_name(record, f"{name}.pdf"))


@blueprint.post("/events/log")
def take_in_log() -> ResponseReturnValue:
    from menace_kit.web.pages import log_intake

    return log_intake.take_in_log()


@blueprint.get("/events/journal.sqlite")
def save_journal() -> Response:
    with shared().desk.held() as desk:
        name = f"menace-{words()('web.files.journal')}-{date.today()}.sqlite"
        return download(desk.journal.content(), name)


@blueprint.post("/events/journal")
def open_journal() -> str:
    name, content = upload()
    with closing(Journal(Path(name), content)) as other, shared().desk.held() as desk:
        return go_to("events", **desk.restore(other)._asdict())
