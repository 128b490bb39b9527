"""The pages that tell a maker how to cut, glue, fill and carry a cabinet."""

from functools import lru_cache

from menace_kit.cabinet import trial
from menace_kit.cabinet.blocks import AXES, X, Y, Z
from menace_kit.cabinet.design import Cabinet
from menace_kit.cabinet.parts import Role
from menace_kit.kit import Kit
from menace_kit.page.flow import Flow, badge
from menace_kit.page.shapes import Area, Page
from menace_kit.page.style import BODY, SMALL
from menace_kit.page.text import words_in
from menace_kit.sheets.cabinet.brief import cabinet_for, most_in_a_bin
from menace_kit.sheets.cabinet.card import add_cutting_plans, add_templates
from menace_kit.sheets.cabinet.maps import add_maps
from menace_kit.sheets.cabinet.parts_list import add_parts_list
from menace_kit.sheets.cabinet.scenes import STEPS, assembled, step_picture
from menace_kit.sheets.cabinet.supplies import cabinet_supplies
from menace_kit.sheets.parts.frame import body, framed
from menace_kit.sheets.parts.proof import ruler_aside
from menace_kit.words import EMPHASIS

PICTURE_HEIGHT = 72  # mm
WORDS_WIDTH = 58  # mm, beside a step's picture


def _statement(kit: Kit, cabinet: Cabinet) -> str:
    """State, in no language, what `verify` must find that the parts make."""
    brief = cabinet.brief
    facts = {
        "cabinet": kit.settings.cabinet,
        "panel": "{:g}x{:g}".format(*brief.material.panel),
        "thickness": f"{brief.material.thickness:g}",
        "kerf": f"{brief.material.kerf:g}",
        "box": "{:g}x{:g}x{:g}".format(*brief.box),
        "places": len(brief.boxes),
        "cups": len(brief.cups),
        "reserve": brief.reserve_bins,
    }
    return " ".join(f"{name}={value}" for name, value in facts.items())


def _add_overview(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    say, rack, caddy = kit.say, cabinet.racks[0], cabinet.caddies[0]
    width, height, depth = (round(rack.bounds.size(axis)) for axis in AXES)
    flow.paragraph(
        say(
            "cabinet.overview",
            racks=say.count("cabinet.racks", len(cabinet.racks)),
            caddies=say.count("cabinet.caddies", len(cabinet.caddies)),
            width=width,
            height=height,
            depth=depth,
            length=round(sum(each.bounds.size(X) for each in cabinet.racks)),
        )
    )
    flow.add(assembled(cabinet, [rack, caddy], flow.take(PICTURE_HEIGHT, after=2).inset(1)))
    flow.ticks(f"{what}: {EMPHASIS}{count}{EMPHASIS}" for what, count in cabinet_supplies(kit))
    if kit.settings.groups > 1:
        flow.paragraph(say("cabinet.each_group"))
    flow.paragraph(_statement(kit, cabinet), SMALL)


def _add_cutting(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    material, last = cabinet.brief.material, len(cabinet.panels) + 1
    facts = {"thickness": material.thickness}
    flow.heading(kit.say("cabinet.cutting"))
    if not material.for_laser:
        flow.steps(kit.say.each("cabinet.cut_card", **facts))
        return
    files = "–".join(dict.fromkeys(("02", f"{last:02}")))
    names = {"piece": trial.NAME, "first": "cut/cabinet-01", "others": f"cut/cabinet-{files}"}
    flow.steps(kit.say.each("cabinet.cut_laser", kerf=material.kerf, **facts, **names))


def _add_assembly(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    say, rack = kit.say, cabinet.racks[0]
    names = {role.name.lower(): rack.having(role)[0].name for role in Role}
    flow.heading(say("cabinet.assembly"), keep=PICTURE_HEIGHT + 12)
    flow.paragraph(say("cabinet.assembly_intro", letter=rack.letter))
    for number, step in enumerate(STEPS, 1):
        row = flow.take(PICTURE_HEIGHT - 2, after=2)
        words = say(f"cabinet.step.{step.name}", **names)
        if step.name == "posts":
            words += " " + say(f"cabinet.step.posts_{kit.settings.cabinet}")
        flow.add(badge(row.x + 3.5, row.y + 6, number, radius=3.5))
        flow.add(
            words_in(Area(row.x + 9, row.y + 3.5, WORDS_WIDTH - 9, row.height - 4), words, BODY)
        )
        picture = row._replace(x=row.x + WORDS_WIDTH, width=row.width - WORDS_WIDTH)
        flow.add(step_picture(cabinet, step, picture))


def _add_use(kit: Kit, flow: Flow, cabinet: Cabinet) -> None:
    a_bin = cabinet.caddies[0].places[0][0].room
    holds = int(a_bin.size(X) * a_bin.size(Y) * a_bin.size(Z) / kit.bead.room)
    advice = kit.say.each("cabinet.use")
    if cabinet.brief.cups:
        advice.append(kit.say("cabinet.use_cups"))
    if most_in_a_bin(kit) > holds:
        advice.append(kit.say("cabinet.full_bins", capacity=holds))
    flow.heading(kit.say("cabinet.using"))
    flow.bullets(advice)


@lru_cache(maxsize=1)
def pages(kit: Kit) -> list[Page]:
    cabinet, flow = cabinet_for(kit), Flow(body(kit))
    is_card = not cabinet.brief.material.for_laser
    _add_overview(kit, flow, cabinet)
    _add_cutting(kit, flow, cabinet)
    add_parts_list(kit, flow, cabinet)
    if is_card:
        add_cutting_plans(kit, flow, cabinet)
    _add_assembly(kit, flow, cabinet)
    _add_use(kit, flow, cabinet)
    add_maps(kit, flow, cabinet)
    if is_card:
        add_templates(kit, flow, cabinet)
    return framed(kit, "cabinet", flow.pages, ruler_aside)
