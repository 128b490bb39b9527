"""`menace-kit serve`: design and operate a kit in a browser on this computer."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from menace_kit.choosing.resolver import make_kit
from menace_kit.cli.options import NEW_FILE, WHICH_MACHINE, settings_options
from menace_kit.cli.terminal import counted, tell
from menace_kit.errors import KitError

if TYPE_CHECKING:
    from menace_kit.event.live.desk import Desk

LOOPBACK = "127.0.0.1"
JOURNAL = "menace-journal.sqlite"
THREADS = 12
STOPS = (signal.SIGINT, signal.SIGTERM)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise KitError("terminal.port_in_use", port=str(port), loopback=LOOPBACK) from None
        reason = os.strerror(error.errno or 0)
        raise KitError("terminal.port", port=str(port), reason=reason) from None


def _on_stopping(end_jobs: Callable[[], None]) -> None:
    """The server waits for its requests before it stops, and they may be waiting for a long job."""

    def stop(*_: object) -> None:
        for number in STOPS:
            signal.signal(number, lambda *_: None)  # an impatient second Ctrl-C
        end_jobs()
        sys.exit()

    for number in STOPS:
        signal.signal(number, stop)


def _standing(desk: "Desk") -> str:
    """Say where the real boxes stand, even if practice is open."""
    if desk.must_ask:
        return "the app will ask which boxes are on the table."
    real, sentences = desk.last_real, []
    if real and (real.is_used or not desk.record.is_practice):
        name = real.tag.name or real.settings["machine"]
        sentences.append(f"{name}, {counted(real.games, 'game')} so far.")
    if desk.record.is_practice:
        sentences.append("A practice is open.")
    return " ".join(sentences)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8304, help="0 takes any free port.")
@click.option(
    "--journal", "path", type=NEW_FILE, default=JOURNAL, help="The file that keeps every game."
)
@click.option(
    "--open/--no-open",
    "opens",
    default=None,
    help="Open a browser.  [default: when run in a terminal]",
)
@settings_options(*WHICH_MACHINE, "rules")
def command(port: int, path: Path, opens: bool | None, **options: Any) -> None:
    """Design a kit, operate it and show its progress, in a browser.

    The app carries on where the journal left off. Given a kit, it asks which set of that kit's
    boxes is on the table, if there is any doubt. Only this computer can reach it, and
    it needs no internet.
    """
    # These load slowly, and `serve --help` has no need of them.
    from waitress.server import create_server

    from menace_kit.event.live.desk import Desk
    from menace_kit.event.live.journal import Journal
    from menace_kit.web.app import create_app
    from menace_kit.web.shared import LARGEST_UPLOAD, Shared
    from menace_kit.web.studio import Studio

    settings = make_kit(**options).settings if any(options.values()) else None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    with _listen(port) as listener, closing(Journal(path)) as journal, closing(Studio()) as studio:
        desk = Desk(journal, settings)
        server = create_server(
            create_app(Shared(desk, studio)),
            sockets=[listener],
            threads=THREADS,
            max_request_body_size=2 * LARGEST_UPLOAD,  # so that the app can explain its own limit
        )
        _on_stopping(studio.close)
        gc.freeze()  # a collection that walked a long event's history would hold up a step
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        tell(f"Journal {path}: {_standing(desk)}")
        tell(f"Open {address} in a browser. Press Ctrl-C to stop.")
        if sys.stdout.isatty() if opens is None else opens:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.run()
