"""The language of the app's pages: the one chosen from the menu, or else the browser's."""

from collections.abc import Callable
from functools import cache
from typing import Any

from flask import request
from markupsafe import Markup, escape

from menace_kit.choosing.paper import likely_paper
from menace_kit.errors import KitError, Problem
from menace_kit.words import EMPHASIS, ENGLISH, Wording, languages

COOKIE = "language"


class AppWording(Wording):
    """Where a sentence speaks of options and files, `web.instead` has one that speaks of pages."""

    def _find(self, key: str) -> Any:
        try:
            return super()._find(f"web.instead.{key}")
        except KeyError:
            return super()._find(key)


@cache
def wording_in(code: str, game: str = "", kind_of_play: str = "") -> Wording:
    return AppWording(code, game=game, kind_of_play=kind_of_play)


@cache
def language_names() -> dict[str, str]:
    """By code, each in its own language."""
    return {code: wording_in(code)("language.name") for code in languages()}


def language() -> str:
    asked = (tag.lower().partition("-")[0] for tag in request.accept_languages.values())
    wanted = (request.cookies.get(COOKIE), *asked)
    return next((code for code in wanted if code in languages()), ENGLISH)


def words() -> Wording:
    return wording_in(language())


def usual_paper() -> str:
    """Name the paper that goes with the app's language and the browser's country."""
    country = (request.accept_languages.best or "").partition("-")[2]
    return likely_paper(language(), country)


def file_name(english: str) -> str:
    """Translate the name of a download, such as `kit.pdf`. The ending stays."""
    stem, _, ending = english.partition(".")
    return f"{words().get(f'web.files.{stem}', stem)}.{ending}"


def _explained(problem: Problem) -> str:
    """A setting goes by its label in the form, unless it was typed by name into a file."""
    if problem.file:
        return problem.message(words())
    label = words().get(f"web.settings.{problem.field.partition('.')[0]}.label")
    message = problem._replace(field=label).message(words())
    names = tuple(str(value) for value in problem.values.values() if value)
    return message if message.startswith(names) else sentence(message)  # A name keeps its case.


def explained(error: KitError) -> str:
    """Give a line for each problem, in the app's language."""
    return "\n".join(map(_explained, error.problems))


def as_html(text: str) -> Markup:
    """Wording, with its bold. Everything else in it stays text."""
    parts = enumerate(text.split(EMPHASIS))
    return Markup().join(Markup("<b>%s</b>") % part if n % 2 else escape(part) for n, part in parts)


class PageWords:
    """A `Wording` for templates, where it is called `say`. Its sentences come as HTML."""

    def __init__(self, wording: Callable[[], Wording]) -> None:
        self._wording = wording  # asked each time, as it differs between requests

    @property
    def plain(self) -> Wording:
        return self._wording()

    def __call__(self, key: str, /, **values: object) -> Markup:
        return as_html(self.plain(key, **values))

    def count(self, key: str, number: float, /, **values: object) -> Markup:
        return as_html(self.plain.count(key, number, **values))

    def each(self, key: str, /, **values: object) -> list[Markup]:
        return list(map(as_html, self.plain.each(key, **values)))

    def __getattr__(self, name: str) -> Any:
        return getattr(self.plain, name)


def sentence(text: str) -> str:
    """Messages are written to follow a name and a colon. This is for one that stands alone."""
    return text[:1].upper() + text[1:]
