"""Pages about the other learners."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.parts.frame import as_pages


def pages(kit: Kit) -> list[Page]:
    from menace_kit.sheets.learners.pack import pack_pages  # SciPy loads slowly

    return as_pages(kit, "learners", pack_pages(kit))


SHEET = Sheet("learners", 105, pages, extra=True)
