"""The audit sheet: what each box that has changed should hold now."""

from collections.abc import Sequence

from menace_kit.event.replay import Miscount, Replay
from menace_kit.kit import Kit
from menace_kit.machine import Box, Counts
from menace_kit.page.flow import Flow, tick_box
from menace_kit.page.pens import RULED
from menace_kit.page.shapes import Area, Page, Rect, Shape, line
from menace_kit.page.style import BLACK, BODY, STRONG, TINT, Type
from menace_kit.page.text import centred, text
from menace_kit.sheets.event.about import add_about, printable
from menace_kit.sheets.filling import add_colour_key
from menace_kit.sheets.parts.beads import chip
from menace_kit.sheets.parts.frame import body, framed

ACROSS = 3
CARD_HEIGHT = 15  # mm
HEAD = 17  # the width of a card's number
LEAST_PLACES = 5  # for colours on a card
MOST_DIGITS = 16  # across a card; beyond this, a row has fewer and wider cards
MOST_LISTED = 200
LABEL = 30  # mm, beside each item of a list


def _card(kit: Kit, area: Area, box: Box, counts: Counts, to_tick: bool) -> list[Shape]:
    """The box's number and total, then each colour on its label over the count to expect."""
    head = Area(area.x, area.y, HEAD, area.height)
    middle = head.centre[0]
    shapes: list[Shape] = [
        Rect(head, TINT, radius=1.2),
        Rect(area, pen=RULED, radius=1.2),
        line(head.right, head.y, head.right, head.bottom, RULED),
        centred((middle, area.y + 5.2), str(box.number), Type(BLACK, 14), HEAD - 2),
        text(
            middle,
            area.bottom - 2.6,
            kit.say.count("audit.beads", sum(counts)),
            BODY.sized(7.5),
            "centre",
            HEAD - 1.5,
        ),
        *(tick_box(area._replace(x=area.right - 5.2)) if to_tick else ()),
    ]
    room = Area(head.right + 1.2, area.y + 2.2, area.width - HEAD - 7.6, 4.6)
    places = room.columns(max(len(box.moves), LEAST_PLACES), 0.7)
    for colour, place in zip(box.moves, places, strict=False):
        type = Type(BLACK, 11) if counts[colour] else BODY
        shapes += chip(place, kit.palette[colour])
        under = place.centre[0], area.bottom - 4.2
        shapes.append(centred(under, kit.say.number(counts[colour]), type, place.width - 0.9))
    return shapes


def _crowding(kit: Kit, box: Box, counts: Counts) -> int:
    digits = max(len(box.moves), LEAST_PLACES) * len(kit.say.number(max(counts)))
    return (digits > MOST_DIGITS) + (digits > 2 * MOST_DIGITS)


def _add_cards(kit: Kit, flow: Flow, replay: Replay, boxes: Sequence[int], to_tick: bool) -> None:
    left = [(kit.machine.box(number), replay.held(number)) for number in boxes]
    while left:
        across = ACROSS - max(_crowding(kit, *card) for card in left[:ACROSS])
        areas = flow.take(CARD_HEIGHT, after=2).columns(across, 2.5)
        for area, card in zip(areas, left, strict=False):
            flow.add(_card(kit, area, *card, to_tick))
        del left[:across]


def _add_list(kit: Kit, flow: Flow, key: str, why: str, items: Sequence[tuple[str, str]]) -> None:
    """Each item is a short label and a sentence."""
    if not items:
        return
    flow.heading(kit.say.count(f"audit.{key}", len(items)), keep=24)
    flow.paragraph(kit.say(f"audit.{why}"))
    for label, sentence in items[:MOST_LISTED]:
        area = flow.paragraph(sentence, BODY.sized(9), indent=LABEL)
        flow.add([text(area.x, area.y + 3.25, label, STRONG.sized(9), width=LABEL - 2)])
        flow.add([line(area.x, area.y - 0.75, area.right, area.y - 0.75, RULED)])
    if (more := len(items) - MOST_LISTED) > 0:
        flow.paragraph(kit.say.count("audit.more", more))


def _miscount(kit: Kit, miscount: Miscount) -> tuple[str, str]:
    say, (game, box, expected, found) = kit.say, miscount
    differences = [
        say("audit.difference", colour=colour.name, expected=old, found=new)
        for colour, old, new in zip(kit.palette, expected, found, strict=True)
        if old != new
    ]
    when = say("audit.after_game", number=game) if game else say("audit.at_start")
    return when, say("audit.miscount", box=box, differences=say.listed(differences))


def _left_out(kit: Kit, replay: Replay) -> list[tuple[str, str]]:
    say, items = kit.say, []
    for game, problem in replay.origin.left_out:
        label = "" if game is None else say("audit.in_game", number=game)
        why = printable(problem.sentence(say))
        items.append((label, say("audit.line", line=str(problem.line), problem=why)))
    return items


def _add_all_sure(kit: Kit, flow: Flow, replay: Replay) -> None:
    say, changed, is_practice = kit.say, replay.changed_boxes(), replay.origin.practice
    how = "practice" if is_practice else "how" if changed else "unchanged"
    values = {"played": say.count("audit.games", replay.games), "beads": replay.total_beads}
    flow.paragraph(say.count(f"audit.{how}", len(changed), changed=len(changed), **values))
    if changed:
        add_colour_key(kit, flow)
        _add_cards(kit, flow, replay, changed, to_tick=not is_practice)


def _add_some_in_doubt(kit: Kit, flow: Flow, replay: Replay, doubted: set[int]) -> None:
    """Only a box whose record is sure gets a tick box, and the instruction to make it match."""
    say, changed = kit.say, replay.changed_boxes()
    flow.paragraph(say("audit.doubt"))
    if changed:
        add_colour_key(kit, flow)
    parts = {
        "sure": [box for box in changed if box not in doubted],
        "unsure": [box for box in changed if box in doubted],
    }
    for part, boxes in parts.items():
        if boxes:
            flow.heading(say(f"audit.{part}.heading"), keep=30)
            flow.paragraph(say(f"audit.{part}.how"))
            _add_cards(kit, flow, replay, boxes, to_tick=part == "sure")


def pages(kit: Kit, replay: Replay) -> list[Page]:
    say, flow = kit.say, Flow(body(kit), BODY.sized(9.5))
    add_about(kit, flow, replay)
    if (doubted := replay.in_doubt()) and not replay.origin.practice:
        _add_some_in_doubt(kit, flow, replay, doubted)
    else:
        _add_all_sure(kit, flow, replay)
    found = [(say("audit.in_game", number=d.game), d.sentence(kit)) for d in replay.discrepancies]
    miscounts = [_miscount(kit, each) for each in replay.miscounts]
    _add_list(kit, flow, "left_out", "why_left_out", _left_out(kit, replay))
    _add_list(kit, flow, "discrepancies", "why", found)
    _add_list(kit, flow, "miscounts", "why_miscounts", miscounts)
    title = say("audit.practice_title" if replay.origin.practice else "audit.title")
    return framed(kit, "audit", flow.pages, headings=title)
