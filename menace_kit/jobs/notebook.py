"""A notebook shows an object as a picture if it has `_repr_png_`. Those pictures are made here."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.render.pdf import to_pdf
from menace_kit.render.png import to_pngs
from menace_kit.sheets.catalogue import sheet_pages

DPI = 110


def page_picture(page: Page) -> bytes:
    [picture] = to_pngs(to_pdf([page], page.title), DPI)
    return picture


def kit_picture(kit: Kit) -> bytes:
    """A kit is shown by its first page of labels, which has its boxes and their beads."""
    return page_picture(sheet_pages(kit, "labels")[0])
