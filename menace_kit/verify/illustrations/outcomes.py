"""Examples that bear the sign for a win, a draw or a loss, with no figure after the sign."""

from collections import Counter
from collections.abc import Sequence

from ..ink.page import Box, PrintedPage, Word
from ..rules.base import Outcome
from ..sheets.facts import Reading
from ..sheets.legibility import about_spot
from ..sheets.numbers import numbers_joined, whole_number
from ..sheets.symbols import FIGURE, OUTCOMES
from .beads import Bead
from .facts import Diagram, Ending, Lesson, Pick, Rewarded

NEAR = 12  # mm, from the middle of a sign to a board or a tray that it speaks of
REWARD_SIZE = 4.05  # mm; a caption is in smaller type than this


def _numbers_in(page: PrintedPage, box: Box, beads: Sequence[Bead]) -> list[int]:
    marks = {bead.mark for bead in beads}
    words = numbers_joined([word for word in page.words_in(box) if word not in marks])
    return [number for word in words if (number := whole_number(word)) is not None]


def _beads_in(box: Box, beads: Sequence[Bead]) -> list[Bead]:
    inside = (bead for bead in beads if box.holds(*bead.box.middle))
    return sorted(inside, key=lambda bead: bead.box.left)


def _lesson(
    page: PrintedPage, sign: Word, outcome: Outcome, panels: Sequence[Box], beads: Sequence[Bead]
) -> Lesson | None:
    """A tray of beads stands on each side of the sign, and the box's number above it."""
    level = [box for box in panels if box.top < sign.y < box.bottom + NEAR]
    before = next((box for box in level if 0 < sign.x - box.right < NEAR), None)
    after = next((box for box in level if 0 < box.left - sign.x < NEAR), None)
    if not (before and after):
        return None
    numbers = _numbers_in(page, Box(before.right, before.top - NEAR / 2, after.left, sign.y), beads)
    held = (Counter(bead.mark.text for bead in _beads_in(tray, beads)) for tray in (before, after))
    return Lesson(outcome, numbers[0] if len(numbers) == 1 else None, *held)


def _picks(page: PrintedPage, card: Box, beads: Sequence[Bead]) -> list[Pick] | None:
    """Each bead on the card stands under its box's number, and near its reward if it has one."""
    picked = _beads_in(card, beads)
    lowest = max((bead.box.top for bead in picked), default=card.top)
    boxes = _numbers_in(page, card._replace(bottom=lowest), beads)
    if len(boxes) != len(picked):
        return None
    rewards = dict.fromkeys(picked, 0)
    for word in page.words_in(card):
        is_reward = word.text[0] in "+−" and FIGURE.fullmatch(word.text)
        if picked and is_reward and word.size > REWARD_SIZE:
            nearest = min(picked, key=lambda bead: abs(bead.mark.x - word.x))
            rewards[nearest] = int(word.text.replace("−", "-"))
    return [
        Pick(box, bead.mark.text, rewards[bead]) for box, bead in zip(boxes, picked, strict=True)
    ]


def read_outcomes(
    page: PrintedPage, diagrams: Sequence[Diagram], beads: Sequence[Bead], reading: Reading
) -> None:
    shown = reading.illustrations
    for sign in [word for word in page.words if word.text in OUTCOMES]:
        outcome = OUTCOMES[sign.text]
        rounded = (f.box for f in page.figures if f.outlined and f.fill and not f.corners)
        panels = [box for box in rounded if box.width > 2 * NEAR]
        around = [box for box in panels if box.holds(sign.x, sign.y)]
        beside = [each for each in diagrams if each.frame.holds(sign.x + NEAR, sign.y)]
        if beside:
            shown.endings.append(Ending(beside[0], outcome))
        elif not around and (lesson := _lesson(page, sign, outcome, panels, beads)):
            shown.lessons.append(lesson)
        elif around:
            picks = _picks(page, min(around, key=lambda box: box.height), beads)
            if picks is None:
                reading.problem("verdict.unreadable", about_spot(sign.x, sign.y))
            elif picks:
                shown.rewarded.append(Rewarded(outcome, picks))
