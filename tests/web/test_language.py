"""The app follows the browser's language, or the menu's."""

import re

import pytest
from playwright.sync_api import expect

from menace_kit import make_kit
from menace_kit.kit.wording import entries, placeholders
from menace_kit.resources import shipped
from menace_kit.words import ENGLISH, Wording, languages
from tests.support.hosts import FIRST_REVISION

LAST = languages()[-1]


@pytest.mark.parametrize(
    ("accepted", "cookie", "shown"),
    [
        (f"{LAST}-CH,en;q=0.5", None, LAST),
        (f"ja,en;q=0.2,{LAST.upper()};q=0.8", None, LAST),
        (f"en-US,{LAST};q=0.9", None, ENGLISH),
        ("ja", None, ENGLISH),
        ("", "../wording", ENGLISH),
        ("en", LAST, LAST),
    ],
)
def test_a_page_and_its_messages_are_in_the_wanted_language(app_with, accepted, cookie, shown):
    app, say = app_with(machine="hexapawn"), Wording(shown)
    if cookie:
        app.client.set_cookie("language", cookie)
    response = app.client.get("/nowhere", headers={"Accept-Language": accepted})
    assert f'<html lang="{shown}">' in response.text
    assert " ".join(say("errors.web.no_such_page").split()) in app.words(response)


def test_a_sentence_for_the_app_stands_in_for_a_real_one():
    others = dict(entries(shipped("wording")))
    for key, entry in entries(shipped("wording/web/instead")):
        if not key.startswith("errors.settings."):  # those all have a limit and what was found
            assert placeholders(entry) <= placeholders(others[key]), key
        assert key in others


def test_the_menu_changes_every_page_but_neither_the_design_nor_the_event(host):
    host.start(machine="hexapawn", games=10)
    tab, say = host.tab("design"), Wording(LAST)
    tab.post("operate", step="move 7 4", revision=FIRST_REVISION)
    tab.get_by_label("Title").fill("Ours")
    tab.locator("#app-language").select_option(LAST)
    expect(tab.locator("h1")).to_have_text(say("web.design.heading"))
    expect(tab.locator("#field-title")).to_have_value("Ours")
    tab.locator("#field-language").select_option(LAST)
    tab.locator("#operate").tap()
    expect(tab.locator("nav [aria-current]")).to_have_text(say("web.app.pages.operate"))
    expect(tab.locator("html")).to_have_attribute("lang", LAST)
    tab.get_by_role("button", name=say("web.events.carry_on")).tap()
    expect(tab.locator("[name=step][value^=draw]").first).to_be_visible()


def test_a_kit_that_serve_was_given_keeps_its_marks(server, new_profile):
    with new_profile(locale=LAST) as profile:
        page = profile.new_page()
        page.goto(server.start("--machine", "menace"))
        expect(page.locator("[value='draw 4'] .bead")).to_have_text("Go")


def test_a_download_is_operated_at_once_or_else_offered(app_with):
    app, small = app_with(), {"machine": "hexapawn", "games": "10"}
    for code in (ENGLISH, LAST):
        app.client.post("/design/download/kit.pdf", data=small | {"language": code})
        assert app.desk.event.kit.code == make_kit(**small, language=code).code

    app.steps("move 7 4")
    app.client.post("/design/download/kit.pdf", data=small)
    assert app.desk.event.kit.settings.language == LAST
    offer = re.search(r'(?s)<form id="offer".*?</form>', app.client.get("/operate").text)[0]
    app.post("/operate/which", **dict(re.findall('name="(.*?)" value="(.*?)"', offer)))
    assert app.desk.event.kit.code == make_kit(**small).code
    assert app.desk.must_ask
