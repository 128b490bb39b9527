"""How the boxes of a machine that somebody already owns are pictured and numbered."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from menace_kit.errors import KitError, Problems, listed
from menace_kit.games import EMPTY, Game, Position
from menace_kit.games.symmetry import box_picture, equivalent_moves, picture_under

SCROGGS = "scroggs"
# The order in which Matthew Scroggs's labels read the squares, to choose a picture and to sort.
SCROGGS_PICTURE = (3, 2, 1, 6, 5, 4, 9, 8, 7)
SCROGGS_ORDER = (7, 8, 9, 4, 5, 6, 1, 2, 3)


class Label(NamedTuple):
    number: int
    picture: Position
    squares: tuple[int, ...] = ()  # that have beads; if none are given, the usual ones

    def written(self) -> str:
        """As `kit.toml` has it."""
        return " ".join(map(str, (self.number, self.picture, *self.squares)))


Layout = tuple[Label, ...]


def read_label(text: str) -> Label:
    number, picture, *squares = text.split()
    return Label(int(number), picture, tuple(sorted(set(map(int, squares)))))


def scroggs_layout(game: Game, pictures: Iterable[Position]) -> Layout:
    kinds = (EMPTY, *game.sides)

    def greatness(picture: Position) -> list[int]:
        return [kinds.index(mark) for mark in picture_under(picture, SCROGGS_PICTURE)]

    def order(picture: Position) -> tuple[int, list[tuple[int, ...]]]:
        upward = picture_under(picture, SCROGGS_ORDER)
        first, second = ([n for n, m in enumerate(upward) if m == side] for side in game.sides)
        return len(first + second), [(at, *second[n : n + 1]) for n, at in enumerate(first)]

    turned = (max((picture_under(p, s) for s in game.symmetries), key=greatness) for p in pictures)
    return tuple(Label(n, picture) for n, picture in enumerate(sorted(turned, key=order), 1))


def _check_squares(game: Game, label: Label) -> None:
    legal = game.moves(label.picture, 0)
    chosen = {(square,) for square in label.squares}
    if taken := chosen - set(legal):
        raise KitError("layout.square_taken", "layout", box=label.number, square=min(taken)[0])
    if lacking := [m for m in legal if not equivalent_moves(game, label.picture, m) & chosen]:
        raise KitError("layout.square_lacking", "layout", box=label.number, square=lacking[0][0])


def check_layout(game: Game, layout: Sequence[Label], needed: Collection[Position]) -> None:
    """`needed` is the usual picture of each box. Every fault is named."""
    problems = Problems()
    seen: dict[Position, int] = {}
    for label in layout:
        usual = box_picture(game, label.picture)
        about = {"box": label.number, "position": label.picture}
        if usual not in needed:
            problems.add("layout.impossible", "layout", **about)
        elif usual in seen:
            problems.add("layout.repeated", "layout", **about, other=seen[usual])
        else:
            seen[usual] = label.number
            if label.squares:
                with problems.noting():
                    _check_squares(game, label)
    if missing := [picture for picture in needed if picture not in seen]:
        problems.add("layout.missing", "layout", count=len(missing), positions=listed(missing))
    numbers = Counter(label.number for label in layout)
    if twice := sorted(number for number, times in numbers.items() if times > 1):
        problems.add("layout.number_twice", "layout", numbers=listed(twice))
    if not problems:
        first = 0 if 0 in numbers else 1
        if gaps := sorted(set(range(first, first + len(layout))) - numbers.keys()):
            problems.add("layout.gaps", "layout", numbers=listed(gaps))
    problems.refuse()
