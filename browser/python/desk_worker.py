"""The app as one tab runs it: requests in and responses out, with no socket, thread or process."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

from the_rest import Lacking, TheRest

from menace_kit.errors import KitError
from menace_kit.event.live.desk import Desk
from menace_kit.event.live.journal import Journal
from menace_kit.web.app import create_app
from menace_kit.web.shared import Result, Shared

JOURNAL = Path("/tmp/menace-journal.sqlite")
HEADER = 100  # bytes, in which SQLite counts its commits


class Waiting(BaseException):
    """A view needs the result of this job. Flask lets it pass, as it is no Exception."""


def _result(outcome: bytes | None) -> Any:
    succeeded, value = pickle.loads(outcome) if outcome else (False, KitError("web.crashed"))
    if not succeeded:
        raise value
    return value


class OtherWorker:
    """The studio. A worker cannot block, so a request that needs it is made again afterwards."""

    def __init__(self, the_rest: TheRest) -> None:
        self._the_rest = the_rest
        self.outcomes: list[bytes | None] = []  # of the jobs that this request has asked for

    def run(self, job: Callable[[], Result]) -> Result:
        self._the_rest.require()
        if not self.outcomes:
            raise Waiting(pickle.dumps(job))
        result: Result = _result(self.outcomes.pop(0))
        return result


def _header() -> bytes:
    with JOURNAL.open("rb") as file:
        return file.read(HEADER)


class Tab:
    def __init__(self) -> None:
        self.the_rest = TheRest()
        self.studio = OtherWorker(self.the_rest)
        self._shared = Shared(self._opened(b""), self.studio, in_browser=True)
        self._client = create_app(self._shared).test_client(use_cookies=False)

    def _opened(self, stored: bytes) -> Desk:
        JOURNAL.write_bytes(stored)
        self._stored_header = stored[:HEADER]
        return Desk(Journal(JOURNAL))

    def open_journal(self, stored: bytes) -> None:
        self._shared.desk.journal.close()
        self._shared.desk = self._opened(stored)

    def journal_to_store(self) -> bytes | None:
        """The file, if it has changed since it was opened or last asked for."""
        before, self._stored_header = self._stored_header, _header()
        return None if before == self._stored_header else JOURNAL.read_bytes()

    def respond(
        self,
        method: str,
        address: str,
        headers: dict[str, str],
        body: bytes,
        outcomes: list[bytes | None],
        is_out_of_reach: bool,
    ) -> dict[str, Any]:
        self.studio.outcomes, self.the_rest.is_out_of_reach = outcomes, is_out_of_reach
        try:
            response = self._client.open(f"/{address}", method=method, headers=headers, data=body)
        except Waiting as waiting:
            return {"waitsFor": waiting.args[0]}
        except Lacking:
            return {"needsTheRest": True}
        with response:
            return {
                "status": response.status_code,
                "headers": list(response.headers),
                "body": response.get_data(),
            }


_tab = Tab()
open_journal, journal_to_store = _tab.open_journal, _tab.journal_to_store
respond, welcome_the_rest = _tab.respond, _tab.the_rest.welcome
