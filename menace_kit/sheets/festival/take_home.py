"""Cards for visitors to take home, with their own game's number and result."""

from menace_kit.kit import Kit
from menace_kit.page.flow import tick_box
from menace_kit.page.pens import RULED, SCISSORS
from menace_kit.page.shapes import Area, Page, Rect, Shape, line
from menace_kit.page.style import ACCENT, BLACK, BODY, BOLD, WHITE, Type
from menace_kit.page.text import text
from menace_kit.sheets.festival.cover import emblem
from menace_kit.sheets.parts.artwork import YELLOW, balanced
from menace_kit.sheets.parts.frame import body, framed

ACROSS, DOWN = 2, 4
HEAD = 21  # mm


def _card(kit: Kit, card: Area) -> list[Shape]:
    say, inside = kit.say, card.inset(3)
    head, label = inside._replace(height=HEAD), Type(BOLD, 9)
    square = head._replace(width=HEAD)
    title = Area(square.right + 3.5, head.y + 3.2, head.width - HEAD - 6, HEAD - 6)
    shapes: list[Shape] = [
        Rect(card, pen=SCISSORS),
        Rect(head, ACCENT),
        Rect(square, YELLOW),
        *emblem(kit, square.inset(2.5)),
        *balanced(title, say("festival.take_home.headline"), Type(BLACK, 15.5, WHITE)),
    ]
    game, *results = inside._replace(y=head.bottom + 2.5, height=5).columns(4, 1)
    baseline = game.centre[1] + 1.2
    shapes.append(text(game.x, baseline, say("log.heading.game"), label, width=game.width / 2))
    shapes.append(line(game.centre[0], baseline + 0.5, game.right - 1.5, baseline + 0.5, RULED))
    for place, words in zip(results, say.each("festival.take_home.results"), strict=False):
        shapes += tick_box(place)
        shapes.append(text(place.x + 4.8, baseline, words, label, width=place.width - 5))
    story = inside.below(game.bottom, 2)
    return shapes + balanced(story, say("festival.take_home.story"), BODY)


def take_home_cards(kit: Kit) -> list[Page]:
    cards = [card for row in body(kit).inset(0.3).rows(DOWN) for card in row.columns(ACROSS)]
    shapes = [shape for card in cards for shape in _card(kit, card)]
    return framed(kit, "souvenir", [shapes], headings=kit.say("festival.take_home.title"))
