"""Write the first screen, which needs no Python in the browser."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from kits import Offer
from packs import HERE

from menace_kit.choosing.ready_made import Use
from menace_kit.web.language import PageWords, language_names, wording_in
from menace_kit.words import ENGLISH


def _offered(offers: Sequence[Offer], language: str) -> dict[str, list[list[Offer]]]:
    """List the kits of each use. A kit is its prints in this language, or else in English."""
    by_use: dict[str, list[list[Offer]]] = {use: [] for use in get_args(Use)}
    for name in dict.fromkeys(offer.made.name for offer in offers):
        prints = [offer for offer in offers if offer.made.name == name]
        has_language = any(offer.made.settings.language == language for offer in prints)
        shown = language if has_language else ENGLISH
        chosen = [offer for offer in prints if offer.made.settings.language == shown]
        by_use[chosen[0].made.entry.use].append(chosen)
    return by_use


def first_screen(offers: Sequence[Offer], sizes: Mapping[str, int]) -> str:
    """`sizes` has the bytes that are fetched "first", and those that are fetched "later"."""
    pages = Environment(
        loader=FileSystemLoader(HERE),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    screens = {
        code: {"say": PageWords(partial(wording_in, code)), "kits": _offered(offers, code)}
        for code in language_names()
    }
    megabytes = {stage: round(size / 1e6) for stage, size in sizes.items()}
    return pages.get_template("index.html").render(
        screens=screens, languages=language_names(), megabytes=megabytes
    )
