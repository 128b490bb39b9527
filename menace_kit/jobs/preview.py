"""Pictures and facts of a kit that is being designed."""

from functools import lru_cache
from typing import NamedTuple

from menace_kit.kit import Colour, Kit
from menace_kit.kit.forecast import forecast_of
from menace_kit.page.shapes import Page
from menace_kit.render.pdf import to_pdf
from menace_kit.render.png import to_pngs
from menace_kit.settings import Settings, changed
from menace_kit.sheets.catalogue import all_sheets, sheet_pages, sheets_of
from menace_kit.sheets.parts.phrases import limit_rules, reward_rules
from menace_kit.sheets.pencil.steps import learning_words
from menace_kit.sheets.shopping import lookalike_warnings, purchases
from menace_kit.simulate.runs.outlook import Outlook

PAGE_DPI, THUMBNAIL_DPI = 130, 26


class Shown(NamedTuple):
    title: str
    pages: int
    thumbnail: bytes


class Preview(NamedTuple):
    title: str
    purpose: str
    code: str
    boxes: int
    pages: int
    games: int
    hours: float
    beads: list[tuple[Colour, int]]  # to buy
    rules: list[str]
    warnings: list[str]  # about colours that look alike
    game_warnings: list[str]  # about a game that is not worth printing
    outlooks: dict[str, Outlook]  # by the opponent's name in words
    sheets: dict[str, Shown]
    sheet: str
    page: int
    print_on: str
    picture: bytes


def _picture(page: Page, dpi: int) -> bytes:
    [png] = to_pngs(to_pdf([page], page.title), dpi)
    return png


@lru_cache(maxsize=1)  # for turning the pages
def _drawn(kit: Kit) -> tuple[dict[str, list[Page]], dict[str, Shown]]:
    drawn = {sheet.name: sheet.pages(kit) for sheet in sheets_of(kit)}
    return drawn, {
        name: Shown(pages[0].title, len(pages), _picture(pages[0], THUMBNAIL_DPI))
        for name, pages in drawn.items()
    }


def check_labels(settings: Settings) -> None:
    """Whether the labels fit is found only by laying them out."""
    sheet_pages(Kit(settings), "pencil" if settings.on_a_sheet else "labels")


def preview(settings: Settings, language: str, sheet: str, page: int) -> Preview:
    """The facts are in `language`. If there is no such sheet or page, the nearest is shown."""
    kit, told = Kit(settings), Kit(changed(settings, {"language": language}))
    drawn, sheets = _drawn(kit)
    main = ["class"] if "class" in drawn else [name for name in drawn if all_sheets()[name].in_kit]
    sheet = sheet if sheet in drawn else main[0]
    page = min(max(page, 1), len(drawn[sheet]))
    if settings.on_a_sheet:
        beads, rules, lookalikes = [], list(learning_words(told)), []
    else:
        beads = [(purchase.colour, purchase.total) for purchase in purchases(kit)]
        rules, lookalikes = reward_rules(told) + limit_rules(told), lookalike_warnings(told)
    return Preview(
        title=kit.title,
        purpose=told.names.purpose,
        code=kit.code,
        boxes=len(kit.machine.boxes) * (settings.groups or 1),
        pages=sum(len(drawn[name]) for name in main),
        games=kit.settings.games,
        hours=kit.pace.hours_of_play(kit.settings.games),
        beads=beads,
        rules=rules,
        warnings=lookalikes,
        game_warnings=told.words.warnings,
        outlooks={
            told.say(f"common.opponent.{n}"): o for n, o in forecast_of(kit).outlooks.items()
        },
        sheets={name: sheets[name] for name in (*main, *sheets)},
        sheet=sheet,
        page=page,
        print_on=all_sheets()[sheet].print_on(told),
        picture=_picture(drawn[sheet][page - 1], PAGE_DPI),
    )
