"""For a copy of the project with the language "xx". Prints the Latin words left in the app."""

import io
import json
import re
import tempfile
from base64 import b64decode
from concurrent.futures import Future
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

from pseudo_pages import FIXED

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.settings import make_settings
from menace_kit.sheets.catalogue import all_sheets
from menace_kit.web.app import create_app
from menace_kit.web.language import language_names
from menace_kit.web.shared import Shared
from menace_kit.words import languages

SMALL = {"machine": "hexapawn", "games": "10"}
GAMES = {
    "hexapawn": ["move 7 4", "stray 3", "draw 2", "move 4 2", "next", "remove-game", "practice"],
    "menace": ["draw 4", "move 6", "draw 6", "move 2", "recount 1 9 0 0 0 9 0 0 0 0", "nonsense"],
}
PAGES = ["design", "projector", "events", "events?again=1", "nowhere", "operate", "operate?held=7"]
PAGES += [f"operate?panel={panel}" for panel in ("count", "count&box=0", "stray", "undo_game")]
PAGES += ["operate?which", "projector?wall", "play?win2=1", "play?machine=menace"]
# Makers, keys, and the names of files and paper.
NAMES = re.compile(
    r"\S*\.(pdf|toml|zip|csv|sqlite)\b|menace-kit|Enter|Esc|Letter|MENACE|Zweckform|OnlineLabels|\dREV|"
    r"[A-Z]{4}-[A-Z]{4}|[0-9A-F]{6}|"
    + "|".join(language_names().values())
    + "|"
    + "|".join(all_sheets())
)


class Words(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = set()
        self.is_foreign = False  # such as the name of a language, in that language

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.is_foreign = tag == "option" and given.get("value") in languages()
        for name in ("alt", "title", "placeholder", "aria-label", "data-about"):
            self.handle_data(given.get(name) or "")
        kind, _, content = (given.get("src") or "").partition(",")
        if "svg" in kind and content:
            self.found |= latin_words(b64decode(content).decode())

    def handle_data(self, data):
        if not self.is_foreign:
            self.found.update(re.findall(r"[A-Za-z]{3,}", FIXED.sub("", NAMES.sub("", data))))


def latin_words(html):
    words = Words()
    words.feed(html)
    return words.found


class Here:
    def run(self, job):
        return job()

    def begin(self, job):
        (future := Future()).set_result(job())
        return future


def operating(client, desk, steps):
    for step in [None, *steps]:
        if step:
            yield step, client.post("/operate", data={"step": step, "revision": desk.revision}).text
        yield from ((page, client.get(f"/{page}").text) for page in PAGES)
    for name in ("log", "journal"):
        upload = {"file": (io.BytesIO(b"1,2 2\n"), "a.csv")}
        yield name, client.post(f"/events/{name}", data=upload).text
    upload = {"file": (io.BytesIO(b"game,moves\n2,missing\n"), "a.csv")}
    yield "choices", client.post("/events/log", data=upload).text
    desk.hand_over(desk.event.kit.settings)
    yield from ((page, client.get(f"/{page}").text) for page in ("operate", "projector"))


def designing(client):
    yield "preview", client.post("/design/preview", data=SMALL | {"groups": "2"}).json["html"]
    wrong = SMALL | {"games": "?", "cap": "-1", "box": "own", "labels": "5167", "colours": "1"}
    yield "messages", str([*client.post("/design/preview", data=wrong).json["problems"].values()])
    yield "standard", str([*client.post("/design/check").json["standard"].values()])
    whole = client.post("/design/download/kit.zip", data=SMALL).data
    part = client.post("/design/download/labels.pdf", data=SMALL).data
    files = {"a.zip": whole, "a.pdf": part, "b.pdf": b"?", "a.toml": b"", "a.csv": b"?"}
    for name, content in files.items():
        upload = {"files": (io.BytesIO(content), name)}
        yield name, client.post("/design/files", data=upload).json["html"]


def pages(folder):
    for machine, steps in GAMES.items():
        printed_in = "en" if machine == "menace" else "xx"
        with closing(Journal(folder / f"{machine}.sqlite")) as journal:
            desk = Desk(journal, make_settings({"machine": machine, "language": printed_in}))
            client = create_app(Shared(desk, Here(), machine == "menace")).test_client()
            client.set_cookie("language", "xx")
            yield from operating(client, desk, steps)
            if machine == SMALL["machine"]:
                yield from designing(client)


if __name__ == "__main__":
    found = {}
    with tempfile.TemporaryDirectory() as temporary:
        for name, html in pages(Path(temporary)):
            found.setdefault(name, set()).update(latin_words(html))
    print(json.dumps({name: sorted(words) for name, words in found.items() if words}))
