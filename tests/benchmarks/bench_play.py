"""The Play page's speed in Chromium. Run it: python -m tests.benchmarks.bench_play"""

import shutil
import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.hosts import QUIET, TABLET, FileServer, Server, SiteTab, Tab, build_site

MOVES = 100
TRAININGS = 5
ADDRESS = "play?machine=menace"
# From the tap until the browser has drawn the answer.
TIMED_TAP = """async (selector) => {
    const main = document.querySelector("main"), started = performance.now();
    const offered = document.querySelectorAll(selector);
    offered[Math.floor(Math.random() * offered.length)].click();
    await new Promise((answered) => new MutationObserver((_, observer) => {
        if (main.ariaBusy === "false") answered(observer.disconnect());
    }).observe(main, { attributes: true }));
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    return performance.now() - started;
}"""


def measure(name, tab):
    tab.go(ADDRESS).locator("main[aria-busy=false]").wait_for()
    tab.evaluate("() => { window.confirm = () => true; }")
    tab.locator("#pace").select_option("at_once")
    trainings = []
    for _ in range(TRAININGS):
        tab.evaluate(TIMED_TAP, "#forget")
        trainings.append(tab.evaluate(TIMED_TAP, "#train-1000") / 1000)
    moves = []
    for _ in range(MOVES):
        tab.wait_for_timeout(100)
        moves.append(tab.evaluate(TIMED_TAP, '#again, [data-step^="move "]'))
    marks = statistics.quantiles(moves, n=20)
    print(f"{name}, a move: median {marks[9]:.0f} ms, 95% {marks[18]:.0f} ms")
    print(f"{name}, 1,000 games: median {statistics.median(trainings):.2f} s,", end=" ")
    print(f"most {max(trainings):.2f} s")


def main(folder, browser):
    def new_page():
        page = browser.new_page(viewport=TABLET)
        page.set_default_timeout(300_000)
        return page

    server = Server(folder / "journal.sqlite")
    try:
        measure("serve", Tab(new_page(), server.start()))
    finally:
        server.kill()
    build_site(folder)
    with closing(FileServer(folder)) as files:
        measure("The site", SiteTab(new_page(), files.address))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        program = shutil.which("chromium")
        with playwright.chromium.launch(executable_path=program, args=QUIET) as chromium:
            main(Path(temporary), chromium)
