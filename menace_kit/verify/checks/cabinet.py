"""The map of a taped wall must have a place for every box, in order, under the right headings."""

from itertools import chain, zip_longest

from ..cabinet.proof import statement_of
from ..wording import phrase
from .printed_kit import PrintedKit

SHEET = "cabinet"


def check_cabinet(kit: PrintedKit) -> None:
    if SHEET not in kit.whole or statement_of(kit):  # a cabinet that is cut has its own proof
        return
    place, about = kit.place_of(SHEET), phrase("verdict.about.cabinet")
    readings = sorted((reading for _, reading in kit.pages), key=lambda each: each.stamp or ())
    columns = [column for reading in readings for column in reading.shelves if column]
    mapped = list(chain(*columns))
    boxes = sorted(kit.labels if kit.has_all_labels else set(mapped))
    headings = [f"{a}–{b}" for reading in readings for a, b in reading.shelf_headings]
    spans = [f"{column[0]}–{column[-1]}" for column in columns]
    for found, expected in chain(zip_longest(mapped, boxes), zip_longest(headings, spans)):
        if not kit.expect(place, about, found, "-" if expected is None else expected):
            return
