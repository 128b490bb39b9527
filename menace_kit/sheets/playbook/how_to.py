"""The playbook's first page: one turn in four pictures, taken from the book itself."""

from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, badge
from menace_kit.page.shapes import Area, Pen, Rect, Shape, polygon
from menace_kit.page.style import ACCENT, BLACK, BODY, INK, STRONG, TINT, WHITE, Type
from menace_kit.page.text import centred, fitted_paragraph, paragraph, text, words_in
from menace_kit.sheets.filling import add_colour_key
from menace_kit.sheets.looks import board_look
from menace_kit.sheets.parts.artwork import arrow
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.binder import binder_body
from menace_kit.sheets.parts.brief import titled_list
from menace_kit.sheets.parts.containers import container, numbered
from menace_kit.sheets.parts.phrases import limit_rules, no_box_rules, reward_rules
from menace_kit.sheets.parts.proof import rule_strip
from menace_kit.sheets.playbook.cards import box_number, number_tab, picture_shapes
from menace_kit.sheets.playbook.entries import Bead, Entry, ReplyPicture

RING = Pen(ACCENT, 0.9)
BELOW_THE_STEPS = 92  # mm
PICTURE_HEIGHT = 38
WORDS_HEIGHT = 15
STRIP_HEIGHT = 14


class Example(NamedTuple):
    entry: Entry
    picture: ReplyPicture
    square: int

    @property
    def bead(self) -> Bead:
        return self.picture.beads[self.square]


def _example(book: Sequence[Entry]) -> Example:
    """As late in the book as a bead still leads on, since those boards are the least crowded."""
    examples = (Example(e, p, square) for e in book for p in e.pictures for square in p.beads)
    return max(examples, key=lambda e: (e.bead.entry is not None, e.entry.number))


def _go(kit: Kit, area: Area, example: Example) -> list[Shape]:
    look = board_look(kit.game)
    card, side = Area(area.x + 2, area.y + 6, area.width - 4, 25), (area.width - 39) / 2
    shapes: list[Shape] = [Rect(card, TINT, Pen(INK, 0.5), radius=2.5)]
    for cell in Area(card.x + 29, card.centre[1] - side / 2, 2 * side + 3, side).columns(2, 3):
        shapes += [Rect(look.outline(cell), WHITE), *look.position(cell, kit.game.start)]
    return shapes + number_tab((card.x, card.y), 13, example.entry.number)


def _point(kit: Kit, area: Area, example: Example) -> list[Shape]:
    others = [picture for picture in example.entry.pictures if picture is not example.picture]
    side, shown = min((area.width - 15) / 3, 23), [example.picture, *others[:1]]
    real = Area(area.x, area.y + 6, side, side)
    shapes = board_look(kit.game).position(real, example.picture.position)
    under = Area(real.x - 1, real.bottom + 1, side + 2, 9)
    shapes += words_in(under, kit.say("playbook.real_board"), STRONG.sized(8.5), "centre")
    shapes.append(centred((real.right + 4.5, real.centre[1]), "=", Type(BLACK, 18)))
    for nth, picture in enumerate(shown):
        place = real._replace(x=area.right - (2 - nth) * (side + 4) + 4)
        shapes += picture_shapes(kit, place, picture)
        if picture is example.picture:
            ring = Area(place.x - 1.5, place.y - 2, side + 3, side + 8.5)
            shapes.append(Rect(ring, pen=RING, radius=2))
            x, y = ring.centre[0], ring.y - 0.8
            shapes.append(polygon(((x - 3, y - 4), (x + 3, y - 4), (x, y)), ACCENT))
    return shapes


def _box(kit: Kit, area: Area, example: Example) -> list[Shape]:
    colour, y = kit.palette[example.bead.colour], area.centre[1]
    return [
        *box_number(kit, (area.x + 13, y), 10, example.picture.box),
        arrow((area.x + 33, y)),
        *container(kit, Area(area.x + 39, y - 17, 31, 34), numbered(example.picture.box)),
        *disc((area.right - 6.5, y + 7), 12, colour),
    ]


def _play(kit: Kit, area: Area, example: Example) -> list[Shape]:
    picture, y = Area(area.x + 4, area.y + 1, 30, 30), area.centre[1] - 3
    shapes = picture_shapes(kit, picture, example.picture)
    square = board_look(kit.game).squares(picture)[example.square]
    shapes.append(Rect(square.inset(-0.3), pen=RING, radius=1.5))
    if following := example.bead.entry:
        shapes += [arrow((area.x + 44, y)), *number_tab((area.x + 52, y - 6), 12, following)]
    return shapes


DRAWINGS = {"go": _go, "point": _point, "box": _box, "play": _play}


def _words(kit: Kit, name: str) -> str:
    return kit.say(f"playbook.{name}.words", pick=kit.say(f"common.pick.{kit.matchbox.kind}"))


def _step(kit: Kit, area: Area, number: int, name: str, example: Example) -> list[Shape]:
    inside = area.inset(3.5)
    words_top = area.bottom - WORDS_HEIGHT - 1.5
    top = (inside.y + 9 + words_top - PICTURE_HEIGHT) / 2
    picture = Area(inside.x, top, inside.width, PICTURE_HEIGHT)
    type = min(
        fitted_paragraph(_words(kit, each), BODY.sized(11), inside.width, WORDS_HEIGHT)
        for each in DRAWINGS
    )
    title = kit.say(f"playbook.{name}.title")
    return [
        Rect(area, pen=Pen(ACCENT, 0.4), radius=3),
        *badge(inside.x + 4, inside.y + 4, number, 4),
        text(inside.x + 10.5, inside.y + 5.9, title, Type(BLACK, 15), width=inside.width - 10.5),
        *DRAWINGS[name](kit, picture, example),
        *paragraph(inside.x, words_top, _words(kit, name), type, inside.width),
    ]


def how_to(kit: Kit, book: Sequence[Entry]) -> list[Shape]:
    say, flow, example = kit.say, Flow(binder_body(kit)), _example(book)
    start = flow.take(9, after=2)
    flow.add([centred(start.centre, say("playbook.start"), Type(BLACK, 15), start.width)])
    rows = flow.take(flow.room - BELOW_THE_STEPS, after=3).rows(2, 4)
    panels = [panel for row in rows for panel in row.columns(2, 4)]
    for number, (name, panel) in enumerate(zip(DRAWINGS, panels, strict=True), 1):
        flow.add(_step(kit, panel, number, name, example))
    flow.paragraph(" ".join([*no_box_rules(kit), say("playbook.no_number")]))
    add_colour_key(kit, flow)
    left, right = flow.take(flow.room - STRIP_HEIGHT - 1.1, after=1).columns(2, 7)
    flow.add(titled_list(left, say("playbook.lost.title"), [], say.each("playbook.lost.advice")))
    ending = reward_rules(kit) + limit_rules(kit)
    flow.add(titled_list(right, say("common.after_game"), [], ending))
    flow.add(rule_strip(kit, flow.take(STRIP_HEIGHT)))
    return flow.pages[0]
