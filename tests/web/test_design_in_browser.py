"""The Design page in Chromium, under `serve` and on the static site."""

import pikepdf
import pytest
from playwright.sync_api import expect

SMALL = {"machine": "hexapawn", "games": 10}
# Holds a download's answer back until the test lets it go.
HOLD = """() => {
    const fetchNow = window.fetch;
    const released = new Promise((resolve) => (window.release = resolve));
    window.fetch = async (address, options) => {
        const response = await fetchNow(address, options);
        if (address.includes("download")) await released;
        return response;
    };
}"""


def shows(tab, words):
    expect(tab.locator("main")).to_contain_text(words, use_inner_text=True)


def field(tab, label):
    return tab.get_by_label(label, exact=True)


def tap(tab, name):
    tab.get_by_role("button", name=name).tap()


def drop(tab, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    tab.locator("#file").set_input_files(file)


@pytest.fixture
def tab(host):
    host.start(**SMALL)
    opened = host.tab("design")
    shows(opened, "Forecast for 10 games")
    return opened


def test_a_lesson_is_designed_downloaded_checked_and_operated(tab, tmp_path):
    tap(tab, "A lesson")
    field(tab, "Groups").fill("2")
    field(tab, "Title").fill("Class <b>6")
    expect(tab.locator(".figures dd").first).to_have_text("38")
    tap(tab, "Cup labels")
    expect(tab.get_by_alt_text("Cup labels, page 1")).to_have_js_property("naturalWidth", 1075)

    with tab.expect_download() as download:
        tap(tab, "Download the class pack")
    shows(tab, "Verified and downloaded: hexapawn-class.pdf")
    with pikepdf.open(download.value.path()) as pdf:
        del pdf.pages[-1]
        pdf.save(tmp_path / "part.pdf")
    drop(tab, "part.pdf", (tmp_path / "part.pdf").read_bytes())
    shows(tab, "Do not build from it")
    field(tab, "This is only part of a kit").check()
    shows(tab, "part.pdf is right, as far as it goes")

    tap(tab, "Operate this kit")
    expect(tab.get_by_role("link", name="Operate")).to_have_attribute("aria-current", "page")
    shows(tab, "Class <b>6")


def test_nothing_typed_is_lost(tab):
    field(tab, "Games").fill("lots")
    field(tab, "Groups").fill("99")
    expect(field(tab, "Games")).to_have_accessible_description(
        "Type a whole number. How many games to buy beads for. "
        "Left empty, a lesson has as many as fit."
    )
    expect(field(tab, "Groups")).to_have_attribute("aria-invalid", "true")
    shows(tab, "These pages are out of date")
    field(tab, "Title").fill("Typed last")
    tab.go("events").go("design")
    shows(tab, "2 answers need another look")

    drop(tab, "kit.toml", b"")
    shows(tab, "kit.toml could not be used")
    expect(field(tab, "Title")).to_have_value("Typed last")
    drop(tab, "kit.toml", b"machine = 'minicheckers'\ngames = 3")
    shows(tab, "This is now Minicheckers")
    tap(tab, "Undo")
    expect(field(tab, "Games")).to_have_value("lots")
    tap(tab, "Redo")
    expect(field(tab, "Games")).to_have_value("3")


def test_renaming_a_colour_keeps_every_mark_and_shop_code(tab):
    tab.get_by_text("Colours and beads").tap()
    field(tab, "Set of colours").select_option("hama")
    first, second = (tab.get_by_role("group", name=f"Colour {n}") for n in (1, 2))
    expect(second.get_by_label("Shop code")).to_have_value("H18")
    mark = first.get_by_label("Letters").input_value()
    first.get_by_label("Name").fill("snow")
    expect(tab.locator(".facts").get_by_role("img", name="snow")).to_have_text(mark)
    with tab.expect_download() as download:
        tap(tab, "Every file")
    tap(tab, "Start again")
    drop(tab, "kit.zip", download.value.path().read_bytes())
    shows(tab, "kit.zip is right")
    expect(first.get_by_label("Name")).to_have_value("snow")
    expect(second.get_by_label("Shop code")).to_have_value("H18")


def test_a_download_that_was_overtaken_is_not_vouched_for(tab):
    saved = []
    tab.page.once("download", lambda download: saved.append(download))
    tab.evaluate(HOLD)
    tap(tab, "Download the kit")
    field(tab, "Games").fill("11")
    tab.evaluate("release()")
    shows(tab, "The design changed while it was being built")
    shows(tab, "Forecast for 11 games")
    assert saved == []


def test_after_an_outage_the_preview_is_marked_and_then_catches_up(server, new_tab):
    page = new_tab(f"{server.start('--machine', 'hexapawn')}design")
    shows(page, "Forecast for 200 games")
    server.kill()
    field(page, "Games").fill("12")
    shows(page, "These pages are out of date")
    server.start()
    shows(page, "Forecast for 12 games")
    expect(page.get_by_text("These pages are out of date")).to_be_hidden()


def test_a_cabinet_is_chosen_and_previewed(tab):
    tab.get_by_text("A cabinet for the boxes").tap()
    expect(field(tab, "Panel size (mm)")).to_be_hidden()
    field(tab, "Cabinet").select_option("card")
    field(tab, "Panel size (mm)").fill("100 x 100")
    shows(tab, "300x200 would do")
    expect(field(tab, "Kerf (mm)")).to_be_hidden()
    field(tab, "Panel size (mm)").fill("400 x 300")
    expect(tab.get_by_role("button", name="The cabinet")).to_be_visible()
    tap(tab, "The cabinet")
    shows(tab, "The cabinet, page 1 of")
    with tab.expect_download():
        tap(tab, "Cabinet plan")
    shows(tab, "Verified and downloaded")


def test_only_the_installed_program_writes_files_for_a_laser(tab, request):
    tab.get_by_text("A cabinet for the boxes").tap()
    field(tab, "Cabinet").select_option("laser")
    if request.node.callspec.params["host"] == "site":
        shows(tab, "need the installed program")
    else:
        expect(tab.get_by_role("button", name="The cabinet")).to_be_visible()


@pytest.fixture
def served(server, new_tab):
    page = new_tab(f"{server.start('--machine', 'hexapawn')}design")
    shows(page, "Forecast for 200 games")
    return page


def test_typed_colours_and_ticks_outlast_other_choices(served):
    served.get_by_text("Colours and beads").tap()
    name = served.get_by_role("group", name="Colour 1", exact=True).get_by_label("Name")
    name.fill("snow")
    field(served, "Set of colours").select_option("hama")
    served.get_by_text("Labels and stickers").tap()
    served.locator("#section-extras summary").tap()
    field(served, "Labels").select_option("l7651")
    alignment = served.get_by_role("checkbox", name="Alignment test")
    expect(alignment).to_be_disabled()
    expect(alignment).to_be_checked()
    expect(name).to_have_value("snow")

    field(served, "Labels").select_option("plain")
    expect(alignment).to_be_enabled()
    expect(alignment).not_to_be_checked()
    tap(served, "Use the set instead")
    expect(name).to_have_value("white")


def test_a_long_verdict_is_shown_from_its_top(served):
    for width in (1366, 360):
        served.set_viewport_size({"width": width, "height": 400})
        served.locator(".drop").scroll_into_view_if_needed()
        files = [
            {"name": f"{width}-{n}.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-"}
            for n in range(9)
        ]
        served.locator("#file").set_input_files(files)
        expect(served.get_by_text(f"{width}-0.pdf cannot be verified")).to_be_in_viewport(ratio=1)
        assert served.locator("#news").bounding_box()["height"] > 400
