"""Design a kit: the form, its preview, verified downloads, and files that people already have.

Each view imports its own job, since the app must start without the libraries that draw and verify.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from menace_kit.choosing.box_numbers import box_numbers
from menace_kit.errors import KitError, Problem
from menace_kit.kit import Kit
from menace_kit.resources import shipped
from menace_kit.settings import make_settings
from menace_kit.settings.colours import MOST_COLOURS
from menace_kit.sheets.catalogue import all_sheets
from menace_kit.web.form.answers import Draft, answers_for, read_answers
from menace_kit.web.form.feedback import feedback, messages
from menace_kit.web.form.fields import sections
from menace_kit.web.language import file_name, language, sentence, usual_paper, words
from menace_kit.web.pages.requests import download
from menace_kit.web.shared import shared

if TYPE_CHECKING:
    from menace_kit.jobs.download import Download

blueprint = Blueprint("design", __name__)

PERSONAL = ("paper", "language", "title")  # a case leaves these as they were


def _design() -> Draft:
    with shared().desk.held():  # making a kit reads fonts, which is for one thread at a time
        return read_answers(request.form, language(), usual_paper())


def _sound_kit() -> Kit:
    kit, problems = _design()
    problems.refuse()
    return kit


def _case(settings: dict[str, Any]) -> dict[str, str]:
    answers = answers_for(make_settings(settings), words())
    return {name: text for name, text in answers.items() if name not in PERSONAL}


@blueprint.get("/design")
def show() -> str:
    from menace_kit.jobs.verify import can_check_pictures
    from menace_kit.verify.files import MOST_PAGES

    with shared().desk.held() as desk:
        operated = desk.design
    return render_template(
        "design/page.html",
        sections=sections(words()),
        standard=_case({}),
        cases={name: _case(settings) for name, settings in shipped("web/design/cases").items()},
        personal=PERSONAL,
        operated=operated and answers_for(operated.settings, words()),
        operated_title=operated and operated.title,
        apart=[
            name for name, sheet in all_sheets().items() if name == "lookup" or not sheet.in_kit
        ],
        scans=can_check_pictures(),
        most_colours=MOST_COLOURS,
        most_pages=MOST_PAGES,
    )


@blueprint.post("/design/check")
def check() -> dict[str, Any]:
    """Check the answers alone, so that a message does not wait for the pages to be drawn."""
    return feedback(_design(), request.form, words())


@blueprint.post("/design/preview")
def draw() -> dict[str, Any]:
    from menace_kit.jobs.preview import check_labels, preview

    (kit, problems), html = _design(), ""
    sheet, page = request.args.get("sheet", ""), request.args.get("page", 1, type=int)
    with problems.noting():
        if problems:
            shared().studio.run(partial(check_labels, kit.settings))
        else:
            drawn = shared().studio.run(partial(preview, kit.settings, language(), sheet, page))
            html = render_template("design/preview.html", preview=drawn)
    return messages(problems, words()) | {"html": html}


def _verified(made: "Download", name: str) -> ResponseReturnValue:
    from menace_kit.jobs.file_verdicts import FileVerdict

    if not made.report.ok:
        verdict = FileVerdict(name, "whole", made.report)
        return render_template("design/verdict.html", verdict=verdict), 400
    response = download(made.content, name)
    response.headers["X-Note"] = quote(render_template("design/downloaded.html", name=name))
    return response


@blueprint.post("/design/download/<name>")
def build(name: str) -> ResponseReturnValue:
    from menace_kit.jobs.download import kit_download

    kit = _sound_kit()
    made = shared().studio.run(partial(kit_download, kit.settings, name))
    if made.report.ok:
        with shared().desk.held() as desk:
            desk.printed(kit.settings)
    return _verified(made, f"{kit.settings.machine}-{file_name(name)}")


@blueprint.post("/design/labels")
def reprint() -> ResponseReturnValue:
    from menace_kit.jobs.download import labels_download

    kit = _sound_kit()
    boxes = box_numbers(request.args.get("boxes", ""), kit.machine.numbers)
    made = shared().studio.run(partial(labels_download, kit.settings, boxes))
    return _verified(made, f"{kit.settings.machine}-{file_name('labels.pdf')}")


@blueprint.post("/design/operate")
def operate() -> ResponseReturnValue:
    kit = _sound_kit()
    with shared().desk.held() as desk:
        desk.hand_over(kit.settings)
    return redirect("/operate", 303)


def _reason(problem: Problem) -> str:
    """The file is named only beside a line's number, and never by its temporary path."""
    file = Path(problem.file).name if problem.line else ""
    shown = problem._replace(file=file, field="" if problem.field == "layout" else problem.field)
    return shown.message(words()) if shown.file or shown.field else sentence(shown.message(words()))


@blueprint.post("/design/files")
def open_files() -> dict[str, Any]:
    """Open dropped files, and return a note for the page with any answers that they give."""
    from menace_kit.jobs import uploads

    given = [uploads.Upload(f.filename or "", f.read()) for f in request.files.getlist("files")]
    if not given:
        raise KitError("web.no_file")
    name, is_part = given[0].name + ", …" * (len(given) > 1), "partial" in request.form
    design = _design()
    job = partial(uploads.open_uploads, given, design.kit.settings, is_part)
    try:
        opened = shared().studio.run(job)
        if opened.paper and not opened.printed_from and design.problems:
            raise KitError("web.mend_first")
    except KitError as error:
        reasons = [_reason(problem) for problem in error.problems]
        return {"html": render_template("design/refused.html", name=name, reasons=reasons)}
    with shared().desk.held():
        kit = opened.settings and Kit(opened.settings)
        html = render_template(
            "design/opened.html",
            opened=opened,
            kit=kit,
            name=name,
            is_part=is_part,
            reasons=[_reason(problem) for problem in opened.unfit_layout],
        )
    answers = kit and answers_for(kit.settings, words())
    of_design = bool(opened.paper) or opened.gives not in ("", "settings")
    return {"html": html, "answers": answers, "of_design": of_design}
