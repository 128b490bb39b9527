"""The box labels, in the style that the settings choose."""

from collections.abc import Sequence
from functools import lru_cache

from menace_kit.errors import KitError, quoted
from menace_kit.kit import Kit
from menace_kit.kit.label_size import label_size
from menace_kit.kit.materials import MATCHBOX
from menace_kit.machine import Box
from menace_kit.page.shapes import Page
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.labels.nets import tray_pages
from menace_kit.sheets.labels.plain import plain_pages
from menace_kit.sheets.labels.stickers import sticker_pages
from menace_kit.sheets.labels.wrap import wrap_pages
from menace_kit.sheets.parts.figures import check_varying_figures
from menace_kit.sheets.parts.phrases import materials
from menace_kit.sheets.parts.stock import chosen_stock


def label_style(kit: Kit) -> str:
    """The `labels` setting, with every sticker stock as "stickers"."""
    return "stickers" if kit.on_stickers else kit.settings.labels


def goes_on_top(kit: Kit) -> bool:
    """Whether the labels are too large for a tray's front, and go on top of its sleeve."""
    if label_style(kit) in ("wrap", "nets") or kit.matchbox.kind != MATCHBOX:
        return False
    stock = chosen_stock(kit) if kit.on_stickers else None
    width, height = (stock.width, stock.height) if stock else label_size(kit)
    return width > kit.matchbox.width + 0.5 or height > kit.matchbox.height + 0.5


def label_pages(kit: Kit, boxes: Sequence[Box]) -> list[Page]:
    check_varying_figures(kit)
    settings, style = kit.settings, label_style(kit)
    if settings.label_size and style in ("nets", "stickers"):
        raise KitError("sheets.own_size", "label_size", labels=quoted(settings.labels))
    if settings.first_place > 1 and style != "stickers":
        raise KitError("sheets.not_stickers", "first_place")
    if style == "stickers":
        return sticker_pages(kit, boxes)
    if style == "nets":
        return tray_pages(kit, boxes)
    layout = wrap_pages if style == "wrap" else plain_pages
    return layout(kit, boxes, label_size(kit), "label_size" if settings.label_size else "box")


@lru_cache(maxsize=1)
def pages(kit: Kit) -> list[Page]:
    return label_pages(kit, kit.machine.boxes)


def print_on(kit: Kit) -> str:
    return kit.say(f"guide.print_labels_on.{label_style(kit)}", **materials(kit))


SHEET = Sheet("labels", 30, pages, in_kit=True, print_on=print_on)
