"""Time a first and a second visit to the static site, in Chromium.

It uses a real profile on the disk, and Python's file server on this computer.
"""

import shutil
import statistics
import time
from contextlib import closing, contextmanager

from playwright.sync_api import sync_playwright

from menace_kit import make_kit
from tests.benchmarks.speed.timing import shown
from tests.support.hosts import QUIET, TABLET, FileServer, SiteTab, build_site

COLUMNS = ("On the site", "Time")
STEPS = 300
# From each tap until the next screen is in the page, storing included.
PLAY = """async (steps) => {
    const live = document.getElementById("live"), times = [];
    while (times.length < steps) {
        const offered = [...live.querySelectorAll("button[name=step]:enabled")]
            .filter((button) => /^(move|draw) |^next$/.test(button.value));
        const revision = () => live.querySelector("[name=revision]").value;
        const [before, started] = [revision(), performance.now()];
        offered[times.length * 7 % offered.length].click();
        while (revision() === before) {
            await new Promise((shown) => live.addEventListener("shown", shown, { once: true }));
        }
        times.push((performance.now() - started) / 1000);
        await new Promise((resume) => setTimeout(resume, 20));
    }
    return times;
}"""


@contextmanager
def timed(times, name):
    started = time.perf_counter()
    yield
    times[name] = time.perf_counter() - started


@contextmanager
def visit(playwright, folder, address):
    """Each visit starts the browser afresh."""
    with playwright.chromium.launch_persistent_context(
        folder / "profile", executable_path=shutil.which("chromium"), args=QUIET, viewport=TABLET
    ) as profile:
        profile.set_default_timeout(300_000)
        yield SiteTab(profile.pages[0], address)


def measure(folder, playwright, address):
    times = {}
    with (
        visit(playwright, folder, address) as tab,
        timed(times, "First visit, until Operate shows"),
    ):
        tab.go("operate").get_by_role("button", name=make_kit().code).click()
        tab.locator("#box").wait_for()
    with visit(playwright, folder, address) as tab:
        with timed(times, "Second visit, until Operate shows"):
            tab.go("operate")
        steps = tab.evaluate(PLAY, STEPS)
        times["A step, at the median"] = statistics.median(steps)
        times["A step, 99 times in 100"] = statistics.quantiles(steps, n=100)[-1]
        with timed(times, "Opening Design, until MENACE is drawn and forecast"):
            tab.go("design").locator(".facts").wait_for()
        with timed(times, "A verified MENACE kit"), tab.expect_download():
            tab.get_by_role("button", name="Download the kit").click()
    return times


def rows(folder):
    build_site(folder)
    with sync_playwright() as playwright, closing(FileServer(folder)) as files:
        times = measure(folder, playwright, files.address)
    for name, time_taken in times.items():
        yield name, shown(time_taken)
