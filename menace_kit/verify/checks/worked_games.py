"""A worked game must be one that the machine can play, and end as its sign says."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from ..illustrations.facts import Ending, Lesson, Rewarded, Turn
from ..report import Place, about_label
from ..rules.base import Board, Outcome
from ..wording import phrase
from .counts import show_counts
from .printed_kit import PrintedKit
from .rewards import Figures
from .worked_turns import check_exchange, check_turn

State = tuple[Board, int]  # with the side to move


def _is_empty(kit: PrintedKit, board: Board) -> bool:
    """Whether the machine must resign here. Without its label, a trained one is believed."""
    label = kit.label_for(board)
    return not label.moves if label else kit.trained and not kit.has_all_labels


def _visitors_turn(kit: PrintedKit, board: Board, side: int) -> list[State]:
    """Where a game can stand once the visitor has moved, if it is the visitor's turn."""
    replies = kit.rules.options(board, side) if side != kit.player.side else {}
    return [(after, 1 - side) for after in replies.values()] or [(board, side)]


def _outcome(kit: PrintedKit, board: Board, side: int) -> Outcome | None:
    if not kit.rules.options(board, side):
        return kit.player.outcome(board, side)
    return "loss" if side == kit.player.side and _is_empty(kit, board) else None


def _check_game(
    kit: PrintedKit, turns: Sequence[tuple[Place, Turn]], place: Place, ending: Ending
) -> None:
    """One move by the visitor must lead from each turn to the next, and to the last board."""
    states = _visitors_turn(kit, kit.rules.start, 0)
    for where, turn in turns:
        if (turn.position.board, kit.player.side) not in states:
            kit.fault(where, "verdict.example.follows", turn.position.about)
            return
        states = _visitors_turn(kit, turn.after.board, 1 - kit.player.side)
    last = ending.diagram
    outcomes = [_outcome(kit, board, side) for board, side in states if board == last.board]
    if not outcomes:
        kit.fault(place, "verdict.example.follows", last.about)
    elif ending.outcome not in outcomes:
        kit.fault(place, "verdict.example.ending", last.about)


def _until_a_box(kit: PrintedKit, starts: Iterable[State]) -> set[State]:
    """Play on in every way, until a box is needed or the game is over."""
    waiting, seen, stops = list(starts), set(), set()
    while waiting:
        board, side = state = waiting.pop()
        if state in seen:
            continue
        seen.add(state)
        options = kit.rules.options(board, side)
        if not options or (side == kit.player.side and kit.label_for(board)):
            stops.add(state)
        else:
            moves = kit.player.faced[board].options if side == kit.player.side else options
            waiting += [(after, 1 - side) for after in moves.values()]
    return stops


def _outcomes_of(kit: PrintedKit, example: Rewarded) -> set[Outcome | None]:
    """How the games can end in which the machine picks just these beads from just these boxes."""
    states, side = _until_a_box(kit, [(kit.rules.start, 0)]), kit.player.side
    for pick in example.picks:
        played = []
        for board, mover in states:
            label = kit.label_for(board) if mover == side else None
            options = kit.rules.options(board, side)
            if label and label.box == pick.box:
                moves = (way.get(pick.mark) for way in kit.bead_moves(label, board))
                played += [(options[move], 1 - side) for move in moves if move in options]
        states = _until_a_box(kit, played)
    return {_outcome(kit, *state) for state in states}


def _check_rewarded(
    kit: PrintedKit, place: Place, example: Rewarded, symbols: Mapping[str, Figures]
) -> None:
    picks = ", ".join(f"{pick.box} {pick.mark}" for pick in example.picks)
    about = phrase("verdict.about.game", picks=picks)
    if kit.has_all_labels and example.outcome not in _outcomes_of(kit, example):
        kit.fault(place, "verdict.example.ending", about)
    # The symbols give the figures for the last few boxes, and one figure serves for them all.
    figures = symbols.get(example.outcome, ())
    stated = figures * len(example.picks) if len(figures) == 1 else figures
    for pick, figure in zip(reversed(example.picks), reversed(stated), strict=False):
        kit.expect(place, about, f"{pick.reward:+}", f"{figure:+}")


def _fits_a_reward(kit: PrintedKit, before: int, after: int, figures: Figures) -> bool:
    """A colour may stop short at its cap, at its last bead, or at none."""
    change, cap = after - before, kit.stated_rules.get("cap")
    # Several figures are for the last boxes. An earlier box of a long game may get less.
    if change in figures or (len(figures) > 1 and 0 < change < min(figures)):
        return True
    if change > 0:
        return change < max(figures) and cap in (None, str(after))
    return min(figures) < change and after <= 1


def _check_lesson(
    kit: PrintedKit, place: Place, lesson: Lesson, symbols: Mapping[str, Figures]
) -> None:
    outcome, box, before, after = lesson
    if box is None or (kit.has_all_labels and box not in kit.labels):
        kit.fault(place, "verdict.picture.no_number")
        return
    about = about_label(box)
    if box in kit.labels and before != Counter(counts := kit.labels[box][1].counts):
        kit.expect(place, about, show_counts(before), show_counts(counts))
    changed = [mark for mark in {*before, *after} if before[mark] != after[mark]]
    is_right = len(changed) == 1 and changed[0] in before
    if is_right and outcome in symbols:
        is_right = _fits_a_reward(kit, before[changed[0]], after[changed[0]], symbols[outcome])
    if not is_right:
        trays = {"before": show_counts(before), "after": show_counts(after)}
        kit.fault(place, "verdict.example.reward", about, (), **trays)


def check_worked_games(kit: PrintedKit, symbols: Mapping[str, Figures]) -> bool:
    """Returns whether there were any. The turns before an ending on its sheet make one game."""
    turns: dict[str, list[tuple[Place, Turn]]] = defaultdict(list)
    any_game = False
    for place, reading in sorted(kit.pages, key=lambda page: page.reading.stamp or ()):
        shown, sheet = reading.illustrations, reading.stamp.sheet if reading.stamp else ""
        for turn in shown.turns:
            check_turn(kit, place, turn)
            turns[sheet].append((place, turn))
        for exchange in shown.exchanges:
            check_exchange(kit, place, exchange)
        for ending in shown.endings if sheet in kit.whole else ():
            _check_game(kit, turns.pop(sheet, []), place, ending)
        for example in shown.rewarded:
            _check_rewarded(kit, place, example, symbols)
        for lesson in shown.lessons:
            _check_lesson(kit, place, lesson, symbols)
        any_game |= bool(shown.endings or shown.rewarded or shown.lessons)
    return any_game
