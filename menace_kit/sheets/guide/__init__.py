"""The guide: what the machine is, how to build it and how to run it."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, fitted_flow
from menace_kit.page.shapes import Page, Shape
from menace_kit.page.style import BODY, SMALL
from menace_kit.sheets.catalogue import Sheet, sheets_of
from menace_kit.sheets.guide.making import add_label_key, add_making, for_box
from menace_kit.sheets.guide.worked_game import add_learning, add_worked_game
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.phrases import limit_rules, no_box_rules, operating_steps, reward_rules
from menace_kit.sheets.parts.proof import STRIP_HEIGHT, rule_strip
from menace_kit.sheets.parts.strategy import add_strategy

SIZES = (10, 9.5, 9, 8.5, 8)  # pt, of the body type, until a chapter fits its page


def _add_playing(kit: Kit, flow: Flow) -> None:
    flow.heading(kit.say("guide.play"))
    flow.paragraph(kit.say("guide.setting_up"))
    flow.steps(operating_steps(kit))
    other_ways = [sheet.name for sheet in sheets_of(kit) if sheet.name in ("playbook", "festival")]
    flow.bullets(no_box_rules(kit) + [kit.say(f"guide.{name}") for name in other_ways])
    add_worked_game(kit, flow)


def stated_rules(kit: Kit) -> str:
    """The bead rules as settings. `simulate --kit` reads them back from the page."""
    values = {"rules": kit.rules_name.replace(" ", "_"), **asdict(kit.rules)}
    values["beads"] = ",".join(map(str, kit.rules.beads))
    return " ".join(f"{name}={str(value).lower()}" for name, value in values.items())


def _troubles(kit: Kit) -> list[str]:
    say, rules = kit.say, kit.rules
    troubles = [say("guide.not_listed")]
    if rules.can_die:
        troubles.append(say("guide.empty.resign"))
    elif not rules.can_empty_a_box and all(map(any, kit.start)):
        troubles.append(say("guide.empty.refill"))
    return troubles + say.each("guide.mistakes")


def _add_rules(kit: Kit, flow: Flow) -> None:
    say = kit.say
    flow.heading(say("guide.rules"))
    flow.paragraph(say("guide.rules_intro"))
    flow.add(rule_strip(kit, flow.take(STRIP_HEIGHT * flow.body.size / BODY.size, after=2.5)))
    flow.bullets(reward_rules(kit) + limit_rules(kit))
    add_learning(kit, flow)
    add_strategy(kit, flow)
    flow.heading(say("guide.trouble"))
    flow.bullets(_troubles(kit))
    flow.heading(say("guide.credits"))
    flow.paragraph(say("guide.credit"))
    small = SMALL.sized(min(SMALL.size, flow.body.size - 1))
    flow.paragraph(say("guide.colophon"), small)
    flow.paragraph(stated_rules(kit), small)


def _chapter(kit: Kit, *parts: Callable[[Kit, Flow], None]) -> list[list[Shape]]:
    """One page, unless a user's own wording is too long for that even in small type."""
    return fitted_flow(body(kit), SIZES, *(partial(add, kit) for add in parts)).pages


def pages(kit: Kit) -> list[Page]:
    say, label_key = kit.say, [] if kit.settings.layout else [add_label_key]
    bodies = _chapter(kit, add_making, *label_key)
    bodies += _chapter(kit, _add_playing) + _chapter(kit, _add_rules)
    headings = [say(for_box(kit, "cover")), *[say("guide.title")] * (len(bodies) - 1)]
    first, *rest = framed(kit, "guide", bodies, headings=headings)
    return [first._replace(title=say("guide.title")), *rest]


SHEET = Sheet("guide", 10, pages, in_kit=True, forecast=True)
