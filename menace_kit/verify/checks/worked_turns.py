"""A worked turn must be what the labels, the lookup and the card really give."""

from ..illustrations.facts import Diagram, Exchange, Turn
from ..illustrations.rows import written_move
from ..report import Place
from ..rules.base import Board, Move, show_move
from ..sheets.numbers import numbers_in
from ..wording import Phrase
from .diagrams import check_label_picture, looks_like_a_transform, transform_shown
from .printed_kit import PrintedKit


def check_bead_played(
    kit: PrintedKit, place: Place, about: Phrase, board: Board, mark: str | None, move: Move | None
) -> bool:
    """On this board, the bead with this mark must give this move. Says whether it does."""
    faced, label = kit.player.faced.get(board), kit.label_for(board)
    if not faced:
        kit.fault(place, "verdict.impossible", about, board=kit.rules.show(board))
        return False
    if not (mark and move):
        kit.fault(place, "verdict.unreadable", about)
        return False
    if move not in faced.options:
        kit.fault(place, "verdict.example.illegal", about, move=show_move(move))
        return False
    if not (label and label.moves):  # an example for an empty box can only be made up
        return True
    if mark not in label.moves:
        kit.fault(place, "verdict.example.no_bead", about, box=str(label.box), mark=mark)
        return False
    looked_up = kit.played(kit.rows[board][1]) if board in kit.rows else None
    moves = [
        way.get(mark, ()) for way in ([looked_up] if looked_up else kit.bead_moves(label, board))
    ]
    return move in moves or kit.expect(place, about, show_move(move), show_move(moves[0]))


def check_lookup_figures(
    kit: PrintedKit,
    place: Place,
    about: Phrase,
    board: Board,
    box: int | None,
    transform: int | None,
) -> None:
    """A box's number, and a transform's if there is one, must be those for this board."""
    if label := kit.label_for(board):
        kit.expect(place, about, box, label.box)
    if transform is not None and board in kit.rows:
        kit.expect(place, about, transform, kit.rows[board][1].transform)


def _check_translation(kit: PrintedKit, place: Place, board: Board, shown: Diagram) -> bool:
    """It is the board's transform with a square ringed, or the board itself with one bead."""
    if not looks_like_a_transform(kit, shown):
        if not kit.expect(place, shown.about, kit.rules.show(shown.board), kit.rules.show(board)):
            return False
    elif board in kit.rows and (number := transform_shown(kit, shown)):
        kit.expect(place, shown.about, number, kit.rows[board][1].transform)
    return check_bead_played(kit, place, shown.about, board, shown.picked_mark, shown.picked)


def check_turn(kit: PrintedKit, place: Place, turn: Turn) -> None:
    position, after, label, translation = turn
    board, rules = position.board, kit.rules
    if not (faced := kit.player.faced.get(board)):
        kit.fault(place, "verdict.impossible", position.about, board=rules.show(board))
        return
    if label and translation:
        check_label_picture(kit, place, label)
        if rules.family(label.board) != rules.family(board):
            kit.fault(place, "verdict.example.follows", label.about)
        if not _check_translation(kit, place, board, translation):
            return
        move = translation.picked or ()
    else:
        move, *others = faced.options
        if others:
            kit.fault(place, "verdict.row.needs_box", position.about, move=show_move(move))
            return
    kit.expect(place, after.about, rules.show(after.board), rules.show(faced.options[move]))
    if after.picked:
        kit.expect(place, after.about, show_move(after.picked), show_move(move))


def _visitor_leads_to(kit: PrintedKit, visitor: Diagram, board: Board) -> bool:
    """The picture may show the board before the visitor's move, or after it."""
    return any(
        options.get(visitor.picked or ()) == board and visitor.board in (before, board)
        for (before, side), options in kit.rules.positions.items()
        if side != kit.player.side
    )


def check_exchange(kit: PrintedKit, place: Place, exchange: Exchange) -> None:
    visitor, position, translation, box, mark, written = exchange
    board, about = position.board, translation.about
    if not _visitor_leads_to(kit, visitor, board):
        kit.fault(place, "verdict.example.follows", position.about)
        return
    check_lookup_figures(kit, place, position.about, board, box, None)
    if board in kit.rows:
        row = kit.rows[board][1]
        right = [number for number in (row.box, row.transform) if number is not None]
        # A user may reword the caption, so its figures count only if there are just as many.
        if len(found := numbers_in(position.caption)) == len(right) and found[::-1] != right:
            kit.expect(place, position.about, *(", ".join(map(str, n)) for n in (found, right)))
    if not _check_translation(kit, place, board, translation):
        return
    kit.expect(place, about, mark, translation.picked_mark)
    answer = translation.picked or ()
    kit.expect(place, about, show_move(written_move(translation.caption) or ()), show_move(answer))
    both = (" ".join(map(show_move, moves)) for moves in (written, (visitor.picked or (), answer)))
    kit.expect(place, about, *both)
