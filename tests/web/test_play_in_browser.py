"""The Play page in real Chromium."""

import pytest
from playwright.sync_api import expect

from menace_kit import verify_kit
from menace_kit.games import SPECS
from menace_kit.words import languages

PHONE = {"width": 360, "height": 640}
SPILLING = """[document.documentElement, ...document.querySelectorAll(".card, .hand > button, nav")]
    .filter((e) => e.scrollWidth > e.clientWidth + 1 && !e.matches(".matchbox"))
    .map((e) => `${e.tagName} ${e.className}`)"""


def settled(page):
    page.locator("main[aria-busy=false]").wait_for()


def tap(page, selector):
    settled(page)
    page.locator(selector).first.click()
    settled(page)


def finish_game(page):
    settled(page)
    while not page.locator("#again").count():
        has_move = page.locator('[data-step^="move "]:enabled').count()
        tap(page, '[data-step^="move "]:enabled' if has_move else '[data-step^="hold"]')


def train(page, games):
    page.locator("#pace").select_option("at_once")
    tap(page, f"#train-{games}")


def test_a_child_on_a_phone_beats_it_trains_it_and_fails_to_beat_it(host):
    host.start()
    page = host.tab("play")
    page.evaluate("sessionStorage.clear()")
    page.set_viewport_size(PHONE)
    finish_game(page)
    while "You win" not in page.locator("#headline").inner_text():
        tap(page, "#again")
        finish_game(page)
    expect(page.locator(".trail .go")).to_have_count(1)
    expect(page.locator(".wall .go")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("You win!")

    train(page, 1000)
    train(page, 1000)
    expect(page.get_by_text("Nobody can beat it now")).to_be_in_viewport()
    tap(page, "#rematch")
    expect(page.locator(".board")).to_be_in_viewport()
    finish_game(page)
    expect(page.locator("#headline")).to_have_text("The machine wins")
    page.get_by_role("button", name="Why can’t I win?").click()
    expect(page.get_by_text("no bead is left for a losing move")).to_be_in_viewport()


def test_its_machines_outlive_a_reload_a_language_and_other_settings(host, tmp_path):
    host.start()
    page, other = host.tab("play?rules=quick"), host.tab("play?rules=quick")
    page.bring_to_front()
    train(page, 100)
    expect(other.locator("#chance")).to_contain_text("before it has learnt anything")

    page.locator("#rewards summary").click()
    page.get_by_label("Beads added for a win").select_option("1")
    expect(page.locator("#chance")).to_contain_text("before it has learnt anything")
    page.get_by_label("Beads added for a win").select_option("3")
    tap(page, "#compare")
    train(page, 10)
    assert page.url.endswith("play?machine=hexapawn&rules=quick&rules2=quick&opponent2=erring")

    page.reload()
    expect(page.locator("#chance li").first).to_contain_text("after 110 games")
    with page.expect_download() as download:
        page.get_by_role("button", name="Print this machine").click()
    download.value.save_as(tmp_path / "kit.pdf")
    assert verify_kit(tmp_path / "kit.pdf").ok
    page.locator("#app-language").select_option("de")
    expect(page.locator("#chance li").last).to_contain_text("nach 10 Spielen")


def test_it_works_by_keyboard_alone(server, new_tab):
    page = new_tab(f"{server.start()}play?machine=menace-second")
    settled(page)
    page.get_by_role("button", name="Square 1").focus()
    page.keyboard.press("5")
    expect(page.locator("#announcer")).to_contain_text("The machine’s move: X on square")
    expect(page.locator("#table :focus")).to_have_count(1)

    page.locator(".wall button").first.focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Box 2:")
    page.keyboard.press("Escape")
    expect(page.locator('.wall [data-box="2"]')).to_be_focused()

    page.locator("#pace").select_option("slow")
    page.locator("#train-1000").press("Enter")
    expect(page.get_by_role("button", name="Stop")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#headline")).to_contain_text("Your move!")
    expect(page.locator("#stop")).to_be_hidden()


def test_nothing_moves_for_somebody_who_has_asked_for_that(server, new_tab):
    page, moving = new_tab(f"{server.start()}play?machine=menace"), {}
    for wish in ("no-preference", "reduce"):
        page.emulate_media(reduced_motion=wish)
        finish_game(page)
        moving[wish] = page.evaluate("document.getAnimations().length")
        tap(page, "#again")
    assert moving["no-preference"] > moving["reduce"] == 0


@pytest.mark.parametrize("language", languages())
def test_it_fits_a_phone_in_every_language(server, new_profile, language):
    address = server.start()
    with new_profile(language) as profile:
        page = profile.new_page()
        page.set_viewport_size(PHONE)
        for name in {spec.game.kind_of_play: name for name, spec in SPECS.items()}.values():
            page.goto(f"{address}play?machine={name}&win2=1")
            expect(page.locator(".board")).to_be_in_viewport(ratio=1)
            train(page, 100)
            finish_game(page)
            assert page.evaluate(SPILLING) == [], name


def test_all_304_boxes_are_in_view_on_a_tablet_and_a_laptop(server, new_tab):
    address = server.start("--machine", "menace")
    for name in ("play?machine=menace", "projector?wall"):
        page = new_tab(address + name)
        for width, height in ((1024, 700), (1366, 650), (1920, 1080)):
            page.set_viewport_size({"width": width, "height": height})
            expect(page.locator(".wall .matchbox")).to_have_count(304)
            expect(page.locator(".wall .matchbox").last).to_be_in_viewport(ratio=1)


def test_a_phone_answers_a_wrong_tap_and_shows_what_each_button_does(server, new_tab):
    page = new_tab(f"{server.start()}play")
    page.set_viewport_size(PHONE)
    settled(page)
    expect(page.locator("#wrong-tap")).to_be_hidden()
    page.locator("#square-1").click(force=True)
    expect(page.locator("#wrong-tap")).to_be_in_viewport()

    tap(page, "#train-1000")
    expect(page.locator("#strip")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#rematch")).to_be_in_viewport(timeout=30_000)

    page.on("dialog", lambda question: question.accept())
    tap(page, "#forget")
    expect(page.locator(".board")).to_be_in_viewport()
