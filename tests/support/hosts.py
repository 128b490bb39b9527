"""The two ways to reach the app from a browser: `menace-kit serve`, and the static site."""

import re
import subprocess
import sys
import threading
from base64 import b64encode
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.settings import make_settings

BUILD = Path(__file__).parents[2] / "browser" / "build.py"
SITE_PATH = "some/school/menace"
TABLET = {"width": 1024, "height": 768}
PHONE = {"width": 360, "height": 560}  # This is what the browser's own bars leave of 360 x 640.
ORDINARY = {"", ".bin", ".css", ".html", ".js", ".json", ".pdf", ".png", ".svg", ".ttf", ".txt"}
# Without these, Chromium keeps trying to reach the internet.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
POST = """async ([address, form]) =>
    (await fetch(address, { method: "POST", body: new URLSearchParams(form) })).status"""
REPLACE_JOURNAL = """async (content) => {
    const { storedVersion, storeAfter } = await import("./site/storage.js");
    await storeAfter(await storedVersion(), Uint8Array.fromBase64(content));
    localStorage.clear();
    localStorage.setItem(`${STORED_AS}warned`, "yes");
}"""

FIRST_REVISION = 3  # of a journal that has only been told which kit is on the table


class Server:
    """`menace-kit serve`, as a user starts it."""

    def __init__(self, journal):
        self.journal, self.port, self.process = journal, 0, None

    def start(self, *options):
        command = [sys.executable, "-m", "menace_kit", "serve", "--no-open", *options]
        command += ["--port", str(self.port), "--journal", str(self.journal)]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        said = self.process.stderr.readline() + self.process.stderr.readline()
        found = re.search(r"http://127.0.0.1:(\d+)/", said)
        assert found, said
        self.port = int(found[1])
        return found[0]

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stderr.close()


def build_site(root):
    subprocess.run([sys.executable, BUILD, "--quick", root / SITE_PATH], check=True)


class FileServer(ThreadingHTTPServer):
    """A school's host, with the site some way down.

    It compresses nothing, and refuses any file whose ending is unusual.
    """

    class Handler(SimpleHTTPRequestHandler):
        def send_head(self):
            if Path(urlsplit(self.path).path).suffix not in ORDINARY:
                return self.send_error(403)
            return super().send_head()

        def copyfile(self, source, destination):
            content = source.read()
            self.server.sent.append(len(content))
            destination.write(content)

        def log_message(self, *_):
            self.server.asked.append(f"{self.command} {self.path}")

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(self.Handler, directory=root))
        self.asked, self.sent = [], []
        self.address = f"http://127.0.0.1:{self.server_port}/{SITE_PATH}/"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Tab:
    """A Playwright page that shows the app."""

    def __init__(self, page, root):
        self.page, self.root = page, root

    def __getattr__(self, name):
        return getattr(self.page, name)

    def go(self, address):
        self.page.goto(self.root + address)
        return self

    def post(self, address, **form):
        assert self.evaluate(POST, [address, form]) == 200, form


class SiteTab(Tab):
    """On the site, the app's page is in a frame."""

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            return getattr(self.page.frame_locator("#page"), name)
        if name in ("evaluate", "wait_for_function", "content"):
            return getattr(self._frame(), name)
        return getattr(self.page, name)

    def _frame(self):
        self.page.frame_locator("#page").locator("main").wait_for()
        frame = self.page.query_selector("#page").content_frame()
        frame.wait_for_load_state()
        return frame

    def leave(self):
        """To the first screen. Python keeps running, which saves the next test some seconds."""
        self.page.goto(f"{self.root}#")
        self.page.locator("#first").wait_for()

    def go(self, address):
        self.leave()
        self.page.goto(f"{self.root}#{address}")
        self._frame()
        return self

    def reload(self):
        self.page.reload()
        self._frame()


def _start_event(path, settings):
    with closing(Journal(path)) as journal:
        Desk(journal, make_settings(settings))


class Served:
    def __init__(self, server, new_tab):
        self._server, self._new_tab = server, new_tab

    def start(self, **settings):
        _start_event(self._server.journal, settings)
        self.root = self._server.start()

    def tab(self, address):
        return Tab(self._new_tab(self.root + address), self.root)


class Site:
    """Its tabs and its browser profile are shared between tests."""

    def __init__(self, context, root, journal):
        self._context, self.root, self._journal = context, root, journal
        self._used = 0

    def _spare_tab(self):
        if len(self._context.pages) == self._used:
            self._context.new_page().goto(self.root)
        return SiteTab(self._context.pages[self._used], self.root)

    def start(self, **settings):
        _start_event(self._journal, settings)
        content = b64encode(self._journal.read_bytes()).decode()
        self._spare_tab().page.evaluate(REPLACE_JOURNAL, content)

    def tab(self, address):
        tab = self._spare_tab()
        self._used += 1
        tab.set_viewport_size(TABLET)
        tab.bring_to_front()
        return tab.go(address)

    def close(self):
        for page in self._context.pages:
            SiteTab(page, self.root).leave()
