"""The playbook: a book that is followed by number, in place of the lookup table and the card."""

from collections.abc import Sequence

from menace_kit.kit import Kit
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Page, Rect, Shape
from menace_kit.page.style import BLACK, BODY, INK, SHADE, Type
from menace_kit.page.text import centred, text, words_in
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.artwork import arrow
from menace_kit.sheets.parts.binder import binder_body
from menace_kit.sheets.parts.frame import UNPRINTABLE_EDGE, framed
from menace_kit.sheets.playbook.cards import card_shapes
from menace_kit.sheets.playbook.entries import entries
from menace_kit.sheets.playbook.how_to import how_to
from menace_kit.sheets.playbook.layout import Placed, laid_out

TAB_WIDTH, TAB_HEIGHT = 7.4, 15.0  # mm


def _edge_tab(area: Area, page: Sequence[Placed]) -> list[Shape]:
    """Draw the page's first and last number, one above the other."""
    first, last = page[0].entry.number, page[-1].entry.number
    type, (x, y) = Type(BLACK, 8 if last > 999 else 10), area.centre
    return [
        Rect(area, SHADE, EDGE, radius=1.3),
        centred((x, y - 4), str(first), type),
        Rect(Area(x - 0.25, y - 1.2, 0.5, 2.4), INK),
        centred((x, y + 4), str(last), type),
    ]


def _start_here(kit: Kit, first: Placed, right: float) -> list[Shape]:
    """Beside the first entry, if it leaves room."""
    x, y = first.corner[0] + first.card.width + 6, first.corner[1] + first.card.height / 2
    if right - x < 100:
        return []
    words = text(x + 14, y + 2.5, kit.say("playbook.start_here"), Type(BLACK, 20), width=80)
    return [arrow((x + 5, y), -1.3), words]


def pages(kit: Kit) -> list[Page]:
    book, free = entries(kit), binder_body(kit)
    edge = kit.paper.width - UNPRINTABLE_EDGE - 0.2 - TAB_WIDTH
    sheets = laid_out(book, free)
    bodies, headings = [how_to(kit, book)], [kit.say("playbook.title")]
    for nth, page in enumerate(sheets):
        # The tabs step down the edge, like a dictionary's.
        top = free.y + (free.height - TAB_HEIGHT) * nth / len(sheets)
        cards = [shape for placed in page for shape in card_shapes(kit, *placed)]
        is_a_back = kit.settings.two_sided and nth % 2 == 0  # which is bound on its right
        tab = Area(UNPRINTABLE_EDGE + 0.2 if is_a_back else edge, top, TAB_WIDTH, TAB_HEIGHT)
        bodies.append(cards + _edge_tab(tab, page))
        first, last = str(page[0].entry.number), str(page[-1].entry.number)
        headings.append(
            kit.say("playbook.range" if page[1:] else "playbook.single", first=first, last=last)
        )

    bodies[1] += _start_here(kit, sheets[0][0], edge)

    def recovery(area: Area, index: int) -> list[Shape]:
        words = kit.say("playbook.no_match" if index else "playbook.about")
        return words_in(area._replace(height=7.5), words, BODY.sized(9), "right")

    return framed(kit, "playbook", bodies, recovery, headings)


def _suits(kit: Kit) -> bool:
    """Games with arrows need no card anyway, and a dead machine has no game to follow."""
    alive = any(kit.design.starts_with(box.number) for box in kit.machine.opening_boxes)
    return kit.game.uses_transforms and alive


SHEET = Sheet("playbook", 90, pages, extra=True, suits=_suits)
