import json
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import FORMAT, Journal, Stale
from menace_kit.event.live.steps import Step
from menace_kit.games import written

HERE = Path(__file__).parent
GOLD = Step("draw", (4,))


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def restored(path, dump):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((HERE / dump).read_text())
    return path


@pytest.fixture
def format_1(journal_path):
    return restored(journal_path, "journal_format_1.sql")


def test_every_order_of_steps_gives_the_beads_that_release_0_1_0_gave(journal_path, open_desk):
    before = restored(journal_path, "journal_odd_orders.sql").read_bytes()
    desk, found = open_desk(), {}
    for record in desk.sets.values():
        event = desk.event_of(record)
        held = {box: event.replay.held(box) for box in event.replay.changed_boxes()}
        if not record.is_practice:
            found[str(record.id)] = {
                "games": event.replay.games,
                "moves": " ".join(map(written, event.table.moves)),
                "changed": {str(box): " ".join(map(str, held[box])) for box in held},
            }
    assert found == json.loads((HERE / "journal_odd_orders.json").read_text())
    assert journal_path.read_bytes() == before


def test_an_older_journal_takes_the_new_format_with_its_next_step(format_1, app_with):
    app = app_with()
    app.steps("undo")
    assert app.desk.journal._one("PRAGMA user_version") == FORMAT


def test_a_journal_of_format_2_opens_with_the_beads_that_release_0_2_0_gave(journal_path, app_with):
    before = restored(journal_path, "journal_format_2.sql").read_bytes()
    app = app_with()
    beads = {
        str(record.id): [list(counts) for counts in app.desk.event_of(record).replay.beads]
        for record in app.desk.sets.values()
    }
    assert beads == json.loads((HERE / "journal_format_2.json").read_text())
    assert app.desk.event.kit.code == "71F96B"  # with the marks É and E, as they were printed
    assert "MENACE" not in app.page("/events")  # the event that every new journal began with
    assert journal_path.read_bytes() == before


def test_a_journal_of_format_3_opens_with_its_set_and_its_doubt(journal_path, app_with):
    before = restored(journal_path, "journal_format_3.sql").read_bytes()
    desk = app_with().desk
    replay = desk.event.replay
    assert (desk.record.tag.key, desk.record.tag.name) == ("PDNM-TFLD", "Class 5A")
    assert [replay.held(box) for box in (1, 2, 16)] == [(2, 1, 0, 0), (1, 1, 2, 0), (0, 1, 1, 0)]
    assert sorted(replay.in_doubt()) == list(range(3, 20))
    assert journal_path.read_bytes() == before


def test_an_old_event_keeps_its_key_and_number_in_any_journal(tmp_path, app_with):
    old = restored(tmp_path / "old.sqlite", "journal_format_2.sql")
    app = app_with(machine="minicheckers")
    app.steps("recount 1 2 1 1")
    app.restore(old.read_bytes())
    with closing(Journal(old)) as journal:
        desk = Desk(journal)
        tags = {
            record.tag.number: record.tag.key for record in desk.sets.values() if record.is_used
        }
        desk.retag(desk.record, name="Migrated")
    assert "One event was" in app.restore(old.read_bytes())
    ours = {each.tag.number: each.tag.key for each in app.desk.sets.values() if each.tag.number}
    assert ours == tags
    assert f"Set {tags[4]} · Event 4 ·" in app.page("/events")


def test_the_byte_that_sqlite_writes_on_a_fat_stick_is_a_new_journal(journal_path):
    journal_path.write_bytes(b"S")
    with closing(Journal(journal_path)) as journal:
        assert Desk(journal).revision == 0
        assert (journal._one("PRAGMA fullfsync"), journal._one("PRAGMA synchronous")) == (1, 3)


def test_a_journal_of_format_1_still_opens(format_1, app_with):
    app = app_with()
    assert "Game 3 Class 6" in app.words(app.client.get("/operate"))
    assert app.desk.event.table.moves == ((8, 5),)
    exported = app.client.get("/events/1/games.csv").text
    as_it_was = (HERE.parent / "event" / "log_format_1.csv").read_text()
    assert [line.rpartition(",")[0] for line in exported.lstrip("\ufeff").splitlines()] == (
        as_it_was.splitlines()
    )


def refused_untouched(cli, path):
    before = path.read_bytes()
    result = cli("serve", "--port", 0, "--journal", path)
    assert result.exit_code == 2
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]
    return result.stderr


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (f"PRAGMA user_version = {FORMAT + 1}", "Upgrade menace-kit"),
        ("PRAGMA application_id = 7", "not a menace-kit journal"),
        ("UPDATE steps SET numbers = '1 1' WHERE kind = 'move'", "#1: That cannot be done"),
        ("UPDATE events SET settings = '{'", "Cannot use the journal"),
    ],
)
def test_a_newer_or_damaged_journal_is_refused_untouched(cli, format_1, damage, cause):
    execute(format_1, damage)
    assert cause in refused_untouched(cli, format_1)


@pytest.mark.parametrize("content", ["x", "game,moves\n1,149576\n" * 40])
def test_some_other_file_is_refused_untouched(cli, journal_path, content):
    journal_path.write_text(content)
    assert "journal" in refused_untouched(cli, journal_path)


def test_a_busy_port_is_explained_and_makes_no_journal(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = cli("serve", "--port", busy.getsockname()[1])
    assert result.exit_code == 2
    assert "already in use" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_taps_that_arrive_together_are_recorded_once(app_with):
    app = app_with()
    app.steps("draw 4", "move 2", "draw 0")
    form = {"step": "undo", "revision": app.desk.revision}

    def tap(_):
        return app.client.application.test_client().post("/operate", data=form).status_code

    with ThreadPoolExecutor(4) as tabs:
        assert sorted(tabs.map(tap, range(4))) == [200, 409, 409, 409]
    assert app.desk.event.table.moves == ((5,), (2,))


def test_two_servers_on_one_journal_cannot_both_take_a_step(open_desk):
    first, second = open_desk(), open_desk()
    revision = first.revision
    first.take(revision, GOLD)
    with pytest.raises(Stale):
        second.take(revision, Step("draw", (0,)))
    assert second.event.table.moves == ((5,),)


def test_a_step_that_cannot_be_saved_is_not_shown(app_with, journal_path):
    app = app_with()
    # Each step now needs new pages, and the file may not grow.
    grow = "UPDATE events SET settings = zeroblob(100000)"
    execute(journal_path, f"CREATE TRIGGER large AFTER INSERT ON steps BEGIN {grow}; END")
    app.desk.journal._db.execute("PRAGMA max_page_count = 1")
    words = app.words(app.step("draw 4"))
    assert "the disk is full" in words
    assert "Open box 1" in words
