"""Time the Play page in Chromium, under `serve` and on the static site."""

import shutil
import statistics
from contextlib import closing

from playwright.sync_api import sync_playwright

from tests.benchmarks.speed.timing import shown
from tests.support.hosts import QUIET, TABLET, FileServer, Server, SiteTab, Tab, build_site

COLUMNS = ("MENACE", "`serve`", "The site")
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
    return (performance.now() - started) / 1000;
}"""


def measure(tab):
    tab.go(ADDRESS).locator("main[aria-busy=false]").wait_for()
    tab.evaluate("() => { window.confirm = () => true; }")
    tab.locator("#pace").select_option("at_once")
    trainings = []
    for _ in range(TRAININGS):
        tab.evaluate(TIMED_TAP, "#forget")
        trainings.append(tab.evaluate(TIMED_TAP, "#train-1000"))
    moves = []
    for _ in range(MOVES):
        tab.wait_for_timeout(100)
        moves.append(tab.evaluate(TIMED_TAP, '#again, [data-step^="move "]'))
    return {
        "A move, at the median": statistics.median(moves),
        "A move, 19 times in 20": statistics.quantiles(moves, n=20)[-1],
        "1,000 games all at once, at the median": statistics.median(trainings),
    }


def measure_both(folder, browser):
    def new_page():
        page = browser.new_page(viewport=TABLET)
        page.set_default_timeout(300_000)
        return page

    server = Server(folder / "journal.sqlite")
    try:
        served = measure(Tab(new_page(), server.start()))
    finally:
        server.kill()
    build_site(folder)
    with closing(FileServer(folder)) as files:
        return served, measure(SiteTab(new_page(), files.address))


def rows(folder):
    with sync_playwright() as playwright:
        program = shutil.which("chromium")
        with playwright.chromium.launch(executable_path=program, args=QUIET) as chromium:
            served, site = measure_both(folder, chromium)
    for name in served:
        yield name, shown(served[name]), shown(site[name])
