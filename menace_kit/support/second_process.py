"""A second process. The commands and the app all start and end theirs in this one way."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from types import TracebackType
from typing import Literal

Chore = Callable[[], object] | None


def _prepare(first: Chore, last: Chore) -> None:
    """Leave Ctrl-C for the main process to answer, and end when that ends, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if first:
        first()

    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        if last:
            last()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A new process inherits this, so that it is safe until `_prepare` has run."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class SecondProcess(ProcessPoolExecutor):
    """This starts at once, and carries out the jobs that are submitted to it one at a time.

    A program with threads must ask for a `fresh` one, since a copy of itself would hold their
    locks. The process runs `first` when it starts, and `last` if the program dies.
    """

    def __init__(self, fresh: bool = False, first: Chore = None, last: Chore = None) -> None:
        context = multiprocessing.get_context("spawn" if fresh else None)
        super().__init__(1, context, _prepare, (first, last))
        with _ctrl_c_held():
            self._pid = self.submit(os.getpid)  # the first job starts the process

    def stop(self) -> None:
        """End the process without waiting for its job."""
        if self._pid.exception() is None:
            alive = {child.pid: child for child in multiprocessing.active_children()}
            with suppress(KeyError):  # it has ended by itself
                alive[self._pid.result()].terminate()
        self.shutdown(cancel_futures=True)

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> Literal[False]:
        if error:
            self.stop()  # nobody will read what it is working on
        else:
            self.shutdown()
        return False
