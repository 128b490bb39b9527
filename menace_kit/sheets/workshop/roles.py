"""Role cards, so that a group of five works one machine."""

from menace_kit.games import Outcome
from menace_kit.kit import Kit
from menace_kit.page.pens import SCISSORS
from menace_kit.page.shapes import Area, Rect, Shape
from menace_kit.page.style import ACCENT, BLACK, HEADING, Type
from menace_kit.page.text import text
from menace_kit.sheets.parts.brief import fitted_list
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.parts.phrases import limit_rules, no_box_rules, reward_rules
from menace_kit.sheets.parts.proof import rule_strip
from menace_kit.sheets.workshop.cartoons import robot
from menace_kit.sheets.workshop.lesson import ROLES
from menace_kit.sheets.workshop.pupil import JOBS, caption
from menace_kit.sheets.workshop.turn_story import turn_story

SIDE = 22  # mm, of a card's picture


def _duties(kit: Kit, role: str) -> list[str]:
    duties = kit.say.each(f"workshop.roles.{role}.duties")
    if role == "finder":
        return [
            kit.say("workshop.roles.finder"),
            *duties,
            *no_box_rules(kit),
        ]
    if role == "picker":
        return [kit.say(f"common.pick.{kit.matchbox.kind}"), *duties]
    return duties


def _card(kit: Kit, inner: Area, role: str) -> list[Shape]:
    picture, room = Area(inner.right - SIDE - 3, inner.y + 2, SIDE, SIDE), inner.width - SIDE - 8
    name, motto = (kit.say(f"workshop.roles.{role}.{key}") for key in ("name", "motto"))
    step = next((step for step, job in JOBS.items() if job == role), None)
    return [
        text(inner.x, inner.y + 7.6, name, Type(BLACK, 22, ACCENT), width=room),
        *caption(Area(inner.x, inner.y + 11, room, 11), motto, 11, "left"),
        *(turn_story(kit)[step](picture) if step else robot(picture.centre, SIDE, Outcome.WIN)),
        *fitted_list(inner.below(picture.bottom, 6), [], _duties(kit, role), 12),
    ]


def _rule_card(kit: Kit, card: Area) -> list[Shape]:
    inner = card.inset(3)
    rules = inner._replace(y=inner.y + 24, height=inner.height - 24)
    return [
        text(inner.x, inner.y + 4.5, kit.say("common.after_game"), HEADING, width=inner.width),
        *rule_strip(kit, inner._replace(y=inner.y + 7.5, height=14)),
        *fitted_list(rules, [], reward_rules(kit) + limit_rules(kit), 12),
    ]


def role_cards(kit: Kit) -> list[list[Shape]]:
    cards = [card for row in body(kit).inset(0.3).rows(3) for card in row.columns(2)]
    shapes: list[Shape] = [Rect(card, pen=SCISSORS) for card in cards]
    for role, card in zip(ROLES, cards, strict=False):
        shapes += _card(kit, card.inset(4), role)
    return [shapes + _rule_card(kit, cards[-1])]
