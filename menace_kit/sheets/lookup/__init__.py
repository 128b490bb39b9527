"""Alan's lookup table: from the position on the table to the box to open."""

from functools import lru_cache

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.lookup.arrow_pictures import arrow_pages
from menace_kit.sheets.lookup.pictures import picture_pages
from menace_kit.sheets.lookup.rows import row_pages


@lru_cache(maxsize=1)
def pages(kit: Kit) -> list[Page]:
    if not kit.game.uses_transforms:
        return arrow_pages(kit)
    return picture_pages(kit) if kit.settings.lookup == "pictures" else row_pages(kit)


SHEET = Sheet("lookup", 50, pages, in_kit=True, suits=lambda kit: kit.game.needs_lookup)
