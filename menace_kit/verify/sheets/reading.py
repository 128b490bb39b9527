"""Find out which page this is from the line at its head, and read it accordingly."""

import re
from collections.abc import Callable

from ..illustrations.reading import read_illustrations
from ..ink.page import PrintedPage
from ..pencil.reading import read_drawn_boxes, read_pair_page
from ..playbook.reading import read_playbook
from ..rules import player_of
from ..rules.base import Rules
from .cabinet import read_cabinet
from .card import read_card
from .contents import read_contents
from .facts import Reading
from .filling import read_filling
from .labels import read_labels, read_stickers
from .legibility import check_legible, refusal
from .lookup import read_lookup
from .practice import read_practice
from .reset import read_reset
from .ruler import TRUE_TO_SIZE, check_scale, lines_to_follow
from .seal import is_as_sealed
from .shopping import read_shopping
from .stamp import read_stamp
from .symbols import read_symbols


def _read_prose(page: PrintedPage, rules: Rules, reading: Reading) -> None:
    read_illustrations(page, rules, reading)
    if stated := re.search(r"^rules=.*", reading.text, re.MULTILINE | re.DOTALL):
        reading.stated_rules = dict(re.findall(r"(\w+)=(\S+)", stated[0]))


# The sheets that have entries of their own kind. Any other is read for its illustrations,
# and for the bead rules if it states them.
READERS: dict[str, Callable[[PrintedPage, Rules, Reading], None]] = {
    "shopping": read_shopping,
    "labels": read_labels,
    "filling": read_filling,
    "lookup": read_lookup,
    "transforms": read_card,
    "numbers": read_stickers,
    "playbook": read_playbook,
    "practice": read_practice,
    "reset": read_reset,
    "cabinet": read_cabinet,
    "pencil": read_pair_page,
    "answers": read_drawn_boxes,
    "slides": read_drawn_boxes,
}
TABLES = ("labels", "filling", "lookup")


def read_page(page: PrintedPage) -> Reading:
    text = "\n".join([" ".join([word.text for word in line]) for line in page.lines])
    stamp, unread = read_stamp(text), page.unread
    has_ink = unread.has_image or any(f.outlined or not f.corners for f in page.figures)
    reading = Reading(stamp, text, blank=not (page.words or unread.hidden or has_ink))
    reading.refusal = refusal(page, bool(stamp))
    if reading.refusal or not stamp:
        reading.stamp = None
        return reading
    rules = player_of(stamp.machine, stamp.variant).rules
    page.expect(rules.shape, rules.kind.numbered_beads)
    reading.changed = not is_as_sealed(stamp, text, page.lettering)
    check_legible(page, reading, stamp.sheet in TABLES)
    reading.contents = read_contents(text)
    read_symbols(page, reading)
    if stamp.sheet in TRUE_TO_SIZE:
        check_scale(page, stamp, reading)
        reading.lines = lines_to_follow(page)
    read = READERS.get(stamp.sheet, _read_prose)
    read(page, rules, reading)
    return reading
