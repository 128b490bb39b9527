"""What one cell of a sheet says about one square of a board."""

import re
from collections.abc import Sequence

from menace_kit.choosing.owned.sheets import Sheet
from menace_kit.games.boards import EMPTY

EMPTIES = ("", ".", "-", "_", "–", "—", "·")
LOOKALIKES = str.maketrans("×✕✗○◯", "XXXOO")
COUNT = re.compile(r"([0-9]{1,9})(?:[.,]0+)?")


def count_in(cell: str) -> int | None:
    match = COUNT.fullmatch(cell)
    return int(match[1]) if match else None


def is_square(cell: str, pieces: Sequence[str]) -> bool:
    return cell in pieces or cell == EMPTY or not cell or count_in(cell) is not None


def _spread_out(cell: str, width: int, pieces: Sequence[str]) -> list[str]:
    """Split a cell that holds a whole row of squares, as `.X.` and `3 X 3` do."""
    cell = cell.upper().translate(LOOKALIKES).lstrip("'")
    if len(cell) >= width and not cell.isdecimal():
        for parts in (re.split(r"[\s|/]+", cell), list(re.sub(r"[\s|/]", "", cell))):
            squares = [EMPTY if part in EMPTIES else part for part in parts]
            if len(parts) == width and all(is_square(each, pieces) for each in squares):
                return squares
    return [EMPTY if cell and cell in EMPTIES else cell]


def tidied(sheet: Sheet, width: int, pieces: Sequence[str]) -> Sheet:
    """Give each square a cell, in capitals. A zero is a nought if the sheet has no other."""
    rows = [[each for cell in row for each in _spread_out(cell, width, pieces)] for row in sheet]
    if any("O" in row for row in rows):
        return rows
    return [["O" if cell == "0" else cell for cell in row] for row in rows]
