"""Operate, Projector and Events in real Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from menace_kit.resources import templates_folder
from tests.support.hosts import FIRST_REVISION

BETWEEN_TAPS = 450  # ms; a second tap on the same spot any sooner is taken for a double tap
PHONES = [(360, 640), (812, 375)]
SCREENS = [(768, 950), (1024, 700), (1366, 650), (1920, 1080)]
SPILLING = """[...document.querySelectorAll("main .card, main li, main button")]
    .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 6)
    .map((e) => `${e.tagName} ${e.className}`)"""
SMALL_TARGETS = """[...document.querySelectorAll("main button:enabled, main input, main a")]
    .filter((e) => e.offsetWidth && Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML)"""
SCROLLING = """(({ scrollWidth, scrollHeight }) =>
    [scrollWidth > innerWidth, scrollHeight > innerHeight + 6])(document.documentElement)"""
AS_OLD_SAFARI = """() => {
    window.FormData = class extends FormData { constructor(form) { super(form); } };
    delete SubmitEvent.prototype.submitter;
    delete HTMLFormElement.prototype.requestSubmit;
}"""


def tap(page, name):
    page.wait_for_timeout(BETWEEN_TAPS)
    page.get_by_role("button", name=name).tap()


def shows(page, words):
    expect(page.locator("main")).to_contain_text(words, use_inner_text=True)


def saved(page, link, folder):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).first.tap()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_whole_game_with_an_undo_on_an_older_ipad(host, cli, tmp_path):
    host.start()
    projector, page = host.tab("projector"), host.tab("operate")
    page.evaluate(AS_OLD_SAFARI)
    for name in ("gold", "Square 2", "Undo move", "Square 6"):
        tap(page, name)
    shows(page, "Open box 7 Transform 2")
    page.reload()
    tap(page, "amber")
    shows(page, "O on square 1")
    shows(projector, "Box 7 Am amber")
    tap(page, "Square 2")
    tap(page, "pink")
    expect(page.locator("[data-box='7']")).to_contain_text("add 3 amber")

    shows(projector, "The machine wins!")
    expect(projector.locator("[data-box='1'] [data-colour='4']")).to_contain_text("7")
    expect(projector.locator(".totals dd")).to_have_text(["1", "0", "0"])
    expect(projector.locator(".curve")).to_contain_text("At first it was 62%")
    page.get_by_role("link", name="Events").tap()
    report = json.loads(cli("replay", saved(page, "Game log", tmp_path), "--json").stdout)
    assert report["changed"]["1"]["gold"] == 7
    shows(projector, f"{report['beads']:,} beads")


def test_the_keyboard_alone(host):
    host.start(machine="hexapawn")
    page = host.tab("operate")
    for keys, words in [
        (["8"], "Now tap the square"),
        (["Escape"], "Tap the piece"),
        (["7", "4", "s"], "A stray bead"),
        (["4", "3", "4", "2"], "The visitor wins!"),
        (["Enter", "g"], "Undo game 1?"),
        (["Enter"], "Check these boxes"),
        (["Enter", "c"], "Save box 1"),
        (["2", "Enter"], "Save box 2"),
    ]:
        page.wait_for_timeout(BETWEEN_TAPS)
        for key in keys:
            page.keyboard.press(key, delay=40)
        shows(page, words)
    expect(page.get_by_label("red beads")).to_be_focused()
    page.keyboard.press("9", delay=BETWEEN_TAPS)
    page.keyboard.press("Enter")
    shows(page, "9 was 1")
    page.keyboard.type("74", delay=40)
    shows(page, "red 9 in the box")

    page.go("events?again=1")
    shows(page, "Refill one box")
    page.keyboard.press("Enter")
    shows(page, "The visitor starts")


def test_counting_by_touch(host):
    host.start(machine="hexapawn")
    page = host.tab("operate")
    tap(page, "Count a box")
    number, red = page.locator("#box-to-count"), page.get_by_label("red beads")
    number.fill("12a")
    shows(page, "There is no box '12a'")
    number.fill("2")
    shows(page, "Save box 2")
    red.tap()
    page.keyboard.type("6x")
    tap(page, "Save box 2")
    shows(page, "whole number")
    expect(red).to_have_value("6x")
    red.tap()
    page.keyboard.type("6")
    expect(page.get_by_text("was 1").first).to_be_visible()
    tap(page, "Save box 2")
    shows(page, "6 was 1")


def test_a_log_and_a_journal_go_in_and_out(host, tmp_path):
    host.start(machine="hexapawn")
    page, log = host.tab("events"), tmp_path / "day one.csv"
    log.write_text("game;moves\n1;b1-b2 a3-b2 c1-b2 c3-b2 a1-b2\n2;7-7\n")
    page.get_by_label("The log").set_input_files(log)
    tap(page, "Take in the log")
    shows(page, "day one.csv, line 3")
    page.get_by_label("Leave out").check()
    tap(page, "Take in the log")
    shows(page, "One game is new")
    page.get_by_label("Name of this set").last.fill("Class 5A")
    tap(page, "Take in the log")
    shows(page, "19 boxes are in doubt")
    expect(page.get_by_role("heading", name="Class 5A")).to_be_visible()

    journal = saved(page, "Save the journal", tmp_path)
    page.get_by_label("A saved journal").set_input_files(journal)
    tap(page, "Open the journal")
    shows(page, "was here already")
    tap(page.go("operate"), "Undo game")
    shows(page, "Undo game 2?")


def test_a_killed_server_shows_in_full_screen_and_never_ends_practice(server, new_tab):
    address = server.start("--machine", "hexapawn")
    page, projector = new_tab(f"{address}operate"), new_tab(f"{address}projector")
    tap(projector, "Full screen")
    expect(projector.get_by_role("navigation")).to_be_hidden()
    tap(page, "Practise")
    shows(page, "leave the real boxes alone")

    server.kill()
    warning = projector.get_by_text("menace-kit is not answering")
    warning.click(trial=True)  # so nothing covers it
    server.start("--machine", "hexapawn")
    expect(warning).to_be_hidden()
    for name in ("Square 7", "Square 4"):
        tap(page, name)
    shows(page, "Pick one for me")

    server.kill()
    server.start("--machine", "menace")
    shows(page, "now records MENACE")
    page.keyboard.press("Enter")
    shows(page, "Open box 1")


def test_a_double_tap_and_a_second_tab_record_nothing_twice(server, new_tab):
    address = f"{server.start('--machine', 'menace')}operate"
    page = new_tab(address)
    tap(page, "gold")
    tap(page, "Square 6")
    shows(page, "Open box 7")
    behind = new_tab(address)
    behind.route(re.compile("showing="), lambda route: route.fulfill(status=204))

    page.bring_to_front()
    page.get_by_role("button", name="Undo move").dblclick(delay=60)
    shows(page, "O on square 5")
    behind.bring_to_front()
    tap(behind, "Undo move")
    shows(behind, "that was not recorded")
    shows(behind, "O on square 5")


def check_fit(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    for width, height in PHONES + SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        place = page.url, width
        assert page.evaluate(SPILLING) == page.evaluate(SMALL_TARGETS) == [], place
        across, down = page.evaluate(SCROLLING)
        assert not across, place
        assert not down or (width, height) in PHONES or "events" in page.url, place
        if "operate" in page.url:
            expect(page.locator("[value=undo]")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("machine", "steps"),
    [
        ("menace", ["draw 8", "move 4", "draw 4", "move 7"]),
        ("menace-centre", ["move 1"]),
        ("menace-second", ["move 1"]),
        ("minicheckers", []),
    ],
)
def test_many_colours_with_long_names_fit_every_screen(server, new_tab, tmp_path, machine, steps):
    colours = ",".join(f"Translucent pastel hue {n}=#{n}{n}F" for n in range(9))
    config = tmp_path / "kit.toml"
    config.write_text(
        f'machine = "{machine}"\nkeep_symmetric = true\nbeads = [99]\ncolours = "{colours}"'
    )
    address = server.start("--config", config)
    page = new_tab(f"{address}operate?panel=count")
    check_fit(page)
    for revision, step in enumerate(steps, FIRST_REVISION):
        assert page.request.post(f"{address}operate", form={"step": step, "revision": revision}).ok
        page.goto(f"{address}operate")
        check_fit(page)
    for name in ("operate", "projector", "projector?wall", "events"):
        page.goto(address + name)
        check_fit(page)


@pytest.mark.parametrize("name", ["operate", "projector", "events", "live", "boxes", "wall"])
def test_nothing_needs_a_safari_newer_than_14(name):
    newer = r":has\(|cq[wh]|dvh|[ ;{](aspect-ratio|translate):|\.at\(|submitter|requestSubmit"
    files = list((templates_folder() / "web" / "static").glob(f"{name}.*"))
    assert files
    assert [re.findall(newer, file.read_text()) for file in files] == [[]] * len(files)
