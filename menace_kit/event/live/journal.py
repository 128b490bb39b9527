"""The journal: every set of boxes, and every step taken with it, in one SQLite file.

Rows are only ever added. An undo is one more step, so nothing that was recorded can be lost.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from menace_kit.errors import KitError
from menace_kit.event.entry_text import read_entry
from menace_kit.event.history import stored_history
from menace_kit.event.live.sets import SetRecord, Tag
from menace_kit.event.live.steps import HISTORY, OPENED, Step
from menace_kit.event.records import set_key

FORMAT = 3  # earlier formats have the same tables, and fewer kinds of row
APPLICATION = int.from_bytes(b"MNCE")
TABLES = (
    """CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        started TEXT NOT NULL,
        settings TEXT NOT NULL,
        practice_for INTEGER REFERENCES events
    )""",
    """CREATE TABLE steps (
        id INTEGER PRIMARY KEY,
        event INTEGER NOT NULL REFERENCES events,
        time TEXT NOT NULL,
        kind TEXT NOT NULL,
        numbers TEXT NOT NULL,
        games INTEGER NOT NULL
    )""",
    "CREATE INDEX steps_by_event ON steps (event)",
)
# These kinds of row change no bead. All but the first hold JSON in place of numbers.
OPEN = OPENED.kind
REPRINT = "reprint"  # new settings for the same design
TAG = "tag"
MERGED = "merged"  # the steps of another device that the history includes
NOT_STEPS = (OPEN, REPRINT, TAG, MERGED)
NEW_FILES = (b"", b"S")  # on a FAT stick under macOS, SQLite writes that byte as it opens one
TROUBLES = {
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_CANTOPEN: "out_of_reach",
    sqlite3.SQLITE_IOERR: "out_of_reach",
    sqlite3.SQLITE_PERM: "out_of_reach",
    sqlite3.SQLITE_READONLY: "out_of_reach",
}


class JournalRow(NamedTuple):
    time: str
    kind: str
    numbers: str
    games: int  # finished afterwards, so that sets can be listed without replaying them


class Stale(KitError):
    """The journal has moved on since the page was drawn."""

    def __init__(self) -> None:
        super().__init__("live.stale")


def _now() -> str:
    """The microseconds tell apart the same step when it is taken on two devices."""
    return datetime.now().astimezone().isoformat()


def json_row(kind: str, value: object, games: int) -> JournalRow:
    return JournalRow(_now(), kind, json.dumps(value), games)


def open_row(games: int) -> JournalRow:
    return JournalRow(_now(), OPEN, "", games)


def tag_row(tag: Tag, games: int) -> JournalRow:
    return json_row(TAG, tag._asdict(), games)


def step_row(step: Step, games: int) -> JournalRow:
    if step.kind == HISTORY:
        return json_row(HISTORY, stored_history(step.entries), games)
    return JournalRow(_now(), step.kind, " ".join(map(str, step.numbers)), games)


def _step(row: JournalRow) -> Step:
    if row.kind == HISTORY:
        return Step(HISTORY, entries=tuple(map(read_entry, json.loads(row.numbers))))
    return Step(row.kind, tuple(map(int, str.split(row.numbers))))


def _derived_key(facts: object) -> str:
    return set_key(int.from_bytes(hashlib.sha256(json.dumps(facts).encode()).digest()))


def _trouble(error: Exception) -> str:
    """Name our sentence for an error, since SQLite's own are terse and only in English."""
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return TROUBLES.get(primary_code, "damaged")


class Journal:
    """For one thread at a time. Rows are added inside `writing`."""

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        """With `content`, it is a copy in memory, and `path` only names it."""
        self.path = path
        with self._explained():
            file = path.resolve() if content is None else ":memory:"
            self._db = sqlite3.connect(file, isolation_level=None, check_same_thread=False)
            try:
                if content is None:
                    self._prepare()
                elif content.startswith(b"SQLite format 3"):
                    self._db.deserialize(content)
                self._check_format()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._db.close()

    def content(self) -> bytes:
        """The whole file."""
        with self._explained():
            return self._db.serialize()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise KitError(f"live.journal_is.{_trouble(error)}", path=self.path) from None

    def _one(self, query: str) -> int:
        return int(self._db.execute(query).fetchone()[0] or 0)

    def _prepare(self) -> None:
        self._one("PRAGMA application_id")  # the first read rolls back an interrupted write
        self._db.execute("PRAGMA synchronous = EXTRA")  # a step outlives even a power cut
        self._db.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
        if self.path.stat().st_size <= 1 and self.path.read_bytes() in NEW_FILES:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                for statement in TABLES:
                    self._db.execute(statement)
                self._db.execute(f"PRAGMA application_id = {APPLICATION}")
                self._db.execute(f"PRAGMA user_version = {FORMAT}")

    def _check_format(self) -> None:
        tables = "SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name = 'steps'"
        if self._one("PRAGMA application_id") != APPLICATION:
            raise KitError("live.not_a_journal", path=self.path)
        if (found := self._one("PRAGMA user_version")) > FORMAT:
            raise KitError("live.newer_journal", path=self.path, found=found, known=FORMAT)
        if not self._one(tables):
            raise KitError("live.not_a_journal", path=self.path)

    def revision(self) -> int:
        """This grows with every row that is added. It is 0 in a new journal."""
        with self._explained():
            return self._one("SELECT max(id) FROM steps")

    def opened(self) -> list[int]:
        """List the sets that have been open, the one that is open now first."""
        query = "SELECT event FROM steps WHERE kind = ? GROUP BY event ORDER BY max(id) DESC"
        with self._explained():
            return [id for [id] in self._db.execute(query, (OPEN,))]

    def _latest_values(self, kind: str) -> dict[int, Any]:
        query = "SELECT event, numbers FROM steps WHERE kind = ? ORDER BY id"
        return {id: json.loads(text) for id, text in dict(self._db.execute(query, (kind,))).items()}

    def _first_step(self, id: int) -> tuple[Any, ...] | None:
        query = """SELECT time, kind, numbers FROM steps
            WHERE event = ? AND kind NOT IN (?, ?, ?, ?) ORDER BY id LIMIT 1"""
        found: tuple[Any, ...] | None = self._db.execute(query, (id, *NOT_STEPS)).fetchone()
        return found

    def _old_tag(self, id: int, started: str, settings: dict[str, Any], taken: set[str]) -> Tag:
        """An event of formats 1 and 2 gets the same key in every copy of its journal."""
        facts = [started, settings, self._first_step(id)]
        key = _derived_key(facts)
        if key in taken:  # those formats kept an event twice if two devices had carried it on
            key = _derived_key([*facts, id])
        return Tag(key, str(settings.get("title", "")), number=id)

    def sets(self) -> dict[int, SetRecord]:
        """Give every record by its id, the one that was used most recently first."""
        query = """SELECT events.id, started, settings, practice_for, games, steps.id
            FROM events JOIN steps
            ON steps.id = (SELECT max(id) FROM steps WHERE event = events.id AND kind != ?)
            ORDER BY events.id"""
        with self._explained():
            reprints, tags = self._latest_values(REPRINT), self._latest_values(TAG)
            found: list[SetRecord] = []
            for id, started, text, practice, games, last_row in self._db.execute(query, (TAG,)):
                began_with, taken = dict(json.loads(text)), {each.tag.key for each in found}
                tag = (
                    Tag(**tags[id]) if id in tags else self._old_tag(id, started, began_with, taken)
                )
                found.append(
                    SetRecord(
                        id,
                        datetime.fromisoformat(started),
                        began_with,
                        settings=dict(reprints.get(id, began_with)),
                        is_practice=practice is not None,
                        games=games,
                        tag=tag,
                        has_steps=self._first_step(id) is not None,
                        last_row=last_row,
                    )
                )
        return {each.id: each for each in sorted(found, key=lambda each: -each.last_row)}

    def rows(self, id: int) -> list[JournalRow]:
        query = "SELECT time, kind, numbers, games FROM steps WHERE event = ? ORDER BY id"
        with self._explained():
            return list(map(JournalRow._make, self._db.execute(query, (id,))))

    def steps(self, id: int) -> list[Step]:
        with self._explained():
            return [_step(row) for row in self.rows(id) if row.kind not in (REPRINT, TAG, MERGED)]

    def _migrate(self) -> None:
        """Write down the tags that the events of an earlier format were given on opening."""
        for record in self.sets().values():
            row = tag_row(record.tag, record.games)
            # It has the event's own time, so that it never overrules a name given elsewhere.
            self.add_rows(record.id, [row._replace(time=record.started.isoformat())])
        self._db.execute(f"PRAGMA user_version = {FORMAT}")

    @contextmanager
    def writing(self, revision: int) -> Iterator[None]:
        """Write all or nothing. Raise Stale unless the journal still stands at that revision."""
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            if self.revision() != revision:
                raise Stale
            if self._one("PRAGMA user_version") != FORMAT:
                self._migrate()
            yield

    def add_rows(self, id: int, rows: Iterable[JournalRow]) -> None:
        self._db.executemany(
            "INSERT INTO steps (event, time, kind, numbers, games) VALUES (?, ?, ?, ?, ?)",
            ((id, *row) for row in rows),
        )

    def add_set(self, settings: dict[str, Any], is_practice: bool, started: str = "") -> int:
        """Add a record, which the caller must then give a tag."""
        added = self._db.execute(
            "INSERT INTO events (started, settings, practice_for) VALUES (?, ?, ?)",
            (started or _now(), json.dumps(settings), 0 if is_practice else None),
        )
        assert added.lastrowid
        self.add_rows(added.lastrowid, [json_row(REPRINT, settings, 0)])
        return added.lastrowid
