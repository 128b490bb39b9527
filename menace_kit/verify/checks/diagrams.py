"""Any picture of the board must show a real position, and beads where their box plays them."""

from collections.abc import Mapping

from ..illustrations.facts import Diagram, Scene
from ..illustrations.rows import written_move
from ..report import Place
from ..rules.base import FOR_THE_OTHER_SIDE, Move, show_move
from .printed_kit import PrintedKit


def show_beads(moves: Mapping[str, Move]) -> str:
    return ", ".join(f"{mark} {show_move(move)}" for mark, move in sorted(moves.items())) or "-"


def transform_shown(kit: PrintedKit, diagram: Diagram) -> int | None:
    """The number of the transform on the card that a picture repeats."""
    for number, (_, squares) in kit.card.items():
        if diagram.beads == {mark: (square,) for mark, square in squares.items()}:
            return number
    return None


def looks_like_a_transform(kit: PrintedKit, diagram: Diagram) -> bool:
    """It has a colour on every square."""
    squares = [(n,) for n in range(1, len(diagram.board) + 1)]
    return kit.rules.kind.has_transforms and sorted(diagram.beads.values()) == squares


def check_label_picture(kit: PrintedKit, place: Place, diagram: Diagram) -> None:
    """A picture that is said to be a label must be just that, and not turned."""
    if label := kit.label_for(diagram.board):
        found, expected = (
            f"{kit.rules.show(board)} {show_beads(moves)}"
            for board, moves in ((diagram.board, diagram.beads), (label.picture, label.moves))
        )
        kit.expect(place, diagram.about, found, expected)


def _check_transform(kit: PrintedKit, place: Place, diagram: Diagram) -> None:
    if not kit.card:
        return
    if (number := transform_shown(kit, diagram)) is None:
        kit.fault(place, "verdict.example.no_transform", diagram.about)
    elif diagram.badge is not None:
        kit.expect(place, diagram.about, diagram.badge, number)


def _check_beads(kit: PrintedKit, place: Place, diagram: Diagram) -> None:
    faced, label = kit.player.faced.get(diagram.board), kit.label_for(diagram.board)
    if not faced or (kit.has_all_labels and not label):
        kit.fault(place, "verdict.impossible", diagram.about, board=kit.rules.show(diagram.board))
        return
    for mark, move in diagram.beads.items():
        if move not in faced.options:
            values = {"colour": kit.colour(mark), "move": show_move(move)}
            kit.fault(place, "verdict.label.illegal", diagram.about, (), **values)
            return
    if not label:
        return
    # A trained box may have lost a colour whose arrow a picture from the lookup still shows.
    shown = {m: move for m, move in diagram.beads.items() if m in label.moves or not kit.trained}
    ways = kit.bead_moves(label, diagram.board)
    if not any(shown.items() <= way.items() for way in ways):
        kit.expect(place, diagram.about, show_beads(shown), show_beads(ways[0]))
    if diagram.number is not None:
        kit.expect(place, diagram.about, diagram.number, label.box)


def _check_position(kit: PrintedKit, place: Place, diagram: Diagram) -> None:
    """An arrow shows a move that is about to be made, or one that has just been."""
    board, positions = diagram.board, kit.rules.positions
    if (board, 0) not in positions and (board, 1) not in positions:
        kit.fault(place, "verdict.example.impossible", diagram.about, board=kit.rules.show(board))
        return
    for move in diagram.arrows:
        if not any(
            move in options and board in (before, options[move])
            for (before, _), options in positions.items()
        ):
            kit.fault(place, "verdict.example.illegal", diagram.about, move=show_move(move))
    spelt = diagram.caption.replace(" ", "")  # as the lookup writes a position
    if len(spelt) == len(board) and set(spelt) <= {".", *kit.rules.pieces.values()}:
        kit.expect(place, diagram.about, kit.rules.show(spelt), kit.rules.show(board))
    if diagram.picked and (written := written_move(diagram.caption)):
        kit.expect(place, diagram.about, show_move(written), show_move(diagram.picked))


def _check_scene(kit: PrintedKit, place: Place, scene: Scene) -> None:
    """After its arrow, if it has one, the game must be over in the way that the picture says."""
    diagram, outcome = scene
    board, side = diagram.board, 0 if outcome == "loss" and not diagram.arrows else 1
    for move in diagram.arrows:
        board = kit.rules.options(board, 0).get(move, board)
    ending = kit.rules.ending(board)
    if kit.rules.options(board, side) or outcome != (
        FOR_THE_OTHER_SIDE[ending] if side else ending
    ):
        kit.fault(place, "verdict.example.ending", diagram.about)


def check_diagrams(kit: PrintedKit) -> None:
    for place, reading in kit.pages:
        for diagram in reading.illustrations.diagrams:
            if looks_like_a_transform(kit, diagram):
                _check_transform(kit, place, diagram)
            elif diagram.beads:
                _check_beads(kit, place, diagram)
            # Earlier releases made up some positions, to show the rules of a game.
            elif reading.stamp and reading.stamp.seals_order:
                _check_position(kit, place, diagram)
        for scene in reading.illustrations.scenes:
            _check_scene(kit, place, scene)
        for real, label in reading.illustrations.equal:
            check_label_picture(kit, place, label)
            if kit.rules.family(real.board) != kit.rules.family(label.board):
                kit.fault(place, "verdict.example.follows", label.about)
