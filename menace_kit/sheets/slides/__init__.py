"""Slides for the pencil lesson, at 16:9. They are drawn from the same shapes as the pages."""

from collections import defaultdict

from menace_kit.kit import Kit
from menace_kit.page.shapes import Page
from menace_kit.sheets.catalogue import Sheet
from menace_kit.sheets.slides import talk
from menace_kit.sheets.slides.real_game import real_game
from menace_kit.sheets.slides.slide import Slide, as_page


def _by_step(kit: Kit) -> list[tuple[str, Slide]]:
    """List the slides, each with the step of the timetable that it is for."""
    return [
        ("ask", talk.question(kit)),
        ("show", talk.game(kit)),
        *(("show", slide) for slide in real_game(kit)),
        ("play", talk.your_turn(kit)),
        ("chart", talk.chart(kit)),
        ("discuss", talk.discussion(kit)),
        ("discuss", talk.history(kit)),
        ("discuss", talk.today(kit)),
        ("ticket", talk.exit_ticket(kit)),
    ]


def numbers_by_step(kit: Kit) -> dict[str, list[int]]:
    numbers = defaultdict(list)
    for number, (step, _) in enumerate(_by_step(kit), 1):
        numbers[step].append(number)
    return dict(numbers)


def pages(kit: Kit) -> list[Page]:
    slides = [slide for _, slide in _by_step(kit)]
    return [as_page(kit, slide, number, len(slides)) for number, slide in enumerate(slides, 1)]


SHEET = Sheet(
    "slides",
    95,
    pages,
    needed=lambda kit: True,
    print_on=lambda kit: kit.say("slides.print_on"),
    for_boxes=False,
    for_pencil=True,
)
