"""Two classes keep real boxes of one design. Whatever they do, no record is wrong unawares.

Each class plays on paper and in the app, on either of two tablets, and keeps a saved machine too.
Where the product does not ask, its own reading stands. Where it asks, the class knows the truth.
"""

import json
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import pytest

from menace_kit import make_kit
from menace_kit.event.adding import Answer, Uncertain
from menace_kit.event.history import saved_history
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.event.log.reading import Reading
from menace_kit.event.records import LoggedGame
from menace_kit.games import written
from menace_kit.jobs.replay import open_log
from menace_kit.jobs.save_record import save_replay
from menace_kit.jobs.take_in import GivenRecord, choices_for
from menace_kit.settings import changed
from menace_kit.settings.trained import read_trained
from menace_kit.simulate.opponents import opponent_of
from menace_kit.simulate.runs.plain import Learner, follower, play_game
from tests.web.conftest import App

DESIGNS = {
    "hexapawn": {"machine": "hexapawn"},  # its games recur all the time
    "refilling": {"machine": "hexapawn-first", "rules": "workshop", "beads": [1]},
    "noughts": {"machine": "menace-centre"},
}
ACTIONS = 70


class Boxes:
    """The real thing, which learns by the simulator's rules and knows nothing of any record."""

    def __init__(self, name, kit, random):
        self.name, self.kit, self.file = name, kit, Path(f"{name}.toml")
        self.learner = Learner(kit.machine, kit.rules, kit.start, random.random)
        self.visitor = follower(opponent_of(kit.machine, "erring"), random.random)
        self.games, self.sheets, self.key = [], [], None

    def held(self, box):
        return self.learner.beads[self.kit.machine.place(box)]

    def play(self):
        moves = []

        def noted(mover):
            return lambda position: moves.append(mover(position)) or moves[-1]

        player = self.kit.machine.spec.player
        self.learner.learn(
            play_game(self.kit.game, player, noted(self.learner.move), noted(self.visitor))
        )
        self.games.append(tuple(moves))
        return self.games[-1]

    def is_true(self, entries):
        """Tell whether a history has every game under its real number, and no more of them."""
        numbers = [entry.number for entry in entries if hasattr(entry, "moves")]
        return max(numbers, default=0) <= len(self.games) and all(
            entry.moves == tuple(filter(None, self.games[entry.number - 1]))
            for entry in entries
            if isinstance(entry, LoggedGame)
        )


def typed(game):
    return " ".join(written(move) if move else "R" for move in game)


def sheet(rows):
    return "game,moves\n" + "".join(f"{number},{moves}\n" for number, moves in rows.items())


class School:
    def __init__(self, kit, journals, studio, random):
        self.kit, self.journals, self.studio, self.random = kit, journals, studio, random
        self.apps = [App(Desk(journal), studio) for journal in journals]
        self.backups, self.seen = [], Counter()
        self.classes = [Boxes(name, kit, random) for name in ("5A", "5B")]
        for boxes in self.classes:
            self.app.desk.hand_over(self.titled(boxes.name))
            if self.app.desk.must_ask:
                self.app.post("/operate/which", name=boxes.name)
            boxes.key = self.app.desk.record.tag.key
            self.play_in_app(boxes)
        self.sync()

    @property
    def app(self):
        return self.apps[0]

    def titled(self, title):
        return changed(self.kit.settings, {"title": title})

    def record(self, boxes):
        return next(each for each in self.app.desk.sets.values() if each.tag.key == boxes.key)

    def open(self, boxes, **form):
        if self.app.desk.must_ask or self.app.desk.record.tag.key != boxes.key:
            self.app.post(f"/events/{self.record(boxes).id}/open", **form)

    def count(self, box, counts):
        self.app.steps(f"recount {box} {' '.join(map(str, counts))}")

    def play_in_app(self, boxes, is_stale=False):
        self.open(boxes)
        before = {box: boxes.held(box) for box in self.kit.machine.numbers}
        for ply, move in enumerate(boxes.play()):
            event = self.app.desk.event
            if ply < len(event.table.moves):
                continue  # the app has made a forced move by itself
            if event.phase == "visitor":
                self.app.steps(f"move {' '.join(map(str, move))}")
                continue
            box = event.row.box
            if event.must_count or (is_stale and event.replay.held(box) != before[box]):
                self.seen["counted for doubt"] += not is_stale
                self.count(box, before[box])
            colour = move and self.kit.machine.colour_of(event.table.position, move)
            self.app.steps(f"draw {colour}" if move else "resign")
        self.app.steps("next")
        if not is_stale:
            self.save_export(boxes)

    def save_export(self, boxes):
        exported = self.app.client.get(f"/events/{self.record(boxes).id}/games.csv").data
        self.to_command(boxes, exported.decode("utf-8-sig"), Answer(1, mended=True))

    def to_command(self, boxes, log, truth):
        Path("log.csv").write_text(log, "utf-8")
        trained = boxes.file if boxes.file.exists() else None
        reading = Reading(skip_bad_rows=True)
        opened = open_log("log.csv", reading, {"trained": trained}, self.kit)
        try:
            replayed = opened.replay(Answer())
            self.seen["not asked"] += 1
        except Uncertain as question:
            assert truth.first_game in [way.answer.first_game for way in question.choices]
            replayed = opened.replay(truth)
            self.seen["asked"] += 1
        save_replay(replayed.replay, trained=boxes.file)

    def hand_in(self, boxes, log, first_game):
        """Give a sheet to the app and to the command. Its first row is really that game."""
        log_read = GivenRecord("a.csv", log.encode(), self.kit, Reading(skip_bad_rows=True)).read()
        choices = choices_for(self.app.desk, log_read, Answer())
        ways = [each for each in choices if each.record and each.record.tag.key == boxes.key]
        if len(ways) > 1:
            ways = [way for way in ways if way.addition.answer.first_game == first_game]
            ways = [way for way in ways if way.addition.answer.mended is not False]
        response = self.app.send("log", log, choice=ways[0].token, skip_bad_rows="on")
        assert "taken in" in response.text or "Events" in response.text
        self.to_command(boxes, log, Answer(first_game, mended=True))

    def play_on_paper(self, boxes):
        played, random = len(boxes.games), self.random
        for _ in range(random.randint(1, 8)):
            boxes.play()
        first = random.choice([1, played + 1, played + 1, random.randint(1, played + 1)])
        shift = first - 1 if random.random() < 0.5 else 0  # it may be numbered afresh
        real = range(first, len(boxes.games) + 1)
        rows = {number - shift: typed(boxes.games[number - 1]) for number in real}
        slip, number = random.choice(["none", "none", "bad row", "lost row", "typo"]), None
        if len(rows) > 2:
            number = random.choice([n for n in list(rows)[1:] if n + shift > played])
        if number and slip == "bad row":
            self.hand_in(boxes, sheet(rows | {number: "1 1"}), first)
        elif number and slip == "lost row" and number != max(rows):
            self.hand_in(boxes, sheet({n: rows[n] for n in rows if n != number}), first)
        else:
            if number and slip == "typo":
                other = typed(random.choice(boxes.games))
                self.hand_in(boxes, sheet(rows | {number: other}), first)
            self.hand_in(boxes, sheet(rows), first)
        self.seen[slip] += bool(number)
        boxes.sheets.append((sheet(rows), first))

    def hand_in_again(self, boxes):
        if boxes.sheets:
            self.hand_in(boxes, *self.random.choice(boxes.sheets))

    def count_a_box(self, boxes):
        self.open(boxes)
        box = self.random.choice(self.kit.machine.numbers[:8])
        if self.app.desk.event.can_count:
            self.count(box, boxes.held(box))

    def retitle(self, boxes):
        """A class's own title, or the other's, or a new one: none may choose or rename a set."""
        names = {key: record.tag.name for key, record in self.app.desk.sets.items()}
        self.app.desk.hand_over(self.titled(self.random.choice(["5A", "5B", "Fair"])))
        assert "Which boxes are on the table?" in self.app.page("/operate")
        self.open(boxes, in_these_words="yes")
        assert all(self.app.desk.sets[key].tag.name == name for key, name in names.items())

    def rename(self, boxes):
        self.app.post(
            f"/events/{self.record(boxes).id}/name", name=self.random.choice(["5A", "5B"])
        )

    def restart(self, boxes):
        settings = self.random.choice([None, self.kit.settings, self.titled(boxes.name)])
        self.apps[0] = App(Desk(self.journals[0], settings), self.studio)
        assert self.app.desk.must_ask or not settings

    def back_up(self, _):
        self.backups.append(self.app.saved_journal())

    def restore_a_backup(self, _):
        if self.backups:
            self.app.restore(self.random.choice(self.backups))

    def swap(self):
        self.apps.reverse()
        self.journals.reverse()

    def sync(self):
        self.apps[1].restore(self.app.saved_journal())

    def change_tablet(self, _):
        self.sync()
        self.swap()

    def forget_to_restore(self, boxes):
        """A game is played on the tablet that is behind, and only then are the journals joined."""
        self.sync()
        self.play_in_app(boxes)
        self.swap()
        self.play_in_app(boxes, is_stale=True)
        assert "both devices" in self.app.restore(self.apps[1].saved_journal())
        self.check_app(boxes)
        rows = {number: typed(game) for number, game in enumerate(boxes.games, 1)}
        self.app.take_in(sheet(rows), boxes.key, first_game="1", mended="on")
        self.save_export(boxes)
        self.seen["diverged"] += 1

    def check(self, boxes, replay):
        doubted = replay.in_doubt()
        for box in self.kit.machine.numbers:
            assert box in doubted or replay.held(box) == boxes.held(box), (boxes.name, box)
        self.seen["in doubt" if doubted else "sure"] += 1

    def check_app(self, boxes):
        self.check(boxes, self.app.desk.event_of(self.record(boxes)).replay)

    def act(self):
        actions = [self.play_on_paper] * 4 + [self.play_in_app] * 3 + [self.hand_in_again] * 3
        actions += [self.count_a_box, self.retitle, self.rename, self.restart, self.back_up]
        actions += [self.restore_a_backup, self.change_tablet]
        actions += [self.forget_to_restore] * (self.random.random() < 0.3)
        self.random.choice(actions)(self.random.choice(self.classes))
        for boxes in self.classes:
            self.check_app(boxes)
            saved = saved_history(read_trained(boxes.file), self.kit)
            self.check(boxes, saved)
            assert boxes.is_true(saved.entries)
            assert saved.last_game == len(boxes.games)


def run_school(design, seed, studio, actions=ACTIONS):
    with ExitStack() as opened:
        journals = [opened.enter_context(closing(Journal(Path(f"{n}.sqlite")))) for n in "ab"]
        for journal in journals:
            journal._db.execute("PRAGMA synchronous = OFF")
        school = School(make_kit(**DESIGNS[design]), journals, studio, Random(seed))
        for _ in range(actions):
            school.act()
        real = [each for each in school.app.desk.sets.values() if each.is_used]
        assert len(real) == 2
    return school.seen


@pytest.mark.parametrize("design", DESIGNS)
def test_every_record_equals_its_boxes_or_is_in_doubt(cli, studio, design):
    seen = run_school(design, design, studio)
    for happening in ("asked", "not asked", "sure", "in doubt", "bad row", "typo"):
        assert seen[happening], happening
    Path("none.csv").write_text("game,moves\n")
    report = json.loads(cli("replay", "none.csv", "--trained", "5A.toml", "--json").stdout)
    assert report["games"] > ACTIONS / 4
