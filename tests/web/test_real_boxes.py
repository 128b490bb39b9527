"""A simulated operator keeps real boxes, and does exactly what the words on each screen say."""

import html
import re
from collections import Counter
from random import Random

import pytest

from menace_kit import make_kit
from tests.support.layouts import shuffled_layout

HALF_EMPTY = [
    [count * (number < 2 or number % 2) for count in counts]
    for number, counts in enumerate(make_kit(machine="hexapawn").start)
]
KITS = {
    "menace": {},
    "shuffled": {"first": "x", "rules": "michie", "graded": True},
    "fixed-opening": {"machine": "menace-centre"},
    "resigning": {"machine": "hexapawn", "start": HALF_EMPTY},
    "refilling": {"machine": "hexapawn-first", "rules": "workshop", "beads": [1], "loss": 2},
    "refill-opening": {"machine": "hexapawn", "when_empty": "refill-opening", "box": "cup"},
    "pass-back": {"machine": "hexapawn", "rules": "crocodile", "when_empty": "pass-back"},
    "keeping": {"machine": "minicheckers", "rules": "brooks", "beads": [2], "loss": 3, "cap": 4},
}
STEPS = 400


def text_of(markup):
    """What a person reads, with each picture of a bead as its name in brackets."""
    markup = re.sub(r'(?s)<svg class="bead"[^>]*aria-label="(.*?)".*?</svg>', r"[\1]", markup)
    return " ".join(html.unescape(re.sub(r"(?s)<kbd>.*?</kbd>|<[^>]*>", "", markup)).split())


def attributes(tag):
    return {name: html.unescape(value) for name, value in re.findall(r'([\w-]+)="(.*?)"', tag)}


def shown_beads(words):
    return +Counter({name: int(count) for name, count in re.findall(r"\[(\w+)\] (\d+)", words)})


class Operator:
    def __init__(self, app, random):
        self.app, self.random, self.seen = app, random, Counter()
        self.kit = app.desk.event.kit
        self.inside = self.recorded(self.kit.start)
        self.in_front = {}
        self.show(app.client.get("/operate"))

    def recorded(self, beads):
        names = [colour.name for colour in self.kit.palette]
        boxes = zip(self.kit.machine.numbers, beads, strict=True)
        return {box: +Counter(dict(zip(names, counts, strict=True))) for box, counts in boxes}

    def whole(self, box):
        return self.inside[box] + Counter([self.in_front[box]] if box in self.in_front else [])

    def show(self, response):
        assert response.status_code == 200, text_of(response.text)
        self.page = response.text.partition("<main")[2]
        self.words = text_of(self.page)
        self.rows = list(map(text_of, re.findall(r"(?s)<li.*?</li>", self.page)))
        self.buttons = {
            text_of(inside) or attributes(tag)["aria-label"]: attributes(tag)
            for tag, inside in re.findall(r"(?s)<button(.*?)>(.*?)</button>", self.page)
            if "disabled" not in tag
        }

    def offered(self, start):
        return [name for name in self.buttons if name.startswith(start)]

    def press(self, start, **typed):
        name = self.random.choice(self.offered(start))
        button, client = self.buttons[name], self.app.client
        self.seen[name] += 1
        if "data-show" in button:
            return self.show(client.get(f"/operate?{button['data-show']}"))
        fields = map(attributes, re.findall(r"(?s)<input.*?>", self.page))
        form = {field["name"]: field["value"] for field in fields} | typed
        return self.show(client.post("/operate", data=form | {"step": button["value"]}))

    def put_back(self, box):
        self.inside[box] = self.whole(box)
        self.in_front.pop(box, None)

    def take_out(self, box, colour):
        assert self.inside[box][colour] > 0
        self.inside[box] -= Counter([colour])
        self.in_front[box] = colour

    def obey(self, row):
        box = int(re.match(r"Box (\d+)", row)[1])
        if "exactly this" in self.words:
            self.put_back(box)
            self.inside[box] = shown_beads(row)
            if out := re.search(r"take one (.*) out", row):
                self.take_out(box, out[1])
            return
        colour = re.search(r"\[(.*?)\]", row)[1]
        assert self.in_front[box] == colour
        self.put_back(box)
        if "Empty the box" in row:
            self.seen["refill"] += 1
            self.inside[box] = shown_beads(row)
        elif added := re.search(rf"add (\d+) {colour}", row):
            self.inside[box][colour] += int(added[1])
        elif taken := re.search(rf"Take away (the|\d+) {colour}", row):
            beads = Counter({colour: int(taken[1].replace("the", "1"))})
            assert beads <= self.inside[box]
            self.inside[box] -= beads
        else:
            assert f"Put back the {colour} bead" in row
        assert f" {self.inside[box].total()} in all" in row

    def change_beads(self, all_of_them):
        rows = [row for row in self.rows if row.startswith("Box")]
        for row in rows if all_of_them else rows[: self.random.randint(0, len(rows))]:
            self.obey(row)

    def count(self):
        """Now and then a bead has fallen into the box, which is why it is counted."""
        self.press("Count a box")
        if not self.offered("Save box"):  # It says why not, while the beads are being changed.
            assert self.offered("Done")
            return
        box = self.random.choice([*self.in_front, *self.kit.machine.numbers[:3]])
        self.show(self.app.client.get(f"/operate?panel=count&box={box}"))
        fields = [attributes(tag) for tag in re.findall(r'(?s)<input name="count.*?>', self.page)]
        colours = {field["name"]: field["aria-label"].removesuffix(" beads") for field in fields}
        self.inside[box][self.random.choice(list(colours.values()))] += self.random.randrange(2)
        self.press("Save box", **{name: self.whole(box)[c] for name, c in colours.items()})

    def pick(self, box):
        if "If its bead is still out" in self.words and box in self.in_front:
            return self.press(f"[{self.in_front[box]}]")
        assert box not in self.in_front
        if "should be empty" in self.words:
            assert not +self.inside[box]
            return self.press("The machine resigns")
        if self.offered("It’s another") and self.random.random() < 0.05:
            self.press("It’s another")
            return self.press("[")  # it goes to the reserve
        self.take_out(box, self.random.choice(list(self.inside[box].elements())))
        return self.press(f"[{self.in_front[box]}]")

    def visit_events(self):
        events = [e.id for e in self.app.desk.sets.values() if not e.is_practice]
        address = f"/events/{self.random.choice(events)}/{self.random.choice(['open', 'again'])}"
        self.show(self.app.client.post(address, follow_redirects=True))
        if self.offered("The boxes are ready"):
            self.seen["changeover"] += bool(self.rows)
            self.change_beads(all_of_them=True)
            self.show(self.app.client.post(address, data={"ready": "yes"}, follow_redirects=True))

    def interrupt(self, roll):
        """Whatever else the screen allows, perhaps halfway through changing the beads."""
        undo = ("Undo move", "Undo count", "Undo stray", "Back a game")
        if (roll < 0.17 and self.offered(undo)) or (roll > 0.8 and self.offered("Back a game")):
            self.change_beads(all_of_them=False)
            self.press(undo)
        elif 0.17 <= roll < 0.2 and self.offered("Undo game"):
            self.change_beads(all_of_them=False)
            self.press("Undo game")
            self.press("Yes")
        elif 0.2 <= roll < 0.26 and self.offered("Count a box"):
            self.count()
        elif 0.26 <= roll < 0.28:
            self.change_beads(all_of_them=False)
            self.press("Practise")
            assert "leave the real boxes alone" in self.words
            self.press("Stop practising")
        elif 0.28 <= roll < 0.32 and not self.offered("Done"):
            self.visit_events()
        else:
            return False
        return True

    def step(self):
        for box in re.findall(r"in front of box (\d+), put it back", self.words):
            self.put_back(int(box))
        if not self.offered("Done"):
            real = {box: self.whole(box) for box in self.inside}
            assert real == self.recorded(self.app.desk.event.replay.beads)
        if self.interrupt(self.random.random()):
            return
        if self.offered("Done"):
            self.seen["checked"] += "exactly this" in self.words
            self.change_beads(all_of_them=True)
            self.press("Done")
        elif box := re.search(r"(?:Open box|Take cup) (\d+)", self.words):
            self.pick(int(box[1]))
        else:
            self.press("Square")


@pytest.mark.parametrize("name", KITS)
def test_the_record_equals_the_real_boxes_whatever_is_pressed(app_with, open_desk, name):
    settings = KITS[name]
    if name == "shuffled":
        settings = settings | {"layout": shuffled_layout("menace", seed=1, first="x")}
    operator = Operator(app_with(**settings), Random(name))
    for _ in range(STEPS):
        operator.step()
    for done in ("Done. Next game", "Back a game", "Yes, undo it", "Undo count", "checked"):
        assert operator.seen[done], done
    assert operator.seen["changeover"]
    assert operator.seen["refill"] or name != "refilling"
    assert operator.seen["The machine resigns"] or name != "resigning"
    event, restarted = operator.app.desk.event, open_desk().event
    assert (restarted.replay.beads, restarted.table) == (event.replay.beads, event.table)
    assert (restarted.unchecked, restarted.loose) == (event.unchecked, event.loose)
