"""The card that turns a bead into a move."""

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.transforms.arrow_card import arrow_card
from menace_kit.sheets.transforms.square_card import square_card


def pages(kit: Kit) -> list[Page]:
    return square_card(kit) if kit.game.uses_transforms else arrow_card(kit)


SHEET = Sheet(
    "transforms",
    60,
    pages,
    in_kit=True,
    suits=lambda kit: kit.game.needs_card,
    print_on=lambda kit: kit.say("guide.print_card_on"),
)
