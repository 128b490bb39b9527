"""Read the moves of one game, and check each against the rules."""

import re
from collections import Counter
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from menace_kit.errors import KitError, quoted
from menace_kit.event.log.cells import DATE, in_full
from menace_kit.event.log.dated_moves import undated
from menace_kit.event.log.vocabulary import plain
from menace_kit.games import Game, Move
from menace_kit.games.tree import game_tree

LONGEST_MOVES = 400  # characters
SEPARATORS = re.compile(r"[\s,;.:/|'‘’\"“”=>→_\-\u2010–—−\u200b]")
MAC_SEPARATORS = re.compile("[ðđñńêę]")  # a Mac's dashes and fixed space, taken for letters
WORD_START = re.compile(r"\(?(?<![^\W\d_])([^\W\d_])")
DECIMAL_ZEROS = re.compile(r"(?<=\d\d)[.,]0+$")
ROUNDED = re.compile(r"[\d,]{4,}0")
DATE_SERIALS = range(36_892, 55_000)  # how a spreadsheet counts the days from 2001 to 2050
CHESS_SQUARE = re.compile(r"[a-d][1-4]")
CHESS_EXTRAS = re.compile(r"(?<!\w)\d+[.)]|[x×+#!?]|to")  # move numbers, captures and remarks


class Played(NamedTuple):
    moves: tuple[Move, ...]
    resigned: bool


class Notation(NamedTuple):
    squares: tuple[str, ...]  # the name of each
    short: bool = False  # as in chess, `b2` for a step and `axb2` for a capture

    def written(self, move: Move) -> str:
        names = [self.squares[square - 1] for square in move]
        if not self.short:
            return "-".join(names)
        origin, target = names
        return target if origin[0] == target[0] else f"{origin[0]}x{target}"


@cache
def _numbered(game: Game, first: int) -> Notation:
    return Notation(tuple(str(number) for number, _ in enumerate(game.cells, first)))


def _chess(game: Game, text: str) -> Notation:
    """White's left corner is a1. The first move shows whether moves are written in full."""
    long = Notation(tuple(f"{'abcd'[column]}{game.size - row}" for row, column in game.cells))
    origins = tuple(long.squares[move[0] - 1] for move in game.moves(game.start, 0))
    return long._replace(short=not text.startswith(origins))


@cache
def _spellings(notation: Notation, moves: tuple[Move, ...]) -> dict[str, Move]:
    """Without separators. One that could mean two moves means neither."""
    spelt = {move: re.sub("[-x]", "", notation.written(move)) for move in moves}
    uses = Counter(spelt.values())
    return {text: move for move, text in spelt.items() if uses[text] == 1}


def _played(game: Game, notation: Notation, text: str, resigned: bool) -> Played:
    tree, moves = game_tree(game), list[Move]()
    left = tree[0][game.start].moves
    length = len(notation.squares[0]) * game.kind.length
    while text:
        spellings = _spellings(notation, tuple(left))
        found = next((each for each in spellings if text.startswith(each)), None)
        if not found:
            squares = re.findall(r"\D*\d", text)[: 1 if notation.short else game.kind.length]
            which = {"number": len(moves) + 1, "move": "-".join(squares) or text[:length]}
            if not left:
                raise KitError("log.over_early", **which)
            if len(text) < length and not notation.short:
                raise KitError("log.half_a_move")
            raise KitError("log.illegal", **which, choices=", ".join(map(notation.written, left)))
        moves.append(spellings[found])
        left, text = tree[len(moves) % 2][left[moves[-1]]].moves, text[len(found) :]
    if resigned and not left:
        raise KitError("log.over_before_resigning")
    if left and not resigned:
        if game.kind.length > 1 or len(left) > 1:
            raise KitError("log.unfinished")
        moves += left  # players seldom bother to fill the last square
    return Played(tuple(moves), resigned)


def before_last_words(text: str, words: Collection[str]) -> str | None:
    """If the text ends with one of these words or phrases, return what comes before it."""
    for start in WORD_START.finditer(text[:LONGEST_MOVES]):
        if plain(text[start.start(1) :]) in words:
            return text[: start.start()]
    return None


def read_moves(cell: str, first_square: int, game: Game, resignations: Collection[str]) -> Played:
    if len(cell) > LONGEST_MOVES:
        raise KitError("log.long_moves")
    text = DECIMAL_ZEROS.sub("", in_full(cell.casefold()))
    before_resigning = before_last_words(text, resignations)
    resigned = before_resigning is not None
    text = MAC_SEPARATORS.sub(" ", text if before_resigning is None else before_resigning)
    if game.kind.length == 2 and first_square:
        text = undated(game, text)
    if DATE.fullmatch(text):
        raise KitError("log.date", cell=quoted(cell))
    if game.kind.lettered and CHESS_SQUARE.search(text):
        text = SEPARATORS.sub("", CHESS_EXTRAS.sub("", text))
        return _played(game, _chess(game, text), text, resigned)
    digits = SEPARATORS.sub("", game.kind.unjoined(text))
    if wrong := re.search("[^0-9]", digits):
        raise KitError("log.not_squares", cell=quoted(cell), character=quoted(wrong[0]))
    try:
        return _played(game, _numbered(game, first_square), digits, resigned)
    except KitError:
        if ROUNDED.fullmatch(text):
            raise KitError("log.rounded", cell=quoted(cell)) from None
        if cell.isdecimal() and int(cell) in DATE_SERIALS:
            raise KitError("log.date_serial", cell=cell) from None
        raise
