"""Remake the pictures of the app in docs/images/. It needs Chromium and Playwright.

Run it from the top of the checkout after changing those pages.
"""

import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.event.live.steps import Step
from menace_kit.settings import Settings
from menace_kit.web.app import create_app
from menace_kit.web.shared import Shared
from menace_kit.web.studio import Studio
from tests.support.operating import play_until


def take_pictures(desk: Desk, address: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 720}, locale="en-GB")

        def picture(of: str, ready: str, name: str) -> None:
            page.goto(f"{address}/{of}")
            page.locator(ready).wait_for(timeout=120_000)
            page.evaluate("document.fonts.ready.then(() => {})")
            page.screenshot(path=f"docs/images/{name}.png", animations="disabled")
            page.goto("about:blank")  # so that nothing asks for the desk while games are played

        page.goto(f"{address}/play?machine=menace")
        page.locator("#train-100").click()
        page.locator("#rematch").wait_for()
        picture("play?machine=menace", "#rematch", "play")
        picture("design", ".facts", "companion-design")
        desk.hand_over(Settings())
        for step in (Step("draw", (4,)), Step("move", (6,))):
            desk.take(desk.revision, step)
        picture("operate", "#box", "companion")
        play_until(desk, lambda event: event.replay.games > 85 and len(event.beads_out) == 3)
        picture("projector", ".plot.wide", "companion-projector")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Journal(Path(folder, "journal.sqlite"))) as journal,
        closing(Studio()) as studio,
    ):
        state = Shared(Desk(journal), studio)
        server = make_server("127.0.0.1", 0, create_app(state), threaded=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        take_pictures(state.desk, f"http://127.0.0.1:{server.port}")
        server.shutdown()
