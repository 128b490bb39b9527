"""Fold-up boxes: a tray for each box with its label on the front."""

from collections.abc import Sequence

from menace_kit.kit import Kit
from menace_kit.machine import Box
from menace_kit.page.pens import CUT, FOLD
from menace_kit.page.shapes import Area, Page, Shape, line, moved, on_special_stock, polygon
from menace_kit.sheets.labels.legibility import face_for
from menace_kit.sheets.labels.net_geometry import Net, tray_net
from menace_kit.sheets.labels.places import grid_places, registration_marks, share_out
from menace_kit.sheets.labels.plain import true_pages
from menace_kit.sheets.labels.wrap import glue_word

GAP = 1.5  # mm between nets


def net_places(kit: Kit, net: Net) -> list[Area]:
    return grid_places(kit, net.width, net.height, "box", GAP, marked=True)


def draw_net(kit: Kit, net: Net, place: Area) -> list[Shape]:
    folds = (line(*start, *end, FOLD) for start, end in net.folds)
    words = (glue_word(kit, tab) for tab in net.tabs)
    return moved((polygon(net.outline, None, CUT), *folds, *words), place.x, place.y)


def tray_pages(kit: Kit, boxes: Sequence[Box]) -> list[Page]:
    net = tray_net(kit.matchbox, kit.settings.card)
    front, places = net.face, net_places(kit, net)
    assert front
    label = face_for(kit, round(front.width, 2), round(front.height, 2), "box")

    def tray(box: Box, place: Area) -> list[Shape]:
        return draw_net(kit, net, place) + label(box, front.moved(place.x, place.y))

    bodies = share_out(kit, boxes, places, tray, lambda used: registration_marks(kit))
    return on_special_stock(true_pages(kit, "labels", bodies))
