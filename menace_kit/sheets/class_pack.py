"""The class pack: the exact pile to print, with the leader's pages first and then each group's."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets import shopping
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.pencil.pack import pencil_pack
from menace_kit.sheets.workshop.pile import pile


def pages(kit: Kit) -> list[Page]:
    if kit.settings.on_a_sheet:
        return pencil_pack(kit)
    return pile(kit).with_shopping(shopping.pages(kit))


def _is_lesson(kit: Kit) -> bool:
    return kit.settings.is_lesson


SHEET = Sheet(
    "class",
    90,
    pages,
    needed=_is_lesson,
    suits=_is_lesson,
    print_on=lambda kit: kit.say(
        "class.print_on" if kit.settings.groups else "lesson.pencil.print_on"
    ),
    forecast=True,
    for_pencil=True,
)
