"""Nim's sticks, and the mat with a numbered place for each."""

from collections.abc import Sequence

from ..ink.page import Box, Figure, PrintedPage
from ..rules.base import Rules
from ..wording import phrase
from .facts import Reading
from .legibility import about_spot

SLENDER = 2.2  # with its outline, a stick is more than this many times as long as it is wide
BELOW_A_PLACE = 0.3  # of its length, within which its number stands


def sticks_on(page: PrintedPage) -> list[Figure]:
    """Return the slender upright shapes with round ends that can be seen, hollow or not."""
    return [
        figure
        for figure in page.figures
        if figure.outlined
        and not figure.corners
        and figure.box.height > SLENDER * figure.box.width
        and not page.is_blank(figure.box)
    ]


def read_mat(page: PrintedPage, rules: Rules, pictures: Sequence[Box], reading: Reading) -> None:
    """The places must count up to the pile, and there must be a stick to cut out for each."""
    loose = [s for s in sticks_on(page) if not any(p.holds(*s.box.middle) for p in pictures)]
    places = sorted((s.box for s in loose if not s.fill), key=lambda b: (round(b.top), b.left))
    if not places:
        return
    reading.illustrations.playing_boards += 1
    for number, place in enumerate(places, 1):
        below = place._replace(top=place.bottom, bottom=place.bottom + BELOW_A_PLACE * place.height)
        nearest = min(page.words_in(below), key=lambda word: word.y, default=None)
        found = nearest.text if nearest else "?"
        if found != str(number):
            spot = about_spot(*place.middle)
            reading.problem("verdict.found", spot, found=found, expected=str(number))
    for count, about in (
        (len(places), about_spot(places[0].left, places[0].top)),
        (len(loose) - len(places), phrase("verdict.about.pieces")),
    ):
        if str(count) != rules.start:
            reading.problem("verdict.found", about, found=f"×{count}", expected=f"×{rules.start}")
