"""Prove a machine on a sheet: its boxes, the fairness of its die, its answer key and its slides."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..checks.diagrams import show_beads
from ..checks.printed_kit import PrintedKit
from ..checks.replay import Tally, replay
from ..report import Place, about_label, about_row
from ..rules.base import Board, Move, Rules, in_game, show_move
from ..wording import phrase
from .facts import Card
from .slides import check_slides

FACES = range(1, 7)
WORTH = {"win": 1, "draw": 0, "loss": -1}


class Proof(NamedTuple):
    boxes: int
    positions: int
    tally: Tally
    proved: dict[str, bool]  # by the names in the verdict's wording


def _cards(kit: PrintedKit, sheet: str) -> Iterator[tuple[Place, Card]]:
    for place, reading in kit.pages:
        if reading.stamp and reading.stamp.sheet == sheet:
            yield from ((place, card) for card in reading.drawn.cards)


@cache
def _worth(rules: Rules, board: Board, side: int) -> int:
    """Give the result for the side to move, if both sides play their best."""
    following = rules.options(board, side).values()
    if not following:
        return WORTH[rules.ending(board)]
    return max(-_worth(rules, after, 1 - side) for after in following)


def _check_picture(kit: PrintedKit, place: Place, card: Card, board: Board) -> bool:
    """Every ticket must have a legal move in the picture, and every legal move a ticket."""
    about, moves, faced = about_label(card.box), card.pictures[board], kit.player.faced.get(board)
    if not faced:
        kit.fault(place, "verdict.impossible", about, board=kit.rules.show(board))
        return False
    marks = " ".join(sorted(ticket.mark for ticket in card.tickets))
    if not kit.expect(place, about, marks, " ".join(sorted(moves))):
        return False
    for mark, move in moves.items():
        if move not in faced.options:
            values = {"colour": mark, "move": show_move(move)}
            kit.fault(place, "verdict.label.illegal", about, [in_game(faced.game)], **values)
            return False
    if len(set(moves.values())) < len(moves):
        kit.fault(place, "verdict.pencil.unfair", about, dice=show_beads(moves))
    if not kit.trained and (missing := kit.player.unplayed(board, moves.values())):
        kit.fault(place, "verdict.pencil.unplayed", about, move=show_move(min(missing)))
    return True


def _check_card(kit: PrintedKit, place: Place, card: Card) -> bool:
    """Pictures may share their tickets only if each number leads to like positions in both."""
    if not all(_check_picture(kit, place, card, board) for board in card.pictures):
        return False
    family, faced = kit.rules.family, kit.player.faced
    meanings = {
        (family(board), *(family(faced[board].options[moves[mark]]) for mark in sorted(moves)))
        for board, moves in card.pictures.items()
    }
    if len(meanings) != 1:
        kit.fault(place, "verdict.pencil.not_mirrored", about_label(card.box))
    return len(meanings) == 1


def _check_die(kit: PrintedKit, place: Place, card: Card) -> None:
    """Equal shares of the faces stay equal whatever is crossed out, since any other is rerolled."""
    faces = [face for ticket in card.tickets for face in ticket.faces]
    shares = {len(ticket.faces) for ticket in card.tickets}
    if len(shares) > 1 or 0 in shares or len(faces) != len(set(faces) & set(FACES)):
        dice = "; ".join(f"{t.mark}: {' '.join(map(str, t.faces)) or '-'}" for t in card.tickets)
        kit.fault(place, "verdict.pencil.unfair", about_label(card.box), dice=dice)


def _check_finding(kit: PrintedKit, place: Place, card: Card) -> None:
    """A child finds a box by counting, so the number that leads to it must be right."""
    for board in card.pictures:
        if kit.rules.kind.has_lookup:
            kit.expect(place, about_label(card.box), card.pieces, len(board) - board.count("."))
        else:
            kit.expect(place, about_label(card.box), str(card.box), board)


def _check_equipment(kit: PrintedKit) -> None:
    pages = [page.reading.drawn for page in kit.pages]
    rolls, place = [drawn.rolls for drawn in pages if drawn.rolls], kit.place_of("pencil")
    for counts in rolls:
        if sorted(counts) != list(FACES) or len(set(counts.values())) > 1:
            dice = ", ".join(f"{face} ×{counts[face]}" for face in sorted({*FACES, *counts}))
            kit.fault(place, "verdict.pencil.unfair", phrase("verdict.about.rolls"), dice=dice)
    if kit.expects_all("pencil"):
        for name, found in (("rolls", rolls), ("table", any(drawn.tables for drawn in pages))):
            if not found:
                kit.fault(place, "verdict.unreadable", phrase(f"verdict.about.{name}"))


def _check_machine(kit: PrintedKit) -> dict[Board, Card]:
    """Check the pair's boxes, and return the one that serves each position."""
    serving: dict[Board, Card] = {}
    places: dict[object, Place] = {}
    for place, card in _cards(kit, "pencil"):
        about = about_label(card.box)
        _check_card(kit, place, card)
        _check_die(kit, place, card)
        _check_finding(kit, place, card)
        if any(ticket.is_crossed for ticket in card.tickets):
            kit.fault(place, "verdict.pencil.crossed", about)
        names = {card.box, *map(kit.rules.family, set(card.pictures) & set(kit.player.faced))}
        if earlier := next((places[name] for name in names if name in places), None):
            kit.fault(place, "verdict.twice", about, other=earlier.phrase)
        places |= dict.fromkeys(names, place)
        serving |= dict.fromkeys(card.pictures, card)
    return serving


def _unserved(kit: PrintedKit, serving: dict[Board, Card]) -> list[Board]:
    """Forced moves need no box, unless some of them have one."""
    choices = {board: len(faced.options) for board, faced in kit.player.faced.items()}
    fewest = min([2, *(choices[board] for board in serving if board in choices)])
    return [board for board, count in choices.items() if count >= fewest and board not in serving]


def _moves_in_use(kit: PrintedKit, serving: dict[Board, Card]) -> dict[Board, tuple[int, str]]:
    """Give each position's box and moves, from the pair's page or else from the labels."""
    labels = (label for _, label in kit.labels.values())
    return {label.picture: (label.box, show_beads(label.moves)) for label in labels} | {
        board: (card.box, show_beads(card.pictures[board])) for board, card in serving.items()
    }


def _check_copy(kit: PrintedKit, place: Place, card: Card, serving: dict[Board, Card]) -> bool:
    """A box on the key or on a slide must be the one that is played from."""
    if not _check_card(kit, place, card):
        return False
    in_use = _moves_in_use(kit, serving)
    for board, moves in card.pictures.items():
        if board in in_use:
            found, expected = f"{card.box}: {show_beads(moves)}", "{}: {}".format(*in_use[board])
            kit.expect(place, about_label(card.box), found, expected)
    return True


def _losing_marks(kit: PrintedKit, card: Card) -> set[str]:
    board, moves = next(iter(card.pictures.items()))
    options, other = kit.player.faced[board].options, 1 - kit.player.side
    return {mark for mark, move in moves.items() if _worth(kit.rules, options[move], other) > 0}


def _check_answers(kit: PrintedKit, serving: dict[Board, Card]) -> None:
    answered = set()
    for place, card in _cards(kit, "answers"):
        answered.add(card.box)
        if _check_copy(kit, place, card, serving):
            losing = _losing_marks(kit, card)
            for mark, _, is_crossed, is_ticked in card.tickets:
                if (is_crossed, is_ticked) != (mark in losing, mark not in losing):
                    key = "verdict.pencil.loses" if mark in losing else "verdict.pencil.safe"
                    kit.fault(place, key, about_label(card.box), mark=mark)
    if kit.expects_all("answers"):
        for box in sorted({box for box, _ in _moves_in_use(kit, serving).values()} - answered):
            kit.fault(kit.place_of("answers"), "verdict.unreadable", about_label(box))


def check_pencil(kit: PrintedKit) -> Proof:
    """Check whichever of these sheets the pages have. The proof has no boxes without the first."""
    serving = _check_machine(kit)
    unserved = _unserved(kit, serving)
    if kit.sheets.get("pencil"):
        _check_equipment(kit)
    for board in unserved if kit.expects_all("pencil") else ():
        about, game = about_row(kit.rules.show(board)), in_game(kit.player.faced[board].game)
        kit.fault(kit.place_of("pencil"), "verdict.unreadable", about, [game])
    _check_answers(kit, serving)
    for place, card in _cards(kit, "slides"):
        _check_copy(kit, place, card, serving)
        _check_die(kit, place, card)

    def choices(board: Board) -> list[Move] | None:
        if board in serving:
            return list(serving[board].pictures[board].values())
        return None if board in unserved else list(kit.player.faced[board].options)

    is_whole = bool(serving) and not unserved
    proved = {
        "pencil": is_whole,
        "die": bool(serving),
        "answers": "answers" in kit.whole,
        "slides": check_slides(kit),
    }
    tally = replay(kit.player, choices).tally if serving else Tally()
    return Proof(len({card.box for card in serving.values()}), len(serving), tally, proved)
