"""The site in WebKitGTK, which has Safari's engine. It is the nearest thing to an iPad in CI."""

import os
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.hosts import FileServer
from tests.support.programs import program

PATIENCE = 360  # seconds
# The page that the app shows is in a frame, and each new page has a new frame.
IN_PAGE = "const page = document.getElementById('page')?.contentDocument;"
PRESS = f"{IN_PAGE} const found = page?.querySelector(arguments[0]); found?.click(); return !!found"
WORDS = f"{IN_PAGE} return page?.body?.innerText ?? ''"
IS_LOADED = f"{IN_PAGE} return page?.readyState === 'complete' && !!page.querySelector('main')"
DRAFT = """localStorage[`${STORED_AS}designs`] = JSON.stringify({ designs: [arguments[0]] })"""
KEEP_DOWNLOADS = "window.offerToShare = (file) => (window.downloaded = file)"
DOWNLOADED = """const done = arguments[0];
    downloaded.arrayBuffer().then((content) => done([...new Uint8Array(content)]))"""
CHOSEN_PATH = """const done = arguments[0];
    import("./site/engine.js").then(() => done(avoidsWasmGc))"""


@pytest.fixture
def display():
    """WebKitGTK needs a screen, so this makes one up."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def webkit(display):
    driver = program("WebKitWebDriver")
    options = WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    environment = os.environ | {"DISPLAY": display, "LANGUAGE": "en_GB"}
    with WebKitGTK(options, WebKitGTKService(driver, env=environment)) as browser:
        yield browser


def test_a_game_is_kept_and_a_kit_is_verified_by_the_safe_path(webkit, site_folder, built):
    def wait_for(condition):
        try:
            WebDriverWait(webkit, PATIENCE, 0.3, [WebDriverException]).until(lambda _: condition())
        except TimeoutException:
            pytest.fail(f"The page stayed at this:\n{webkit.execute_script(WORDS)}")

    def press(selector):
        wait_for(
            lambda: webkit.execute_script(IS_LOADED) and webkit.execute_script(PRESS, selector)
        )

    def shows(words):
        wait_for(lambda: words in webkit.execute_script(WORDS))

    with closing(FileServer(site_folder)) as files:
        webkit.get(files.address)
        assert webkit.execute_async_script(CHOSEN_PATH) is True
        webkit.find_element(By.LINK_TEXT, "Operate a machine").click()
        press("[value='hexapawn-a4']")
        press("[data-show='held=7']")
        press("[value='move 7 4']")
        shows("Open box")
        wait_for(lambda: webkit.execute_script("return document.body.dataset.offline == 'wholly'"))

    webkit.refresh()  # The host has now stopped.
    shows("Open box")
    webkit.execute_script(KEEP_DOWNLOADS)
    webkit.execute_script(DRAFT, {"machine": "hexapawn", "games": "10"})
    press("nav [href='design']")
    press("[data-download='kit.pdf']")
    shows("Verified and downloaded")
    expected = built(machine="hexapawn", games=10) / "kit.pdf"
    assert bytes(webkit.execute_async_script(DOWNLOADED)) == expected.read_bytes()
