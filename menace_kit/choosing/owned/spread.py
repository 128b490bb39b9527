"""Read boxes whose positions are spread over cells, with their numbers and any bead counts."""

from collections.abc import Sequence
from typing import NamedTuple

from menace_kit.choosing.owned.grids import Board, Cutting, cuttings
from menace_kit.choosing.owned.machines import likeness
from menace_kit.choosing.owned.sheets import Sheet
from menace_kit.errors import KitError, Problems, quoted, within
from menace_kit.games import Position
from menace_kit.games.boards import EMPTY, BoardGame, Cell
from menace_kit.machine import Machine

MOST_CELLS = 50_000  # from the first to the last row and column in use, over all tabs


class SpreadBox(NamedTuple):
    line: int
    picture: Position
    number: int | None
    counts: dict[int, int]  # by square


def _best_cutting(sheet: Sheet, machines: Sequence[Machine]) -> Cutting | None:
    found = []
    for game in {machine.game.name: machine.game for machine in machines}.values():
        assert isinstance(game, BoardGame)
        for cutting in cuttings(sheet, game):
            pictures = [board.picture for board in cutting.boards if not board.is_blank]
            merit = max(likeness(machine, pictures) for machine in machines)
            found.append((merit, -len(cutting.stray_lines), cutting))
    merit, _, best = max(found, key=lambda each: each[:2], default=(0, 0, None))
    return best if merit else None


def _place_of_numbers(boards: Sequence[Board], box_places: set[Cell]) -> Cell | None:
    """Find where the box numbers stand. A column that gives the move has too few different ones."""
    places = {place for board in boards for place in board.numbers}
    different = {
        place: len({board.numbers[place] for board in boards if place in board.numbers})
        for place in places
    }
    likely = sorted(place for place in places if different[place] > len(boards) / 2)
    likely = [place for place in likely if place in box_places] or likely
    most = max((different[place] for place in likely), default=0)
    likely = [place for place in likely if different[place] == most]
    if len({tuple(board.numbers.get(place) for board in boards) for place in likely}) > 1:
        raise KitError("layout.two_numbers")
    return likely[0] if likely else None


def _blank_first_box(boards: Sequence[Board], place: Cell | None) -> Board | None:
    """Tell which blank board, if just one, is the empty board rather than a space."""
    drawn = [board for board in boards if not board.is_blank]
    blanks = [board for board in boards if board.is_blank]
    if place:
        taken = {None, *(board.numbers.get(place) for board in drawn)}
        found = [board for board in blanks if board.numbers.get(place) not in taken]
        return found[0] if len(found) == 1 else None
    first, last = boards.index(drawn[0]), boards.index(drawn[-1])
    empties = [board.picture.count(EMPTY) for board in drawn]
    if empties == sorted(empties, reverse=True):  # In the order of play, it can only come first.
        return boards[first - 1] if first else None
    between = [board for board in boards[first:last] if board.is_blank]
    return between[0] if len(between) == 1 else None


def _boxes(cutting: Cutting, machines: Sequence[Machine]) -> list[SpreadBox]:
    problems = Problems()
    for line in cutting.stray_lines[:1]:
        with problems.noting(), within("", line):
            raise KitError("layout.uneven")
    for board in cutting.boards:
        if board.bad_cell:
            with problems.noting(), within("", board.line):
                raise KitError("layout.bad_cell", found=quoted(board.bad_cell))
    problems.refuse()

    drawn = [board for board in cutting.boards if not board.is_blank]
    pictures = [board.picture for board in drawn]
    place = _place_of_numbers(drawn, cutting.box_places)
    likeliest = max(machines, key=lambda machine: likeness(machine, pictures))
    empty = EMPTY * len(pictures[0])
    lacks_empty = empty in likeliest.rows and empty not in pictures
    blank = _blank_first_box(cutting.boards, place) if lacks_empty else None
    return [
        SpreadBox(
            board.line, board.picture, board.numbers.get(place) if place else None, board.counts
        )
        for board in cutting.boards
        if not board.is_blank or board is blank
    ]


def _extent(sheet: Sheet) -> int:
    in_use = [(y, x) for y, row in enumerate(sheet, 1) for x, cell in enumerate(row, 1) if cell]
    return max((y for y, _ in in_use), default=0) * max((x for _, x in in_use), default=0)


def spread_boxes(sheets: Sequence[Sheet], machines: Sequence[Machine]) -> list[SpreadBox]:
    """Read every tab that has boards of one of these machines, across and then down."""
    if sum(map(_extent, sheets)) > MOST_CELLS:
        raise KitError("layout.too_many_cells", most=MOST_CELLS)
    found = (_best_cutting(sheet, machines) for sheet in sheets)
    return [box for cutting in found if cutting for box in _boxes(cutting, machines)]
