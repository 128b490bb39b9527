"""Every field of the form is given wrong text, and answers in plain words beside that field."""

import io
import re
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from menace_kit.errors import KitError
from menace_kit.event.live.journal import Journal
from menace_kit.settings import Settings
from menace_kit.sheets.catalogue import all_sheets
from menace_kit.sheets.event import EVENT_SHEETS
from menace_kit.web.form.answers import unused
from menace_kit.web.form.fields import sections
from menace_kit.words import Wording, languages
from tests.web.conftest import App

FIELDS = [field for fields in sections(Wording()).values() for field in fields]
COLOURS = {"colours": "4"} | {
    f"colours.{row}.{part}": text
    for row, name in enumerate(("red", "green", "blue", "white"), 1)
    for part, text in (("name", name), ("rgb", name))
}
TYPED = [
    *(field.name for field in FIELDS if field.control in ("text", "menu")),
    *("box.size", "colours.1.name", "colours.1.mark", "colours.1.code", "colours.1.rgb"),
]
MENUS = {field.name: field.choices for field in FIELDS if field.control == "menu"}
NEVER_RIGHT = ("x" * 300, "火")
# Some fields take one or another of these.
SELDOM_RIGHT = ("tiny", "5", "10 by 5", "10x10x3", "-7", "1e999", "nan", "2, b", ",", "<b>{0}")
# A message must not speak of a setting's name in a file, of an option, or of Python.
JARGON = re.compile(
    "|".join(
        [
            *(name for name in Settings.model_fields if "_" in name),
            r"--\w",
            "None(?! may)",
            "expected",
        ]
    )
)


@pytest.fixture
def app(open_desk):
    here = SimpleNamespace(run=lambda job: job())  # A second process would only take time.
    return App(open_desk(machine="hexapawn"), here)


def form_that_shows(name):
    """Find a small design in which this input is used, if there is any."""
    small = {"machine": "hexapawn", "games": "10"}
    choices = ({menu: choice.value} for menu in MENUS if menu != name for choice in MENUS[menu])
    stickers = {"labels": "l7651"}  # The first on the menu are too small for hexapawn.
    forms = (small | choice for choice in ({}, stickers, *choices))
    found = next((form for form in forms if name not in unused(form)), None)
    return found | COLOURS if name.startswith("colours.") else found


@pytest.mark.parametrize("name", [name for name in TYPED if form_that_shows(name)])
def test_wrong_text_gets_one_plain_message_at_its_field_and_hides_no_other(app, name):
    form, other = form_that_shows(name), "win" if name == "bag" else "bag"
    for text in (*NEVER_RIGHT, *SELDOM_RIGHT):
        wrong = form | {name: text, other: "many"}
        assert app.client.post("/design/check", data=wrong).status_code == 200, text
        problems = app.client.post("/design/preview", data=wrong).json["problems"]
        assert problems.pop(other) == ["Type a whole number."], text
        assert problems or text not in NEVER_RIGHT, (name, text[:9])
        for field, messages in problems.items():
            assert field.split(".")[:2] == name.split(".")[:2], (text, problems)
            assert len(messages) == 1 or text == "10 by 5", messages  # A list can err twice.
            assert not JARGON.search(" ".join(messages)), (text, messages)
            assert "<b>{" not in messages[0]


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ({"title": "x" * 81}, "Use at most 80 characters"),
        ({"box": "own", "box.size": "10x10x3"}, "The smallest is 15 × 15 × 6 mm"),
        ({"label_size": "10 by 5"}, "Type the width and height"),
        ({"label_size": "5x5"}, "too small to read"),
        ({"beads": "a b c"}, "Type whole numbers with commas"),
    ],
)
def test_messages_say_what_to_type(app, answers, words):
    drawn = app.client.post("/design/preview", data={"machine": "hexapawn"} | answers).json
    [[message]] = drawn["problems"].values()
    assert words in message


def test_a_refused_download_names_the_field_as_the_form_does(app):
    assert "Size (mm): Type the width" in app.post("/design/download/kit.pdf", label_size="tiny")


@pytest.mark.parametrize("typed", ["", "seven", "0", "20", "5-3", "1.5", "9" * 50])
def test_wrong_numbers_for_a_reprint_get_a_sentence(app, typed):
    form, script = {"machine": "hexapawn"}, {"X-Fragment": "yes"}
    answer = app.client.post(f"/design/labels?boxes={typed}", data=form, headers=script)
    assert app.words(answer).startswith("Type box numbers from 1 to 19.")


def test_a_german_user_gets_no_message_from_sqlite_or_the_toml_reader(app):
    app.client.set_cookie("language", "de")
    damaged = app.saved_journal()[:200] + bytes(5000)
    assert "Es ist beschädigt oder kein Logbuch." in app.restore(damaged)
    file = (io.BytesIO(b"paper = ["), "kit.toml")
    said = app.client.post("/design/files", data={"files": file}).json["html"]
    assert "kein gültiges TOML" in said
    assert "Invalid" not in said


def test_a_journal_that_is_locked_or_out_of_reach_is_told_from_a_damaged_one(tmp_path):
    with pytest.raises(KitError, match="cannot be opened or written"):
        Journal(tmp_path / "no folder" / "journal")
    with closing(Journal(tmp_path / "a")) as journal, closing(sqlite3.connect(journal.path)) as db:
        journal._db.execute("PRAGMA busy_timeout = 0")
        db.execute("BEGIN EXCLUSIVE")
        with pytest.raises(KitError, match="another program has locked it"):
            journal.revision()


def test_downloads_are_named_in_the_apps_language(app):
    app.client.set_cookie("language", "de")
    answers = [
        app.client.post("/design/labels?boxes=1", data={"machine": "hexapawn"}),
        app.client.get("/events/1/games.csv"),
        app.client.get("/events/journal.sqlite"),
    ]
    names = " ".join(answer.headers["Content-Disposition"] for answer in answers)
    assert re.search(r"hexapawn-etiketten\.pdf .*-spiele\.csv .*menace-logbuch-", names)


@pytest.mark.parametrize("code", languages())
def test_every_sheet_has_a_plain_name_for_its_file(code):
    names = [Wording(code)(f"web.files.{sheet}") for sheet in (*all_sheets(), *EVENT_SHEETS)]
    assert all(re.fullmatch("[a-z-]+", name) for name in names)
    assert len(set(names)) == len(names)
