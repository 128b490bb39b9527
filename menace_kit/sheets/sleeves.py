"""The sleeves for fold-up boxes. They are all alike, so one page is printed many times."""

import math

from menace_kit.kit import Kit
from menace_kit.kit.materials import MATCHBOX
from menace_kit.page.shapes import Area, Page, on_special_stock
from menace_kit.page.style import SMALL
from menace_kit.page.text import words_in
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.labels.net_geometry import Net, sleeve_net
from menace_kit.sheets.labels.nets import draw_net, net_places
from menace_kit.sheets.labels.places import registration_marks, within_reach
from menace_kit.sheets.labels.plain import true_pages
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.phrases import materials


def _places(kit: Kit) -> tuple[Net, list[Area]]:
    net = sleeve_net(kit.matchbox, kit.settings.card)
    return net, net_places(kit, net)


def sleeve_copies(kit: Kit, boxes: int = 0) -> int:
    """Count the pages of sleeves for so many boxes, or by default for the whole machine."""
    return math.ceil((boxes or len(kit.machine.boxes)) / len(_places(kit)[1]))


def pages(kit: Kit) -> list[Page]:
    net, places = _places(kit)
    shapes = [shape for place in places for shape in draw_net(kit, net, place)]
    free, top = body(kit), places[-1].bottom + 2
    words = kit.say("sleeves.how", copies=sleeve_copies(kit), card=kit.settings.card)
    if (room := within_reach(kit).bottom - 5 - top) > 9:  # the guide says the same
        shapes += words_in(free._replace(y=top, height=room), words, SMALL)
    return on_special_stock(true_pages(kit, "sleeves", [shapes + registration_marks(kit)]))


def _stock(kit: Kit) -> str:
    return kit.say("guide.print_sleeves_on", copies=sleeve_copies(kit), **materials(kit))


SHEET = Sheet(
    "sleeves",
    70,
    pages,
    needed=lambda kit: kit.settings.labels == "nets",
    suits=lambda kit: kit.matchbox.kind == MATCHBOX,
    print_on=_stock,
)
