"""The order of the festival pack. Its plan lists the parts, and its shopping list counts them."""

from collections.abc import Sequence
from itertools import chain

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page, suits_both_sides, with_blank_backs
from menace_kit.settings import changed
from menace_kit.sheets import cabinet, numbers, playbook, tokens
from menace_kit.sheets.festival.builders import builders_packs
from menace_kit.sheets.festival.cover import cover_page
from menace_kit.sheets.festival.plan import Listed, plan_pages
from menace_kit.sheets.festival.practice import practice_pages
from menace_kit.sheets.festival.roles import role_cards
from menace_kit.sheets.festival.scores import score_sheets
from menace_kit.sheets.festival.shopping import shopping_pages
from menace_kit.sheets.festival.table import board_page, mat_page
from menace_kit.sheets.festival.take_home import take_home_cards
from menace_kit.sheets.festival.wall_chart import wall_chart
from menace_kit.sheets.parts.contents import pack_contents
from menace_kit.sheets.playbook.entries import entries
from menace_kit.sheets.poster import LARGE_PAPERS, poster_page

Parts = dict[str, list[Page]]  # by their keys in the wording's `festival.parts`


def _for_building(kit: Kit) -> Parts:
    sheets = [sheet for sheet in (numbers.SHEET, tokens.SHEET) if sheet.needed(kit)]
    sheets += [cabinet.SHEET] if cabinet.SHEET.suits(kit) else []
    return {sheet.name: sheet.pages(kit) for sheet in sheets}


def _for_the_stall(kit: Kit) -> Parts:
    book = entries(kit)
    return {
        "roles": role_cards(kit, book),
        "rehearsal": practice_pages(kit, book),
        "board": board_page(kit),
        "mat": mat_page(kit, book),
        "scores": score_sheets(kit, book),
        "chart": wall_chart(kit),
        "souvenir": take_home_cards(kit),
        "playbook": playbook.pages(kit),
    }


def _starting_leaves(parts: Parts) -> Parts:
    return {name: [first._replace(new_leaf=True), *rest] for name, (first, *rest) in parts.items()}


def _listed(parts: Parts, label_pages: Sequence[Page], both_sides: bool) -> list[Listed]:
    """Number the pages as a viewer does, which counts any blank backs."""
    listed, first = [], 1
    for name, pages in parts.items():
        sides = with_blank_backs(pages) if both_sides else pages
        with_labels = [number for number, side in enumerate(sides, first) if side in label_pages]
        listed.append(Listed(name, range(first, first + len(sides)), pages[0].title, with_labels))
        first += len(sides) + (len(sides) % 2 if both_sides else 0)
    return listed


def _contents(kit: Kit, names: Sequence[str], builders_sheets: Sequence[str]) -> str:
    """List the sheets by the names in their stamps. The builders' packs hold several."""
    in_part = {"builders": builders_sheets, "large_poster": ()}
    return pack_contents(kit, "festival", chain.from_iterable(in_part.get(n, [n]) for n in names))


def pile(kit: Kit) -> list[Page]:
    if kit.settings.groups:  # a stall has one machine, whatever a class has
        kit = Kit(changed(kit.settings, {"groups": 0, "games": kit.settings.games}))
    packs = builders_packs(kit)
    builders_sheets = list(dict.fromkeys(name for name, _ in packs))
    label_pages = [page for name, page in packs if name in ("labels", "sleeves")]
    large_paper = LARGE_PAPERS[kit.settings.paper]
    cover = {"cover": [cover_page(kit)]}
    rest = {"builders": [page for _, page in packs], **_for_building(kit), **_for_the_stall(kit)}
    rest["poster"] = [poster_page(kit, kit.paper, "poster", 1, 2)]
    rest["large_poster"] = [poster_page(kit, large_paper, "poster", 2, 2)]
    both_sides = kit.settings.two_sided and suits_both_sides([*chain(*rest.values())])

    # The plan and the shopping list count their own pages too, so a draft finds their lengths.
    front = {"plan": cover["cover"], "shopping": cover["cover"]}
    for _ in ("draft", "final"):
        parts = _starting_leaves(cover | front | rest)
        listed = _listed(parts, label_pages, both_sides)
        contents = _contents(kit, list(parts), builders_sheets)
        usual_paper = [page for page in chain(*parts.values()) if page.paper == kit.paper]
        front = {
            "plan": plan_pages(kit, listed, contents, both_sides),
            "shopping": shopping_pages(kit, usual_paper),
        }
    return [*chain(*_starting_leaves(cover | front | rest).values())]
