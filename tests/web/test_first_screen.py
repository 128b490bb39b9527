"""What the site offers before its app has started."""

import importlib
import re

import pikepdf
import pytest
from playwright.sync_api import expect

from menace_kit.choosing.ready_made import every_print
from menace_kit.resources import shipped
from menace_kit.verify import verify
from menace_kit.words import Wording, languages
from tests.support.hosts import BUILD, PHONE


@pytest.fixture
def site_module(monkeypatch):
    monkeypatch.syspath_prepend(BUILD.parent)
    return importlib.import_module


def test_every_kit_is_listed_and_named_in_every_language():
    prints = {(each.name, each.settings.language) for each in every_print()}
    assert prints == {(name, code) for name in shipped("ready_made") for code in languages()}
    for each in every_print():
        assert f"web.site.kits.{each.name}.about" in Wording()
        assert all(f"web.settings.extras.choices.{pdf}" in Wording() for pdf in each.entry.pdfs[1:])


def test_a_translation_that_output_lacks_is_built_and_offered(site_module, tmp_path):
    prints = {each.file: each for each in every_print()}
    write_kit = site_module("kits").write_kit
    assert write_kit(tmp_path, prints["hexapawn-pl-a4"], may_build=False) is None
    offers = [write_kit(tmp_path, prints[file], True) for file in ("hexapawn-a4", "hexapawn-pl-a4")]
    path = tmp_path / offers[1].pdfs[0].address
    assert verify(path).ok
    with pikepdf.open(path) as pdf:
        assert pdf.Root.Lang == "pl"
        pages = Wording("pl").count("web.site.pages", len(pdf.pages))

    html = site_module("first_screen").first_screen(offers, {"first": 1, "later": 1})
    polish = re.search(r'(?s)id="first-pl">(.*?)</script>', html)[1]
    assert re.findall(r'href="(.*?\.pdf)"', polish) == ["kits/pl/hexapawn-a4.pdf"]
    assert all(fact in polish for fact in (pages, "Od 8 lat", "40 minut"))


@pytest.mark.parametrize("code", languages())
def test_a_phone_shows_the_machine_and_the_three_ways_in(new_profile, site_profile, code):
    with new_profile(locale=code) as profile:
        profile.route("**/shell.js", lambda route: route.abort())  # The app is not needed.
        page = profile.new_page()
        page.set_viewport_size(PHONE)
        page.goto(site_profile[1])
        for part in (page.locator(".welcome > img"), *page.locator(".ways a").all()):
            expect(part).to_be_in_viewport(ratio=1, timeout=2000)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        page.get_by_role("link", name=Wording(code)("web.site.for.festival")).tap()
        expect(page.locator("#for-festival")).to_be_in_viewport()
