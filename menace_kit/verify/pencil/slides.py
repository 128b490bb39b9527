"""The game on the slides must be a real one, played as the die and the boxes say."""

from ..checks.printed_kit import PrintedKit
from ..report import about_label
from ..rules.base import show_move

MOST_PICTURES = 2  # on a slide of the game; the rules have more


def check_slides(kit: PrintedKit) -> bool:
    """Follow the game from slide to slide, and say whether there was one to follow."""
    if "slides" not in kit.whole:
        return False
    slides = {r.stamp.number: (p, r) for p, r in kit.pages if r.stamp and r.stamp.sheet == "slides"}
    rules, board, side = kit.rules, kit.rules.start, 0
    last_choice: tuple[int, str] | None = None
    for _, (place, reading) in sorted(slides.items()):
        diagrams, drawn = reading.illustrations.diagrams, reading.drawn
        before, move = board, None
        for diagram in diagrams if len(diagrams) <= MOST_PICTURES else ():
            for move in diagram.arrows:
                before, after = board, rules.options(board, side).get(move)
                if after is None or diagram.board not in (before, after):
                    kit.fault(place, "verdict.example.illegal", diagram.about, move=show_move(move))
                    return False
                board, side = after, 1 - side
        for card in drawn.cards:
            about = about_label(card.box)
            if drawn.rolled:
                mark = next((t.mark for t in card.tickets if drawn.rolled in t.faces), "")
                chosen = card.pictures.get(before, {}).get(mark, ())
                kit.expect(place, about, show_move(move or ()), show_move(chosen) or "?")
                last_choice = card.box, mark
            crossed = [(card.box, ticket.mark) for ticket in card.tickets if ticket.is_crossed]
            is_lost = not rules.options(board, side) and kit.player.outcome(board, side) == "loss"
            if crossed != ([] if drawn.rolled or not is_lost else [last_choice]):
                kit.fault(place, "verdict.pencil.wrong_cross", about)
    return board != rules.start
