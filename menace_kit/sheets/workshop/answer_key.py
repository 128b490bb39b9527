"""The answer key: every box, with the moves that lose against best play crossed out."""

import math

from menace_kit.games import Outcome
from menace_kit.games.tree import game_tree
from menace_kit.kit import Kit
from menace_kit.kit.pencil import FACES, MOST_BOXES
from menace_kit.machine import Box
from menace_kit.page.flow import Flow
from menace_kit.page.shapes import Shape
from menace_kit.sheets.parts.frame import body
from menace_kit.sheets.pencil.cards import answer_card
from menace_kit.sheets.pencil.shelves import ACROSS, GAP, ROW_GAP, in_order_of_play

LOWEST, TALLEST, MOVE_HEIGHT = 24, 34, 5.5  # mm, of a box
MOST_ROWS = 7  # with more, a fourth column keeps the key on one page


def has_answer_key(kit: Kit) -> bool:
    """Tell whether the machine is small enough to be shown whole."""
    boxes = kit.machine.boxes
    return len(boxes) <= MOST_BOXES and max(len(box.moves) for box in boxes) <= FACES


def losing_colours(kit: Kit, box: Box) -> set[int]:
    """Name the colours whose moves let the other side force a win."""
    tree, player = game_tree(kit.game), kit.machine.spec.player
    after = tree[player][box.picture].moves
    return {c for c, move in box.moves.items() if tree[1 - player][after[move]].value > 0}


def best_outcome(kit: Kit) -> Outcome:
    """Give the machine's result when both sides play their best."""
    for_first = Outcome(game_tree(kit.game)[0][kit.game.start].value)
    return Outcome(-for_first) if kit.machine.spec.player else for_first


def answer_key(kit: Kit) -> list[list[Shape]]:
    say, flow, boxes = kit.say, Flow(body(kit)), in_order_of_play(kit)
    losing = {box.number: losing_colours(kit, box) for box in boxes}
    held = [(box.number, colour) for box in boxes for colour in kit.design.starts_with(box.number)]
    crossed = sum(colour in losing[number] for number, colour in held)
    flow.paragraph(say("lesson.key.crosses", losing=crossed, moves=len(held)))
    # The first sentence of a game's own strategy would only repeat ours.
    verdict = say(f"lesson.key.{best_outcome(kit).name.lower()}")
    flow.note(" ".join([verdict, *kit.words.strategy[1:]]))

    across = ACROSS + (len(boxes) > ACROSS * MOST_ROWS)
    lowest = max(LOWEST, MOVE_HEIGHT * max(len(box.moves) for box in boxes)) * ACROSS / across
    fitting = flow.room / math.ceil(len(boxes) / across) - ROW_GAP - 0.01
    cells = flow.cells(across, min(max(fitting, lowest), TALLEST) + ROW_GAP, GAP)
    for box, cell in zip(boxes, cells, strict=False):
        flow.add(answer_card(kit, cell.below(cell.y + ROW_GAP), box, losing[box.number]))
    return flow.pages
