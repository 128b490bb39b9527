"""Share a list of tasks between this process and a helper, and report how far they have got."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")
Advance = Callable[[int], object]  # told how many more tasks are done


def _unwatched(tasks: int) -> AbstractContextManager[Advance]:
    return nullcontext(lambda done: None)


class Crew(NamedTuple):
    """A crew is this process, perhaps with a helper, and perhaps with somebody watching."""

    helper: Executor | None = None
    watch: Callable[[int], AbstractContextManager[Advance]] = _unwatched  # given the task count

    def map(self, work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
        """Carry out every task, and give the results in the same order."""
        with self.begin(work, tasks) as finish:
            return finish()

    @contextmanager
    def begin(
        self, work: Callable[[Task], Result], tasks: Sequence[Task]
    ) -> Iterator[Callable[[], list[Result]]]:
        """Set the helper to work. Calling what this yields joins in, and gives all the results.

        Each process takes the next task when it is free, so the longest should come first. The
        helper gets one at a time, since those in its queue could not be taken back.
        """
        waiting, results = deque(enumerate(tasks)), dict[int, Result]()

        def each_done(carry_out: Callable[[Task], Result]) -> Iterator[None]:
            while True:
                try:
                    place, task = waiting.popleft()
                except IndexError:
                    return
                results[place] = carry_out(task)
                yield

        def feed(helper: Executor) -> None:
            for _ in each_done(lambda task: helper.submit(work, task).result()):
                pass

        def finish() -> list[Result]:
            told = 0
            for _ in each_done(work):
                done = len(results)
                advance(done - told)
                told = done
            if fed:
                fed.result()
            advance(len(tasks) - told)
            return [results[place] for place in range(len(tasks))]

        feeder = ThreadPoolExecutor(1)  # which starts no thread until it is used
        fed = feeder.submit(feed, self.helper) if self.helper and tasks else None
        try:
            with self.watch(len(tasks)) as advance:
                yield finish
        finally:
            waiting.clear()
            feeder.shutdown(wait=False)


ALONE = Crew()
