"""The static site's speed in Chromium. Run it: python -m tests.benchmarks.bench_site

It uses a real profile on the disk, and Python's file server on this computer.
"""

import shutil
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from menace_kit import make_kit
from tests.support.hosts import QUIET, TABLET, FileServer, SiteTab, build_site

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
        times.push(performance.now() - started);
        await new Promise((resume) => setTimeout(resume, 20));
    }
    return times;
}"""


@contextmanager
def timed(name):
    started = time.perf_counter()
    yield
    print(f"{name}: {time.perf_counter() - started:.1f} s")


@contextmanager
def visit(playwright, folder, address):
    """Each visit starts the browser afresh."""
    with playwright.chromium.launch_persistent_context(
        folder / "profile", executable_path=shutil.which("chromium"), args=QUIET, viewport=TABLET
    ) as profile:
        profile.set_default_timeout(300_000)
        yield SiteTab(profile.pages[0], address)


def main(folder, playwright, address):
    with visit(playwright, folder, address) as tab, timed("First visit, until Operate shows"):
        tab.go("operate").get_by_role("button", name=make_kit().code).click()
        tab.locator("#box").wait_for()
    with visit(playwright, folder, address) as tab:
        with timed("Second visit, until Operate shows"):
            tab.go("operate")
        times = tab.evaluate(PLAY, STEPS)
        marks = statistics.quantiles(times, n=100)
        print(
            f"A step: median {marks[49]:.0f} ms, 99% {marks[98]:.0f} ms, most {max(times):.0f} ms"
        )
        with timed("Opening Design, until MENACE is drawn and forecast"):
            tab.go("design").locator(".facts").wait_for()
        with timed("A verified MENACE kit"), tab.expect_download():
            tab.get_by_role("button", name="Download the kit").click()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as started:
        build_site(root := Path(temporary))
        with closing(FileServer(root)) as files:
            main(root, started, files.address)
