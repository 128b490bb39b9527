"""The festival pack: every page for building a machine and running a stall from the playbook."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets import playbook
from menace_kit.sheets.catalogue import Sheet


def pages(kit: Kit) -> list[Page]:
    from menace_kit.sheets.festival.pile import pile  # most builds need none of its drawings

    return pile(kit)


SHEET = Sheet(
    "festival",
    95,
    pages,
    extra=True,
    needed=lambda kit: kit.settings.builders > 0,
    suits=playbook.SHEET.suits,
    print_on=lambda kit: kit.say("festival.print_on"),
    forecast=True,
)
