"""The head of every page. Nothing goes at the foot, which some printers cannot reach."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial

from menace_kit.errors import KitError, quoted
from menace_kit.kit import Kit
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Correction, Page, Pen, Shape, Text, layer_of, line
from menace_kit.page.style import ACCENT, BLACK, SMALLEST_TYPE, TITLE, Type
from menace_kit.page.text import text
from menace_kit.sheets.parts.proof import STAMP_BASELINE, stamp

MARGIN = 12
TOP = 21.5
UNPRINTABLE_EDGE = 6.4
UNPRINTABLE_FOOT = 17
NAME = Type(BLACK, 8, ACCENT)
NOTE_WIDTH = 24  # mm that a long title leaves for the one-side note

# Draws to the right of the heading, given the free area and the page's index.
Aside = Callable[[Area, int], Iterable[Shape]]
Body = tuple[str, list[Shape]]  # a heading, and what goes under it


def body(kit: Kit) -> Area:
    paper = kit.paper
    return Area(MARGIN, TOP, paper.width - 2 * MARGIN, paper.height - UNPRINTABLE_FOOT - 0.3 - TOP)


def one_side_note(kit: Kit, x: float, right: float) -> Text:
    return text(x, STAMP_BASELINE, kit.say("common.one_side"), Type(BLACK, 8), width=right - x - 3)


def _top_line(kit: Kit, right: float, one_sided: bool) -> list[Shape]:
    room = right - MARGIN - 5
    title = text(MARGIN, STAMP_BASELINE, kit.title, NAME, width=room - NOTE_WIDTH * one_sided)
    after = MARGIN + text_width(title.text, title.type) + 4
    return [title, one_side_note(kit, after, right)] if one_sided else [title]


def _check_words(kit: Kit, sheet: str, shapes: Iterable[Shape]) -> None:
    foot = kit.paper.height - UNPRINTABLE_FOOT
    for shape in shapes:
        if isinstance(shape, Text):
            if shape.y > foot:
                raise KitError("sheets.long_page", f"templates.wording.{sheet}")
            if shape.type.size < SMALLEST_TYPE and len(shape.text) > 2:
                raise KitError("sheets.long_words", words=quoted(shape.text), sheet=sheet)


def framed(
    kit: Kit,
    sheet: str,
    bodies: Sequence[Sequence[Shape]],
    aside: Aside | None = None,
    headings: str | Sequence[str] | None = None,
    correction: Correction | None = None,
    one_sided: Container[int] = (),
    groups: int = 0,
) -> list[Page]:
    """Put the head on each body, with the sheet's title, or one heading for all, or one for each.

    A page is one-sided if it has a cut line, or if its index is in `one_sided`.
    `groups` is the number in a class, if the pages cater for them all.
    """
    right, correction = kit.paper.width - MARGIN, correction or Correction()
    headings = kit.say(f"{sheet}.title") if headings is None else headings
    titles = [headings] * len(bodies) if isinstance(headings, str) else headings
    pages = []
    for index, (shapes, title) in enumerate(zip(bodies, titles, strict=True)):
        stamp_for = partial(
            stamp, kit, sheet, index + 1, len(bodies), correction=correction, groups=groups
        )
        alone = index in one_sided or "cut" in map(layer_of, shapes)
        heading = text(MARGIN, 17, title, TITLE, width=70 if aside else right - MARGIN)
        head = _top_line(kit, stamp_for(()).x, alone)
        head += [heading, line(MARGIN, 19.3, right, 19.3, Pen(ACCENT, 0.45))]
        if aside:
            left = MARGIN + text_width(heading.text, heading.type) + 4
            head += aside(Area(left, 11, right - left, 6), index)
        _check_words(kit, sheet, whole := (*head, *shapes))
        stamped, new_leaf = (stamp_for(whole), *whole), not index
        pages.append(
            Page(kit.paper, stamped, title, correction, kit.settings.language, alone, new_leaf)
        )
    return pages


def as_pages(kit: Kit, sheet: str, bodies: Sequence[Body]) -> list[Page]:
    headings, shapes = zip(*bodies, strict=True)
    return framed(kit, sheet, shapes, headings=headings)
