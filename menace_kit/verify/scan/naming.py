"""Say where a finding is in the kit's own terms: the row or label, or else the words nearby."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..ink.lettering import Word
from ..ink.page import Box, box_round
from ..sheets.facts import Region
from .findings import Finding, Kind, is_streak

REACH = 2  # mm
MOST_NAMED = 4
MOST_PLACED = 300  # findings; a page with more is past mending
FEWEST_IN_STREAK = 8
ORDER = list(Kind)
WIDESPREAD = (Kind.CUT_OFF, Kind.STREAK)
NAMES = {"line": "the line for box {}"}


class Flaw(NamedTuple):
    """A flaw is a group of findings that a person would see as one."""

    problem: str
    labels: tuple[int, ...] = ()  # if it spoils only these


def _gap(first: Box, second: Box) -> float:
    across = max(first.left - second.right, second.left - first.right)
    return max(across, first.top - second.bottom, second.top - first.bottom)


def _name(region: Region) -> str:
    return NAMES.get(region.kind, region.kind + " {}").format(region.name)


def _word_box(word: Word) -> Box:
    return Box(word.left, word.y - word.size / 2, word.right, word.y + word.size / 2)


def _line_at(box: Box, words: Sequence[Word]) -> tuple[float, str] | None:
    """Return the height of the line of text that a box is in, and a few of its words."""
    word = min(words, key=lambda word: _gap(_word_box(word), box), default=None)
    if not word or _gap(_word_box(word), box) > REACH:
        return None
    beside = [w for w in words if abs(w.y - word.y) < 0.5 and abs(w.x - word.x) < 7 * word.size]
    return word.y, " ".join(w.text for w in sorted(beside, key=lambda w: w.x))


def _position(box: Box) -> str:
    x, y = box.middle
    return f"{x:.0f} mm from the left and {y:.0f} mm from the top"


def _band(box: Box) -> str:
    """Say where something long lies."""
    upright = box.height > box.width
    start, end = (box.left, box.right) if upright else (box.top, box.bottom)
    return f"{start:.0f} to {end + 0.5:.0f} mm from the {'left' if upright else 'top'}"


def _listed(regions: Sequence[Region]) -> str:
    more = len(regions) - MOST_NAMED
    return ", ".join(map(_name, regions[:MOST_NAMED])) + (f" and {more} more" if more > 0 else "")


def _labels(regions: Sequence[Region]) -> tuple[int, ...]:
    return tuple(int(region.name) for region in regions if region.kind == "label")


def _wide_flaw(findings: Sequence[Finding], regions: Sequence[Region]) -> Flaw:
    boxes = [finding.box for finding in findings]
    touched = [r for r in regions if any(_gap(r.box, box) < 0.5 for box in boxes)]
    where = f"at {_listed(touched)}" if touched else _band(_whole(boxes))
    return Flaw(f"{findings[0]}, {where}.")


def _whole(boxes: Sequence[Box]) -> Box:
    return box_round(corner for box in boxes for corner in ((box[0], box[1]), (box[2], box[3])))


def _with_streaks(findings: Sequence[Finding]) -> list[Finding]:
    """A streak shows as one long mark, or as damage to whatever lies along one straight line."""
    streaks = [f.box for f in findings if f.kind is Kind.STRAY and is_streak(f.box)]
    local = [f.box for f in findings if f.kind not in (Kind.CUT_OFF, Kind.COLOUR)]
    for axis in (0, 1):
        bands = Counter(round(box.middle[axis] / REACH) for box in local)
        for middle, _ in bands.most_common(1):
            line = [box for box in local if abs(box.middle[axis] - middle * REACH) < 1.5 * REACH]
            if len(line) >= max(FEWEST_IN_STREAK, 0.7 * len(local)) and is_streak(_whole(line)):
                streaks += line
    return [*(Finding(Kind.STREAK, box) for box in streaks), *findings]


def flaws_of(
    findings: Sequence[Finding], regions: Sequence[Region], words: Sequence[Word]
) -> list[Flaw]:
    """Make a flaw of each kind of widespread damage, then of each row, label or line of text."""
    flaws = []
    left = sorted(_with_streaks(findings), key=lambda finding: ORDER.index(finding.kind))
    many_colours = sum(finding.kind is Kind.COLOUR for finding in left) > MOST_NAMED
    for kind in (*WIDESPREAD, *[Kind.COLOUR] * many_colours):
        if wide := [finding for finding in left if finding.kind is kind]:
            flaws.append(_wide_flaw(wide, regions))
            left = [f for f in left if all(_gap(f.box, w.box) > 1 for w in wide)]
    groups: dict[object, list[tuple[Finding, str]]] = defaultdict(list)
    for finding in left[:MOST_PLACED]:
        point = Box(*finding.box.middle * 2)
        region = min(regions, key=lambda region: _gap(region.box, point), default=None)
        if region and _gap(region.box, point) <= REACH:
            groups[region].append((finding, _name(region)))
        elif line := _line_at(point, words):
            groups[round(line[0])].append((finding, f"at “{line[1]}”"))
        else:
            square = round(point.left / 20), round(point.top / 20)
            groups[square].append((finding, _position(point)))
    for key, members in groups.items():
        (first, where), boxes = members[0], [finding.box for finding, _ in members]
        touched = [r for r in regions if r == key or any(_gap(r.box, box) < 0 for box in boxes)]
        flaws.append(Flaw(f"{where}: {first}.", _labels(touched)))
    return flaws
