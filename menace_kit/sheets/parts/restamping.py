"""Put finished pages into a pack, where they have other numbers and may belong to one person."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from menace_kit.kit import Kit
from menace_kit.page.fonts import text_width
from menace_kit.page.shapes import Area, Page, Rect, Shape, Text
from menace_kit.page.style import ACCENT, BLACK, WHITE, Type
from menace_kit.page.text import centred, fitted
from menace_kit.sheets.labels.stickers import HEAD as SLIM_HEAD
from menace_kit.sheets.parts.frame import MARGIN, UNPRINTABLE_EDGE, one_side_note
from menace_kit.sheets.parts.proof import STAMP_BASELINE, stamp

Stamper = Callable[[Iterable[Shape]], Text]  # makes the stamp that seals a page's other shapes


def restamped(page: Page, stamp_for: Stamper) -> Page:
    """Replace a page's stamp, which is always its first shape."""
    return page._replace(shapes=(stamp_for(page.shapes[1:]), *page.shapes[1:]))


def renumbered(kit: Kit, sheet: str, pages: Sequence[Page]) -> list[Page]:
    """Stamp some pages as the whole of one sheet."""
    return [
        restamped(page, partial(stamp, kit, sheet, number, len(pages), correction=page.correction))
        for number, page in enumerate(pages, 1)
    ]


def with_owner(kit: Kit, page: Page, name: str, stamp_for: Stamper) -> Page:
    """Put the `name` of a page's owner on a badge in place of the kit's, and stamp it afresh."""
    replaced = (kit.title, kit.say("common.one_side"))
    top_line = [s for s in page.shapes if isinstance(s, Text) and s.y == STAMP_BASELINE]
    old = [words for words in top_line if words.text in replaced]
    # A page of stickers has only a slim head, which starts with its ruler.
    bottom, size = (STAMP_BASELINE + 1.7, 10) if old[0].x == MARGIN else (SLIM_HEAD, 7)
    type = fitted(name, Type(BLACK, size, WHITE), 24)
    badge = Area(old[0].x, UNPRINTABLE_EDGE, text_width(name, type) + 5, bottom - UNPRINTABLE_EDGE)
    shapes: list[Shape] = [Rect(badge, ACCENT, radius=1.7), centred(badge.centre, name, type)]
    if page.one_sided:
        shapes.append(one_side_note(kit, badge.right + 3, stamp_for(()).x))
    shapes += [shape for shape in page.shapes[1:] if shape not in old]
    return page._replace(shapes=(stamp_for(shapes), *shapes))
