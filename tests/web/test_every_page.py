"""Every page and screen in Chromium: axe-core's findings, broken words, and small phones."""

import signal
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from menace_kit.web.app import PAGES
from tests.support.hosts import PHONE, TABLET
from tests.support.programs import program

AXE = "4.14.1"
SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 90)}`))
"""
# A word may be broken where the browser knows how to hyphenate it, but nowhere else.
BROKEN_WORDS = r"""() => {
    document.documentElement.style.hyphens = "manual";
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (let text; (text = texts.nextNode()); ) {
        if (text.data.includes(".sqlite")) continue; // A long path has to break somewhere.
        for (const { 0: word, index } of text.data.matchAll(/\p{L}{5,}/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            if (lines.size > 1 && !text.parentElement.closest(".unseen")) broken.push(word);
        }
    }
    if (document.documentElement.scrollWidth > innerWidth) broken.push("the page is too wide");
    return broken;
}"""
# Whatever is needed for the next step must be on the screen, with nothing on top of it.
OUT_OF_VIEW = """() => [...document.querySelectorAll(
        ".task .primary, .colours button, .takes button, .task .next, .task .lead, .tools button")]
    .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        const at = (y) => document.elementFromPoint((left + right) / 2, y);
        return !part.contains(at(top + 3)) || !part.contains(at(bottom - 3));
    })
    .map((part) => part.innerText)"""
OPEN_ALL = "document.querySelectorAll('details').forEach((part) => (part.open = true))"
OTHER_VIEWS = (
    "play?machine=menace-centre&win2=1",
    "projector?wall",
    "operate?which",
    "operate?panel=count",
    "no-such-page",
)
UNDER_THE_WARNING = {"width": 360, "height": 515}


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    """Fetch axe-core from its makers, and give its script."""
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run([program("npm"), "pack", f"axe-core@{AXE}"], cwd=folder, check=True)
    with tarfile.open(folder / f"axe-core-{AXE}.tgz") as package:
        return package.extractfile("package/axe.min.js").read().decode()


def screens_of_a_game(page, address):
    """Play a game to its end, take it back, and stop at each of Operate's screens."""
    page.goto(f"{address}operate")
    while (screen := page.locator(".operate").get_attribute("data-screen")) != "check":
        yield screen
        step = page.locator("[value^='draw '], [value^='move '], [value=next]").last
        form = {
            "step": "remove-game" if screen == "over" else step.get_attribute("value"),
            "revision": page.locator("[name=revision]").input_value(),
        }
        assert page.request.post(f"{address}operate", form=form).ok
        page.reload()
    yield screen


def every_page(page, address):
    for name in (*PAGES, *OTHER_VIEWS):
        page.goto(address + name)
        if name == "design":
            page.locator(".facts").wait_for()
            page.locator("#field-bag").evaluate("(field) => field.closest('details').open = true")
            page.locator("#field-bag").fill("many")
            page.locator("#summary").wait_for()
        page.evaluate(OPEN_ALL)
        yield name


def test_axe_finds_nothing_serious_in_the_app(axe, server, new_tab):
    address = server.start("--machine", "menace-centre")
    page, found = new_tab(address), {}
    for visits in (screens_of_a_game, every_page):
        for name in visits(page, address):
            if name not in found:
                page.evaluate(axe)
                found[name] = page.evaluate(SERIOUS)
    assert found.keys() >= {"visitor", "draw", "over", "check", *PAGES}
    assert {name: findings for name, findings in found.items() if findings} == {}


def test_axe_finds_nothing_serious_on_the_first_screen(axe, site_profile, new_profile):
    with new_profile() as profile:
        profile.route("**/shell.js", lambda route: route.abort())  # The app is not needed.
        page = profile.new_page()
        page.goto(site_profile[1])
        page.evaluate("document.body.classList.add('warns', 'waits-for-the-rest')")
        page.evaluate(axe)
        assert page.evaluate(SERIOUS) == []
        page.evaluate("document.querySelector('.welcome img').removeAttribute('alt')")
        assert page.evaluate(SERIOUS), "axe-core must be able to fail"


def test_no_word_is_broken_in_the_languages_with_long_words(server, new_tab):
    address = server.start("--machine", "hexapawn")
    page, broken = new_tab(address), {}
    for code in ("de", "pl"):
        page.request.post(f"{address}language", form={"language": code}, max_redirects=0)
        page.evaluate("localStorage.clear()")
        for name in every_page(page, address):
            for size in (PHONE, TABLET):
                page.set_viewport_size(size)
                if words := page.evaluate(BROKEN_WORDS):
                    broken[code, name, size["width"]] = words
    assert broken == {}


@pytest.mark.parametrize(("machine", "code"), [("menace", "de"), ("menace-second", "fr")])
def test_a_small_phone_shows_all_that_each_step_needs(server, new_tab, tmp_path, machine, code):
    (config := tmp_path / "kit.toml").write_text(f'machine = "{machine}"\nkeep_symmetric = true')
    address = server.start("--config", config)
    page = new_tab(address)
    page.request.post(f"{address}language", form={"language": code}, max_redirects=0)
    page.set_viewport_size(UNDER_THE_WARNING)
    for screen in screens_of_a_game(page, address):
        page.evaluate("document.fonts.ready")
        assert (screen, page.evaluate(OUT_OF_VIEW), page.evaluate(BROKEN_WORDS)) == (screen, [], [])


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Windows cannot pause a process.")
def test_a_tap_on_a_hung_server_says_that_it_is_waiting(server, new_tab):
    page = new_tab(f"{server.start('--machine', 'menace')}operate")
    server.process.send_signal(signal.SIGSTOP)
    page.get_by_role("button", name="gold").tap()
    expect(page.get_by_text("Waiting for menace-kit")).to_be_visible()
    server.process.send_signal(signal.SIGCONT)
    expect(page.get_by_text("The bead is gold")).to_be_visible()
    expect(page.get_by_text("Waiting for menace-kit")).to_be_hidden()
