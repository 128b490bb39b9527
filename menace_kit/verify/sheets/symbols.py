"""The rule symbols, on any page: a round sign, and the figures that follow it."""

import re

from ..ink.page import Box, PrintedPage
from ..rules.base import Outcome
from .facts import Reading

OUTCOMES: dict[str, Outcome] = {"☺": "win", "⊜": "draw", "☹": "loss"}
SIGNS = {"①": "opening", **OUTCOMES}
FIGURE = re.compile(r"[+−]\d{1,4}|0")
SQUARE = re.compile(r"[1-9]\d?")
LINKS = ("…", "→")
REACH = 1.3  # of the sign's size: the widest gap before a figure


def read_symbols(page: PrintedPage, reading: Reading) -> None:
    """Several figures are for the last boxes of a game, in the order that they were opened."""
    if not any(sign in reading.text for sign in SIGNS):
        return
    for sign in [word for word in page.words if word.text in SIGNS]:
        pattern = SQUARE if SIGNS[sign.text] == "opening" else FIGURE
        band = Box(sign.right, sign.y - sign.size / 4, float("inf"), sign.y + sign.size / 4)
        taken = [sign]
        for word in page.words_in(band):
            is_near = word.left - taken[-1].right < REACH * sign.size
            if not (is_near and (pattern.fullmatch(word.text) or word.text in LINKS)):
                break
            taken.append(word)
        figures = [int(word.text.replace("−", "-")) for word in taken[1:] if word.text not in LINKS]
        if figures:
            reading.symbols.append((SIGNS[sign.text], tuple(figures)))
            page.set_aside(taken)
