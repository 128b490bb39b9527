"""Play one game through the app's own buttons, and print the log that it then exports.

This runs inside a copy of the package. Its argument is the machine.
"""

import re
import sys
from contextlib import closing
from pathlib import Path

from menace_kit import make_kit
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.web.app import create_app
from menace_kit.web.shared import Shared
from menace_kit.web.studio import Studio


def last_step(client):
    """Find the last button that plays on, picking up a piece first if that is needed."""
    page = client.get("/operate").text
    if pieces := re.findall(r'data-show="(held=\d+)"', page):
        page = client.get(f"/operate?{pieces[-1]}").text
    return re.findall(r'value="(move [\d ]+|draw \d+|next)"', page)[-1]


def main(machine):
    with closing(Journal(Path("journal.sqlite"))) as journal, closing(Studio()) as studio:
        desk = Desk(journal, make_kit(machine=machine, games=10).settings)
        client, step = create_app(Shared(desk, studio)).test_client(), ""
        while step != "next":
            step = last_step(client)
            answer = client.post("/operate", data={"step": step, "revision": desk.revision})
            assert answer.status_code == 200, step
        assert client.get("/projector").status_code == 200
        [address] = set(re.findall(r'href="([^"]*games.csv)"', client.get("/events").text))
        sys.stdout.buffer.write(client.get("/" + address).data)


if __name__ == "__main__":
    main(sys.argv[1])
