"""A card for each of the stall's four jobs. Each step has the sign that its helper looks for."""

from collections.abc import Sequence
from functools import partial

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.flow import Drawing
from menace_kit.page.pens import EDGE, RULED, SCISSORS
from menace_kit.page.shapes import Area, Circle, Page, Rect, Shape, line
from menace_kit.page.style import BLACK, BODY, BOLD, INK, WHITE, Type
from menace_kit.page.text import centred, fitted_paragraph, paragraph, paragraph_height, text
from menace_kit.sheets.festival.plan import abandoned_word
from menace_kit.sheets.festival.wall_chart import HELD, LOST
from menace_kit.sheets.parts.artwork import YELLOW
from menace_kit.sheets.parts.beads import disc
from menace_kit.sheets.parts.containers import container, numbered
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.phrases import no_box_rules
from menace_kit.sheets.playbook.cards import box_number, next_entry, number_tab
from menace_kit.sheets.playbook.entries import Entry
from menace_kit.sheets.workshop import cartoons

HEAD, SIGN = 21, 17  # mm: the height of a card's yellow head, and the width of a step's sign


def _lettered(words: str, area: Area) -> list[Shape]:
    """Draw a scrap of the score sheet."""
    scrap = area._replace(y=area.centre[1] - 4.5, height=9)
    return [Rect(scrap, WHITE, EDGE, 1), centred(scrap.centre, words, Type(BOLD, 12), SIGN - 2)]


def _bricks(area: Area) -> list[Shape]:
    bricks = area.inset(2).rows(4)
    return [Rect(*pair, EDGE) for pair in zip(bricks, (LOST, WHITE, HELD, HELD), strict=True)]


def _reply(side: str, area: Area) -> list[Shape]:
    return [Rect(area.inset(3), INK), centred(area.centre, side, Type(BLACK, 26, WHITE))]


def _signs(kit: Kit, book: Sequence[Entry]) -> dict[str, list[Drawing]]:
    """Give each role's signs, in the order of its steps. They follow one bead of entry 1."""
    picture = book[0].pictures[0]
    bead = next(bead for each in book[0].pictures for bead in each.beads.values())
    colour, following = kit.palette[bead.colour], bead.entry or 1
    machine, visitor = (
        kit.words.side(n) for n in (kit.machine.spec.player, 1 - kit.machine.spec.player)
    )

    def piece(area: Area) -> list[Shape]:
        return [Circle(area.centre, 6, WHITE, EDGE), centred(area.centre, machine, Type(BLACK, 24))]

    def lead(area: Area) -> list[Shape]:
        return next_entry(area.centre, 18, following)

    def stop(area: Area) -> list[Shape]:
        return cartoons.no_entry(area.centre, 11)

    return {
        "finder": [
            lambda area: number_tab((area.x, area.centre[1] - SIGN / 4), SIGN / 2, 1),
            partial(_reply, visitor),
            lambda area: box_number(kit, area.centre, 6, picture.box),
            piece,
            lead,
        ],
        "picker": [
            lambda area: container(kit, area.inset(1).moved(0, -2), numbered(picture.box)),
            lambda area: cartoons.shut_eyes(area.centre, 12),
            lambda area: disc(area.centre, 11, colour),
            lambda area: cartoons.pot(area.inset(1)._replace(y=area.y + 4, height=9)),
            stop,
        ],
        "scorer": [
            partial(_lettered, "5 1 9"),
            lead,
            partial(_lettered, kit.say("log.mark.win")),
            stop,
        ],
        "host": [
            lambda area: cartoons.robot(area.centre, 14, Outcome.WIN),
            partial(_reply, visitor),
            _bricks,
            lambda area: [cartoons.star(area.centre, 14)],
        ],
    }


def _card(kit: Kit, card: Area, role: str, signs: Sequence[Drawing]) -> list[Shape]:
    head = card.inset(2.5)._replace(height=HEAD)
    name, motto = (kit.say(f"festival.roles.{role}.{key}") for key in ("name", "motto"))
    shapes: list[Shape] = [
        Rect(card, pen=SCISSORS, radius=0.1),
        Rect(head, YELLOW, RULED, radius=2),
        text(head.x + 4, head.y + 11, name, Type(BLACK, 25), width=head.width - 8),
        text(head.x + 4, head.y + 17.3, motto, Type(BOLD, 11), width=head.width - 8),
    ]
    steps = kit.say.each(f"festival.roles.{role}.steps", abandoned=abandoned_word(kit))
    if role == "finder" and kit.machine.spec.opening:
        steps[0] = f"{no_box_rules(kit)[0]} {steps[0]}"
    rows = card.inset(3.5).below(head.bottom, 1).rows(max(len(steps), 1))
    left = rows[0].x + SIGN + 3
    width = rows[0].right - left
    type = min(
        fitted_paragraph(words, BODY.sized(12), width, rows[0].height - 1) for words in steps
    )
    for words, sign, row in zip(steps, signs, rows, strict=False):
        top = row.centre[1] - paragraph_height(words, type, width) / 2
        shapes += sign(Area(row.x, row.centre[1] - SIGN / 2, SIGN, SIGN))
        shapes += paragraph(left, top, words, type, width)
    return shapes + [line(row.x, row.y, row.right, row.y, RULED) for row in rows[1:]]


def role_cards(kit: Kit, book: Sequence[Entry]) -> list[Page]:
    cards = [card for row in body(kit).inset(0.3).rows(2) for card in row.columns(2)]
    roles = zip(cards, _signs(kit, book).items(), strict=True)
    shapes = [shape for card, role in roles for shape in _card(kit, card, *role)]
    return framed(kit, "roles", [shapes], headings=kit.say("workshop.roles.title"))
