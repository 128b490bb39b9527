"""The guide's first page: what is in the kit, how to check it, and how to make the machine."""

from menace_kit.kit import Kit
from menace_kit.kit.materials import MATCHBOX
from menace_kit.page.flow import Column, Flow
from menace_kit.page.pens import EDGE
from menace_kit.page.shapes import Area, Rect
from menace_kit.page.style import BOLD
from menace_kit.page.text import words_in
from menace_kit.sheets import labels
from menace_kit.sheets.catalogue import sheets_of
from menace_kit.sheets.guide.cover import cover_picture, sample_box
from menace_kit.sheets.labels.face import label_face, shows_only_beads
from menace_kit.sheets.parts.beads import chip
from menace_kit.sheets.parts.contents import contents_height, contents_lines, kit_contents

APART = ("numbers", "tokens", "sleeves")  # needed to make the machine, but not in kit.pdf
SAMPLE = 58, 22  # mm, of the label that is explained


def for_box(kit: Kit, key: str) -> str:
    """The key of the guide's words for this kind of box."""
    own = f"guide.{kit.matchbox.kind}.{key}"
    return own if own in kit.say else f"guide.{key}"


def _add_about(kit: Kit, flow: Flow) -> None:
    say, beads = kit.say, sum(map(sum, kit.start))
    flow.add(cover_picture(kit, flow.take(4.7 * flow.body.size, after=2.5)))
    parts = {
        "made_of": say.count(for_box(kit, "made_of"), len(kit.machine.boxes)),
        "holding": say.count(f"guide.holding.{kit.bead.kind}", beads),
    }
    for words in say.each("guide.about", **parts) + [say("guide.trained")] * kit.trained:
        flow.paragraph(words)
    for warning in kit.words.warnings:
        flow.note(warning)


def _which_sides(kit: Kit) -> str:
    if not kit.settings.two_sided:
        return kit.say("guide.one_sided")
    if any(page.special_stock for page in labels.pages(kit)):
        return kit.say("guide.two_sided_apart")
    return kit.say("guide.two_sided")


def _add_contents(kit: Kit, flow: Flow) -> None:
    say, small = kit.say, flow.body.sized(flow.body.size - 1)
    flow.heading(say("guide.contents"))
    rows = []
    for sheet in sheets_of(kit):
        if sheet.name != "guide" and (sheet.in_kit or sheet.name in APART):
            spare = kit.settings.layout and sheet is labels.SHEET
            key = f"guide.use.{'spare' if spare else sheet.name}"
            drawn, use = sheet.pages(kit), say.get(key, f"{sheet.name}.pdf")
            rows.append((drawn[0].title, str(len(drawn)), use, sheet.print_on(kit)))
    columns = [
        Column(say("guide.sheet"), 4.2, type=small._replace(font=BOLD)),
        Column(say("guide.pages"), 1.3, type=small),
        Column(say("guide.for"), 6, type=small),
        Column(say("guide.on"), 7, type=small),
    ]
    flow.table(columns, rows, height=small.size * 0.56)
    flow.y -= 1
    contents = kit_contents(kit)
    listing = flow.take(contents_height(contents, flow.area.width), after=1)
    flow.add(contents_lines(contents, listing))
    flow.paragraph(f"{say('proof.contents')} {_which_sides(kit)}")


def _add_check(kit: Kit, flow: Flow) -> None:
    say = kit.say
    flow.heading(say("guide.check"))
    flow.ticks([say("guide.check_scale"), *say.each("guide.checks", code=kit.code)])
    strip = flow.take(4.6, after=0.5)
    for nth, colour in enumerate(kit.colours_in_use):
        flow.add(chip(Area(strip.x + 6 + nth * 8, strip.y, 6.4, strip.height), colour))


def _label_place(kit: Kit) -> str:
    if kit.matchbox.kind != MATCHBOX:
        return kit.matchbox.kind
    return "top" if labels.goes_on_top(kit) else "front"


def where_labels_go(kit: Kit) -> str:
    return kit.say(f"guide.place.{_label_place(kit)}")


def attaching_step(kit: Kit) -> str:
    """Say how this kit's labels go on its boxes."""
    return kit.say(f"guide.attach.{labels.label_style(kit)}", place=where_labels_go(kit))


def _building_steps(kit: Kit) -> list[str]:
    home = "cabinet" if kit.settings.cabinet else _label_place(kit)
    arranging = kit.say(f"guide.arrange.{home}", time=kit.say.duration(kit.pace.hours_to_build))
    return [attaching_step(kit), kit.say("guide.fill"), arranging]


def _owners_steps(kit: Kit) -> list[str]:
    has_stickers = any(sheet.name == "numbers" for sheet in sheets_of(kit))
    numbers = kit.say("guide.owner.stickers" if has_stickers else "guide.owner.numbered")
    return kit.say.each("guide.owner.steps", numbers=numbers, first=kit.words.side(0))


def add_making(kit: Kit, flow: Flow) -> None:
    _add_about(kit, flow)
    _add_contents(kit, flow)
    _add_check(kit, flow)
    is_owned = kit.settings.layout
    flow.heading(kit.say("guide.owner.title" if is_owned else "guide.build"))
    flow.steps(_owners_steps(kit) if is_owned else _building_steps(kit))


def add_label_key(kit: Kit, flow: Flow) -> None:
    (width, height), gap = SAMPLE, 4
    flow.heading(kit.say("guide.label.title"), keep=height)
    area = flow.take(height)
    left, right = area.columns(2, width + 2 * gap)
    label = Area(left.right + gap, area.y, width, height)
    flow.add([Rect(label, pen=EDGE), *label_face(kit, sample_box(kit), label)])
    picture = "guide.label.only_beads" if shows_only_beads(kit) else "guide.label"
    for side, key in ((left, "guide.label.number"), (right, picture)):
        words = kit.say(key)
        flow.add(words_in(side, words, flow.body, "right" if side is left else "left"))
