"""Each label by itself, and the set of labels against the positions that need a box."""

from collections import defaultdict

from ..report import Place, about_label
from ..rules.base import Board, Move, in_game, show_move
from ..sheets.facts import Label
from .printed_kit import PrintedKit, commonest


def _stated_count(kit: PrintedKit, turn: int) -> int | None:
    counts = kit.stated_rules.get("beads", "").split(",")
    count = counts[min(turn, len(counts)) - 1]
    return int(count) if count.isdecimal() and not kit.trained else None


def _check_label(kit: PrintedKit, place: Place, label: Label) -> None:
    about, rules = about_label(label.box), kit.rules
    faced = kit.player.faced.get(label.picture)
    if not faced:
        kit.fault(place, "verdict.impossible", about, board=rules.show(label.picture))
        return
    game = [in_game(faced.game)]
    if not rules.kind.has_lookup:  # the box's number is all that leads to it
        kit.expect(place, about, str(label.box), label.picture)
    elif label.turn != faced.turn:
        kit.fault(place, "verdict.wrong_turn", about, found=label.turn or "?", expected=faced.turn)
    for mark, move in label.moves.items():
        if move not in faced.options:
            colour, shown = kit.colour(mark), show_move(move)
            kit.fault(place, "verdict.label.illegal", about, game, colour=colour, move=shown)
    if kit.trained:  # training may rightly have taken every bead of a colour
        return
    if lacking := kit.player.unplayed(label.picture, label.moves.values()):
        kit.fault(place, "verdict.label.no_bead", about, game, move=show_move(min(lacking)))
    stated = _stated_count(kit, faced.turn)
    for count in set(label.counts.values()):
        if not count or stated not in (None, count):
            expected = f"×{stated}" if stated else "≥1"
            kit.fault(place, "verdict.found", about, found=f"×{count}", expected=expected)


def _check_squares_of_colours(kit: PrintedKit) -> None:
    """Where a colour stands for a square, it has the same square on every label."""
    squares: dict[str, list[Move]] = defaultdict(list)
    for _, label in kit.labels.values():
        for mark, move in label.moves.items():
            squares[mark].append(move)
    usual = {mark: commonest(moves) for mark, moves in squares.items()}
    for place, label in kit.labels.values():
        if moved := [mark for mark, move in label.moves.items() if move != usual[mark]]:
            mark, faced = moved[0], kit.player.faced.get(label.picture)
            kit.fault(
                place,
                "verdict.label.moved",
                about_label(label.box),
                [in_game(faced.game)] if faced else [],
                colour=kit.colour(mark),
                found=label.moves[mark][0],
                expected=usual[mark][0],
            )


def _check_stickers(kit: PrintedKit) -> None:
    """Each number stands beside the picture of its own box, and no box is left without one."""
    numbered = set()
    for place, reading in kit.pages:
        for box, picture in reading.stickers:
            numbered.add(box)
            if box in kit.labels and (own := kit.labels[box][1].picture) != picture:
                shown = {"found": kit.rules.show(picture), "expected": kit.rules.show(own)}
                kit.fault(place, "verdict.found", about_label(box), (), **shown)
    if kit.expects_all("numbers"):
        for box in sorted(kit.labels.keys() - numbered):
            kit.fault(kit.place_of("numbers"), "verdict.unreadable", about_label(box))


def check_boxes(kit: PrintedKit) -> dict[Board, int]:
    """Returns the box for each family of symmetric positions."""
    boxes: dict[Board, int] = {}
    for number, (place, label) in sorted(kit.labels.items()):
        _check_label(kit, place, label)
        other = boxes.setdefault(kit.rules.family(label.picture), number)
        if other != number:
            kit.fault(place, "verdict.label.same", about_label(number), box=str(other))
    if kit.rules.kind.has_transforms:
        _check_squares_of_colours(kit)
    if kit.expects_all("labels"):
        needed = {*kit.fillings, *(() if kit.rules.kind.has_lookup else map(int, kit.player.faced))}
        for number in sorted(needed - kit.labels.keys()):
            before = max((n for n in kit.labels if n < number), default=None)
            place = kit.place_of("labels") if before is None else kit.labels[before][0]
            kit.fault(place, "verdict.unreadable", about_label(number))
    _check_stickers(kit)
    return boxes
