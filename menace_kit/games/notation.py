"""The ways in which people write moves down. Each game says which of them it has."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

SEPARATORS = re.compile(r"[\s,;.:/|'‘’\"“”=>→_\-\u2010–—−\u200b]")
CHESS_EXTRAS = re.compile(r"(?<!\w)\d+[.)]|[x×+#!?]|to")  # move numbers, captures and remarks

Move = tuple[int, ...]


@dataclass(frozen=True)
class Notation:
    """This notation writes each number of a move in digits."""

    names: tuple[str, ...]  # for 1, 2, 3 and so on
    joiner: str = ""  # a pattern for what else may stand between the numbers of one move

    @property
    def width(self) -> int:
        """The number of characters that each name has, once a game has been made `bare`."""
        return max(map(len, self.names))

    def written(self, move: Move) -> str:
        return "-".join(self.names[number - 1] for number in move)

    def bare(self, text: str) -> str:
        """Strip a game, or one move, of everything that only keeps its numbers apart."""
        if self.joiner:
            text = re.sub(rf"(?<=\d)\s*(?:{self.joiner})\s*(?=\d)", " ", text)
        # Beyond 9 the gaps matter, so each number is first padded to one width.
        return SEPARATORS.sub("", re.sub(r"[0-9]+", lambda n: n[0].zfill(self.width), text))

    def stray_character(self, bare: str) -> str:
        """Return the first character that has no place in this notation, if there is one."""
        return re.sub("[0-9]", "", bare)[:1]

    def first_move(self, bare: str, move_length: int) -> str | None:
        """Write out what stands first in some bare text, unless it is too short for a move."""
        if len(bare) < move_length * self.width:
            return None
        starts = range(0, move_length * self.width, self.width)
        return "-".join(str(int(bare[at : at + self.width])) for at in starts)

    def spellings(self, moves: Iterable[Move]) -> dict[str, Move]:
        """Key the moves by their bare text. A text that could mean two moves means neither."""
        spelt = {move: self.bare(self.written(move)) for move in moves}
        uses = Counter(spelt.values())
        return {text: move for move, text in spelt.items() if uses[text] == 1}


@dataclass(frozen=True)
class ChessNotation(Notation):
    """This notation names each square by a letter and a digit."""

    short: bool = False  # `b2` for a step and `axb2` for a capture

    def written(self, move: Move) -> str:
        if not self.short:
            return super().written(move)
        origin, target = (self.names[square - 1] for square in move)
        return target if origin[0] == target[0] else f"{origin[0]}x{target}"

    def bare(self, text: str) -> str:
        return SEPARATORS.sub("", CHESS_EXTRAS.sub("", text))

    def stray_character(self, bare: str) -> str:
        return ""

    def first_move(self, bare: str, move_length: int) -> str | None:
        if not self.short and len(bare) < move_length * self.width:
            return None
        squares = re.findall(r"\D*\d", bare)[: 1 if self.short else move_length]
        return "-".join(squares) or bare[: move_length * self.width]


def numbered(count: int, first: int = 1, joiner: str = "") -> Notation:
    return Notation(tuple(map(str, range(first, first + count))), joiner)
