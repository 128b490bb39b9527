"""The machine on a sheet: which designs a pencil and a die can work, and how the die is shared."""

from collections import Counter
from collections.abc import Sequence

from menace_kit.errors import KitError
from menace_kit.games import Outcome
from menace_kit.games.tree import outcomes_of
from menace_kit.kit.design import Design

FACES = 6
MOST_BOXES = 24  # that two pages can show
MOST_PICTURES = 2  # in one box: a position and its mirror image


def shared_faces(moves: int) -> Sequence[range]:
    """Give each of so many moves equally many faces of a die. Any that are left mean "again".

    The faces are dealt out like cards, so a roll of 2 is always the second move.
    """
    return [range(first, FACES // moves * moves + 1, moves) for first in range(1, moves + 1)]


def check_suits_a_sheet(design: Design) -> None:
    """Refuse a design that cannot be worked by crossing moves out, and say why."""
    machine, rules = design.machine, design.rules
    pictures = Counter(row.box for row in machine.rows.values())
    if len(machine.boxes) > MOST_BOXES or max(pictures.values()) > MOST_PICTURES:
        raise KitError("materials.sheet.too_large", "box", boxes=len(machine.boxes))
    if (widest := max(len(box.moves) for box in machine.boxes)) > FACES:
        raise KitError("materials.sheet.too_many_moves", "box", moves=widest)
    if any(rules.reward(outcome, 0) > 0 for outcome in outcomes_of(machine.game)):
        raise KitError("materials.sheet.adds", "rules")
    if not rules.reward(Outcome.LOSS, 0) or rules.keep_each_colour:
        raise KitError("materials.sheet.never_takes", "rules")
    if max(map(max, design.start)) > 1:
        raise KitError("materials.sheet.several_beads", "beads")
