"""The web app and `replay` with 10,000 games. Run it: python tests/benchmarks/bench_web.py

Steps go over HTTP to a real server, which commits each to a journal in the temporary folder.
"""

import gc
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from random import Random
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.event.live.steps import Step
from menace_kit.settings import Settings
from menace_kit.web.app import create_app
from menace_kit.web.shared import Shared

GAMES = 10_000
STEPS = 1000
COMMAND = [sys.executable, "-m", "menace_kit"]


def fill(path):
    random = Random(1)
    with closing(Journal(path)) as journal:
        journal._db.execute("PRAGMA synchronous = OFF")  # only while filling it
        desk = Desk(journal, Settings())
        event = desk.event
        while event.game_number <= GAMES:
            if event.phase == "draw":
                held = event.replay.held(event.row.box)
                step = Step("draw", tuple(random.choices(range(len(held)), held)))
            elif event.phase == "visitor":
                step = Step("move", random.choice(list(event.legal_moves)))
            else:
                step = Step("next")
            desk.take(desk.revision, step)


OPENER = build_opener(ProxyHandler({}))


def fetch(address, **form):
    request = Request(address, urlencode(form).encode() or None, {"X-Fragment": "yes"})
    with OPENER.open(request) as response:
        return response.read().decode()


def time_steps(address, name, fetch=fetch, clock=time.perf_counter):
    random, page, times = Random(2), fetch(f"{address}operate"), []
    for _ in range(STEPS):
        offered = re.findall(r'value="((?:move|draw) \d|next|checked)"', page)
        step = random.choices([random.choice(offered), "undo", "undo-game"], [90, 8, 2])[0]
        revision = re.search(r'name="revision" value="(\d+)"', page)[1]
        started = clock()
        page = fetch(f"{address}operate", step=step, revision=revision)
        times.append(1000 * (clock() - started))
    marks = statistics.quantiles(times, n=100)
    print(f"{name}: median {marks[49]:.1f} ms, 99% {marks[98]:.1f} ms, most {max(times):.1f} ms")


def time_processor(path):
    """With no server, so that neither the disk nor other programs count."""
    with closing(Journal(path)) as journal:
        client = create_app(Shared(Desk(journal), None)).test_client()
        gc.freeze()  # as `serve` does

        def ask(address, **form):
            method = "POST" if form else "GET"
            return client.open(address, method=method, data=form, headers={"X-Fragment": "1"}).text

        time_steps("/", "A step's processor time", ask, time.process_time)


@contextmanager
def repeating(work):
    done = threading.Event()

    def repeat():
        while not done.wait(0.7):  # as often as the pages ask
            work()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def main(folder):
    journal, log = folder / "journal.sqlite", folder / "games.csv"
    fill(journal)
    print(f"Journal of {GAMES:,} games: {journal.stat().st_size / 1e6:.1f} MB")
    time_processor(journal)
    started = time.perf_counter()
    serve = [*COMMAND, "serve", "--no-open", "--port", "0", "--journal", journal]
    with subprocess.Popen(serve, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http\S+", server.stderr.readline() + server.stderr.readline())[0]
            print(f"Starting the server: {time.perf_counter() - started:.1f} s")
            log.write_text(fetch(f"{address}events/1/games.csv"))
            time_steps(address, "A step")
            games = count(200)
            with (
                repeating(lambda: fetch(f"{address}projector")),
                repeating(lambda: fetch(f"{address}design/preview", games=next(games))),
            ):
                time_steps(address, "A step, with Projector open and a kit being designed")
        finally:
            server.send_signal(signal.SIGINT)
    for name, options in (("replay", ["--json"]), ("replay with sheets", ["-o", folder])):
        started = time.perf_counter()
        subprocess.run([*COMMAND, "replay", log, *options], check=True, capture_output=True)
        print(f"{name}: {time.perf_counter() - started:.1f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
