"""The operator's card: all the transforms, and the same rules as the guide."""

from ..report import about_transform
from ..sheets.facts import Pointer
from .printed_kit import PrintedKit


def _starts_of_rows(kit: PrintedKit, mapped: tuple[int, ...]) -> set[Pointer]:
    starts = range(0, len(mapped), kit.rules.shape[1])
    return {Pointer(mapped[start], mapped[start + 1], dark=not start) for start in starts}


def _check_transforms(kit: PrintedKit) -> None:
    """Every one must be there, even one that this machine's rows never use."""
    place, count = kit.place_of("transforms"), len(kit.rules.symmetries)
    if odd := sorted(kit.card.keys() ^ range(1, count + 1)):
        number = odd[0]
        key = "verdict.card.not_a_symmetry" if number in kit.card else "verdict.unreadable"
        kit.fault(place, key, about_transform(number))
        return
    marks = sorted(kit.card[1][1], key=kit.card[1][1].__getitem__)
    pointers = {n: found for _, page in kit.pages for n, found in page.pointers.items()}
    unused = set(kit.rules.symmetries)
    for number, (_, squares) in sorted(kit.card.items()):
        mapped = tuple(squares.get(mark, 0) for mark in marks)
        if mapped not in unused:
            kit.fault(place, "verdict.card.not_a_symmetry", about_transform(number))
        elif pointers and pointers.get(number) != _starts_of_rows(kit, mapped):
            kit.fault(place, "verdict.card.pointers", about_transform(number))
        unused.discard(mapped)


def _check_rules_in_brief(kit: PrintedKit) -> None:
    """A card of release 0.1.0 has no seal, but it repeats the guide word for word."""
    pages = sorted(
        (r.stamp.number, r.text) for _, r in kit.pages if r.stamp and r.stamp.sheet == "guide"
    )
    # The stamp and the heading of a page would interrupt a list that runs on to it.
    bodies = (text.partition(f"kit {kit.code}")[2].split("\n", 2)[-1] for _, text in pages)
    guide = "".join("".join(bodies).split())
    for place, reading in kit.pages:
        for passage in reading.rules_in_brief:
            words = passage.split()
            ends = (n for n in range(1, len(words) + 1) if "".join(words[:n]) not in guide)
            if end := next(ends, None):
                near = " ".join(words[max(end - 6, 0) : end + 3])
                kit.fault(place, "verdict.card.rules", text=near)


def check_card(kit: PrintedKit) -> None:
    if "transforms" in kit.whole and kit.rules.kind.has_transforms:
        _check_transforms(kit)
    if "guide" in kit.whole:
        _check_rules_in_brief(kit)
