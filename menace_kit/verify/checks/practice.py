"""Each practice answer must answer its own question, as the labels, lookup and card do."""

from ..illustrations.rows import written_move
from ..report import Place
from ..rules.base import show_move
from ..sheets.facts import Question
from ..sheets.numbers import numbers_in
from ..wording import Phrase, phrase
from .diagrams import check_label_picture
from .printed_kit import PrintedKit
from .worked_turns import check_bead_played, check_lookup_figures


def _about(number: int | None) -> Phrase:
    return phrase("verdict.about.answer", number=number or "?")


def _asks(kit: PrintedKit, question: Question) -> str:
    return f"{kit.rules.show(question.position.board)} {question.mark}"


def _check_answer(kit: PrintedKit, place: Place, answer: Question) -> None:
    number, position, mark, label, figures = answer
    about, board = _about(number), position.board
    numbers = numbers_in(" ".join(figures[:-1]))
    move = written_move(figures[-1]) if figures else None
    if not (label and move and len(numbers) in (1, 2)):
        kit.fault(place, "verdict.unreadable", about)
        return
    check_lookup_figures(kit, place, about, board, numbers[0], numbers[1] if numbers[1:] else None)
    if check_bead_played(kit, place, about, board, mark, move):
        drawn = f"{position.picked_mark} {show_move(position.picked or ())}"
        kit.expect(place, position.about, drawn, f"{mark} {show_move(move)}")
    check_label_picture(kit, place, label)
    if kit.rules.family(label.board) != kit.rules.family(board):
        kit.fault(place, "verdict.example.follows", label.about)


def check_practice(kit: PrintedKit) -> bool:
    """Returns whether there were any answers."""
    entries = [(place, each) for place, reading in kit.pages for each in reading.questions]
    asked = {each.number: (place, each) for place, each in entries if not each.label}
    answers = [(place, each) for place, each in entries if each.label]
    for place, answer in answers:
        _check_answer(kit, place, answer)
        if answer.number in asked:
            question = asked.pop(answer.number)[1]
            kit.expect(place, _about(answer.number), _asks(kit, answer), _asks(kit, question))
    for number, (place, _) in asked.items() if "practice" in kit.whole else ():
        kit.fault(place, "verdict.unreadable", _about(number))
    return bool(answers)
