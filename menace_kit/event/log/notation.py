"""Read the moves of one game, and check each against the rules."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from menace_kit.errors import KitError, quoted
from menace_kit.event.log.cells import DATE, in_full
from menace_kit.event.log.dated_moves import undated
from menace_kit.event.log.vocabulary import plain
from menace_kit.games import Game, Move
from menace_kit.games.notation import Notation
from menace_kit.games.tree import game_tree

LONGEST_MOVES = 400  # characters
MAC_SEPARATORS = re.compile("[ðđñńêę]")  # a Mac's dashes and fixed space, taken for letters
WORD_START = re.compile(r"\(?(?<![^\W\d_])([^\W\d_])")
DECIMAL_ZEROS = re.compile(r"(?<=\d\d)[.,]0+$")
ROUNDED = re.compile(r"[\d,]{4,}0")
DATE_SERIALS = range(36_892, 55_000)  # how a spreadsheet counts the days from 2001 to 2050


class Played(NamedTuple):
    moves: tuple[Move, ...]
    resigned: bool


@cache
def _spellings(notation: Notation, moves: tuple[Move, ...]) -> dict[str, Move]:
    return notation.spellings(moves)


def _not_a_move(
    game: Game, notation: Notation, text: str, number: int, legal: Collection[Move]
) -> KitError:
    """Say why some bare text does not start with a legal move."""
    move = notation.first_move(text, game.move_length)
    if not legal:
        return KitError("log.over_early", number=number, move=move or text)
    if move is None:
        return KitError("log.half_a_move")
    choices = ", ".join(map(notation.written, legal))
    return KitError("log.illegal", number=number, move=move, choices=choices)


def _played(game: Game, notation: Notation, text: str, resigned: bool) -> Played:
    tree, position, moves = game_tree(game), game.start, list[Move]()
    legal = tree[0][position].moves
    while text:
        spellings = _spellings(notation, tuple(legal))
        found = next((each for each in spellings if text.startswith(each)), None)
        if not found:
            raise _not_a_move(game, notation, text, len(moves) + 1, legal)
        moves.append(spellings[found])
        position, text = legal[moves[-1]], text[len(found) :]
        legal = tree[len(moves) % 2][position].moves
    if resigned and not legal:
        raise KitError("log.over_before_resigning")
    if legal and not resigned:
        if not game.goes_without_saying(position):
            raise KitError("log.unfinished")
        moves += legal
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
    if game.move_length == 2 and first_square:  # a pair of numbers can be taken for a date
        text = undated(game, text)
    if DATE.fullmatch(text):
        raise KitError("log.date", cell=quoted(cell))
    notation = game.notation(text, first_square)
    bare = notation.bare(text)
    if stray := notation.stray_character(bare):
        raise KitError("log.not_squares", cell=quoted(cell), character=quoted(stray))
    try:
        return _played(game, notation, bare, resigned)
    except KitError:
        if ROUNDED.fullmatch(text):
            raise KitError("log.rounded", cell=quoted(cell)) from None
        if cell.isdecimal() and int(cell) in DATE_SERIALS:
            raise KitError("log.date_serial", cell=cell) from None
        raise
