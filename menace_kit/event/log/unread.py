"""Find the games among the cells that no table has a use for, so that none is lost unseen."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from menace_kit.event.log.cells import DATE
from menace_kit.event.log.heading import SHORTEST_GAME
from menace_kit.event.log.table import DIGIT, WHOLE, Leftovers, is_one_move
from menace_kit.event.log.vocabulary import Vocabulary

# These have the look of a game even where a move is mistyped.
SPELT_OUT = re.compile(
    r"(?<!\d)\d(?:[\s,;|/>→x×–—-]{1,3}\d){4}(?!\d)"  # 1 4 9 5 7, or 7-4 2-5 9-6
    r"|^[1-9]{2}(?:[\s,;]{1,2}[1-9]{2}){2,}$"  # 74 25 96
    r"|(?:[a-d][1-4][-x\s]{0,3}){4}"  # b1-b2 a3xb2
)
RUN_TOGETHER = re.compile(r"(?<![\d.,])[1-9]{5,}(?![.,]?\d)")
DAY_OR_TIME = re.compile(r"\d{1,2}([/.:-])\d{1,2}\1\d{2}")
WORD = re.compile(r"[^\W\d_]{3,}")
AFTER_A_NUMBER = re.compile(r"^\D*\d+[\s,;:.|)]+")


class UnreadGame(NamedTuple):
    line: int
    column: int  # from 0
    text: str
    title: str  # of its column, if it has one

    @property
    def address(self) -> str:
        """The cell's name in a spreadsheet, such as `F2`."""
        letters, number = "", self.column + 1
        while number:
            number, letter = divmod(number - 1, 26)
            letters = chr(ord("A") + letter) + letters
        return f"{letters}{self.line}"


def _digits(text: str) -> list[str]:
    return DIGIT.findall(text)


class GameSpotter:
    """This tells a game from a remark, a date or a telephone number."""

    def __init__(self, vocabulary: Vocabulary, is_legal: Callable[[str], bool]) -> None:
        """`is_legal` says whether some text is a whole game on the machine's board."""
        self._vocabulary, self._is_legal = vocabulary, is_legal

    def games_in(self, left: Leftovers) -> Iterator[UnreadGame]:
        for column, cell in left.cells.items():
            if self._is_a_game(cell, left, has_title=column in left.titles):
                yield UnreadGame(left.line, column, cell, left.titles.get(column, ""))
        yield from self._spread_games(left)

    def _is_a_game(self, cell: str, left: Leftovers, has_title: bool) -> bool:
        text = cell.casefold()
        in_brackets = text.startswith("(") and text.endswith(")")
        if in_brackets or not DIGIT.search(text):
            return False
        if (DATE.fullmatch(text) and not SPELT_OUT.search(text)) or DAY_OR_TIME.fullmatch(text):
            return False
        in_words = not all(map(self._vocabulary.knows, WORD.findall(text)))
        is_explained = has_title and bool(left.beside)  # as in a column of notes
        if in_words and (is_explained or left.above_tables):
            return False  # a remark on a game, or an example in a title
        if is_explained and any(_digits(row.moves) == _digits(text) for row in left.beside):
            return False  # a copy of its own row's moves
        if SPELT_OUT.search(text) or (RUN_TOGETHER.fullmatch(text) and not is_explained):
            return True
        parts = [text, AFTER_A_NUMBER.sub("", text), *RUN_TOGETHER.findall(text)]
        return any(DIGIT.search(part) and self._is_legal(part) for part in parts)

    def _spread_games(self, left: Leftovers) -> Iterator[UnreadGame]:
        """Find games that have a cell for each move. Any digits look so, so these must be legal."""
        cells = {column: WHOLE.sub("", cell) for column, cell in left.cells.items()}
        columns = [column for column, cell in cells.items() if is_one_move(cell)]
        # A formula may have joined such cells to fill the moves column.
        copied = [_digits(row.moves) for row in left.beside]
        for _, run in groupby(enumerate(columns), key=lambda pair: pair[1] - pair[0]):
            neighbours = [column for _, column in run]
            if len(neighbours) < SHORTEST_GAME:
                continue
            moves = [cells[column] for column in neighbours]
            ending = cells.get(neighbours[-1] + 1, "")  # perhaps a resignation
            for first in (0, 1):  # the first cell may be the game's number
                text = " ".join(moves[first:])
                if _digits(text) in copied:
                    break
                if self._is_legal(text) or self._is_legal(f"{text} {ending}"):
                    yield UnreadGame(left.line, neighbours[first], text, "")
                    break
