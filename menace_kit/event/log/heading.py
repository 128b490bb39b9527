"""Which columns hold what, from a heading row. Several tables may stand side by side."""

from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from menace_kit.event.log.vocabulary import UNUSED, Fit, Vocabulary, plain

HEADED_COLUMNS = 200  # no title is looked for further to the right
SHORTEST_GAME = 3  # moves

Named = Mapping[int, tuple[str, Fit]]  # by column


class Block(NamedTuple):
    """One table's columns, counted from 0."""

    places: Mapping[str, int]  # by the names that an export gives them
    each_move: Sequence[int]  # if each move has a column, in the order of play
    twice: Sequence[int]  # those that repeat an earlier one's name
    fit: int
    groups: Sequence[int] = ()  # those that say whose machine played

    @property
    def has_moves(self) -> bool:
        return "moves" in self.places or bool(self.each_move)

    @property
    def has_games(self) -> bool:
        """A row of bare numbers is no heading, unless it also names the game."""
        named = self.places.keys()
        return bool(named & {"moves", "result", "winner"}) or ("game" in named and self.has_moves)

    @property
    def is_unmistakable(self) -> bool:
        """One word such as "Moves" might be a remark, but with another title it heads a table."""
        return "moves" in self.places and self.fit >= 2 * Fit.SYNONYM

    @property
    def columns(self) -> set[int]:
        return {*self.places.values(), *self.each_move, *self.groups}

    @property
    def titled(self) -> list[int]:
        """The columns that have a title of their own, which those under a merged one have not."""
        each_move = () if "moves" in self.places else self.each_move
        return sorted({*self.places.values(), *each_move})


class Heading(NamedTuple):
    line: int
    cells: Sequence[str]
    blocks: Sequence[Block]

    @property
    def fit(self) -> int:
        return max((block.fit for block in self.blocks if block.has_games), default=0)

    def titles_of(self, block: Block) -> list[str]:
        return [plain(self.cells[at]) for at in block.titled]


def _surest(named: Named, name: str) -> list[int]:
    fits = {at: fit for at, (column, fit) in named.items() if column == name}
    return [at for at, fit in fits.items() if fit == max(fits.values())]


def _block(span: slice, cells: Sequence[str], named: Named, numbers: Mapping[int, int]) -> Block:
    inside = range(len(cells))[span]
    named = {at: named[at] for at in inside if at in named}
    each_move = [at for at in inside if at in numbers]
    if len(each_move) < SHORTEST_GAME:
        each_move = []
    named = {at: found for at, found in named.items() if at not in each_move}
    found = {name: _surest(named, name) for name, _ in named.values()}
    places = {name: columns[0] for name, columns in found.items()}
    twice = [c[1] for name, c in found.items() if c[1:] and name not in UNUSED]
    fit: int = sum(named[at][1] for at in places.values())
    if "moves" in places:
        # One heading may have been merged over a column for each move.
        under = [*takewhile(lambda at: not cells[at], range(places["moves"] + 1, inside.stop))]
        each_move = [places["moves"], *under] if under else []
    elif each_move:
        fit += Fit.SYNONYM
        if all(numbers[at] for at in each_move):
            each_move.sort(key=numbers.__getitem__)
    return Block(places, each_move, twice, fit)


def _with_groups(blocks: Sequence[Block], groups: Sequence[int]) -> list[Block]:
    """Tables side by side have equally many columns of groups each, or else they share them."""
    each, spare = divmod(len(groups), len(blocks))
    return [
        block._replace(groups=groups if spare else groups[place * each : (place + 1) * each])
        for place, block in enumerate(blocks)
    ]


def read_heading(line: int, cells: Sequence[str], vocabulary: Vocabulary) -> Heading:
    """Any row can be tried. One that is no heading has a `fit` of 0."""
    cells = cells[:HEADED_COLUMNS]
    named = {at: found for at, c in enumerate(cells) if (found := vocabulary.column(c))}
    numbers = {at: n for at, c in enumerate(cells) if (n := vocabulary.move_number(c)) is not None}
    groups = [at for at in named if named[at][0] == "group"]
    named = {at: found for at, found in named.items() if at not in groups}
    games = _surest(named, "game")
    # Each table starts as far before its game column as the first one does.
    lead = games[0] - min(at for at in named if named[at][1] >= named[games[0]][1]) if games else 0
    starts = [0, *(at - lead for at in games[1:]), None]
    spans = (slice(start, stop) for start, stop in pairwise(starts))
    blocks = [_block(span, cells, named, numbers) for span in spans]
    # "Machine" heads a group's column, unless it heads one of the machine's moves.
    groups = [at for at in groups if not any(at in block.each_move for block in blocks)]
    return Heading(line, cells, _with_groups(blocks, groups))
