"""The one exception that users are meant to see."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from menace_kit.words import Wording


class Problem(NamedTuple):
    key: str  # of its sentence, in `templates/wording/errors/`
    field: str  # the setting or option at fault, such as "colours.2.rgb", or ""
    values: Mapping[str, object]
    file: str = ""
    line: int = 0

    def sentence(self, say: Wording) -> str:
        """What is wrong, without where."""
        return say(f"errors.{self.key}", **self.values)

    def message(self, say: Wording) -> str:
        file = self.file
        if self.line:
            file = say("errors.files.line", file=file, line=str(self.line))
        return ": ".join(filter(None, (file, self.field, self.sentence(say))))


class KitError(Exception):
    """Input that cannot be used. As text it has a line for each problem, in English."""

    def __init__(self, key: str, field: str = "", /, **values: object) -> None:
        super().__init__()
        self.problems: tuple[Problem, ...] = (Problem(key, field, values),)

    @staticmethod
    def of(problems: Iterable[Problem]) -> "KitError":
        error = KitError("")
        error.problems = tuple(problems)
        return error

    def within(self, file: object, line: int = 0) -> "KitError":
        return self.of(p._replace(file=str(file), line=line or p.line) for p in self.problems)

    def __str__(self) -> str:
        return "\n".join(problem.message(Wording()) for problem in self.problems)

    def __reduce__(self) -> tuple[Any, ...]:
        return KitError.of, (self.problems,)


class Problems(list[Problem]):
    """Gathers problems, so that they can be reported together."""

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except KitError as error:
            self.extend(problem for problem in error.problems if problem not in self)

    def add(self, key: str, field: str = "", /, **values: object) -> None:
        self.append(Problem(key, field, values))

    def refuse(self) -> None:
        if self:
            raise KitError.of(self)


@contextmanager
def within(file: object, line: int = 0) -> Iterator[None]:
    """Says where any problem raised inside was found."""
    try:
        yield
    except KitError as error:
        raise error.within(file, line) from None


def listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def quoted(found: object) -> str:
    """A user's value, short and harmless enough to show back."""
    return f"{found!r:.60}"
