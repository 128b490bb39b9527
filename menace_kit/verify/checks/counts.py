"""Labels, checklist and shopping list must agree on the beads."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from ..report import Place, about_filling, about_label
from ..sheets.facts import Filling
from ..wording import Phrase, phrase
from .printed_kit import PrintedKit


def show_counts(counts: Mapping[str, int]) -> str:
    return " ".join(f"{mark}×{count}" for mark, count in counts.items()) or "0"


def _check_lines(kit: PrintedKit, sheet: str, lines: Mapping[int, tuple[Place, Filling]]) -> None:
    """A sheet with a line for each box must give each the beads on its label."""
    for number, (label_place, label) in kit.labels.items():
        if number in lines:
            place, filling = lines[number]
            if filling.counts != label.counts:
                kit.fault(
                    place,
                    "verdict.label.disagrees",
                    about_filling(number),
                    found=show_counts(filling.counts),
                    expected=show_counts(label.counts),
                    other=label_place.phrase,
                )
        elif kit.expects_all(sheet):
            place = lines.get(number - 1, (kit.place_of(sheet),))[0]
            kit.fault(place, "verdict.unreadable", about_filling(number))


def starting_beads(kit: PrintedKit) -> Counter[str]:
    """The beads that one machine takes, by mark."""
    return sum((Counter(label.counts) for _, label in kit.labels.values()), Counter())


def _about_colour(kit: PrintedKit, mark: str) -> Phrase:
    return phrase("verdict.about.colour", colour=kit.colour(mark))


def _check_shopping(kit: PrintedKit, boxes: list[dict[str, int]]) -> None:
    needed: Counter[str] = Counter()
    for counts in boxes:
        needed.update(counts)
    listed: set[str] = set()
    for place, reading in kit.pages:
        groups = reading.stamp.groups if reading.stamp else 1
        listed |= reading.to_start.keys()
        for mark, count in reading.to_start.items():
            if count != (wanted := groups * needed[mark]):
                about = _about_colour(kit, mark)
                kit.fault(place, "verdict.colour.start", about, found=count, expected=wanted)
        if reading.boxes_to_buy not in (None, wanted := groups * len(boxes)):
            about = phrase("verdict.about.boxes")
            kit.fault(place, "verdict.found", about, found=reading.boxes_to_buy, expected=wanted)
    for mark in sorted(needed.keys() - listed):
        kit.fault(kit.place_of("shopping"), "verdict.unreadable", _about_colour(kit, mark))


def check_counts(kit: PrintedKit) -> bool:
    """Returns whether there was enough to check the shopping list."""
    _check_lines(kit, "filling", kit.fillings)
    if {"shopping", "filling"} <= kit.whole:
        _check_shopping(kit, [filling.counts for _, filling in kit.fillings.values()])
    elif kit.expects_all("shopping") and kit.expects_all("labels"):
        _check_shopping(kit, [label.counts for _, label in kit.labels.values()])
    else:
        return False
    return True


def check_reset(kit: PrintedKit) -> bool:
    """Returns whether there was a reset sheet, and every label to compare it with."""
    if not kit.sheets.get("reset"):
        return False
    _check_lines(kit, "reset", kit.resets)
    for number in sorted(kit.resets.keys() - kit.labels.keys()) if kit.has_all_labels else ():
        kit.fault(kit.resets[number][0], "verdict.unreadable", about_label(number))
    return kit.has_all_labels and kit.resets.keys() == kit.labels.keys()


def check_tokens(kit: PrintedKit) -> bool:
    """Returns whether any were counted.

    A group's own tokens must fill its boxes. A sheet of tokens must hold all that the list buys.
    """
    sheets: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    for _, reading in kit.pages:
        if reading.stamp and (reading.illustrations.tokens or reading.stamp.sheet == "tokens"):
            sheets[reading.stamp.sheet, reading.stamp.group] += reading.illustrations.tokens
    listed = Counter({mark: n for _, reading in kit.pages for mark, n in reading.to_buy.items()})
    counted = False
    for (sheet, group), tokens in sheets.items():
        if sheet in kit.whole and (kit.has_all_labels if group else "shopping" in kit.whole):
            counted, needed = True, starting_beads(kit) if group else listed
            for mark in dict.fromkeys([*needed, *tokens]):
                about = phrase("verdict.about.tokens", colour=kit.colour(mark))
                kit.expect(kit.place_of(sheet), about, tokens[mark], needed[mark])
    return counted
