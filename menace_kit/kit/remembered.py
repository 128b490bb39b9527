"""Slow answers about a kit are remembered, and can be worked out early in another process."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache, partial
from typing import Generic, TypeVar

MOST_REMEMBERED = 8

Question = TypeVar("Question", bound=Hashable)
Answer = TypeVar("Answer")


class Remembered(Generic[Question, Answer]):
    """This stands in for a slow function, and keeps its latest answers."""

    def __init__(self, work_out: Callable[[Question], Answer]) -> None:
        self._work_out = work_out
        self._answers: dict[Question, Callable[[], Answer]] = {}

    def answer(self, question: Question) -> Answer:
        fetch = self._answers.pop(question, None) or cache(partial(self._work_out, question))
        found = fetch()  # one that fails or is interrupted is not remembered
        self._answers[question] = fetch
        for oldest in list(self._answers)[:-MOST_REMEMBERED]:
            del self._answers[oldest]
        return found

    @contextmanager
    def expecting(self, question: Question, begun: Future[Answer]) -> Iterator[None]:
        """Within the block, wait for an answer that another process has begun."""
        self._answers[question] = begun.result
        try:
            yield
        finally:
            if not begun.done():  # the other process is about to be stopped
                self._answers.pop(question, None)
