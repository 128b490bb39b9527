"""Each builder's pack must give one person all that they need for some boxes, and no others."""

import re
from collections import Counter, defaultdict

from ..sheets.facts import Reading
from ..wording import phrase
from .printed_kit import Page, PrintedKit

SPAN = re.compile(r"\d+–\d+")


def share_of(reading: Reading) -> int:
    return reading.stamp.share if reading.stamp else 0


def beads_in_share(kit: PrintedKit, share: int) -> Counter[str]:
    """Count the beads on the labels of one builder's pack, by mark."""
    labels = (label for _, r in kit.pages if share_of(r) == share for label in r.labels)
    return sum((Counter(label.counts) for label in labels), Counter())


def _check_share(kit: PrintedKit, share: int, pages: list[Page]) -> None:
    """The pack's first page names its boxes, and has a count for each of their colours."""
    about, (place, first) = phrase("verdict.about.share", number=share), pages[0]
    labelled = {label.box for _, reading in pages for label in reading.labels}
    listed = {line.box for _, reading in pages for line in reading.fillings}
    for box in sorted(labelled ^ listed)[:1]:
        kit.fault(place, "verdict.share.odd_box", about, box=str(box))
    span, spans = f"{min(labelled, default=0)}–{max(labelled, default=0)}", SPAN.findall(first.text)
    if span not in spans:
        kit.expect(place, about, spans[0] if spans else None, span)
    counted = {mark for mark, _ in first.illustrations.keys}
    for mark in sorted(beads_in_share(kit, share).keys() - counted):
        kit.fault(
            place, "verdict.unreadable", phrase("verdict.about.colour", colour=kit.colour(mark))
        )


def check_shares(kit: PrintedKit) -> bool:
    """Returns whether there were any packs, with every page of the print to check them by."""
    packs: dict[int, list[Page]] = defaultdict(list)
    for page in kit.pages:
        if share := share_of(page.reading):
            packs[share].append(page)
    if kit.partial or kit.sheets.keys() - kit.whole:
        return False
    for share, pages in packs.items():
        pages.sort(key=lambda page: not page.reading.illustrations.keys)
        _check_share(kit, share, pages)
    return bool(packs)
