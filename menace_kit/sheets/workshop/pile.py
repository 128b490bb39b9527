"""The pages of a class pack, all but the shopping list, which counts them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from menace_kit.errors import KitError
from menace_kit.kit import Kit
from menace_kit.kit.pencil import MOST_BOXES
from menace_kit.page.shapes import Area, Page, Shape, Text, suits_both_sides, with_blank_backs
from menace_kit.sheets import filling, labels, lookup, sleeves, tokens, transforms
from menace_kit.sheets.parts.contents import contents_lines, pack_contents
from menace_kit.sheets.parts.frame import framed
from menace_kit.sheets.parts.proof import stamp
from menace_kit.sheets.parts.restamping import with_owner
from menace_kit.sheets.workshop.answer_key import answer_key, has_answer_key
from menace_kit.sheets.workshop.leader import class_plan
from menace_kit.sheets.workshop.mat import group_mat
from menace_kit.sheets.workshop.pupil import pupil_page
from menace_kit.sheets.workshop.questions import exit_tickets, questions
from menace_kit.sheets.workshop.scores import later_score_sheets
from menace_kit.sheets.workshop.wall_chart import later_chart_pages, wall_chart

MOST_PAGES = 480  # with the leader's, within what `verify` reads from one file


class Pile(NamedTuple):
    plan: list[Page]
    leader: list[Page]  # that follow the shopping list
    groups: list[list[Page]]

    def with_shopping(self, shopping: Sequence[Page]) -> list[Page]:
        """In order. The leader's pages run on from each other, and each group starts a leaf."""
        parts = [[*self.plan, *shopping, *self.leader], *self.groups]
        return [page._replace(new_leaf=not n) for part in parts for n, page in enumerate(part)]


def leaves(kit: Kit, pages: Sequence[Page]) -> int:
    """The sheets of paper that the pages take."""
    both_sides = kit.settings.two_sided and suits_both_sides(pages)
    return (len(with_blank_backs(pages)) + 1) // 2 if both_sides else len(pages)


def _marked(kit: Kit, page: Page, stamped_as: tuple[str, int, int], group: int) -> Page:
    """With the group's name in place of the kit's, and stamped afresh."""

    def stamp_for(shapes: Iterable[Shape]) -> Text:
        return stamp(kit, *stamped_as, shapes, page.correction, group, kit.settings.groups)

    return with_owner(kit, page, kit.say("class.group", number=group), stamp_for)


def _shared_sheets(kit: Kit) -> dict[str, list[Page]]:
    """What a group needs of the ordinary kit, by the name of each sheet."""
    sheets = {"labels": labels.pages(kit)}
    if kit.settings.labels == "nets":
        sheets["sleeves"] = sleeves.pages(kit) * sleeves.sleeve_copies(kit)
    if len(kit.machine.boxes) > MOST_BOXES:  # A few boxes are filled from their labels.
        sheets["filling"] = filling.pages(kit)
    if kit.game.needs_lookup:
        sheets["lookup"] = lookup.pages(kit)
    if kit.game.uses_transforms:
        sheets["transforms"] = transforms.pages(kit)
    return sheets


def _group_sheets(
    kit: Kit, group: int, pupil: list[Page], shared: dict[str, list[Page]]
) -> dict[str, list[Page]]:
    mats = group_mat(kit, group)
    sheets = {
        "pupil": pupil,
        **shared,
        "mat": framed(kit, "mat", list(mats.values()), headings=list(map(kit.say, mats))),
    }
    if later := later_score_sheets(kit):
        sheets["scores"] = framed(kit, "scores", later, headings=kit.say("workshop.scores.title"))
    return sheets


def group_pages(kit: Kit, group: int, sheets: dict[str, list[Page]]) -> list[Page]:
    return [
        _marked(kit, page, (sheet, number, len(pages)), group)
        for sheet, pages in sheets.items()
        for number, page in enumerate(pages, 1)
    ]


def shared_by_lessons(kit: Kit) -> dict[str, list[Page]]:
    """Draw the teacher's sheets that a lesson has with a pencil or with boxes, by name."""
    say, has_key = kit.say, has_answer_key(kit)
    asked = questions(kit, with_strategy=not has_key)
    sheets = {"questions": framed(kit, "questions", asked, None, say("workshop.questions.title"))}
    if has_key:
        sheets["answers"] = framed(kit, "answers", answer_key(kit), None, say("lesson.key.title"))
    sheets["ticket"] = framed(kit, "ticket", exit_tickets(kit), None, say("lesson.ticket.title"))
    return sheets


def _leaders_sheets(kit: Kit) -> dict[str, list[Page]]:
    """The leader's sheets that follow the shopping list, by name."""
    chart, say = wall_chart(kit), kit.say
    sheets = {
        **shared_by_lessons(kit),
        "chart": framed(
            kit, "chart", chart, headings=say("class.chart.title"), one_sided=range(len(chart))
        ),
    }
    if tokens.SHEET.needed(kit) and not tokens.on_the_mat(kit):
        sheets["tokens"] = tokens.pages(kit)
    return sheets


def plan_pages(kit: Kit, plan: list[list[Shape]], contents: str) -> list[Page]:
    def listed(area: Area, index: int) -> list[Shape]:
        return [] if index else contents_lines(contents, area._replace(height=7.6))

    return framed(kit, "plan", plan, listed, kit.say("class.title"))


def _check_thickness(kit: Kit, sides_for_a_group: float) -> None:
    """Refuse a pile with too many pages, and say how many groups would fit."""

    def fits(groups: int) -> bool:
        return sides_for_a_group * groups + 2 * later_chart_pages(kit, groups) <= MOST_PAGES

    if not fits(kit.settings.groups):
        most = max(filter(fits, range(kit.settings.groups)))
        raise KitError("materials.too_many_groups", "groups", most=most)


@lru_cache(maxsize=1)
def pile(kit: Kit) -> Pile:
    pupil, shared = framed(kit, "pupil", pupil_page(kit)), _shared_sheets(kit)
    count = kit.settings.groups
    leaders, first_sheets = _leaders_sheets(kit), _group_sheets(kit, 1, pupil, shared)
    first, spare_tokens = group_pages(kit, 1, first_sheets), leaders.get("tokens", [])
    both_sides = kit.settings.two_sided and suits_both_sides([*first, *spare_tokens])
    sides = 2 * leaves(kit, first) if both_sides else len(first)
    _check_thickness(kit, sides + 2 * len(spare_tokens) / count)
    special = labels.label_style(kit) in ("stickers", "nets")
    stock = [kit.say("class.print.stock", stock=labels.SHEET.print_on(kit))] if special else []
    plan = class_plan(kit, len(first), [*stock, kit.say("proof.contents")], both_sides)
    contents = pack_contents(
        kit, "class", ["plan", "shopping", *leaders], count, list(first_sheets)
    )
    others = (
        group_pages(kit, n, _group_sheets(kit, n, pupil, shared)) for n in range(2, count + 1)
    )
    return Pile(
        plan_pages(kit, plan, contents),
        [page for pages in leaders.values() for page in pages],
        [first, *others],
    )
