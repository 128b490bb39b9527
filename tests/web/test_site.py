"""The static site, in Chromium, from a plain file server and under a sub-path."""

import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from menace_kit import make_kit
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.words import ENGLISH, Wording, languages
from tests.support.hosts import BUILD, FIRST_REVISION, POST, SITE_PATH, FileServer, Site, SiteTab

BETWEEN_TAPS = 450  # ms
BACKGROUND = "getComputedStyle(document.documentElement).backgroundColor"
SEND_AT = f"""([moment, form]) => {{
    const waited = new Promise((resume) => setTimeout(resume, moment - Date.now()));
    window.sent = waited.then(() => ({POST})(["operate", form]));
}}"""
FILL_THE_DISK = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""
AS_ON_HOME_SCREEN = """
    navigator.standalone = true;
    navigator.share = async ({ files: [one] }) => (window.shared = [one.name, one.type, one.size]);
"""
AS_CHROME_111 = (
    """Object.defineProperty(navigator, "userAgent", { value: "Chrome/111.0 Safari" })"""
)
FETCHED = "async (address) => (await fetch(address)).text()"
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    while (!registration.waiting) await new Promise((resume) => setTimeout(resume, 50));
}"""
# From a page that is not the site's, since a tab of the site would hold the update back.
UPDATE_HAS_BEGUN = """async (site) => {
    const registration = await navigator.serviceWorker.getRegistration(site);
    while (registration.waiting || registration.active.state !== "activated") {
        await new Promise((resume) => setTimeout(resume, 50));
    }
}"""


def shows(tab, words):
    expect(tab.locator("main")).to_contain_text(words, use_inner_text=True)


def tap(tab, name):
    tab.wait_for_timeout(BETWEEN_TAPS)
    tab.get_by_role("button", name=name).tap()


@pytest.fixture
def files(site_folder):
    with closing(FileServer(site_folder)) as server:
        yield server


@pytest.fixture
def profile(new_profile):
    with new_profile() as context:
        yield context


@pytest.fixture
def site(site_profile, journal_path):
    with closing(Site(*site_profile, journal_path)) as shared:
        yield shared


def test_a_kit_a_game_a_closed_tab_and_a_visit_with_the_host_stopped(files, profile, built):
    asked = []
    profile.on("request", lambda request: asked.append(request.url))
    page = profile.new_page()
    page.goto(files.address)
    expect(page.get_by_text("Ready to play")).to_be_visible()
    expect(page.get_by_text("It now works without the internet")).to_be_visible()
    files.close()

    assert page.evaluate(FETCHED, "kits/en/menace-a4.pdf").startswith("%PDF")
    tab = SiteTab(page, files.address)
    page.get_by_role("link", name="Design a kit").tap()
    with tab.expect_download() as download:
        tap(tab, "Download the kit")
    shows(tab, "Verified and downloaded")
    assert download.value.path().read_bytes() == (built() / "kit.pdf").read_bytes()

    tap(tab, "Operate this kit")
    expect(page.get_by_role("alert")).to_contain_text("has not promised to keep your games")
    page.get_by_role("button", name="I understand").tap()
    tap(tab, "gold")
    tap(tab, "Square 6")
    shows(tab, "box 7")
    page.close()

    tab = SiteTab(profile.new_page(), files.address).go("operate")
    for name in ("amber", "Square 2", "pink"):
        tap(tab, name)
    shows(tab, "The machine wins!")
    tab.get_by_role("link", name="Events").tap()
    shows(tab, "has not promised to keep your games")
    with tab.expect_download() as download:
        tab.get_by_role("link", name="Save the journal").tap()
    with closing(Journal(download.value.path())) as journal:
        assert Desk(journal).event.replay.held(1)[4] == 7
    tab.go_back()
    shows(tab, "The machine wins!")

    assert {url for url in asked if not url.startswith((files.address, "blob:", "data:"))} == set()
    assert {line for line in files.asked if not line.startswith(f"GET /{SITE_PATH}/")} == set()


def test_a_first_move_needs_little_and_the_rest_is_owned_up_to_until_it_comes(files, profile):
    profile.route("**/later-*", lambda route: route.abort())
    tab = SiteTab(profile.new_page(), files.address)
    tab.page.goto(files.address)
    tab.page.get_by_role("link", name="Play against it now").tap()
    tab.locator("[data-step^=hold]").first.tap()
    expect(tab.locator("#announcer")).to_contain_text("Now tap the square")
    tab.locator(".target").first.tap()
    expect(tab.locator("#announcer")).to_contain_text("The machine’s move")
    tab.go("operate")
    tap(tab, make_kit().code)
    tap(tab, "gold")
    shows(tab, "on square 5")
    assert 10e6 < sum(files.sent) <= 14e6
    assert not any("later-" in line or ".pdf" in line for line in files.asked)

    shows(tab.go("design"), "could not be fetched")
    tab.leave()
    expect(tab.page.get_by_text("It now works without the internet")).to_be_hidden()
    profile.unroute_all()
    shows(tab.go("design"), "What is it for?")
    assert tab.workers[0].evaluate("avoidsWasmGc") is False


def test_on_an_ios_home_screen_files_go_to_the_share_sheet(files, profile):
    profile.route("**/*.bin*", lambda route: None)  # The kits do not wait for the app.
    profile.add_init_script(AS_ON_HOME_SCREEN)
    page = profile.new_page()
    page.goto(files.address)
    page.wait_for_function("() => window.offerToShare")
    page.get_by_role("link", name="Hexapawn, A4").tap()
    page.get_by_role("button", name="Print or save").tap()
    size = (BUILD.parents[1] / "output/hexapawn-a4.pdf").stat().st_size
    assert page.evaluate("shared") == ["hexapawn-a4.pdf", "application/pdf", size]
    assert (page.url, len(profile.pages)) == (files.address, 1)


def test_two_tabs_that_send_one_step_together_record_it_once(site):
    site.start(machine="hexapawn")
    tabs = [site.tab("events"), site.tab("events")]
    for revision, step in enumerate(["move 7 4", "undo"] * 4, FIRST_REVISION):
        moment = tabs[0].evaluate("Date.now() + 150")
        for tab in tabs:
            tab.evaluate(SEND_AT, [moment, {"step": step, "revision": revision}])
        assert sorted(tab.evaluate("sent") for tab in tabs) == [200, 409]


def test_a_step_that_cannot_be_stored_is_not_shown(site):
    site.start(machine="hexapawn")
    tab = site.tab("operate")
    tap(tab, "Square 7")
    [desk] = [worker for worker in tab.workers if "desk" in worker.url]
    desk.evaluate(FILL_THE_DISK)
    tap(tab, "Square 4")
    warning = tab.get_by_text("Your last tap was not saved")
    expect(warning).to_be_visible()  # once the page has heard from the app again
    expect(tab.get_by_text("This browser could not do that")).to_be_hidden()
    expect(tab.get_by_text("Open box")).to_be_hidden()
    tap(tab, "Square 4")  # The piece is still picked up.
    shows(tab, "Open box")
    expect(warning).to_be_hidden()


def test_an_update_fetches_what_changed_and_waits_for_the_tabs_to_close(
    site_folder, profile, tmp_path
):
    folder = shutil.copytree(site_folder, tmp_path / "host") / SITE_PATH
    with closing(FileServer(tmp_path / "host")) as files:
        tab = SiteTab(profile.new_page(), files.address).go("operate")
        tap(tab, make_kit().code)
        tap(tab, "gold")
        before = tab.evaluate(BACKGROUND)
        expect(tab.page.get_by_text("Everything now works offline")).to_be_visible()

        files.asked.clear()  # The browser may look for an update by itself at any time.
        with (folder / "static/base.css").open("a") as styles:
            styles.write("html { background: rgb(1, 2, 3); }")
        relist = "import build, pathlib, sys; build.list_files(pathlib.Path(sys.argv[1]))"
        subprocess.run([sys.executable, "-c", relist, folder], cwd=BUILD.parent, check=True)
        tab.page.evaluate(LOOK_FOR_UPDATE)
        assert [line.split("?")[0] for line in files.asked if "?" in line] == [
            f"GET /{SITE_PATH}/static/base.css"
        ]
        tap(tab, "Square 6")
        shows(tab, "box 7")
        assert tab.go("projector").evaluate(BACKGROUND) == before

        tab.goto(f"{files.address}../")
        tab.page.evaluate(UPDATE_HAS_BEGUN, files.address)
        shows(tab.go("operate"), "box 7")
        assert tab.evaluate(BACKGROUND) == "rgb(1, 2, 3)"


@pytest.mark.parametrize(
    "old", ["delete window.DecompressionStream", AS_CHROME_111], ids=("old", "111")
)
def test_an_old_browser_is_told_so_and_still_gets_the_ready_made_kits(files, profile, old):
    profile.add_init_script(old)
    page = profile.new_page()
    page.goto(files.address)
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_role("link", name="Design a kit")).to_be_hidden()
    links = page.locator(".kits a").evaluate_all("(all) => all.map((link) => link.href)")
    assert f"{files.address}kits/en/menace-letter.pdf" in links
    for address in links:
        ready_made = BUILD.parents[1] / "output" / address.rpartition("/")[2]
        assert page.request.get(address).body() == ready_made.read_bytes()
    assert not any("pyodide" in line for line in files.asked)


def test_the_first_screen_comes_before_the_app_and_owns_up_if_that_fails(files, profile):
    held = []
    profile.route("**/app.bin*", lambda route: held.append(route))
    page = profile.new_page()
    page.goto(files.address)
    page.wait_for_function("() => document.querySelector('progress').value > 0.2")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_role("link", name="A4").first).to_be_visible()
    files.close()
    profile.unroute_all()
    expect(page.get_by_text("The app could not start")).to_be_visible()


def test_building_again_replaces_only_its_own_files(site_folder, tmp_path):
    folder = shutil.copytree(site_folder / SITE_PATH, tmp_path / "site")
    (folder / "CNAME").write_text("mine")
    (folder / "site/files.js").rename(tmp_path / "files.js")
    refused = subprocess.run(
        [sys.executable, BUILD, "--quick", folder], capture_output=True, text=True
    )
    assert (refused.returncode, "would be replaced" in refused.stderr) == (1, True)

    shutil.copy(tmp_path / "files.js", folder / "site")
    subprocess.run([sys.executable, BUILD, "--quick", folder], check=True)
    assert (folder / "CNAME").read_text() == "mine"
    # The same sources give the same site, so that nobody downloads it again for nothing.
    assert (folder / "site/files.js").read_text() == (tmp_path / "files.js").read_text()


def test_the_first_screen_starts_in_the_browsers_language(files, new_profile):
    code = languages()[-1]
    with new_profile(locale=code) as profile:
        profile.add_init_script("delete window.DecompressionStream")  # the app is not needed
        page = profile.new_page()
        page.goto(files.address)
        for shown in (code, ENGLISH):
            expect(page.locator("h1")).to_have_text(Wording(shown)("web.site.title"))
            expect(page.locator("html")).to_have_attribute("lang", shown)
            page.locator("#language").select_option(ENGLISH)
            page.reload()
