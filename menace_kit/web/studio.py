"""A second process that draws, forecasts and verifies, one job at a time.

PDFium and the font caches then only ever see one thread, and a long job cannot slow a game.
"""

import os
import shutil
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from menace_kit.errors import KitError
from menace_kit.support.second_process import SecondProcess
from menace_kit.web.shared import Result

LONGEST_JOB = 600  # seconds
MOST_WAITING = 4  # each holds one of the server's threads, and Operate needs the rest


def _prepare(scratch: str) -> None:
    tempfile.tempdir = scratch  # a job that is stopped cannot clear up after itself
    if hasattr(os, "nice"):
        os.nice(10)  # on a busy computer, the operator comes first


class Studio:
    def __init__(self, longest_job: float = LONGEST_JOB) -> None:
        self._longest_job = longest_job
        self._queue = ThreadPoolExecutor(1)
        self._places = threading.BoundedSemaphore(MOST_WAITING)
        self._starting = threading.Lock()
        self._closed = False
        self._process: tuple[SecondProcess, str] | None = None

    def begin(self, job: Callable[[], Result]) -> Future[Result]:
        try:
            return self._queue.submit(self._carry_out, job)
        except RuntimeError:
            raise KitError("web.stopping") from None

    def run(self, job: Callable[[], Result]) -> Result:
        if not self._places.acquire(blocking=False):
            raise KitError("web.busy")
        try:
            return self.begin(job).result()
        except CancelledError:
            raise KitError("web.stopping") from None
        finally:
            self._places.release()

    def close(self) -> None:
        self._queue.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._closed = True
        self._end_process()

    def _started(self, job: Callable[[], Result]) -> Future[Result]:
        with self._starting:
            if self._closed:
                raise KitError("web.stopping")
            if not self._process:
                scratch = tempfile.mkdtemp(prefix="menace-kit-")
                clear_up = partial(shutil.rmtree, scratch, ignore_errors=True)
                process = SecondProcess(fresh=True, first=partial(_prepare, scratch), last=clear_up)
                self._process = process, scratch
            return self._process[0].submit(job)

    def _carry_out(self, job: Callable[[], Result]) -> Result:
        try:
            return self._started(job).result(self._longest_job)
        except TimeoutError:
            self._end_process()
            raise KitError("web.too_slow") from None
        except BrokenProcessPool:
            self._end_process()
            raise KitError("web.crashed") from None

    def _end_process(self) -> None:
        running, self._process = self._process, None
        if running:
            process, scratch = running
            process.stop()
            shutil.rmtree(scratch, ignore_errors=True)
