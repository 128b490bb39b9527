"""Each turn that is set for practice must have the answers that the playbook gives."""

from ..checks.printed_kit import PrintedKit
from ..illustrations.facts import BookTurn
from ..report import Place
from .facts import PrintedReply, about_entry


def _shown(numbers: list[int]) -> str:
    return ", ".join(map(str, numbers)) or "-"


def _check_turn(
    kit: PrintedKit, place: Place, turn: BookTurn, pictures: list[PrintedReply]
) -> None:
    """A board that the entry does not show is a slip, and rightly has no answers."""
    board, mark = turn.position.board, turn.mark
    about, expected = about_entry(turn.entry, kit.rules.show(board)), []
    if picture := next((each for each in pictures if each.board == board), None):
        if mark not in picture.moves:
            kit.fault(place, "verdict.example.no_bead", about, box=str(picture.box), mark=mark)
            return
        lead = [picture.leads[mark]] if mark in picture.leads else []
        expected = [picture.box or 0, *picture.moves[mark], *lead]
    kit.expect(place, about, _shown(turn.answers), _shown(expected))


def check_book_turns(kit: PrintedKit) -> bool:
    """Returns whether there were any, and a whole playbook to follow them in."""
    if "playbook" not in kit.whole:
        return False
    book = {entry.number: entry.pictures for _, r in kit.pages for entry in r.entries}
    turns = [(place, turn) for place, r in kit.pages for turn in r.illustrations.book_turns]
    for place, turn in turns:
        _check_turn(kit, place, turn, book.get(turn.entry, []))
    return bool(turns)
