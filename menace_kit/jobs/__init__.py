"""One module for each thing that a user can ask for: values in, results out, nothing printed."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

# Given a stage's name, its length and whether it is slow, yields a function to report progress to.
Watch = Callable[[str, int, bool], AbstractContextManager[Callable[[int], object]]]


def no_watch(name: str, length: int, slow: bool) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda done: None)
