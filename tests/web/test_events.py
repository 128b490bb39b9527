"""What comes out of the Events page, and what goes into it."""

import csv
import io
import re
from contextlib import closing

import pypdfium2
import pytest

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.settings import make_settings
from menace_kit.settings.trained import read_trained
from tests.support.logs import log_text, simulated
from tests.web.conftest import App

LOST = ("move 7 4", "draw 2", "move 4 2", "next")
DAY_ONE = "game,moves\n1,7-4 3-6 4-2\n2,7-4 2-4 9-6 4-7\n3,9-6 1-4 6-2\n"
MATCH = "make its beads match"


def pdf_words(content):
    with pypdfium2.PdfDocument(content) as pdf:
        return " ".join(pdf[0].get_textpage().get_text_range().split())


def download(app, file):
    return app.client.get(f"/events/{app.desk.record.id}/{file}")


@pytest.mark.parametrize("file", ["games.csv", "audit.pdf", "day-report.pdf", "trained.toml"])
def test_every_download_says_which_set_and_day_it_is_and_whether_practice(app_with, file):
    app = app_with(machine="hexapawn")
    app.steps(*LOST, "practice", *LOST)
    day, key = app.desk.record.started, app.desk.find(1).tag.key
    for id, which in ((1, key), (2, "practice")):
        response = app.client.get(f"/events/{id}/{file}")
        assert f"hexapawn-{day:%Y-%m-%d}-{which}-{file}" in response.headers["Content-Disposition"]
        words = pdf_words(response.data) if file.endswith("pdf") else response.text
        assert which in words
        assert str(day.year) in words
        assert ("practice" in words) == (which == "practice")


def test_a_sets_beads_are_a_trained_machine(app_with, tmp_path):
    app, file = app_with(machine="hexapawn"), tmp_path / "trained.toml"
    app.steps("recount 1 500 1 0 0", *LOST)
    file.write_bytes(download(app, "trained.toml").data)
    assert read_trained(file).beads[:2] == ((500, 1, 0, 0), (1, 1, 0, 0))


def test_a_log_says_what_it_would_do_before_it_does_anything(app_with, open_desk):
    app = app_with(machine="hexapawn")
    revision = app.desk.revision
    assert "3 games are new, and become games 1–3." in "".join(app.choices(DAY_ONE))
    assert app.desk.journal.revision() == revision
    assert "The log was taken in" in app.take_in(DAY_ONE)
    assert open_desk().event.replay.held(2) == (1, 1, 0, 0)


def test_a_game_that_was_taken_in_goes_only_after_a_question(app_with):
    app = app_with(machine="hexapawn")
    app.take_in(DAY_ONE)
    assert "Back a game" not in app.page("/operate")
    assert app.step("undo").status_code == 400
    assert "Undo game 3?" in app.page("/operate?panel=undo_game")
    assert "Game 3" in app.steps("remove-game")


def test_repeats_count_once_and_a_mended_log_replaces_its_earlier_form(app_with):
    app = app_with(machine="menace-centre")
    rows, learner = simulated(app.desk.event.kit, 30)
    app.take_in(log_text([*rows[:29], rows[0]]))
    app.take_in(
        log_text(rows[:10]), "Games 1–10 are already counted. The record has 20 later games"
    )
    assert "checked" not in app.send("log", log_text(rows)).text.partition("<details")[0]
    app.take_in(log_text(rows), "Game 30 differs, and the log replaces it.")
    assert [each.games for each in app.desk.sets.values() if each.is_used] == [30]
    assert app.desk.event.replay.beads == learner.beads


def test_a_choice_that_has_gone_out_of_date_is_shown_again(app_with):
    app = app_with(machine="hexapawn")
    app.steps(*LOST)
    token = next(iter(app.choices(DAY_ONE).values()))
    app.steps("recount 2 1 1 1 0")
    assert "Nothing has changed yet" in app.words(app.send("log", DAY_ONE, choice=token))


def test_a_sheet_typed_over_an_export_follows_it_and_keeps_its_counts(app_with):
    app = app_with(machine="menace-centre")
    rows, _ = simulated(app.desk.event.kit, 12)
    app.steps("recount 85 " + " ".join(map(str, app.desk.event.replay.held(85))))
    app.take_in(log_text(rows[:6]), "are new")
    exported = list(csv.reader(io.StringIO(download(app, "games.csv").text)))
    for row, new in zip(exported[2:], rows[6:], strict=True):
        row[1:3] = new.split(",")
    typed_over = io.StringIO()
    csv.writer(typed_over).writerows(exported)
    app.take_in(typed_over.getvalue(), "become games 7–12")
    kinds = [type(entry).__name__ for entry in app.desk.event.replay.entries]
    assert (kinds[0], kinds.count("Recount"), kinds.count("LoggedGame")) == ("Recount", 1, 12)


def test_a_count_that_may_include_the_logs_games_is_put_in_doubt(app_with):
    app = app_with(machine="hexapawn")
    app.steps("recount 2 1 1 0 0", "recount 19 2 1 0 0")
    app.take_in(DAY_ONE, "Hexapawn")
    assert app.desk.event.replay.in_doubt() == {2}


def test_doubt_lasts_until_each_box_is_counted(app_with):
    app = app_with(machine="hexapawn")
    assert "Leave out the rows" in app.words(app.send("log", DAY_ONE + "4,7-7\n"))
    assert "19 boxes are in doubt" in app.take_in(DAY_ONE + "4,7-7\n", skip_bad_rows="on")
    assert MATCH not in pdf_words(download(app, "audit.pdf").data)
    assert "count box 2 before you pick" in app.steps("move 7 4")
    assert app.step("draw 0").status_code == 400
    assert "Open box 2" in app.steps("recount 2 1 0 1 0")
    words = pdf_words(download(app, "audit.pdf").data)
    assert "18 boxes are in doubt" in words
    assert re.search(rf"not in doubt .*{MATCH}.* 2 2 beads", words)
    app.steps("remove-game")
    app.take_in("game,moves\n5,8-5 1-4 5-3\n", "becomes game 5")
    words = app.steps("remove-game")
    assert "exactly this" not in words
    assert "change nothing else in it" in words


@pytest.mark.parametrize("file", ["games.csv", "trained.toml"])
def test_an_export_brings_its_kit_its_name_its_counts_and_its_doubt(app_with, laptop, file):
    app = app_with(machine="hexapawn-first", title="Class 6")
    app.steps("recount 1 5 1 0 0")
    app.take_in("game,moves\n1,abandoned\n2,missing\n", "Class 6")
    app.post("/events/1/name", name='5A; "top" set')
    exported, replay = download(app, file).data, app.desk.event.replay
    page = laptop.send("log", exported, file).text
    assert 'value="5A; &#34;top&#34; set"' in page
    laptop.take_in(exported, file_name=file, name="5A")
    assert laptop.desk.record.tag.key == app.desk.record.tag.key
    assert laptop.desk.event.replay.entries == replay.entries
    assert laptop.desk.event.replay.in_doubt()


def test_each_group_of_a_log_is_a_set_of_its_own(app_with):
    app = app_with(machine="hexapawn")
    log = "group,game,moves\nRed,1,7-4 3-6 4-2\nBlue,1,9-6 1-4 6-2\nBlue,2,7-4 3-6 4-2\n"
    assert "Whose games are to be taken in?" in app.words(app.send("log", log))
    for group in ("Red", "Blue"):
        app.take_in(log, "set of boxes", group=group, name=group)
    used = [each for each in app.desk.sets.values() if each.is_used]
    assert {each.tag.name: each.games for each in used} == {"Red": 1, "Blue": 2}


def test_a_log_that_cannot_be_used_starts_nothing(app_with):
    app = app_with(machine="hexapawn")
    app.steps("practice", *LOST)
    revision = app.desk.revision
    for log, cause in [
        (download(app, "games.csv").data, "of a practice"),
        ("game,moves\n", "no games"),
        ("game,result\n1,W\n", "moves"),
    ]:
        assert cause in app.words(app.send("log", log))
    assert "t.toml" in app.words(app.send("log", "machine = 3", "t.toml"))
    assert app.desk.journal.revision() == revision


def test_a_log_waits_for_the_game_on_the_table(app_with):
    app = app_with(machine="hexapawn")
    app.steps("move 7 4")
    assert "middle of a game" in app.take_in(DAY_ONE, "Hexapawn")


def test_squares_from_0_are_offered_and_then_read(app_with):
    app, log = app_with(), "game,moves\n1,4 1 0 2 8\n"
    assert "Its squares are numbered from 0" in app.words(app.send("log", log))
    assert "was taken in" in app.take_in(log, from_zero="on")


@pytest.fixture
def laptop(tmp_path, studio):
    with closing(Journal(tmp_path / "laptop.sqlite")) as journal:
        yield App(Desk(journal, make_settings({"machine": "hexapawn"})), studio)


def test_a_saved_journal_moves_between_devices_losing_and_doubling_nothing(app_with, laptop):
    laptop.steps(*LOST, "practice", "move 8 5", "practice")
    tablet, key = app_with(), laptop.desk.record.tag.key
    assert "2 events were added" in tablet.restore(laptop.saved_journal())
    assert (tablet.desk.record.tag.key, tablet.desk.event.replay.games) == (key, 1)
    assert "here already" in tablet.restore(laptop.saved_journal())

    older = laptop.saved_journal()
    laptop.steps("recount 2 1 1 1 0", *LOST)
    laptop.post("/events/1/name", name="Renamed")
    assert "One event was" in tablet.restore(laptop.saved_journal())
    assert "here already" in tablet.restore(older)
    assert (tablet.desk.record.tag.name, tablet.desk.record.games) == ("Renamed", 2)
    assert not tablet.desk.event.replay.in_doubt()


def test_boxes_played_on_two_devices_keep_every_game_and_are_in_doubt(app_with, laptop):
    laptop.steps(*LOST)
    tablet = app_with()
    tablet.restore(laptop.saved_journal())
    laptop.steps("recount 2 1 1 1 0", *LOST)
    tablet.steps("move 8 5", "draw 0")
    assert "both devices" in tablet.restore(laptop.saved_journal())
    assert "here already" in tablet.restore(laptop.saved_journal())
    assert "both devices" not in laptop.restore(tablet.saved_journal())
    for app in (tablet, laptop):
        assert (app.desk.event.replay.games, len(app.desk.event.replay.in_doubt())) == (2, 19)


def test_an_unused_journal_displaces_nothing(app_with, laptop):
    tablet = app_with(machine="hexapawn")
    tablet.steps(*LOST)
    assert "here already" in tablet.restore(laptop.saved_journal())
    assert (len(tablet.desk.sets), tablet.desk.event.replay.games) == (1, 1)


def test_a_damaged_journal_adds_nothing(app_with):
    app = app_with(machine="hexapawn")
    app.steps(*LOST)
    whole, revision = app.desk.journal.content(), app.desk.revision
    for content in (b"", b"game,moves", whole[:5000], whole.replace(b"move7 4", b"move7 7")):
        assert "mine.sqlite" in app.restore(content)
    assert app.desk.journal.revision() == revision


def test_titles_names_and_colour_names_stay_text(app_with):
    title, colours = "=1+1<img src=x>;=2", "<img '\">=#F00, B=#0F0, C=#00F, D=#FFF"
    app = app_with(machine="hexapawn", title=title, colours=colours)
    pages = [app.step(step) for step in ("move 7 4", "stray 3", "draw 0")]
    for address in ("projector", "events", "events?again=1", "operate?panel=count&box=2"):
        pages.append(app.client.get(f"/{address}"))
    pages += [app.client.get("/operate?which"), app.send("log", DAY_ONE)]
    for page in pages:
        assert "&lt;img src=x&gt;" in page.text
        assert not re.search("<img (src=x|')", page.text)
    exported = download(app, "games.csv").text
    assert ";" not in exported
    rows = csv.reader(io.StringIO(exported))
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row)
