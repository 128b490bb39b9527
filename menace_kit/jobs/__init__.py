"""One module for each thing that a user can ask for: values in, results out, nothing printed."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

# Given a stage's name and its length, this yields a function to report progress to.
Watch = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]


def no_watch(name: str, length: int) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda done: None)
