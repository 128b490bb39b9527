"""Everything to gather besides the beads: boxes, paper and tools."""

import math
from collections.abc import Iterator, Sequence

from menace_kit.kit import Kit
from menace_kit.kit.forecast import crowded_boxes, forecast_of
from menace_kit.kit.materials import MATCHBOX, TOKEN
from menace_kit.page.flow import Column, Flow, tick_box
from menace_kit.page.shapes import Page
from menace_kit.page.style import BODY, STRONG
from menace_kit.sheets import filling, labels, lookup, numbers, tokens
from menace_kit.sheets.parts.outlook import needs_reserve
from menace_kit.sheets.parts.phrases import materials, number_ranges
from menace_kit.sheets.shopping.beads import machines
from menace_kit.sheets.sleeves import sleeve_copies
from menace_kit.sheets.workshop.pile import leaves, pile

SPARE_BOXES = 0.05
BOXES_TO_A_GLUE_STICK, NETS_TO_A_GLUE_STICK = 150, 60
TOO_MANY_CUPS = 20

Item = tuple[str, int | str]  # what, and how many


def _size(kit: Kit) -> str:
    box = kit.matchbox
    sides = (box.length, box.width, box.height)[: 2 if box.kind == "envelope" else 3]
    return " × ".join(map(kit.say.number, sides))


def _boxes(kit: Kit) -> Iterator[Item]:
    if kit.settings.layout or kit.settings.labels == "nets":  # they are owned, or folded
        return
    boxes, kind = machines(kit) * len(kit.machine.boxes), kit.matchbox.kind
    spares = max(2, math.ceil(boxes * SPARE_BOXES))
    words = kit.say(
        "shopping.boxes" if kind == MATCHBOX else f"shopping.{kind}_boxes", size=_size(kit)
    )
    yield words, "{} + {} = {}".format(*map(kit.say.number, (boxes, spares, boxes + spares)))


def _label_sheets(kit: Kit) -> int:
    """For one machine. Boxes that somebody owns have their labels, but may lack numbers."""
    if kit.settings.layout and not kit.settings.groups:
        return len(numbers.pages(kit)) if numbers.SHEET.needed(kit) else 0
    return len(labels.pages(kit)) + (sleeve_copies(kit) if kit.settings.labels == "nets" else 0)


def special_paper(kit: Kit) -> str | None:
    """Name the card or stickers that the labels go on, if they do."""
    stocks = {"nets": "shopping.net_card", "stickers": "shopping.stickers"}
    key = stocks.get(labels.label_style(kit))
    return key and kit.say(key, size=_size(kit), **materials(kit))


def paper_for_kit(kit: Kit, this_list: Sequence[Page]) -> Iterator[Item]:
    say, label_sheets = kit.say, machines(kit) * _label_sheets(kit)
    special = special_paper(kit)
    if label_sheets and (special or not kit.settings.groups):
        yield (
            special or say("shopping.label_paper", size=_size(kit), **materials(kit)),
            label_sheets,
        )
    if kit.settings.groups:
        plain = leaves(kit, pile(kit).with_shopping(this_list)) - label_sheets * bool(special)
        yield say("shopping.class_paper", paper=kit.paper.name), plain
        return
    plain = sum(
        leaves(kit, sheet.pages(kit)) for sheet in (filling.SHEET, lookup.SHEET) if sheet.suits(kit)
    )
    yield say("shopping.paper", paper=kit.paper.name), plain
    yield say("shopping.card"), 1
    if kit.bead.kind == TOKEN:
        yield say("shopping.tokens.card"), len(tokens.pages(kit))


def _tools(kit: Kit) -> Iterator[Item]:
    say, groups = kit.say, kit.settings.groups
    each = NETS_TO_A_GLUE_STICK if kit.settings.labels == "nets" else BOXES_TO_A_GLUE_STICK
    glue = machines(kit) * math.ceil(len(kit.machine.boxes) / each)
    if groups:
        yield say("shopping.scissors"), 2 * groups
        yield say("shopping.tape"), glue
        yield say("shopping.pens"), groups
    elif not kit.settings.layout:
        is_taped = kit.matchbox.kind == MATCHBOX and not kit.settings.cabinet
        yield say("shopping.glue" if is_taped else "shopping.tape"), glue
    if kit.settings.cabinet:  # its caddy holds the reserve
        from menace_kit.sheets.cabinet.supplies import cabinet_supplies

        yield from cabinet_supplies(kit, machines(kit))
    elif needs_reserve(kit):
        yield say("shopping.pots"), len(kit.colours_in_use)
    else:
        yield say("shopping.spare_pot"), machines(kit)
    if crowded_boxes(kit):
        yield say("shopping.overflow"), machines(kit) * len(crowded_boxes(kit))


def add_supplies(kit: Kit, flow: Flow, stationery: Sequence[Item]) -> None:
    say, crowded = kit.say, crowded_boxes(kit)
    flow.heading(say("shopping.rest"))
    flow.table(
        [Column("", 0.35), Column("", 8.1, type=BODY.sized(9.5)), Column("", 2.2, "right", STRONG)],
        [
            (tick_box, what, many if isinstance(many, str) else say.number(many))
            for what, many in (*_boxes(kit), *stationery, *_tools(kit))
        ],
        height=5.6,
    )
    if len(crowded) > TOO_MANY_CUPS:
        flow.paragraph(say("shopping.too_small", capacity=kit.capacity))
    if crowded:
        listed, fullest = say.listed(number_ranges(crowded)), max(forecast_of(kit).peaks)
        facts = {"numbers": listed, "capacity": kit.capacity, "fullest": fullest}
        flow.paragraph(say.count("shopping.crowded", len(crowded), **facts))
