"""The app never guesses which boxes are on the table."""

import re
from contextlib import closing

import pytest

from menace_kit import make_kit
from menace_kit.choosing.ready_made import every_print
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.event.live.steps import Step
from menace_kit.kit import Kit
from menace_kit.settings import make_settings
from tests.web.conftest import App

LOST = ("move 7 4", "draw 2", "move 4 2", "next")
HEXAPAWN = {"machine": "hexapawn"}
WHICH_BOXES = "Which boxes are on the table?"
WHICH_MACHINE = "Which machine is on the table?"


@pytest.fixture
def new_app(journal_path, studio):
    with closing(Journal(journal_path)) as journal:
        yield App(Desk(journal), studio)


def listed(app):
    return {each.tag.name: each.games for each in app.desk.sets.values() if each.is_used}


def id_of(app, name):
    return next(
        each.id for each in app.desk.sets.values() if each.is_used and each.tag.name == name
    )


def two_classes(app):
    app.post("/design/operate", title="Class 5A", **HEXAPAWN)
    app.steps(*LOST)
    assert WHICH_BOXES in app.post("/design/operate", title="Class 5B", **HEXAPAWN)
    app.post("/operate/which", name="Class 5B")
    app.steps("move 8 5", "draw 0")
    app.steps("remove-game", *LOST, "recount 2 1 1 1 0", *LOST)


def test_looking_at_the_pages_creates_nothing(new_app):
    for address in ("/", "/design", "/operate", "/projector", "/events"):
        assert new_app.client.get(address, follow_redirects=True).status_code == 200
    assert WHICH_MACHINE in new_app.page("/operate")
    assert new_app.step("draw 4").status_code == 409
    assert new_app.desk.journal.revision() == 0


def test_every_ready_made_kit_is_offered_by_its_code_and_keeps_its_marks(new_app):
    page = new_app.client.get("/operate", headers={"Accept-Language": "de"})
    assert all(Kit(kit.settings).code in page.text for kit in every_print())
    new_app.client.post("/operate/which", data={"ready_made": "lesson-a4"})
    new_app.client.get("/operate", headers={"Accept-Language": "de"})
    assert new_app.desk.event.kit.code == make_kit(palette="counters", **HEXAPAWN).code
    assert "The visitor starts" in new_app.page("/operate")


def test_a_title_never_selects_or_renames_a_set(new_app):
    two_classes(new_app)
    for title in ("Class 5A", "Class 5B", "Fair"):
        assert WHICH_BOXES in new_app.post("/design/operate", title=title, **HEXAPAWN)
        assert new_app.step("move 7 4").status_code == 409
        words = new_app.post(f"/events/{id_of(new_app, 'Class 5A')}/open", in_these_words="yes")
        assert "Game 2 Class 5A" in words
        assert new_app.desk.event.kit.title == title
    assert listed(new_app) == {"Class 5A": 1, "Class 5B": 2}


def test_a_restart_with_a_kit_asks_unless_there_is_no_doubt(app_with, open_desk):
    app = app_with(title="Class 5A", **HEXAPAWN)
    app.steps(*LOST)
    assert open_desk(title="Class 5A", **HEXAPAWN).event.replay.games == 1
    assert open_desk(title="Class 5B", **HEXAPAWN).must_ask
    assert open_desk().must_ask  # the question outlives a restart
    app.post("/operate/which", name="Class 5B")
    assert not open_desk().must_ask
    assert open_desk(title="Class 5B", **HEXAPAWN).must_ask
    assert not open_desk(machine="menace").must_ask


def test_a_set_keeps_the_marks_that_are_glued_on(app_with):
    app = app_with(**HEXAPAWN)
    app.steps(*LOST)
    glued = app.desk.event.kit.code
    app.post("/design/operate", language="de", **HEXAPAWN)
    app.post("/events/1/open", in_these_words="yes")
    assert (app.desk.event.kit.settings.language, app.desk.event.kit.code) == ("de", glued)


def test_a_download_is_handed_over_or_offered_even_after_a_reload(new_app, open_desk):
    new_app.desk.printed(make_settings(HEXAPAWN))
    assert open_desk().event.kit.settings.machine == "hexapawn"
    new_app.steps(*LOST)
    new_app.desk.printed(make_settings({"machine": "menace-centre"}))
    offered = open_desk().offered
    assert offered.settings["machine"] == "menace-centre"
    assert 'id="offer"' in new_app.client.get("/operate").text
    assert "Game 1" in new_app.post("/operate/which", offered=offered.id)
    assert listed(new_app) == {"": 1}


def test_sets_show_their_codes_and_can_be_renamed_and_hidden(new_app):
    two_classes(new_app)
    first, key = id_of(new_app, "Class 5A"), new_app.desk.find(id_of(new_app, "Class 5A")).tag.key
    words = new_app.post(f"/events/{first}/name", name="  Mrs  Li's\tclass ")
    assert f"Mrs Li's class 1 game · kit code {make_kit(**HEXAPAWN).code} · Set {key}" in words
    assert "up to 80 letters" in new_app.post(f"/events/{first}/name", name="x" * 81)
    assert "One hidden entry" in new_app.post(f"/events/{first}/name", hide="yes")
    assert "Mrs Li" not in new_app.page("/operate?which")
    assert "Game 2 Mrs Li's class" in new_app.post(f"/events/{first}/open")
    new_app.post(f"/events/{first}/name", hide="yes")
    assert WHICH_MACHINE in new_app.page("/operate")


def test_starting_again_asks_first_and_lists_the_boxes(app_with):
    app = app_with(**HEXAPAWN)
    app.steps(*LOST, "move 8 5", "draw 0")
    words = app.post("/events/1/again")
    assert "Refill 2 boxes first" in words
    assert "Box 1 1 1 Box 2 1 1 1" in words
    for _ in range(2):  # a double tap
        assert "The visitor starts" in app.post("/events/1/again", ready="yes")
    assert {id: each.games for id, each in app.desk.sets.items()} == {2: 0, 1: 1}
    assert "Box 2 1 1 0 was 1" in app.post("/events/1/open")
    assert "Game 2" in app.post("/events/1/open", ready="yes")
    assert [each.tag.hidden for each in app.desk.sets.values()] == [False, True]


def test_starting_an_earlier_history_again_lists_what_either_changed(app_with):
    app = app_with(**HEXAPAWN)
    app.steps("recount 5 9 0 0 0")
    app.post("/events/1/again", ready="yes")
    app.steps("recount 9 9 0 0 0")
    assert re.findall(r"Box (\d+)", app.post("/events/1/again")) == ["5", "9"]


def test_a_second_set_needs_no_changeover(new_app):
    two_classes(new_app)
    assert "Game 2 Class 5A" in new_app.post(f"/events/{id_of(new_app, 'Class 5A')}/open")
    assert WHICH_BOXES in new_app.post(f"/events/{new_app.desk.record.id}/again", separate="yes")


def test_starting_a_practice_again_is_still_practice(app_with):
    app = app_with()
    app.steps("practice", "draw-for-me")
    assert "No real box needs changing" in app.post("/events/2/again")
    words = app.post("/events/2/again", ready="yes")
    assert "Open box 1" in words
    assert "Stop practising" in words


def test_stopping_an_old_practice_opens_no_old_set(app_with):
    app = app_with(**HEXAPAWN)
    app.steps(*LOST, "practice", "move 7 4", "practice")
    assert app.desk.record.id == 1
    app.desk.hand_over(make_settings({}))
    app.desk.take(app.desk.revision, Step("draw", (4,)))
    app.post("/events/2/open")
    assert WHICH_BOXES in app.steps("practice")


@pytest.mark.parametrize("title", [None, "New words"])
def test_a_restart_during_practice_is_still_practice(app_with, title):
    from menace_kit.cli.serve import _standing

    app_with(**HEXAPAWN).steps(*LOST, "practice", "move 7 4")
    app = app_with(title=title, **HEXAPAWN)
    assert "Open box 2" in app.page("/operate")
    assert _standing(app.desk) == "hexapawn, 1 game so far. A practice is open."


def test_a_page_never_becomes_another_set_unannounced(app_with):
    app = app_with(**HEXAPAWN)
    app.steps("practice")
    practice = app.desk.record.tag.key
    app.steps("practice")
    watching = app.client.get(f"/operate?event={practice}&showing={practice}-{app.desk.revision}")
    for page in (watching, app.step("move 7 4", event=practice)):
        assert "now records Hexapawn, with the real boxes" in app.words(page)
        assert 'name="step"' not in page.text
        assert f'data-address="operate?event={practice}"' in page.text  # until it is accepted
    assert app.desk.event.table.moves == ()


def test_a_count_is_a_fact_even_when_its_game_is_undone(app_with):
    app = app_with()
    app.steps("draw 4", "move 2", "draw 0", "move 4")
    while app.desk.event.phase != "over":
        event = app.desk.event
        winning = (9,) if (9,) in event.legal_moves else next(iter(event.legal_moves))
        if event.phase == "draw":
            app.steps(f"draw {app.desk.event.kit.machine.colour_of(event.table.position, winning)}")
        else:
            app.steps(f"move {winning[0]}")
    assert app.desk.event.replay.held(1)[4] == 7
    words = app.steps("next", "recount 1 4 4 0 0 4 0 0 0 0", "remove-game")
    assert app.desk.event.replay.held(1)[4] == 4
    assert "Box 1 " not in words
