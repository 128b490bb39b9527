"""A pack for each builder: instructions, labels and a checklist for one run of boxes."""

from collections import Counter
from functools import partial

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, fitted_flow
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import PT, Page, Rect, line
from menace_kit.page.style import BLACK, BOLD, CAPTION, WHITE, Type
from menace_kit.page.text import centred, text
from menace_kit.settings import changed
from menace_kit.sheets import filling, labels, sleeves
from menace_kit.sheets.festival.shares import Share, shares_of
from menace_kit.sheets.guide.making import add_label_key, attaching_step, where_labels_go
from menace_kit.sheets.parts.artwork import YELLOW
from menace_kit.sheets.parts.beads import named_chip
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.proof import stamp
from menace_kit.sheets.parts.restamping import with_owner

SIZES = (12, 11, 10.5, 10, 9.5, 9, 8.5)  # pt, until the instructions fit their page
FEW_BOXES = 80  # for which the checker's grid can have roomy cells


def _add_summary(kit: Kit, share: Share, flow: Flow) -> None:
    area = flow.take(22, after=2)
    first, last = share.boxes[0].number, share.boxes[-1].number
    title = kit.say("festival.builder.boxes", span=f"{first}–{last}")
    facts = {"number": len(share.boxes), "time": kit.say.duration(share.hours)}
    key = "summary_owned" if kit.settings.layout else "summary"
    summary, width = kit.say(f"festival.builder.{key}", **facts), area.width - 10
    flow.add(
        [
            Rect(area, YELLOW, RULED, radius=2),
            text(area.x + 5, area.y + 11.5, title, Type(BLACK, 26), width=width),
            text(area.x + 5, area.y + 18, summary, Type(BOLD, 11), width=width),
        ]
    )


def _add_beads(kit: Kit, share: Share, flow: Flow) -> None:
    held = (Counter(kit.design.starts_with(box.number)) for box in share.boxes)
    flow.heading(kit.say("festival.builder.count"))
    cells = flow.cells(3, 7.5, after=0.6)
    for colour, beads in sorted(sum(held, Counter()).items()):
        name = kit.palette[colour].name
        words = kit.say("festival.builder.beads_of", colour=name, number=beads)
        flow.add(named_chip(next(cells), kit.palette[colour], Type(BOLD, 12), words))


def _labelling_step(kit: Kit) -> str:
    if kit.settings.layout:
        return kit.say("festival.builder.keep_labels")
    if kit.on_stickers:  # The organiser has already lined them up and printed them.
        return kit.say("festival.builder.stick", place=where_labels_go(kit))
    return attaching_step(kit)


def _add_steps(kit: Kit, flow: Flow) -> None:
    flow.heading(kit.say("guide.build"))
    steps = kit.say.each("festival.builder.steps", attach=_labelling_step(kit))
    flow.steps(steps)
    add_label_key(kit, flow)


def _add_second_check(kit: Kit, share: Share, flow: Flow) -> None:
    """The builder works from the checklist, and the checker from the labels."""
    flow.heading(kit.say("festival.builder.check"))
    flow.paragraph(kit.say("festival.builder.how_to_check"))
    across, height = (15, 7.5) if len(share.boxes) <= FEW_BOXES else (26, 5)
    cells, type = flow.cells(across, height, 0.8, 0.8), Type(BOLD, round(height * 0.5 / PT))
    for box in share.boxes:
        cell = next(cells)
        number = centred(cell.centre, str(box.number), type, cell.width - 1)
        flow.add([Rect(cell, WHITE, RULED, radius=1), number])
    places = flow.take(13).columns(2, 10)
    for place, who in zip(places, ("built_by", "checked_by"), strict=True):
        y, words = place.bottom - 4, kit.say(f"festival.builder.{who}")
        flow.add([line(place.x, y, place.right, y, RULED)])
        flow.add([text(place.x, y + 3.4, words, CAPTION.sized(9), width=place.width)])


def _instructions(kit: Kit, share: Share) -> list[Page]:
    flow = fitted_flow(
        body(kit),
        SIZES,
        partial(_add_summary, kit, share),
        partial(_add_beads, kit, share),
        partial(_add_steps, kit),
        partial(_add_second_check, kit, share),
    )
    title = kit.say("festival.builder.title", number=share.number, builders=share.builders)
    return framed(kit, "builder", flow.pages, headings=title)


def _checklist(kit: Kit, share: Share) -> list[Page]:
    flow = Flow(body(kit))
    flow.paragraph(kit.say("festival.builder.checklist"))
    filling.add_colour_key(kit, flow)
    filling.add_contents(kit, flow, share.boxes)
    return framed(kit, "filling", flow.pages)


def _sheets(kit: Kit, share: Share) -> dict[str, list[Page]]:
    # Only the first pack can start on a sheet of stickers that is partly used.
    is_later = share.number > 1 and kit.settings.first_place > 1
    for_labels = Kit(changed(kit.settings, {"first_place": 1})) if is_later else kit
    sheets = {
        "builder": _instructions(kit, share),
        "labels": labels.label_pages(for_labels, share.boxes),
    }
    if kit.settings.labels == "nets":
        sheets["sleeves"] = sleeves.pages(kit) * sleeves.sleeve_copies(kit, len(share.boxes))
    return sheets | {"filling": _checklist(kit, share)}


def builders_packs(kit: Kit) -> list[tuple[str, Page]]:
    """Return the pages of every pack in turn, each with the name of its sheet.

    A sheet's pages are numbered through all the packs, so that `verify` misses any that is lost.
    """
    packs = [(share, _sheets(kit, share)) for share in shares_of(kit)]
    lengths = {name: sum(len(sheets[name]) for _, sheets in packs) for name in packs[0][1]}
    numbers: Counter[str] = Counter()
    pages = []
    for share, sheets in packs:
        owner = kit.say("festival.builder.badge", number=share.number)
        for name, page in ((name, page) for name, drawn in sheets.items() for page in drawn):
            numbers[name] += 1
            place = (name, numbers[name], lengths[name])
            part = (share.number, share.builders)
            stamp_for = partial(stamp, kit, *place, correction=page.correction, share=part)
            pages.append((name, with_owner(kit, page, owner, stamp_for)))
    return pages
