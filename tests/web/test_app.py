"""What every page shares: the guard against other sites, the studio and the language."""

import mimetypes
import os
import time
from functools import partial

import pytest

from menace_kit.errors import KitError
from menace_kit.web.studio import Studio


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example", "Origin": "http://localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_can_neither_drive_nor_read(app_with, headers):
    app = app_with()
    form = {"step": "draw 4", "revision": app.desk.revision}
    step = app.client.post("/operate", data=form, headers=headers)
    assert (step.status_code, app.desk.revision) == (403, form["revision"])
    assert app.client.get("/events/1/games.csv", headers=headers).status_code == 403


def test_a_link_from_elsewhere_may_open_a_page_but_not_frame_it(app_with):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    response = app_with().client.get("/operate", headers=link)
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]


def test_a_game_goes_on_while_the_studio_is_busy(app_with):
    app, busy = app_with(), Studio()
    app.client.application.extensions["shared"].studio = busy
    job = busy.begin(partial(time.sleep, 600))
    try:
        assert "Open box 7" in app.steps("draw 4", "move 6")
        assert app.client.get("/projector").status_code == 200
        assert not job.done()
    finally:
        busy.close()


@pytest.mark.parametrize(
    ("job", "limit", "cause"),
    [(partial(os._exit, 1), 600, "unexpectedly"), (partial(time.sleep, 600), 1, "too long")],
)
def test_the_studio_outlives_a_job_that_crashes_or_hangs(job, limit, cause):
    studio = Studio(longest_job=limit)
    try:
        with pytest.raises(KitError, match=cause):
            studio.run(job)
        assert studio.run(os.getpid) != os.getpid()
    finally:
        studio.close()


def test_a_wrong_type_in_the_windows_registry_is_not_passed_on(app_with):
    for ending in (".css", ".js", ".svg"):
        mimetypes.add_type("text/plain", ending)
    client = app_with().client
    for name, kind in {"base.css": "css", "base.js": "javascript", "matchbox.svg": "svg"}.items():
        with client.get(f"/static/{name}") as response:
            assert kind in response.mimetype
