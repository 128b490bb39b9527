"""cabinet.pdf: how to make the cabinet that `--cabinet` asks for, or else how to tape the boxes."""

from menace_kit.kit import Kit
from menace_kit.kit.materials import MATCHBOX
from menace_kit.page.shapes import Page
from menace_kit.sheets.cabinet import taped
from menace_kit.sheets.catalogue import Sheet

__all__ = ["SHEET", "pages"]


def pages(kit: Kit) -> list[Page]:
    if not kit.settings.cabinet:
        return taped.pages(kit)
    from menace_kit.sheets.cabinet import booklet  # most builds need none of its geometry

    return booklet.pages(kit)


SHEET = Sheet(
    "cabinet",
    110,
    pages,
    extra=True,
    needed=lambda kit: bool(kit.settings.cabinet),
    suits=lambda kit: kit.matchbox.kind == MATCHBOX,
    forecast=True,
    print_on=lambda kit: kit.say("guide.print_true_on"),
)
