"""Time each page of the app over HTTP, with a new journal and with a very long one."""

import re
import signal
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from random import Random
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

from tests.benchmarks.speed.inputs import MANY_GAMES, write_journal
from tests.benchmarks.speed.timing import COMMAND, environment, seconds, shown

COLUMNS = ("Page", "Small", "Large")
STEPS = 100
OPENER = build_opener(ProxyHandler({}))


def fetch(address, page, **form):
    headers = {"X-Fragment": "yes"} if "step" in form else {}
    with OPENER.open(Request(address + page, urlencode(form).encode() or None, headers)) as answer:
        return answer.read().decode(errors="replace")


@contextmanager
def serving(journal):
    words = [*COMMAND, "serve", "--no-open", "--port", "0", "--journal", journal]
    options = {"cwd": journal.parent, "env": environment(), "text": True}
    with subprocess.Popen(words, stderr=subprocess.PIPE, **options) as server:
        try:
            addresses = (re.search(r"http\S+", line) for line in server.stderr)
            yield partial(fetch, next(filter(None, addresses))[0])
        finally:
            server.send_signal(signal.SIGINT)


def step_times(ask):
    """Take steps in Operate at random, and sometimes take one back."""
    random, page = Random(2), ask("operate")
    for _ in range(STEPS):
        offered = re.findall(r'value="((?:move|draw) \d|next|checked)"', page)
        step = random.choices([random.choice(offered), "undo"], [9, 1])[0]
        revision = re.search(r'name="revision" value="(\d+)"', page)[1]
        started = time.perf_counter()
        page = ask("operate", step=step, revision=revision)
        yield time.perf_counter() - started


def times(journal, machine):
    started = time.perf_counter()
    with serving(journal) as ask:
        yield "Starting `serve`", time.perf_counter() - started
        for page in ("play", "design", "operate", "projector", "events"):
            yield f"Opening {page.title()}", seconds(ask, page)
        yield "A step in Operate, at the median", statistics.median(step_times(ask))
        yield "Checking the design form", seconds(ask, "design/check", machine=machine)
        yield "Its first preview", seconds(ask, "design/preview", machine=machine)
        with ThreadPoolExecutor(1) as designer:
            download = designer.submit(seconds, ask, "design/download/kit.pdf", machine=machine)
            slowest = max(step_times(ask))
        yield "Downloading the kit", download.result()
        yield "The slowest step meanwhile", slowest
        for name in ("games.csv", "trained.toml", "audit.pdf"):
            yield f"Downloading an event's `{name}`", seconds(ask, f"events/1/{name}")


def rows(folder):
    found = []
    for machine, games in (("hexapawn", 30), ("menace", MANY_GAMES)):
        journal = write_journal(folder / f"{games}.sqlite", games)
        found.append(dict(times(journal, machine)))
    small, large = found
    for name in small:
        yield name, shown(small[name]), shown(large[name])
