"""The Flask app: its pages, its templates and its answers to errors."""

import mimetypes
from urllib.parse import parse_qsl, urlencode

from flask import Flask, Response, redirect, render_template, request, send_from_directory
from werkzeug.exceptions import HTTPException
from werkzeug.wrappers import Response as Redirect

from menace_kit.errors import KitError
from menace_kit.event.live.sets import sound_kit_of
from menace_kit.games import SPECS
from menace_kit.page.style import ink_on
from menace_kit.resources import templates_folder
from menace_kit.web import guard
from menace_kit.web.language import (
    COOKIE,
    PageWords,
    as_html,
    explained,
    language,
    language_names,
    sentence,
    words,
)
from menace_kit.web.pages import design, events, operate, play, projector
from menace_kit.web.pages.live import set_title
from menace_kit.web.pictures import data_address
from menace_kit.web.shared import LARGEST_UPLOAD, Shared, shared

PAGES = {page.blueprint.name: page.blueprint for page in (play, design, operate, projector, events)}
DAY = 86_400  # seconds
# Python would ask the Windows registry, where other programs leave wrong answers.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
REFUSALS = {403: "other_site", 404: "no_such_page", 413: "too_large"}


def _home() -> Redirect:
    with shared().desk.held() as desk:
        is_new = desk.design is None
    return redirect("/play" if is_new else "/operate")


def _font(name: str) -> Response:
    return send_from_directory(templates_folder() / "fonts", name, max_age=DAY)


def _choose_language() -> Redirect:
    page, code = request.form.get("page", ""), request.form.get("language", "")
    query = urlencode(parse_qsl(request.form.get("query", "")))  # Play keeps its settings there
    response = redirect(f"/{page}?{query}".rstrip("?") if page in PAGES else "/", 303)
    if code in language_names():
        response.set_cookie(COOKIE, code, max_age=400 * DAY, samesite="Lax")
    return response


def _problem(error: KitError, status: int = 400) -> tuple[str, int]:
    template = "problem_note.html" if "X-Fragment" in request.headers else "problem.html"
    return render_template(template, message=explained(error)), status


def _refusal(error: HTTPException) -> tuple[str, int]:
    status = error.code or 400
    key = REFUSALS.get(status, "unexpected")
    return _problem(KitError(f"web.{key}", megabytes=LARGEST_UPLOAD // 10**6), status)


def create_app(state: Shared) -> Flask:
    for ending, kind in TYPES.items():
        mimetypes.add_type(kind, ending)
    web = templates_folder() / "web"
    app = Flask(__name__, template_folder=web, static_folder=web / "static")
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=2_000_000)
    app.extensions["shared"] = state
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        SPECS=SPECS,
        LARGEST_UPLOAD=LARGEST_UPLOAD,
        in_browser=state.in_browser,
        journal_path=lambda: state.desk.journal.path.resolve(),
        languages=language_names(),
        language=language,
        pages=PAGES,
        say=PageWords(words),
    )
    app.jinja_env.filters.update(
        ink_on=ink_on,
        picture=data_address,
        thousands=lambda number: words().number(number),
        sentence=sentence,
        set_title=set_title,
        sound_kit=sound_kit_of,
        wording=as_html,
    )
    app.before_request(guard.refuse_other_sites)
    app.after_request(guard.add_headers)
    app.register_error_handler(KitError, _problem)
    app.register_error_handler(HTTPException, _refusal)
    app.add_url_rule("/", view_func=_home)
    app.add_url_rule("/fonts/<name>", view_func=_font)
    app.add_url_rule("/language", view_func=_choose_language, methods=["POST"])
    for blueprint in PAGES.values():
        app.register_blueprint(blueprint)
    return app
