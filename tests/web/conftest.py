import html
import io
import os
import re
import shutil
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.settings import make_settings
from menace_kit.web.app import create_app
from menace_kit.web.shared import Shared
from menace_kit.web.studio import Studio
from tests.support.hosts import QUIET, TABLET, FileServer, Served, Server, Site, build_site

PATIENCE = 120_000  # ms, for a slow or busy computer


@pytest.fixture
def journal_path(tmp_path):
    return tmp_path / "journal.sqlite"


@pytest.fixture
def open_desk(journal_path):
    with ExitStack() as opened:

        def desk(**settings):
            """With no settings it carries on, or opens the standard kit in a new journal."""
            journal = opened.enter_context(closing(Journal(journal_path)))
            journal._db.execute("PRAGMA synchronous = OFF")  # these tests take thousands of steps
            return Desk(
                journal, make_settings(settings) if settings or not journal.revision() else None
            )

        yield desk


@pytest.fixture(scope="session")
def studio():
    with closing(Studio()) as shared:
        yield shared


class App:
    """The app without a browser."""

    def __init__(self, desk, studio):
        self.desk, self.client = desk, create_app(Shared(desk, studio)).test_client()

    def step(self, step, **more):
        form = {"step": step, "revision": self.desk.revision, **more}
        return self.client.post("/operate", data=form)

    def steps(self, *steps):
        for step in steps:
            response = self.step(step)
            assert response.status_code == 200, step
        return self.words(response)

    def post(self, address, **form):
        return self.words(self.client.post(address, data=form, follow_redirects=True))

    def page(self, address):
        return self.words(self.client.get(address))

    def send(self, kind, content, file_name="file.csv", **form):
        """Send a file as the page's script does, and give the response that is then shown."""
        content = content.encode() if isinstance(content, str) else content
        file = io.BytesIO(content), file_name
        response = self.client.post(f"/events/{kind}", data={"file": file, **form})
        onward = re.search(r'href="(.*?)" data-go', response.text)
        return self.client.get(f"/{html.unescape(onward[1])}") if onward else response

    def choices(self, content, **form):
        """Give the words of each thing that is offered for a log, with its token."""
        offered = r'(?s)name="choice" value="(\w+)".*?>(.*?)</label>'
        found = re.findall(offered, self.send("log", content, **form).text)
        return {self.words(SimpleNamespace(text=words)): token for token, words in found}

    def take_in(self, content, choosing="", **form):
        """Take in a log by the first choice that has these words."""
        choices = self.choices(content, **form)
        token = next(token for words, token in choices.items() if choosing in words)
        return self.words(self.send("log", content, choice=token, **form))

    def saved_journal(self):
        return self.client.get("/events/journal.sqlite").data

    def restore(self, content):
        return self.words(self.send("journal", content, "mine.sqlite"))

    @staticmethod
    def words(response):
        without_pictures = re.sub(r"(?s)<svg.*?</svg>|<[^>]*>", "", response.text)
        return " ".join(html.unescape(without_pictures).split())


@pytest.fixture
def app_with(open_desk, studio):
    return lambda **settings: App(open_desk(**settings), studio)


@pytest.fixture
def server(journal_path):
    started = Server(journal_path)
    yield started
    started.kill()


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"This test needs {names[0]} on PATH.")


@pytest.fixture(scope="session")
def browser():
    found = _program("chromium", "chromium-browser")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=found, args=QUIET) as launched,
    ):
        yield launched


@pytest.fixture(scope="session")
def faults():
    return []


@pytest.fixture(scope="session")
def new_profile(browser, faults):
    """On a tablet. A script's error, or a breach of the security policy, is a fault."""

    def profile(locale="en-GB"):
        context = browser.new_context(viewport=TABLET, has_touch=True, locale=locale)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda event: faults.append(event.error))
        context.on("console", lambda said: "Security" in said.text and faults.append(said.text))
        return context

    return profile


@pytest.fixture(autouse=True)
def no_faults(faults):
    faults.clear()
    yield
    assert faults == []


@pytest.fixture
def new_tab(new_profile):
    with new_profile() as context:

        def tab(address):
            page = context.new_page()
            page.goto(address)
            return page

        yield tab


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    _program("npm")
    root = tmp_path_factory.mktemp("host")
    build_site(root)
    return root


@pytest.fixture(scope="session")
def site_profile(new_profile, site_folder):
    with closing(FileServer(site_folder)) as files, new_profile() as context:
        yield context, files.address


@pytest.fixture(params=["serve", "site"])
def host(request, journal_path):
    """`host.start(**settings)`, then `host.tab("operate")`. The test runs against both."""
    if request.param == "serve":
        yield Served(request.getfixturevalue("server"), request.getfixturevalue("new_tab"))
    else:
        with closing(Site(*request.getfixturevalue("site_profile"), journal_path)) as site:
            yield site
